// Lets a fresh clone work at once: installs from the lockfile if need be, and applies patches/.
// It runs before any dependency exists, so it is plain JavaScript.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const read = (file) => JSON.parse(readFileSync(file, "utf8"));

function isInstalled([name, version]) {
  const file = `node_modules/${name}/package.json`;
  return existsSync(file) && read(file).version === version;
}

function run(command) {
  // Windows runs npm only through a shell. Our stdout may be `npm pack`'s.
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

if (!Object.entries(read("package.json").devDependencies).every(isInstalled)) {
  console.error("Installing dependencies…");
  // No dependency needs its scripts, and our own "prepare" would build a second time.
  run("npm ci --ignore-scripts --include=dev --global=false --no-audit --no-fund");
}
// Not in "postinstall", which would also run for those who install the built package.
run("node node_modules/patch-package/index.js --error-on-fail");
