import { mapTables, type FlatRow } from "../../src/site/input-tables";
import { nameKey } from "../../src/site/tables/table";
import { differingKeys, nameOf, type Draft, type Row } from "./draft";

export const NO_MATCH = -1;

export type RowTest = (earlier: Row, later: Row) => boolean;

export const sameId: RowTest = (a, b) => a.id === b.id;

export const sameName: RowTest = (a, b) => nameKey(nameOf(a)) === nameKey(nameOf(b));

/** For each later row, the index of the earlier row that it came from. The first test goes first. */
export function matchRows(earlier: Row[], later: Row[], tests: RowTest[]): number[] {
  const origins = later.map(() => NO_MATCH);
  const taken = new Set<number>();
  for (const test of tests) {
    later.forEach((row, index) => {
      if (origins[index] !== NO_MATCH) return;
      const origin = earlier.findIndex((other, at) => !taken.has(at) && test(other, row));
      origins[index] = origin;
      taken.add(origin);
    });
  }
  return origins;
}

/** A draft whose rows have the ids of the earlier rows that they came from. */
export function withIdsOf(earlier: Draft, draft: Draft, tests: RowTest[]): Draft {
  const tables = mapTables((table) => {
    const origins = matchRows(earlier[table], draft[table], tests);
    return draft[table].map((row, index) => ({
      ...row,
      id: (earlier[table][origins[index] ?? NO_MATCH] ?? row).id,
    }));
  });
  return { ...draft, ...tables };
}

/** `target`, with each entry that changed from `before` to `after`. */
export function withChanges<Entries extends FlatRow>(
  target: Entries,
  before: Entries,
  after: Entries,
): Entries {
  const changes = differingKeys(before, after).map((key) => [key, after[key] ?? null] as const);
  return { ...target, ...Object.fromEntries(changes) };
}
