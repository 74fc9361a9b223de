/** Rewrites the committed workbooks: `npm run templates`. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import type { Installation } from "../sizing/fill-workbook";
import { ROOT } from "./build/outputs";
import { shippedWorkbooks } from "./templates/shipped";

const { values: options } = parseArgs({
  options: {
    out: { type: "string", default: path.join(ROOT, "workbook-templates") },
    "store-type": { type: "string" },
    store: { type: "string" },
    "addin-id": { type: "string" },
  },
});

/** Off unless asked for: it gives an error pane to anyone who installed the add-in another way. */
function installation(): Installation | undefined {
  const { "store-type": storeType, store, "addin-id": id } = options;
  if (!storeType && !store && !id) return undefined;
  if (!storeType || !store) throw new Error("An add-in reference needs --store-type and --store.");
  const manifest = readFileSync(path.join(ROOT, "manifest.xml"), "utf8");
  const element = (name: string) =>
    new RegExp(`<${name}>(.+?)</${name}>`).exec(manifest)?.[1] ?? "";
  return { id: id ?? element("Id"), version: element("Version"), store, storeType };
}

async function main(): Promise<void> {
  const workbooks = await shippedWorkbooks(installation());
  mkdirSync(options.out, { recursive: true });
  for (const [name, bytes] of workbooks) {
    writeFileSync(path.join(options.out, name), bytes);
    console.log(`${name}: ${Math.round(bytes.length / 1024)} KB`);
  }
}

void main();
