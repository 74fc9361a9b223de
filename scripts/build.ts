import { chmod, copyFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { parseArgs } from "node:util";
import { buildBundle, BUNDLES, type Bundle } from "./build/bundles";
import { outputsFor, ROOT } from "./build/outputs";

const { values } = parseArgs({ options: { out: { type: "string" }, only: { type: "string" } } });
const outputs = outputsFor(values.out);

const FINISH: Record<Bundle, () => Promise<void>> = {
  async functions() {
    const { functionsMetadata } = require("../functions/metadata");
    const metadata = functionsMetadata("https://localhost:3000");
    await writeFile(path.join(outputs.site, "functions.json"), JSON.stringify(metadata, null, 2));
  },
  async pane() {
    for (const page of ["taskpane.html", "index.html"]) {
      await copyFile(path.join(ROOT, "taskpane", page), path.join(outputs.site, page));
    }
  },
  cli: () => chmod(path.join(outputs.cli, "ctx-sizer.js"), 0o755),
  async workbench() {},
};

async function build() {
  const wanted = values.only?.split(",") ?? ["functions", "pane", "cli"];
  for (const bundle of BUNDLES.filter((name) => wanted.includes(name))) {
    const started = performance.now();
    await buildBundle(bundle, outputs);
    await FINISH[bundle]();
    console.log(`Built ${bundle} in ${((performance.now() - started) / 1000).toFixed(1)} s`);
  }
}

build().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
