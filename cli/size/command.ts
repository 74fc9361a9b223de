import path from "node:path";
import { Command, Option } from "commander";
import { InputError, quote } from "../../src/refusal";
import { EDITIONS, type Edition } from "../../src/site/saved-state";
import { INPUT_NAMES, SITE_INPUTS } from "../../src/site/site-inputs";
import { fillWorkbook } from "../../sizing/fill-workbook";
import { sizeSite } from "../../sizing/size-site";
import {
  isTemplateId,
  TEMPLATE_IDS,
  type TemplateId,
} from "../../workbook-templates/source/templates";
import { readSite, siteOptions, type SiteReading } from "../read-site";
import { textTable } from "../text-table";
import { writeAtomically } from "../write-file";
import { checkOutput, checkReplaceable, isSameFile } from "./output";
import { sizeReport } from "./report";
import { joinParagraphs } from "./report-parts";
import { reviewWorkbook, workbookNotice } from "./saved-workbook";
import { readSettings, withSettings, type SettingFlags } from "./settings";
import { inputsDroppedBy, unusedInputWarnings, unusedSettingWarnings } from "./unused-inputs";

interface SizeOptions extends SettingFlags {
  template?: TemplateId;
  edition?: Edition;
  json?: boolean;
  out?: string;
  withOptions?: boolean;
  force?: boolean;
}

const collect = (value: string, earlier: string[] = []) => [...earlier, value];

const inputsHelp = () =>
  `\nNames for --set:\n${textTable(INPUT_NAMES.map((name) => [`  ${name}`, SITE_INPUTS[name].label]))}`;

export function sizeCommand(): Command {
  const command = new Command("size")
    .description("size a site, print the decisions, and optionally write the workbook")
    .argument(
      "<file>",
      'a location list, a site file or a CTX Sizer workbook; "-" is standard input',
    )
    .addOption(
      new Option(
        "--template <name>",
        "the question to answer (default: the file's, or site-sizing)",
      ).choices(TEMPLATE_IDS),
    )
    .option("--release <version>", 'the Citrix release, such as 7.15 or "2402 LTSR"')
    .option("--window <time>", 'the logon window, in minutes or as "1.5 h"')
    .option("--set <name=value>", "any input; may be repeated", collect)
    .option("--json", "print the decisions as JSON, unrounded")
    .option("--out <file.xlsx>", "write the workbook; from an older workbook, this upgrades it")
    .addOption(
      new Option(
        "--edition <edition>",
        "CTX calls, plain formulas, or frozen values (default: the file's, or addin)",
      ).choices(EDITIONS),
    )
    .option(
      "--with-options",
      "keep a workbook's options, and their prices, in a copy for a customer",
    )
    .option("--force", "overwrite the workbook if it exists")
    .addHelpText("after", inputsHelp)
    .action(size);
  for (const option of siteOptions()) command.addOption(option);
  return command;
}

async function size(file: string, options: SizeOptions): Promise<void> {
  const { out, force = false } = options;
  if (out !== undefined) checkOutput(out, force);
  const settings = readSettings(options);
  const reading = await readSite(file, options);
  const site = withSettings(reading.site, settings);
  const template = options.template ?? templateOf(reading);
  const review =
    reading.workbook && reviewWorkbook(reading.workbook, templateOf(reading), reading.site);
  const edition = options.edition ?? review?.edition ?? "addin";
  // A copy for the customer must not show the other options' prices unless it is asked to.
  const isHandOver = edition !== "addin" && edition !== review?.edition;
  const keptOptions = isHandOver && !options.withOptions ? [] : reading.options;
  const dropsOptions = out !== undefined && keptOptions.length < reading.options.length;
  const isInPlace = out !== undefined && isSameFile(file, out);
  if (isInPlace) {
    const inputs = inputsDroppedBy(template, templateOf(reading), reading.site);
    checkReplaceable(out, review, [
      ...(dropsOptions ? ["its options"] : []),
      ...(inputs.length > 0 ? [`the inputs ${inputs.join(", ")}`] : []),
    ]);
  }

  async function writeWorkbook(to: string) {
    const filled = await fillWorkbook(template, site, { edition, keptOptions });
    writeAtomically(to, filled.bytes, force);
    return filled.result;
  }
  const result = out === undefined ? sizeSite(template, site) : await writeWorkbook(out);

  const warnings = [
    ...reading.warnings,
    ...unusedInputWarnings(template, reading.site),
    ...unusedSettingWarnings(template, site, settings),
    ...(dropsOptions ? [`${out} leaves out the kept options: --with-options includes them.`] : []),
    ...result.problems,
  ];
  for (const warning of warnings) console.error(`warning: ${warning}`);

  const name = file === "-" ? "the workbook" : path.basename(file);
  const notice = review ? workbookNotice(name, review, out !== undefined && !isInPlace) : "";
  if (options.json) {
    if (notice) console.error(notice);
    console.log(JSON.stringify(result, null, 2));
    return;
  }
  const written = out === undefined ? "" : `Wrote ${out} (${edition} edition).`;
  console.log(joinParagraphs([notice, sizeReport(template, result, site.inputs), written]));
}

function templateOf({ template = "site-sizing" }: SiteReading): TemplateId {
  if (isTemplateId(template)) return template;
  throw new InputError(
    `the file's template, ${quote(template)}, is not one of ${TEMPLATE_IDS.join(", ")}`,
  );
}
