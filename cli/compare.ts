import { Command } from "commander";
import path from "node:path";
import { InputError } from "../src/refusal";
import { nameKey } from "../src/site/tables/table";
import { compareDesigns, type Comparison } from "../sizing/options/comparison";
import { designLabels, figureColumns, figureText } from "../sizing/options/comparison-table";
import type { NamedDesign } from "../sizing/options/design";
import { lineUp } from "../sizing/options/line-up";
import { sizeSite } from "../sizing/size-site";
import { readSite, stemOf } from "./read-site";
import { designOf } from "./size/design";
import { joinParagraphs, list, section } from "./size/report-parts";
import { textTable } from "./text-table";

const MAX_DESIGNS = 20;

export const compareCommand = () =>
  new Command("compare")
    .description("set designs side by side: what differs, hosts, cost and the worst verdict")
    .argument(
      "<files...>",
      "location lists, site files or CTX Sizer workbooks; a workbook's options count too",
    )
    .option("--json", "print the comparison as JSON, unrounded")
    .action(compare);

async function compare(files: string[], { json }: { json?: boolean }): Promise<void> {
  const designs: (NamedDesign & { file: string })[] = [];
  for (const file of files) {
    designs.push(...(await designsIn(file)).map((design) => ({ ...design, file })));
    if (designs.length > MAX_DESIGNS) {
      throw new InputError(`up to ${MAX_DESIGNS} designs can be compared at once`);
    }
  }
  if (designs.length < 2) {
    throw new InputError("there is only one design: name another file, or a workbook with options");
  }
  const isShared = (name: string) =>
    designs.filter((design) => nameKey(design.name) === nameKey(name)).length > 1;
  const sized = designs.map(({ name, file, template, site }) => {
    const result = sizeSite(template, site);
    const fullName = name === stemOf(file) ? file : `${name} (${file})`;
    return { name: isShared(name) ? fullName : name, template, site, result };
  });

  for (const { name, result } of sized) {
    for (const problem of result.problems) console.error(`warning: ${name}: ${problem}`);
  }
  const comparison = compareDesigns(sized);
  console.log(json ? JSON.stringify(comparison, null, 2) : reportOf(comparison));
}

/** A file's own design, named after it, and the options that it stores. */
async function designsIn(file: string): Promise<NamedDesign[]> {
  const reading = await readSite(file);
  const { warnings, ...design } = designOf(reading);
  const { designs, problems } = lineUp(reading.options, design, stemOf(file));
  for (const warning of [...reading.warnings, ...warnings, ...problems]) {
    console.error(`warning: ${path.basename(file)}: ${warning}`);
  }
  return designs;
}

/** A column for each design, since a terminal has room for few columns and any number of rows. */
function reportOf(comparison: Comparison): string {
  const labels = designLabels(comparison);
  const table = (rows: string[][]) =>
    rows.length === 0 ? "" : textTable([["", ...labels], ...rows], [false, ...labels.map(Boolean)]);
  const differences = comparison.differences.map(({ label, values }) => [label, ...values]);
  const figures = figureColumns(comparison).map(({ title, values, decimals }) => [
    title,
    ...values.map((value) => figureText(value, decimals)),
  ]);
  return joinParagraphs([
    comparison.headline,
    section("What differs", table(differences)) || "The inputs do not differ.",
    section("Figures", table(figures)),
    list("Notes", comparison.notes),
  ]);
}
