import { Option } from "commander";
import { createReadStream } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import path from "node:path";
import { ZONE_QUESTION } from "../src/import/logons/fill";
import { NONE, OpenQuestion, type Answers, type Question } from "../src/import/common/interview";
import { checkSize } from "../src/import/common/limit";
import { openSource, type Source } from "../src/import/common/source";
import { shortList } from "../src/import/common/wording";
import { openFiles, type OpenedFiles } from "../src/import/several-files";
import { InputError, quote } from "../src/refusal";

/** "-" is standard input. */
async function loadSource(file: string): Promise<Source> {
  if (file === "-") return openSource("standard input", await collect(process.stdin));
  const stats = await stat(file);
  if (stats.isDirectory()) throw new InputError("this is a folder: name a file in it");
  checkSize(stats.size);
  const content = stats.isFile() ? await readFile(file) : await collect(createReadStream(file));
  return openSource(path.basename(file), content);
}

/** A pipe does not say its size beforehand. */
async function collect(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const pieces = [];
  let size = 0;
  for await (const piece of stream) {
    checkSize((size += piece.length));
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

/** Each flag answers the question whose id is the flag's name in camel case. */
export const listOptions = (): Option[] => [
  new Option("--sheet <name>", "the sheet to read, where a workbook has several"),
  new Option("--name-column <column>", "the column of location names, by letter or header"),
  new Option("--users-column <column>", 'the column of concurrent users, or "none"'),
  new Option("--rtt-column <column>", 'the column of RTTs, or "none"'),
  new Option(
    "--latency <what>",
    'what a column headed "one-way" holds (default: one-way, so doubled)',
  ).choices(["one-way", "round-trip"]),
  new Option("--subtotals <what>", "what to do with rows that may add up others").choices([
    "keep",
    "skip",
  ]),
  new Option("--decimal-mark <mark>", "how to read 1,200 where nothing shows it").choices([
    "point",
    "comma",
  ]),
  new Option("--encoding <name>", "the code page, if names come out wrong: windows-1251, ibm850…"),
];

/** What `flags` give for these options. */
export function answersOf(flags: object, options: readonly Option[]): Answers {
  const ids = options.map((option) => option.attributeName());
  const given = Object.entries(flags).filter(([, value]) => typeof value === "string");
  return Object.fromEntries(given.filter(([id]) => ids.includes(id)));
}

const flagOf = (id: string) =>
  id.startsWith(ZONE_QUESTION) ? "--zone" : `--${id.replace(/[A-Z]/g, "-$&").toLowerCase()}`;

/** "Give --date-order with one of dmy (Day first: …), mdy (…)" */
export function howToAnswer(question: Question): string {
  const choices = question.choices?.map(({ value, label }) =>
    label === value ? value : `${value} (${label.replace(`${value}, `, "")})`,
  );
  return `Give ${flagOf(question.id)} with ${choices ? `one of ${shortList(choices)}` : "a number"}.`;
}

/** These say what to do if the need arises, so a script may give them for every file. */
const PRECAUTIONS = [
  ...["encoding", "decimalMark", "dateOrder", "latency", "subtotals", "existing"],
  ...["reconnects", "olderFigures", "ramCache", "doubtfulRun", "design"],
];

/**
 * Refuses a flag that selects nothing, and warns of any other that no question took. Until the
 * import is finished, a later question may yet take it.
 */
export function checkUnusedFlags(answers: Answers, asked: Question[], isFinished = true): string[] {
  return Object.entries(answers).flatMap(([id, answer]) => {
    if (answer === undefined || asked.some((question) => question.id === id)) return [];
    if (id.startsWith(ZONE_QUESTION))
      throw new InputError(`there is no ${id} to match with --site`);
    const flag = `${flagOf(id)} ${quote(answer)}`;
    if (!isFinished) return [`${flag} is not used, since nothing is filled yet.`];
    if (PRECAUTIONS.includes(id) || answer === NONE) return [`${flag} has no effect on this file.`];
    throw new InputError(`${flag} selects nothing here: check the file, or leave the flag out`);
  });
}

/** Starts an error with the file's name, and ends a question with the flag that answers it. */
export async function withFiles<T>(files: string[], work: (opened: OpenedFiles) => T): Promise<T> {
  const named = files.map((file) => ({ file, name: path.basename(file) }));
  let name = named[0]?.name;
  try {
    const opened = await openFiles(named, ({ file }) => loadSource(file));
    if (files.length > 1) name = opened.sources[0].name;
    return work(opened);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const flag = error instanceof OpenQuestion ? ` ${howToAnswer(error.question)}` : "";
    throw new InputError(`${name}: ${error.message}${flag}`);
  }
}

export const withFile = <T>(file: string, work: (source: Source) => T) =>
  withFiles([file], ({ sources: [source] }) => work(source));
