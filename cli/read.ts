import { Command, Option } from "commander";
import { readField } from "../src/site/field";
import { ZONE_QUESTION } from "../src/import/logons/fill";
import { Interview, type Answers } from "../src/import/common/interview";
import { groupNamesOf, previewReading, type Preview } from "../src/import/preview";
import { readFiles } from "../src/import/several-files";
import { newSite } from "../src/site/site";
import { writeSiteFile } from "../src/site/site-file";
import { SITE_INPUTS } from "../src/site/site-inputs";
import { needsDesign } from "../src/site/workload";
import { InputError, orThrow, quote } from "../src/refusal";
import { changeTemplate } from "../sizing/change-template";
import { templateFields } from "../workbook-templates/source/template-fields";
import {
  isTemplateId,
  TEMPLATE_IDS,
  TEMPLATES,
  type TemplateId,
} from "../workbook-templates/source/templates";
import { whyUnfilled, toJson, toText } from "./read-report";
import { namedTemplate, readSiteOrDefaults, type SiteInTemplate } from "./read-site";
import { withFiles, answersOf, checkUnusedFlags, howToAnswer, listOptions } from "./read-source";
import {
  ChangedMeanwhile,
  checkWritable,
  contentOf,
  isSameFile,
  writeAtomically,
} from "./write-file";

interface Flags {
  json?: boolean;
  site?: string;
  template?: TemplateId;
  group?: string;
  zone?: string[];
  window?: string;
  out?: string;
  force?: boolean;
}

export function readCommand(): Command {
  const command = new Command("read")
    .description("show what a file is recognised as, what it holds and which inputs it fills")
    .argument(
      "<file...>",
      'a location list, ping output, logon history, Performance Monitor log, Iometer or DiskSpd results, or an inventory (RVTools, Live Optics, Nutanix Collector) or its CSV tabs; "-" for standard input',
    )
    .option("--json", "print JSON")
    .option(
      "--site <file>",
      "the site to fill: a location list, site file, firm's defaults or workbook",
    )
    .addOption(
      new Option("--template <name>", "the template to fill (default: that of --site)").choices(
        TEMPLATE_IDS,
      ),
    )
    .option("--group <name>", "the group of a Site design that a log or an inventory fills")
    .option("--out <file>", "write the filled site as a site file, for `size` or another `read`")
    .option("--force", "overwrite that file if it exists")
    .optionsGroup("Any table:");
  for (const option of listOptions()) command.addOption(option);
  return command
    .option("--existing <what>", "replace or merge, where --site has locations already")
    .optionsGroup("Ping:")
    .option(
      "--host <host>",
      "the database server's name or address, where several hosts were pinged",
    )
    .option("--location <name>", "the location of --site that it was sent from")
    .optionsGroup("Logon history:")
    .option("--date-order <order>", "dmy or mdy, where no date shows it")
    .option("--window <minutes>", "the length of the logon window")
    .option("--reconnects <what>", "count or skip")
    .option("--zone <zone=location...>", "which location of --site a zone is, where names differ")
    .option(
      "--older-figures <what>",
      "keep or clear the figures that an older history gave locations",
    )
    .option("--users <number>", "the concurrent users that the history or log covers")
    .optionsGroup("Performance Monitor (a counter is its number, or part of its name):")
    .option("--use <what>", "storage or lhc")
    .option("--transfers-counter <counter>", 'disk transfers per second, or "none"')
    .option("--reads-counter <counter>", 'disk reads per second, or "none"')
    .option("--writes-counter <counter>", 'disk writes per second, or "none"')
    .option("--ram-cache <side>", "before or after, where --site has a RAM cache offload")
    .option("--concurrency-counter <counter>", "concurrent transactions")
    .option("--rate-counter <counter>", "transactions per second")
    .option("--time-counter <counter>", 'mean transaction time, or "none"')
    .optionsGroup("Iometer and DiskSpd:")
    .option("--run <number>", "the run to use")
    .option("--target <what>", "cache-disk or array")
    .option(
      "--doubtful-run <what>",
      "use or skip a run that was limited, cached or on several disks",
    )
    .optionsGroup("Inventory:")
    .option("--hosts-as <what>", "model, the kind to buy (default); or owned, at --location")
    .option("--cluster <name>", 'the cluster whose hosts those are, or "none"')
    .option("--host-model <name>", "the host model that owned hosts stand in for")
    .option("--worth <share>", "how much of a new host each is worth (default: by CPU and RAM)")
    .option("--until-year <year>", "their last year in service (default: the hardware's life)")
    .option("--vms <name>", 'the cluster or folder that holds the Citrix VMs, or "none"')
    .option(
      "--vm-size <size>",
      'their vCPUs and GB, as 4x16, or "mean" of those powered on, or "mean-all"',
    )
    .option("--design <what>", "switch or stay, where the template is not site-design")
    .action(read);
}

