/**
 * The changes that a user makes to a draft. Each returns a new draft, in which nothing else has
 * changed yet: the reducer then brings references along.
 */

import type { FieldValue } from "../../src/site/field";
import { columnOf, flattenRow, mapTables, type TableId } from "../../src/site/input-tables";
import type { Site } from "../../src/site/site";
import { INPUT_NAMES, SITE_INPUTS } from "../../src/site/site-inputs";
import { withLiveMarks } from "../../src/site/tables/row-marks";
import {
  draftOf,
  newRow,
  readDraft,
  usedRows,
  type Draft,
  type Place,
  type Row,
  type RowId,
} from "./draft";
import { matchRows, NO_MATCH, sameName, withChanges, withIdsOf } from "./match-rows";

/** Writing to the row after the last one adds a row, which is `added` if that is given. */
export function withEntry(draft: Draft, place: Place, entry: FieldValue, added?: RowId): Draft {
  if ("input" in place) return { ...draft, inputs: { ...draft.inputs, [place.input]: entry } };

  const { table, row, field } = place;
  const before = draft[table][row] ?? { ...newRow(table), ...(added && { id: added }) };
  const endsOthers = entry === true && columnOf(table, field).isExclusive;
  const rows = draft[table].map((other) =>
    endsOthers && other.entries[field]
      ? { ...other, entries: { ...other.entries, [field]: false } }
      : other,
  );
  rows[row] = { ...before, entries: withLiveMarks({ ...before.entries, [field]: entry }) };
  return { ...draft, [table]: rows };
}

/**
 * Adds a row, such as a preset, at the end. What it leaves out takes its default, and
 * a mark that only one row may have stays where it is.
 */
export function withRow(draft: Draft, table: TableId, known: object = {}): Draft {
  const isTaken = (key: string) =>
    columnOf(table, key).isExclusive && draft[table].some(({ entries }) => entries[key]);
  const entries = Object.entries(flattenRow(table, known)).filter(([key]) => !isTaken(key));
  return { ...draft, [table]: [...draft[table], newRow(table, Object.fromEntries(entries))] };
}

export const withoutRow = (draft: Draft, table: TableId, id: RowId): Draft => ({
  ...draft,
  [table]: draft[table].filter((row) => row.id !== id),
});

/**
 * Applies a change that is written for a valid site. Rows are followed by name, and an entry that is
 * not valid yet stays as typed unless the change sets it.
 */
export function withSiteChange(draft: Draft, change: (site: Site) => Site): Draft {
  const { site } = readDraft(draft);
  const [before, after] = [draftOf(site), draftOf(change(site))];
  const tables = mapTables((table) => {
    const typed = usedRows(draft, table);
    const origins = matchRows(before[table], after[table], [sameName]);
    return after[table].map((row, index) => {
      const origin = origins[index] ?? NO_MATCH;
      const [was, own] = [before[table][origin], typed[origin]];
      if (!was || !own) return row;
      return { ...own, entries: withChanges(own.entries, was.entries, row.entries) };
    });
  });
  const inputs = withChanges(draft.inputs, before.inputs, after.inputs);
  return { ...tables, inputs, imports: after.imports };
}

/** Replaces everything. A row keeps its place in the workbook if its name comes back. */
export const withSite = (draft: Draft, site: Site) => withIdsOf(draft, draftOf(site), [sameName]);

/** Another design for the same document, whose title page and notes stay. */
export function withDesign(draft: Draft, site: Site): Draft {
  const next = withSite(draft, site);
  const withNote = (table: TableId) => (row: Row) => {
    const notes = draft[table].find(({ id }) => id === row.id)?.entries.notes;
    return notes ? { ...row, entries: { ...row.entries, notes } } : row;
  };
  const titlePage = INPUT_NAMES.filter((name) => SITE_INPUTS[name].group === "customer");
  return {
    ...next,
    ...mapTables((table) => next[table].map(withNote(table))),
    inputs: {
      ...next.inputs,
      ...Object.fromEntries(titlePage.map((name) => [name, draft.inputs[name]])),
    },
  };
}
