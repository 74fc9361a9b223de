// Usage: npm run build [-- --only functions,pane,cli,workbench]
import { chmod, rm } from "node:fs/promises";
import { parseArgs } from "node:util";
import { LOCAL_URL } from "../cli/built-site";
import { NAMESPACE } from "../functions/catalogue";
import product from "../package.json";
import { buildBundle, BUNDLES, type Bundle } from "./build/bundles";
import { CLI, DIST } from "./build/outputs";
import { writeSiteFiles } from "./build/site-files";
import { siteFaults } from "./check/site";

function bundleNamed(name: string): Bundle {
  const bundle = BUNDLES.find((known) => known === name);
  if (!bundle) throw new Error(`--only takes ${BUNDLES.join(", ")}, not "${name}".`);
  return bundle;
}

async function build() {
  const { values } = parseArgs({ options: { only: { type: "string" } } });
  const bundles = (values.only ?? "functions,pane,cli").split(",").map(bundleNamed);
  const isWholeSite = bundles.includes("functions") && bundles.includes("pane");

  // A leftover would be shipped.
  if (isWholeSite) await rm(DIST, { recursive: true, force: true });
  await writeSiteFiles(DIST);
  for (const bundle of bundles) {
    const started = performance.now();
    await buildBundle(bundle);
    // Not on stdout, which `npm pack` keeps for its own answer.
    console.error(`Built ${bundle} in ${((performance.now() - started) / 1000).toFixed(1)} s`);
  }
  if (bundles.includes("cli")) await chmod(CLI, 0o755);

  if (!isWholeSite) return;
  const release = { url: LOCAL_URL, version: product.version, namespace: NAMESPACE };
  const faults = siteFaults(DIST, release);
  if (faults.length > 0) throw new Error(`Excel would refuse this build:\n${faults.join("\n")}`);
}

build().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
