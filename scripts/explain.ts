// Usage: npm run explain -- SITE_FILE QUANTITY [--template site-sizing]
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { parseSiteFile } from "../src/site/site-file";
import { isTemplateId } from "../workbook-templates/source/templates";
import { explainQuantity } from "./templates/explain-quantity";

const { values, positionals } = parseArgs({
  options: { template: { type: "string" } },
  allowPositionals: true,
});
const [file, name] = positionals;

try {
  if (!file || !name) throw new Error("Give a site file and the name of a quantity.");
  const { site, template: saved = "site-design" } = parseSiteFile(readFileSync(file, "utf8"));
  const template = values.template ?? saved;
  if (!isTemplateId(template)) throw new Error(`There is no template named ${template}.`);
  console.log(explainQuantity(template, site, name));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
