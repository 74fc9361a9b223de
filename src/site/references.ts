/** The entries that name a row of a table. They follow from each column's `refersTo`. */

import {
  columnOf,
  headingOf,
  mapTables,
  TABLE_IDS,
  type FlatRow,
  type FlatTables,
  type TableId,
} from "./input-tables";
import { nameKey } from "./tables/table";

export interface Reference {
  table: TableId;
  row: FlatRow;
  key: string;
  /** "" where it is left blank. */
  name: string;
  targets: readonly TableId[];
  isFilter: boolean;
}

export const referencesOf = (table: TableId, row: FlatRow): Reference[] =>
  Object.entries(row).flatMap(([key, value]) => {
    const { refersTo, targetFor, isFilter = false } = columnOf(table, key);
    const targets = targetFor ? refersTo?.filter((each) => each === targetFor(row)) : refersTo;
    const name = headingOf(key) ?? String(value ?? "");
    return targets ? [{ table, row, key, name, targets, isFilter }] : [];
  });

export const referencesIn = (tables: FlatTables) =>
  TABLE_IDS.flatMap((table) => tables[table].flatMap((row) => referencesOf(table, row)));

export const rowNamed = (rows: FlatRow[], name: FlatRow[string] = "") =>
  rows.find((row) => nameKey(row.name ?? "") === nameKey(name));

export const names = ({ targets, name }: Reference, table: TableId, row: FlatRow) =>
  targets.includes(table) && rowNamed([row], name) !== undefined;

export const isFoundIn = (tables: FlatTables, { targets, name }: Reference) =>
  targets.some((target) => rowNamed(tables[target], name));

/**
 * Mends the references to rows that `before` has and `after` has not. A row that applied only to
 * one of those goes too. Any other names what `replacementFor` gives.
 */
export function withoutLostReferences(
  before: FlatTables,
  after: FlatTables,
  replacementFor: (reference: Reference) => string = () => "",
): FlatTables {
  const mend = (table: TableId, row: FlatRow) => {
    const lost = referencesOf(table, row).filter(
      (reference) => isFoundIn(before, reference) && !isFoundIn(after, reference),
    );
    if (lost.some(({ isFilter }) => isFilter)) return [];
    return [
      { ...row, ...Object.fromEntries(lost.map((each) => [each.key, replacementFor(each)])) },
    ];
  };
  return mapTables((table) => after[table].flatMap((row) => mend(table, row)));
}

/** The name of a row to use in place of a lost one: the first, or the first with GPUs if need be. */
export function nearestRow(tables: FlatTables, { row, targets }: Reference): string {
  const rows = targets.flatMap((target) => tables[target]);
  const nearest = rows.find(({ gpuGb }) => Boolean(gpuGb) === Boolean(row.gpuGb)) ?? rows[0];
  return String(nearest?.name ?? "");
}
