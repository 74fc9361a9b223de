import { Command } from "commander";
import { readField } from "../src/inputs/field";
import { logonFigures, type Facts } from "../src/inputs/files/facts";
import { Interview } from "../src/inputs/files/interview";
import { previewReading, type Preview } from "../src/inputs/files/preview";
import { readInput, type Reading } from "../src/inputs/files/read-input";
import { newSite, type Site } from "../src/inputs/site";
import { SITE_INPUTS } from "../src/inputs/site-inputs";
import { InputError, orThrow } from "../src/refusal";
import { readSite } from "./read-site";
import { aboutFile, answersOf, howToAnswer, listOptions } from "./read-source";

interface Flags {
  json?: boolean;
  site?: string;
  window?: string;
}

export function readCommand(): Command {
  const command = new Command("read")
    .description("show what a file is recognised as, what it holds and which inputs it fills")
    .argument(
      "<file>",
      'a location list, ping output, logon history, Performance Monitor log or Iometer results; "-" for standard input',
    )
    .option("--json", "print JSON")
    .option("--site <file>", "the site to fill: a location list, site file or workbook")
    .optionsGroup("Any table:");
  for (const option of listOptions()) command.addOption(option);
  return command
    .optionsGroup("Ping:")
    .option("--host <address>", "the database server, where several hosts were pinged")
    .option("--location <name>", "the location of --site that it was sent from")
    .optionsGroup("Logon history:")
    .option("--date-order <order>", "dmy or mdy, where no date shows it")
    .option("--window <minutes>", "the length of the logon window")
    .option("--reconnects <what>", "count or skip")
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
    .optionsGroup("Iometer:")
    .option("--run <number>", "the run to use")
    .option("--target <what>", "cache-disk or array")
    .action(read);
}

async function read(file: string, flags: Flags): Promise<void> {
  const site = flags.site ? (await readSite(flags.site)).site : newSite();
  if (flags.window !== undefined) {
    site.inputs.logonWindow = orThrow(readField(SITE_INPUTS.logonWindow, flags.window), "--window");
  }
  const answers = answersOf(flags);
  const output = await aboutFile(file, (source) => {
    const reading = readInput(source, new Interview(answers));
    const preview = previewReading(reading, source.name, site, answers);
    // A file that fills nothing is still worth printing. A flag that was no use is a mistake.
    const last = preview.fillQuestions.at(-1);
    if (preview.problem && last && last.answer === undefined && last.id in answers) {
      throw new InputError(`${preview.problem}. ${howToAnswer(last)}`);
    }
    return flags.json ? toJson(reading, preview, site) : toText(preview);
  });
  console.log(output);
}

/** Why nothing is filled yet. */
function obstacle({ fillQuestions, problem }: Preview): string | undefined {
  const open = fillQuestions.find(({ answer }) => answer === undefined);
  return open ? `${open.prompt} ${howToAnswer(open)}` : problem;
}

function toJson(reading: Reading, preview: Preview, site: Site): string {
  const { fill, warnings } = preview;
  const figures =
    reading.kind === "logons" ? { kind: reading.kind, ...logonFigures(reading, site) } : reading;
  const fills = fill?.changes.map(({ name, location, to }) => ({ name, location, value: to }));
  const outcome = { fills: fills ?? [], notes: fill?.notes ?? [], unfilled: obstacle(preview) };
  return JSON.stringify({ ...figures, ...outcome, warnings }, null, 2);
}

function toText(preview: Preview): string {
  const { facts, fill, warnings } = preview;
  const unfilled = obstacle(preview);
  const outcome = [
    ...(fill?.changes ?? []).map(
      ({ name, location, to }) => `Fills ${name}=${to}${location ? ` for ${location}` : ""}`,
    ),
    ...(fill?.notes ?? []),
    ...(unfilled ? [`Fills nothing yet: ${unfilled}`] : []),
    ...warnings.map((warning) => `Warning: ${warning}`),
  ];
  const parts = [
    facts && `${facts.title}: ${facts.summary}`,
    facts && toTable(facts),
    outcome.join("\n"),
  ];
  return parts.filter(Boolean).join("\n\n");
}

function toTable({ header, rows }: Facts): string {
  const lines = [header, ...rows.map((row) => row.map((cell) => String(cell ?? "-")))];
  const widths = header.map((_, column) =>
    lines.reduce((widest, line) => Math.max(widest, line[column]?.length ?? 0), 0),
  );
  return lines
    .map((line) =>
      line
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
