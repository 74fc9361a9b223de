import { Command } from "commander";
import { describeValue } from "../src/site/field";
import { RANGE_INPUTS } from "../src/site/inputs/ranges";
import { ADVISED_TEMPLATE } from "../sizing/advice";
import { rangeOf } from "../sizing/range/range";
import type { DesignRange, Range } from "../sizing/range/result";
import { figure, table, verdict, words } from "../sizing/report/table";
import { headedIn } from "../sizing/report/wording";
import { withProgress } from "./progress";
import { notSiteDesign, readDesigns } from "./read-designs";
import { blockText, joinParagraphs, list, section } from "./size/report-parts";
import { readSettings, type SettingFlags } from "./size/settings";
import { textTable } from "./text-table";

export const rangeCommand = () =>
  new Command("range")
    .description("say how sure the hosts and cost are, and what to measure first")
    .argument(
      "<files...>",
      "location lists, site files or CTX Sizer workbooks; a workbook's options count too",
    )
    .option(
      "--set <name=value>",
      "a range or any other input, for every design; may be repeated",
      (setting: string, earlier: string[] = []) => [...earlier, setting],
    )
    .option("--json", "print the ranges as JSON, unrounded")
    .addHelpText("after", rangesHelp)
    .action(run);

function rangesHelp(): string {
  const rows = Object.entries(RANGE_INPUTS).map(([name, input]) => [
    `  ${name}`,
    describeValue(input, input.default),
    input.label,
  ]);
  return `\n${section('Ranges, for --set or the "inputs" of a site file', textTable(rows))}`;
}

async function run(files: string[], flags: SettingFlags & { json?: boolean }): Promise<void> {
  const designs = await readDesigns(files, readSettings(flags));
  const [first] = designs;
  if (first && designs.every(({ template }) => template !== ADVISED_TEMPLATE)) {
    throw notSiteDesign(first.template);
  }
  const range = withProgress((onProgress) => rangeOf(designs, onProgress));
  console.log(flags.json ? JSON.stringify(range, null, 2) : reportOf(range));
}

function reportOf({ designs, choice, basis }: Range): string {
  const headed = (design: DesignRange) => section(design.name, designText(design));
  return joinParagraphs([
    list("Which costs least", choice),
    ...designs.map(designs.length > 1 ? headed : designText),
    basis.join(" "),
  ]);
}

function designText({ words: said, drivers, entered, currency }: DesignRange): string {
  const ends = drivers.flatMap(({ label, low, high }) => [
    { label, ...low },
    { label: "", ...high },
  ]);
  const rows =
    entered && ends.length > 0 ? [{ label: "As entered", setting: "", ...entered }, ...ends] : [];
  const effects = table("What matters most", rows, [
    words("Unknown", "label"),
    words("At", "setting"),
    figure("Hosts", "hosts"),
    figure(headedIn("Cost", currency), "cost"),
    verdict("Worst verdict", "verdict"),
  ]);
  return joinParagraphs([
    [said.hosts, said.cost, said.failure, said.needs].filter(Boolean).join("\n"),
    blockText(effects),
    said.measureFirst ?? "",
  ]);
}
