// The build for tests and the workbench. esbuild takes about a tenth of webpack's time, but it
// cannot split a classic script into chunks, so the build that ships is webpack's.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { build, type Plugin } from "esbuild";
import { BUNDLES, SHEBANG, type Bundle } from "./bundles";
import { ROOT } from "./outputs";

const WORKER_URL = /new URL\(\s*"[^"]*\/([\w-]+\.worker)\.ts",\s*import\.meta\.url,?\s*\)/g;

/** Points `new URL("./x.worker.ts", import.meta.url)` at x.worker.js, beside the page. */
const workerUrls: Plugin = {
  name: "worker-urls",
  setup: (plugin) =>
    plugin.onLoad({ filter: /taskpane.*\.tsx?$/ }, ({ path: file }) => ({
      contents: readFileSync(file, "utf8").replace(WORKER_URL, `"$1.js"`),
      loader: "default",
    })),
};

/** Makes an imported style sheet add itself to the page. */
const inlineStyles: Plugin = {
  name: "inline-styles",
  setup: (plugin) =>
    plugin.onLoad({ filter: /\.css$/ }, ({ path: file }) => ({
      contents: `document.head.appendChild(document.createElement("style")).textContent =
        ${JSON.stringify(readFileSync(file, "utf8"))};`,
    })),
};

/** Univer's formula engine sets each field through one helper, which takes a tenth of its time. */
const plainFields: Plugin = {
  name: "plain-fields",
  setup: (plugin) =>
    plugin.onLoad({ filter: /@univerjs.engine-formula.lib.es.[\w-]+\.js$/ }, ({ path: file }) => ({
      contents: readFileSync(file, "utf8").replace(
        /_defineProperty\(this, "(\w+)",/g,
        "(this.$1 =",
      ),
    })),
};

function findWorkers(): Record<string, string> {
  const files = readdirSync(path.join(ROOT, "taskpane"), { recursive: true, encoding: "utf8" });
  return Object.fromEntries(
    files
      .filter((file) => file.endsWith(".worker.ts"))
      .map((file) => [path.basename(file, ".ts"), `./taskpane/${file}`]),
  );
}

export async function buildForDevelopment(bundle: Bundle): Promise<void> {
  await build({
    absWorkingDir: ROOT,
    entryPoints: { ...bundle.entries, ...(bundle === BUNDLES.pane && findWorkers()) },
    outdir: bundle.folder,
    bundle: true,
    platform: bundle.platform,
    target: "es2022",
    // As webpack does. Some packages' CommonJS builds cannot be bundled.
    mainFields: bundle.platform === "node" ? ["module", "main"] : undefined,
    banner: bundle.platform === "node" ? { js: SHEBANG } : undefined,
    define: { "process.env.NODE_ENV": '"production"' },
    plugins: [workerUrls, inlineStyles, plainFields],
    logLevel: "silent",
  });
}
