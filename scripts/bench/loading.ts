import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser } from "playwright-core";
import { CATALOGUE } from "../../functions/catalogue";
import type { Outputs } from "../build/outputs";
import { withBrowser } from "./browser";
import { medians, shown, type Finding } from "./measure";

const gzippedKb = (file: string) => gzipSync(readFileSync(file)).length / 1000;

/** Milliseconds from asking for a script to its last `associate`, with nothing cached. */
async function registration(browser: Browser, url: string, script: string) {
  const page = await browser.newPage();
  await page.goto(`${url}/help/index.html`);
  // As text, because tsx adds helpers of its own to a function's source.
  const ms = await page.evaluate<number>(`new Promise((resolve, reject) => {
    let left = ${CATALOGUE.length};
    const associate = () => --left || resolve(performance.now() - started);
    window.CustomFunctions = { associate };
    const element = Object.assign(document.createElement("script"), { src: "${script}" });
    element.onerror = element.onload = () => reject(new Error("Not every function registered."));
    const started = performance.now();
    document.head.append(element);
  })`);
  await page.close();
  return ms;
}

export async function functionsBundle({ site }: Outputs): Promise<Finding[]> {
  const emptyFunctions = CATALOGUE.map(({ name }) => `CustomFunctions.associate("${name}",()=>0)`);
  const ms = await withBrowser(
    {
      mounts: { "/": site, "/empty/": site },
      rewrite: { "/empty/functions.js": () => emptyFunctions.join(";") },
    },
    (browser, url) =>
      medians(
        {
          built: () => registration(browser, url, "/functions.js"),
          empty: () => registration(browser, url, "/empty/functions.js"),
        },
        { warmUps: 1, rounds: 11 },
      ),
  );
  const kb = gzippedKb(path.join(site, "functions.js"));
  return [
    {
      work: "functions.js, gzipped",
      figure: `${shown(kb)} KB`,
      baseline: `empty functions: ${shown(gzipSync(emptyFunctions.join(";")).length / 1000)} KB`,
      target: "at most 100 KB",
      cost: kb,
      limit: 100,
    },
    {
      work: "functions.js, from request to registered, cold",
      figure: `${shown(ms.built)} ms`,
      baseline: `empty functions: ${shown(ms.empty)} ms`,
      target: "within 100 ms",
      cost: ms.built,
      limit: 100,
    },
  ];
}
