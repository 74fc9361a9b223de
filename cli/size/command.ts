import path from "node:path";
import { Command, Option } from "commander";
import { EDITIONS } from "../../src/site/saved-state";
import { INPUT_NAMES, SITE_INPUTS } from "../../src/site/site-inputs";
import { fillWorkbook } from "../../sizing/fill-workbook";
import { sizeSite } from "../../sizing/size-site";
import { TEMPLATE_IDS, type TemplateId } from "../../workbook-templates/source/templates";
import { fileTemplate, readSite, siteOptions } from "../read-site";
import { textTable } from "../text-table";
import { contentOf, isSameFile, writeAtomically } from "../write-file";
import {
  contentsOf,
  idleFlagWarnings,
  leftOutWarnings,
  privateWarnings,
  type CopyFlags,
} from "./copy";
import { designOf } from "./design";
import { newerDefaultsNotice } from "./newer-defaults";
import { checkOutput, checkReplaceable } from "./output";
import { sizeReport } from "./report";
import { joinParagraphs } from "./report-parts";
import { reviewWorkbook, workbookNotice } from "./saved-workbook";
import { readSettings, type SettingFlags } from "./settings";
import { inputsDroppedBy } from "./unused-inputs";

interface SizeOptions extends SettingFlags, CopyFlags {
  template?: TemplateId;
  json?: boolean;
  out?: string;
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
        "the question to answer (default: the file's, or site-design; site-sizing for inputs that only it uses)",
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
        "CTX calls, or a customer's copy in plain formulas or frozen values (default: the file's, or addin)",
      ).choices(EDITIONS),
    )
    .option(
      "--with-options",
      "keep a workbook's options, and their prices, in a copy for a customer",
    )
    .option("--with-notes", "keep the Notes column in a copy for a customer")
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
  const isInPlace = out !== undefined && isSameFile(file, out);
  const basedOn = isInPlace ? contentOf(out) : undefined;
  const reading = await readSite(file, options);
  const {
    template,
    site,
    warnings: designWarnings,
  } = designOf(reading, settings, options.template);
  const own = fileTemplate(reading) ?? template;
  const review = reading.workbook && reviewWorkbook(reading.workbook, own, reading.site);
  const edition = options.edition ?? review?.edition ?? "addin";
  const copy = contentsOf(site, reading.options, options);
  if (isInPlace) {
    const inputs = inputsDroppedBy(template, own, reading.site);
    checkReplaceable(out, review, [
      ...copy.leftOut,
      ...(inputs.length > 0 ? [`the inputs ${inputs.join(", ")}`] : []),
    ]);
  }

  async function writeWorkbook(to: string) {
    const { keptOptions } = copy;
    const filled = await fillWorkbook(template, copy.site, { edition, keptOptions });
    writeAtomically(to, filled.bytes, force, basedOn);
    return filled.result;
  }
  const result = out === undefined ? sizeSite(template, site) : await writeWorkbook(out);

  const warnings = [
    ...reading.warnings,
    ...designWarnings,
    ...idleFlagWarnings(options),
    ...(out === undefined
      ? []
      : [...leftOutWarnings(out, copy), ...privateWarnings(out, edition, options, copy)]),
    ...result.problems,
  ];
  for (const warning of warnings) console.error(`warning: ${warning}`);

  const name = file === "-" ? "the workbook" : path.basename(file);
  // A site file is upgraded only when a workbook is made of it.
  const format = reading.workbook?.format ?? (out === undefined ? undefined : reading.format);
  const notice = joinParagraphs([
    review ? workbookNotice(name, review, out !== undefined && !isInPlace) : "",
    newerDefaultsNotice({ template, site }, format),
  ]);
  if (options.json) {
    if (notice) console.error(notice);
    console.log(JSON.stringify(result, null, 2));
    return;
  }
  const written = out === undefined ? "" : `Wrote ${out} (${edition} edition).`;
  console.log(joinParagraphs([notice, sizeReport(template, result, site), written]));
}
