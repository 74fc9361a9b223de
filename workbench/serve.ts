import { existsSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { serveFiles, type FileServer } from "../cli/static-server";
import { DIST, ROOT, WORKBENCH } from "../scripts/build/outputs";
import { InputError } from "../src/refusal";

const OFFICE_JS = /<script src="https:\/\/appsforoffice\.microsoft\.com\/[^"]+"><\/script>/;
const LOCAL_OFFICE_JS = `<script src="/bundles/inject.js"></script><script src="/office/office.js"></script>`;

/** Serves the add-in as built, but for the tag that would fetch office.js from Microsoft. */
export async function startWorkbench(port: number): Promise<FileServer> {
  const needed = [path.join(DIST, "taskpane.html"), path.join(WORKBENCH, "page.js")];
  const missing = needed.find((file) => !existsSync(file));
  if (missing) throw new InputError(`${missing} is missing. Run "npm start" to build it.`);

  return serveFiles({
    port,
    mounts: {
      "/": path.join(ROOT, "workbench/public"),
      "/bundles/": WORKBENCH,
      "/addin/": DIST,
      "/office/": path.join(ROOT, "node_modules/@microsoft/office-js/dist"),
    },
    rewrite: { "/addin/taskpane.html": (html) => html.replace(OFFICE_JS, LOCAL_OFFICE_JS) },
  });
}

async function main() {
  const { values } = parseArgs({ options: { port: { type: "string", default: "3100" } } });
  const port = Number(values.port);
  if (!/^\d+$/.test(values.port) || port > 65535) {
    throw new InputError(`--port must be a number from 0 to 65535, not "${values.port}".`);
  }
  const { url } = await startWorkbench(port);
  console.log(`The workbench is at ${url}/ (Ctrl+C stops it).`);
}

if (require.main === module) {
  main().catch((error: unknown) => {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  });
}
