import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { Command } from "commander";
import { strFromU8, unzipSync } from "fflate";
import { InputError } from "../src/refusal";
import { nameKey } from "../src/site/tables/table";
import type { NamedDesign } from "../sizing/options/design";
import { currentFirst, lineUp } from "../sizing/options/line-up";
import { checkLogoSize, MAX_LOGO_MB, readLogo } from "../sizing/report/logo";
import { TABLE_STYLE } from "../sizing/report/word/styles";
import { readSite, stemOf } from "./read-site";
import { designOf } from "./size/design";
import { recalculationNotice, reviewWorkbook } from "./size/saved-workbook";
import { checkWritable, isSameFile, writeAtomically } from "./write-file";

interface ReportFlags {
  out: string;
  logo?: string;
  withOptions?: boolean;
  force?: boolean;
}

export const reportCommand = () =>
  new Command("report")
    .description("write a Word report for whoever approves the budget")
    .argument(
      "<files...>",
      "the recommended design, then any options: lists, site files or workbooks",
    )
    .requiredOption("--out <file.docx>", "the report to write")
    .option("--logo <file>", `a PNG or JPEG of up to ${MAX_LOGO_MB} MB, for the cover`)
    .option("--with-options", "also compare the options that a workbook keeps")
    .option("--force", "overwrite the report if it exists")
    .action(report);

async function report(files: string[], flags: ReportFlags): Promise<void> {
  const { out, force = false } = flags;
  checkOutput(out, force, [...files, ...(flags.logo === undefined ? [] : [flags.logo])]);
  const logo = flags.logo === undefined ? undefined : loadLogo(flags.logo);
  const designs: NamedDesign[] = [];
  for (const file of files) {
    for (const design of await designsIn(file, flags)) designs.push(namedApart(design, designs));
  }

  const { wordReport } = await import("../sizing/report/word-report");
  const { bytes, warnings } = await wordReport(designs, logo);
  writeAtomically(out, bytes, force);
  for (const warning of warnings) console.error(`warning: ${warning}`);
  console.log(`Wrote ${out}.`);
}

/** Fails before any work is done. */
function checkOutput(out: string, force: boolean, inputs: string[]): void {
  const refuse = (reason: string) => new InputError(`--out ${out}: ${reason}`);
  if (!/\.docx$/i.test(out)) throw refuse("the name must end in .docx");
  if (inputs.some((file) => isSameFile(file, out))) {
    throw refuse("this is a file that is being read: choose another name");
  }
  if (isOtherDocument(out)) {
    throw refuse(
      "this document was not made by CTX Sizer, so it is never overwritten: choose another name",
    );
  }
  checkWritable(out, force);
}

function isOtherDocument(file: string): boolean {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
  const bytes = readFileSync(file);
  try {
    const parts = unzipSync(bytes, { filter: ({ name }) => name === "word/styles.xml" });
    return !Object.values(parts).some((styles) => strFromU8(styles).includes(TABLE_STYLE));
  } catch {
    // A document with a password is a compound file.
    return bytes.toString("latin1", 0, 2) === "\xd0\xcf";
  }
}

function loadLogo(file: string) {
  const [name, stats] = [`--logo ${file}`, statSync(file)];
  if (!stats.isFile()) throw new InputError(`${name} is not a file`);
  checkLogoSize(name, stats.size);
  return readLogo(name, readFileSync(file));
}

/** A file's own design comes first. */
async function designsIn(file: string, { withOptions }: ReportFlags): Promise<NamedDesign[]> {
  const name = path.basename(file);
  const reading = await readSite(file);
  const { warnings, ...design } = designOf(reading);
  const { designs, problems } = lineUp(withOptions ? reading.options : [], design, stemOf(file));
  if (!withOptions && reading.options.length > 0) {
    problems.push("its kept options are left out (--with-options compares them).");
  }
  for (const warning of [...reading.warnings, ...warnings, ...problems]) {
    console.error(`warning: ${name}: ${warning}`);
  }
  // The report follows from the inputs, so it may differ from what the workbook shows.
  const review =
    reading.workbook && reviewWorkbook(reading.workbook, design.template, reading.site);
  const notice = review && recalculationNotice(name, review);
  if (notice) console.error(notice);
  return currentFirst(designs);
}

/** Numbered, since the folders that tell two files apart are not for the reader. */
function namedApart(design: NamedDesign, earlier: NamedDesign[]): NamedDesign {
  const isTaken = earlier.some(({ name }) => nameKey(name) === nameKey(design.name));
  return isTaken ? { ...design, name: `${design.name} (${earlier.length + 1})` } : design;
}
