import path from "node:path";
import { Command } from "commander";
import { InputError } from "../src/refusal";
import { writeSiteFile } from "../src/site/site-file";
import { ADVISED_TEMPLATE } from "../sizing/advice";
import { improve } from "../sizing/improve/improve";
import { applyMoves, type Improvement } from "../sizing/improve/suggestion";
import { notSiteDesign } from "./read-designs";
import { readSite } from "./read-site";
import { designOf } from "./size/design";
import { joinParagraphs, list } from "./size/report-parts";
import { withProgress } from "./progress";
import { checkWritable, isSameFile, writeAtomically } from "./write-file";

interface Flags {
  json?: boolean;
  out?: string;
  force?: boolean;
}

export const improveCommand = () =>
  new Command("improve")
    .description("find a cheaper design, by trying every group on every priced host model")
    .argument("<file>", 'a site file or a CTX Sizer workbook; "-" is standard input')
    .option("--json", "print the suggestions as JSON, unrounded")
    .option("--out <best.site.json>", "write the cheapest design as a site file")
    .option("--force", "overwrite that file if it exists")
    .action(run);

async function run(file: string, { json, out, force = false }: Flags): Promise<void> {
  if (out !== undefined) checkOutput(out, force, file);
  const reading = await readSite(file);
  const { template, site, warnings } = designOf(reading);
  for (const warning of [...reading.warnings, ...warnings]) {
    console.error(`warning: ${path.basename(file)}: ${warning}`);
  }
  if (template !== ADVISED_TEMPLATE) throw notSiteDesign(template);

  const improvement = withProgress((onProgress) => improve({ template, site }, onProgress));
  console.log(json ? JSON.stringify(improvement, null, 2) : reportOf(improvement));
  if (out === undefined) return;
  if (improvement.best.hosts === null) {
    throw new InputError(`${out} was not written, since the design has no answer`);
  }
  const moves = improvement.suggestions[0]?.moves ?? [];
  writeAtomically(out, writeSiteFile(applyMoves(site, moves), template), force);
  console.error(`Wrote ${out}${moves.length > 0 ? "" : ", which is the design as it was"}.`);
}

/** Fails before any work is done. */
function checkOutput(out: string, force: boolean, source: string): void {
  const refuse = (reason: string) => new InputError(`--out ${out}: ${reason}`);
  if (!/\.json$/i.test(out)) throw refuse("the name must end in .json");
  if (isSameFile(source, out)) {
    throw refuse("this is the file that is being read: choose another name");
  }
  checkWritable(out, force);
}

function reportOf({ summary, suggestions, notes, idle }: Improvement): string {
  const items = suggestions.map(({ text, cautions }) => [`${text}.`, ...cautions].join("\n  "));
  return joinParagraphs([
    list("Suggestions", items),
    summary,
    list("What is idle", idle),
    list("Notes", notes),
  ]);
}
