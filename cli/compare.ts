import { Command } from "commander";
import { InputError } from "../src/refusal";
import { compareDesigns, type Comparison } from "../sizing/options/comparison";
import { designLabels, figureColumns, figureText } from "../sizing/options/comparison-table";
import { sizeSite } from "../sizing/size-site";
import { readDesigns } from "./read-designs";
import { joinParagraphs, list, section } from "./size/report-parts";
import { textTable } from "./text-table";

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
  const designs = await readDesigns(files);
  if (designs.length < 2) {
    throw new InputError("there is only one design: name another file, or a workbook with options");
  }
  const sized = designs.map(({ name, template, site }) => ({
    name,
    template,
    site,
    result: sizeSite(template, site),
  }));

  for (const { name, result } of sized) {
    for (const problem of result.problems) console.error(`warning: ${name}: ${problem}`);
  }
  const comparison = compareDesigns(sized);
  console.log(json ? JSON.stringify(comparison, null, 2) : reportOf(comparison));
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
