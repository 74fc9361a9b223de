/** Finds the cell that a failed check is about. A workbook gives only the check's words. */

import { INPUT_TABLES, TABLE_IDS, type TableId } from "../../src/site/input-tables";
import { hostsUsers } from "../../src/site/kinds";
import { isBlank } from "../../src/site/tables/table";
import { isEmptyRow, nameOf, type Cell, type Draft, type Row } from "./draft";
import { sameName } from "./match-rows";

export interface PlacedProblem {
  /** Without the sheet's row number, which is not the pane's. */
  text: string;
  cell?: Cell;
}

type RowTest = (row: Row, index: number, rows: Row[]) => boolean;
type WholeTableCheck = [words: RegExp, table: TableId, field: string, isAbout: RowTest];

const repeatsName: RowTest = (row, index, rows) =>
  nameOf(row) !== "" && rows.slice(0, index).some((earlier) => sameName(earlier, row));

/** The checks that name no single row. The first that finds a row counts. */
const WHOLE_TABLE_CHECKS: WholeTableCheck[] = [
  [/^A name is used twice/, "locations", "name", repeatsName],
  [
    /^No RTT/,
    "locations",
    "rttMs",
    ({ entries }) => hostsUsers(entries.role) && isBlank(entries.rttMs),
  ],
  [/^(The primary|Several locations)/, "locations", "primary", ({ entries }) => !!entries.primary],
  [
    /^No location is the primary/,
    "locations",
    "primary",
    ({ entries }) => hostsUsers(entries.role),
  ],
  [/^The groups' shares/, "groups", "share", () => true],
];

export function placeProblem(draft: Draft, problem: string): PlacedProblem {
  const [, name, cause] = /^(.+?) \(row \d+\): (.*)$/s.exec(problem) ?? [];
  if (name === undefined || cause === undefined) {
    const cells = WHOLE_TABLE_CHECKS.flatMap(([words, table, field, isAbout]) =>
      words.test(problem) ? firstCell(draft, table, field, isAbout) : [],
    );
    return { text: problem, cell: cells[0] };
  }

  // The check names the first of two namesakes, and the later one is the likelier mistake.
  const [repeated] = TABLE_IDS.filter((table) =>
    cause.startsWith(`another ${INPUT_TABLES[table].noun} has this name`),
  ).flatMap((table) => firstCell(draft, table, "name", repeatsName));
  if (repeated) return { text: `${name}: ${cause}`, cell: repeated };

  const named = TABLE_IDS.flatMap((table) =>
    firstCell(draft, table, fieldIn(table, cause), (row) => nameOf(row) === name),
  );
  // A group and a host model may share a name.
  const cell = named.find(({ field }) => field !== "name") ?? named[0];
  if (cell) return { text: `${name}: ${cause}`, cell };

  const [unnamed] = TABLE_IDS.flatMap((table) => {
    const field = fieldIn(table, cause);
    const isAbout = field !== "name" || cause.startsWith(INPUT_TABLES[table].fields.name.label);
    return isAbout ? firstCell(draft, table, field, (row) => nameOf(row) === "") : [];
  });
  return unnamed ? { text: `A row without a name: ${cause}`, cell: unnamed } : { text: problem };
}

function firstCell(draft: Draft, table: TableId, field: string, isAbout: RowTest): Cell[] {
  const row = draft[table].findIndex(
    (each, ...rest) => !isEmptyRow(each) && isAbout(each, ...rest),
  );
  return row < 0 ? [] : [{ table, row, field }];
}

/** A label with its capital names the column outright; without, it may only be mentioned. */
function fieldIn(table: TableId, cause: string): string {
  const fields = Object.entries(INPUT_TABLES[table].fields).filter(([key]) => key !== "name");
  const [field = "name"] =
    fields.find(([, { label }]) => cause.includes(label)) ??
    fields.find(([, { label }]) => cause.includes(label.toLowerCase())) ??
    [];
  return field;
}