/** Every other flag answers a question about the file. */
const SETTINGS = ["--site", "--template", "--window", "--out"];

async function read(files: string[], flags: Flags, command: Command): Promise<void> {
  const { out, force = false } = flags;
  if (out !== undefined) checkOutput(out, force);
  const isInPlace = out !== undefined && flags.site !== undefined && isSameFile(flags.site, out);
  const basedOn = isInPlace ? contentOf(out) : undefined;
  const saved = flags.site ? await readSiteOrDefaults(flags.site) : undefined;
  const isDesign = saved && !saved.template && needsDesign(saved.site);
  const id =
    flags.template ??
    (flags.group !== undefined || isDesign ? "site-design" : (saved?.template ?? ""));
  const template = isTemplateId(id)
    ? { title: TEMPLATES[id].title, ...templateFields(id) }
    : undefined;
  const intoTemplate = (from: SiteInTemplate) =>
    isTemplateId(id) ? changeTemplate(from.site, namedTemplate(from), id) : { site: from.site };
  const { site, said } = intoTemplate(saved ?? { site: newSite() });
  if (flags.window !== undefined) {
    site.inputs.logonWindow = orThrow(readField(SITE_INPUTS.logonWindow, flags.window), "--window");
  }
  const answering = command.options.filter(({ long = "" }) => !SETTINGS.includes(long));
  const answers = { ...answersOf(flags, answering), ...zoneAnswers(flags.zone) };
  const { output, siteFile } = await withFiles(files, (opened) => {
    const interview = new Interview(answers);
    const { reading, file } = readFiles(opened, interview, {
      groups: groupNamesOf(site, template),
    });
    const preview = previewReading(reading, file, { site, template, answers });
    checkLastAnswer(preview, answers);
    const asked = [...interview.asked, ...preview.fillQuestions];
    preview.warnings.push(...checkUnusedFlags(answers, asked, preview.fill !== undefined));
    if (force && out === undefined) preview.warnings.push("--force has no effect without --out.");
    if (said) preview.warnings.unshift(said);
    const output = flags.json ? toJson(reading, preview, site) : toText(preview);
    if (out === undefined) return { output };
    const { fill, saved: loaded } = preview;
    if (!fill) throw new InputError(`${whyUnfilled(preview)} Nothing was written.`);
    const filled = loaded && !loaded.isDefaults ? intoTemplate(loaded).site : fill.site;
    const next = fill.wantsDesign ? "site-design" : id || loaded?.template;
    return { output, siteFile: writeSiteFile(filled, next) };
  });
  try {
    if (out !== undefined && siteFile) writeAtomically(out, siteFile, force, basedOn);
  } catch (error) {
    // Another run has filled the site meanwhile, so this one fills what that has written.
    if (error instanceof ChangedMeanwhile && !files.includes("-"))
      return read(files, flags, command);
    throw error;
  }
  console.log(output);
}

const zoneAnswers = (pairs: string[] = []) =>
  Object.fromEntries(
    pairs.map((pair) => {
      const [, zone, location] = /^(.+?)=(.+)$/.exec(pair) ?? [];
      if (!zone) throw new InputError(`--zone ${quote(pair)}: write it as ZONE=LOCATION`);
      return [ZONE_QUESTION + zone, location];
    }),
  );

function checkOutput(out: string, force: boolean): void {
  // Also keeps --force from replacing the file that is being read.
  if (!/\.json$/i.test(out)) throw new InputError(`--out ${out}: a site file's name ends in .json`);
  checkWritable(out, force);
}

/** A file that fills nothing is still worth printing, but a flag that fits nothing is a mistake. */
function checkLastAnswer(preview: Preview, answers: Answers): void {
  const last = preview.fillQuestions.at(-1);
  if (preview.problem && last && last.answer === undefined && last.id in answers) {
    throw new InputError(`${preview.problem}. ${howToAnswer(last)}`);
  }
}
