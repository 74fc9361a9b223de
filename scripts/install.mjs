// Lets a fresh clone work at once: installs from the lockfile unless that is done already.
// It runs before any dependency exists, so it is plain JavaScript.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const read = (file) => JSON.parse(readFileSync(file, "utf8"));

function isInstalled([name, version]) {
  const file = `node_modules/${name}/package.json`;
  return existsSync(file) && read(file).version === version;
}

if (!Object.entries(read("package.json").devDependencies).every(isInstalled)) {
  console.error("Installing dependencies…");
  // No dependency needs its scripts, and our own "prepare" would build a second time.
  const command = "npm ci --ignore-scripts --include=dev --global=false --no-audit --no-fund";
  // Windows runs npm only through a shell.
  process.exitCode = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] }).status ?? 1;
}
