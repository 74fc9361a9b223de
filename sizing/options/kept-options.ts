/** Options as a workbook stores them. This file is light: it does not open their site files. */

import type { CellValue } from "../../src/workbook/plan";

/** The site file stays text until it is needed, so one that cannot be read is still not lost. */
export interface KeptOption {
  name: string;
  siteFile: string;
}

export const MAX_OPTIONS = 4;

/** Two columns: an option's name, and a part of its site file. Permanent. */
export const OPTIONS_RANGE = "sizerOptions";
/** The title of the Options sheet, by which it is found after a rename. Permanent. */
export const OPTIONS_SHEET_MARK = "sizerOptionsSheet";

// A cell holds 32,767 characters, but an entry written as a formula only 8,192. A part counts
// code points, so that it never splits a surrogate pair.
const PART = /.{1,4000}/gsu;

export const storedRows = (options: KeptOption[]) =>
  options.flatMap(({ name, siteFile }) =>
    (siteFile.match(PART) ?? [""]).map((part) => [name, part] as const),
  );

/** `rows` are the cells of OPTIONS_RANGE, if the workbook has it. */
export function readKeptOptions(rows: CellValue[][] = []): KeptOption[] {
  const siteFiles = new Map<string, string>();
  for (const [cell = "", part = ""] of rows) {
    const name = String(cell);
    if (name !== "") siteFiles.set(name, (siteFiles.get(name) ?? "") + String(part));
  }
  return Array.from(siteFiles, ([name, siteFile]) => ({ name, siteFile }));
}
