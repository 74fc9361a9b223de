/** Gives each of a site's rows a row of its input table. A row is known by its name. */

import { nameKey } from "../../../src/site/tables/table";

export interface TableRow {
  /** Absent in a blank row. */
  name?: string;
  /** Something is typed beside it, which a new row must not inherit. */
  hasNote: boolean;
}

export interface WantedRow {
  name: string;
  /** What the sheet calls it. */
  savedName?: string;
}

/** For each wanted row, the row that it has now. The closest claim to a row wins. */
export function findHomes(rows: TableRow[], wanted: WantedRow[]): (number | undefined)[] {
  const homes: (number | undefined)[] = wanted.map(() => undefined);
  const claims: ((name: string, row: WantedRow) => boolean)[] = [
    (name, row) => name === row.savedName,
    (name, row) => name === row.name,
    (name, row) => nameKey(name) === nameKey(row.name),
  ];
  for (const isClaimed of claims) {
    wanted.forEach((row, index) => {
      if (homes[index] !== undefined) return;
      const home = rows.findIndex(
        ({ name }, at) => name !== undefined && !homes.includes(at) && isClaimed(name, row),
      );
      if (home >= 0) homes[index] = home;
    });
  }
  return homes;
}

export interface Arrangement {
  /** Blank rows to insert above the row `at`. Every other row number counts them. */
  insertion: { at: number; rows: number };
  /** For each wanted row. */
  rowOf: number[];
  /** The rows whose names are no longer wanted. */
  removed: number[];
}

const findRemoved = (rows: TableRow[], homes: (number | undefined)[]) =>
  rows.flatMap(({ name }, row) => (name === undefined || homes.includes(row) ? [] : [row]));

const isFree = ({ name, hasNote }: TableRow) => name === undefined && !hasNote;

const lastUsedRow = (rows: TableRow[]) =>
  rows.reduce((last, { name }, row) => (name === undefined ? last : row), -1);

const withNewRows = (homes: (number | undefined)[], free: number[]) => {
  const queue = [...free];
  return homes.flatMap((home) => home ?? queue.shift() ?? []);
};

/**
 * New rows go after the last used one. Removed rows are to be deleted, so as many are inserted, and
 * the table ends up with at least `minRows`.
 */
export function arrangeRows(rows: TableRow[], wanted: WantedRow[], minRows: number): Arrangement {
  const homes = findHomes(rows, wanted);
  const removed = findRemoved(rows, homes);
  const lastUsed = lastUsedRow(rows);
  const freeRows = (all: TableRow[]) =>
    all.flatMap((row, at) => (at > lastUsed && isFree(row) ? [at] : []));

  const shortfall = homes.filter((home) => home === undefined).length - freeRows(rows).length;
  const count = Math.max(shortfall, removed.length + Math.max(0, minRows - rows.length));
  // Above the last row, a user's own range over the table takes the new rows in.
  const at = Math.max(lastUsed + 1, rows.length - 1, Math.min(1, rows.length));
  const inserted = Array.from({ length: count }, () => ({ hasNote: false }));
  const free = freeRows([...rows.slice(0, at), ...inserted, ...rows.slice(at)]);
  return { insertion: { at, rows: count }, rowOf: withNewRows(homes, free), removed };
}
