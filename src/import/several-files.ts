/** Files that arrive together. Two of an inventory are joined; of any others, the first is read. */

import { InputError } from "../refusal";
import { Interview } from "./common/interview";
import type { Source } from "./common/source";
import { shortList } from "./common/wording";
import { isInventory, type Reading } from "./formats";
import { joinFiles } from "./inventory/estate";
import { readInput, type ReadOptions } from "./read-input";

export interface OpenedFiles {
  sources: [Source, ...Source[]];
  /** The names of the files that were not even opened. */
  skipped: string[];
}

const TAB_FILE = /v(info|hosts?|mlist)\b/i;
const ANY_TAB_FILE = /RVTools_tab/i;

/** Opens an inventory's two tabs if their names show them, and otherwise the first two files. */
export async function openFiles<File extends { name: string }>(
  files: readonly File[],
  open: (file: File) => Promise<Source>,
): Promise<OpenedFiles> {
  const tabs = files.filter(({ name }) => TAB_FILE.test(name));
  const wanted = (tabs.length > 0 ? tabs : files).slice(0, 2);
  const [first, ...others] = await Promise.all(wanted.map(open));
  if (!first) throw new InputError("there is no file to read");
  const isOtherTab = (name: string) =>
    tabs.length > 0 && ANY_TAB_FILE.test(name) && !TAB_FILE.test(name);
  const skipped = files.filter((file) => !wanted.includes(file) && !isOtherTab(file.name));
  return { sources: [first, ...others], skipped: skipped.map(({ name }) => name) };
}

export interface FilesRead {
  reading: Reading;
  /** The name of each file that went into it. */
  file: string;
}

export function readFiles(
  files: OpenedFiles,
  interview: Interview,
  options: ReadOptions,
): FilesRead {
  const [first, ...others] = files.sources;
  let reading = readInput(first, interview, options);
  const read = [first.name];
  const unread = [...files.skipped];
  for (const source of others) {
    const next = isInventory(reading) && readOrSkip(source, interview, options);
    if (isInventory(reading) && next && isInventory(next)) {
      reading = joinFiles(reading, next);
      read.push(source.name);
    } else unread.unshift(source.name);
  }
  const file = read.join(" and ");
  if (unread.length === 0) return { reading, file };
  const warning = `Read only ${file}. Import the rest one at a time: ${shortList(unread)}.`;
  return { reading: { ...reading, warnings: [warning, ...reading.warnings] }, file };
}

function readOrSkip(source: Source, interview: Interview, options: ReadOptions) {
  try {
    return readInput(source, new Interview(interview.answers), options);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
