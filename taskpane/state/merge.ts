import { mapTables, TABLE_IDS, type TableId } from "../../src/site/input-tables";
import {
  nameOf,
  newRow,
  sameRow,
  sameRows,
  usedRows,
  waitsForName,
  type Draft,
  type Row,
} from "./draft";
import { matchRows, NO_MATCH, sameId, sameName, withChanges, type RowTest } from "./match-rows";
import { withNamesOf, withReferencesFollowing } from "./references";

const sameFigures: RowTest = (before, row) =>
  sameRow({ entries: { ...before.entries, name: nameOf(row) } }, row);

/** A sheet has no ids, so a new name over the same figures is taken for a rename. */
export const SHEET_TESTS: RowTest[] = [sameId, sameRow, sameName, sameFigures];

/**
 * Joins the pane's changes (`mine`) and the sheet's (`theirs`) to one base, which is the sheet as
 * the pane last saw it. Where both changed an entry, `mine` wins. Rows take the ids of `theirs`.
 */
export function merge(base: Draft, mine: Draft, theirs: Draft): Draft {
  const named = mergeEntries(base, mine, theirs);
  // One side may refer to a row that the other has renamed.
  const renamed = (side: Draft) => withNamesOf(named, side);
  const merged = mergeEntries(renamed(base), renamed(mine), renamed(theirs));
  // The sheet may have freed a name that a row was waiting for.
  const isWaiting = TABLE_IDS.some((table) => merged[table].some(waitsForName));
  return isWaiting ? withReferencesFollowing(merged, merged).draft : merged;
}

function mergeEntries(base: Draft, mine: Draft, theirs: Draft): Draft {
  const myImports = Object.entries(mine.imports).filter(([name, mark]) =>
    Object.entries(mine.inputs).some(([input, entry]) => input === name && entry === mark.value),
  );
  return {
    ...mapTables((table) =>
      mergeRows(table, usedRows(base, table), usedRows(mine, table), usedRows(theirs, table)),
    ),
    inputs: withChanges(theirs.inputs, base.inputs, mine.inputs),
    imports: { ...theirs.imports, ...Object.fromEntries(myImports) },
  };
}

function mergeRows(table: TableId, base: Row[], mine: Row[], theirs: Row[]): Row[] {
  if (sameRows(base, mine)) return theirs;
  const myOrigins = matchRows(base, mine, [sameId, sameName]);
  const theirOrigins = matchRows(base, theirs, SHEET_TESTS);
  const theirAdditions = theirs.filter((_, index) => theirOrigins[index] === NO_MATCH);
  const sharedAdditions = matchRows(theirAdditions, mine, [
    (their, row) => myOrigins[mine.indexOf(row)] === NO_MATCH && sameName(their, row),
  ]);

  const merged = mine.flatMap((row, index): { row: Row; their?: Row }[] => {
    const origin = myOrigins[index] ?? NO_MATCH;
    const before = base[origin];
    const their = before
      ? theirs[theirOrigins.indexOf(origin)]
      : theirAdditions[sharedAdditions[index] ?? NO_MATCH];
    if (their) {
      const entries = withChanges(their.entries, (before ?? newRow(table)).entries, row.entries);
      return [{ row: { ...row, entries, id: their.id }, their }];
    }
    // An edit outlives the other side's removal.
    return before && sameRow(before, row) ? [] : [{ row }];
  });
  const unseen = theirAdditions.filter((_, index) => !sharedAdditions.includes(index));
  const all = [...merged, ...unseen.map((their) => ({ row: their, their }))];

  const sheetMovedRows = theirOrigins.some((origin, index) => origin !== index);
  const position = ({ their }: { their?: Row }) => (their ? theirs.indexOf(their) : theirs.length);
  return (sheetMovedRows ? all.sort((a, b) => position(a) - position(b)) : all).map(
    ({ row }) => row,
  );
}
