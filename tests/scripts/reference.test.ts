import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { JSDOM } from "jsdom";
import { CATALOGUE } from "../../functions/catalogue";
import { referencePage } from "../../scripts/reference/markdown";
import { SAMPLE, sampleReport } from "../../scripts/sample-report";
import { sectionsIn } from "../support/docx";
import { DIST, ROOT } from "../support/programs";

const HELP = path.join(DIST, "help");
const pageOf = (file: string) => new JSDOM(readFileSync(path.join(HELP, file))).window.document;

test("docs/functions.md is current (npm run docs rewrites it)", () => {
  expect(readFileSync(path.join(ROOT, "docs/functions.md"), "utf8")).toBe(referencePage());
});

test("docs/sample-report.docx is current (npm run sample rewrites it)", async () => {
  expect(sectionsIn(readFileSync(SAMPLE))).toEqual(sectionsIn(await sampleReport()));
});

test.each(CATALOGUE)("the help page of $name has its arguments and examples", (fn) => {
  const page = pageOf(`${fn.name}.html`);
  expect(page.querySelector("h1")?.textContent).toBe(fn.name);
  const text = page.body.textContent;
  for (const { name } of fn.parameters) expect(text).toContain(name);
  for (const { result } of fn.examples) expect(text).toContain(String(result));
});

test("an example is shown with its unit and its basis", () => {
  expect(pageOf("BROKER_TIME_TO_LAUNCH.html").body.textContent).toContain(
    '=CTX.BROKER_TIME_TO_LAUNCH(10000, 90, 48, "7.7") gives 2695 s (measured).',
  );
});

test("every link in the help pages is relative and leads to a file", () => {
  const targets = readdirSync(HELP)
    .filter((file) => file.endsWith(".html"))
    .flatMap((file) => [...pageOf(file).querySelectorAll("[href], [src]")])
    .map((element) => element.getAttribute("href") ?? element.getAttribute("src") ?? "");
  expect(targets).toContain("EXPLAIN.html");
  expect(targets.filter((to) => to[0] === "/" || !existsSync(path.join(HELP, to)))).toEqual([]);
});
