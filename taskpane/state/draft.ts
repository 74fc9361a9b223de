import { Refusal } from "../../src/refusal";
import { readField, type Field, type FieldValue } from "../../src/site/field";
import {
  columnOf,
  flatRows,
  fromFlatRows,
  INPUT_TABLES,
  mapTables,
  TABLE_IDS,
  type FlatRow,
  type TableId,
} from "../../src/site/input-tables";
import { newSite, type Site } from "../../src/site/site";
import {
  DEFAULT_INPUTS,
  INPUT_NAMES,
  SITE_INPUTS,
  type InputName,
} from "../../src/site/site-inputs";
import { defaultsOf, isBlank } from "../../src/site/tables/table";
import { capitalised } from "../ui/format";

export { isBlank };

export type RowId = number;

export interface Row {
  /** It stays through any edit, and lasts as long as the page. */
  id: RowId;
  entries: FlatRow;
  /** The name that other rows still use for it, while its own is blank or taken. */
  referredName?: string;
}

/** A row for its contents alone. */
type Contents = Omit<Row, "id">;

/** A site as it stands in the form: each entry is its field's value, or text not yet valid. */
export interface Draft extends Record<TableId, Row[]> {
  inputs: Record<InputName, FieldValue>;
  imports: Site["imports"];
}

/** An edited draft, with a sentence for each thing that had to move. */
export interface Edited {
  draft: Draft;
  said: string[];
}

/** `field` is any key of a flat row, such as "users" or "groupUsers:Radiologists". */
export interface Cell {
  table: TableId;
  row: number;
  field: string;
}

export type Place = { input: InputName } | Cell;

export const fieldAt = (place: Place): Field =>
  "input" in place ? SITE_INPUTS[place.input] : columnOf(place.table, place.field);

/** The row after a table's last one reads as a new row. */
export const entryAt = (draft: Draft, place: Place): FieldValue =>
  "input" in place
    ? draft.inputs[place.input]
    : ((draft[place.table][place.row] ?? newRow(place.table)).entries[place.field] ?? null);

let lastId = 0;

export const rowWith = (entries: FlatRow): Row => ({ id: ++lastId, entries });

export const newRow = (table: TableId, known: FlatRow = {}) =>
  rowWith({ ...defaultsOf(INPUT_TABLES[table].fields), ...known });

export const rowsById = (draft: Draft) =>
  new Map(TABLE_IDS.flatMap((table) => draft[table].map((row) => [row.id, row] as const)));

export const nameOf = ({ entries }: Contents) => String(entries.name ?? "");

export const referredNameOf = (row: Contents) => row.referredName ?? nameOf(row);

export const waitsForName = ({ referredName }: Contents) => referredName !== undefined;

/** Its name, or else "Location 3". */
export const titleOfRow = (draft: Draft, table: TableId, row: Row) =>
  nameOf(row) || `${capitalised(INPUT_TABLES[table].noun)} ${draft[table].indexOf(row) + 1}`;

export const isEmptyRow = (row: Contents) =>
  !waitsForName(row) && Object.values(row.entries).every(isBlank);

export const usedRows = (draft: Draft, table: TableId) =>
  draft[table].filter((row) => !isEmptyRow(row));

/** The keys in which two rows differ. A named column that one lacks counts as blank. */
export const differingKeys = (a: FlatRow, b: FlatRow) =>
  Object.keys({ ...a, ...b }).filter((key) => (a[key] ?? null) !== (b[key] ?? null));

export const sameRow = (a: Contents, b: Contents) =>
  a.entries === b.entries || differingKeys(a.entries, b.entries).length === 0;

export const sameRows = (a: Row[], b: Row[]) =>
  a.length === b.length && a.every((row, index) => b[index] && sameRow(row, b[index]));

/** An import mark counts only while its input still holds the imported value. */
function liveMarkOf({ inputs, imports }: Draft, name: InputName) {
  const mark = imports[name];
  return mark?.value === inputs[name] ? [mark?.file, mark?.assumed].join() : undefined;
}

/** Empty rows do not count. */
export const sameDraft = (a: Draft, b: Draft) =>
  INPUT_NAMES.every(
    (name) => a.inputs[name] === b.inputs[name] && liveMarkOf(a, name) === liveMarkOf(b, name),
  ) && TABLE_IDS.every((table) => sameRows(usedRows(a, table), usedRows(b, table)));

export const draftOf = (site: Site): Draft => ({
  ...mapTables((table) => flatRows(site, table).map(rowWith)),
  inputs: site.inputs,
  imports: site.imports,
});

export const newDraft = () => draftOf(newSite());

/** Whether a table is still as a new site has it. */
export const isDefaultTable = (draft: Draft, table: TableId) =>
  sameRows(usedRows(draft, table), newDraft()[table]);

export interface ReadDraft {
  /** Where an entry is not valid, this holds the default, a blank or a former name instead. */
  site: Site;
  invalid: Place[];
  /** For each of the site's rows, its row in the draft, where rows may be left empty. */
  draftRows: Record<TableId, number[]>;
}

export function readDraft(draft: Draft): ReadDraft {
  const invalid: Place[] = [];
  function validEntry(key: string, place: Place): [string, FieldValue][] {
    const formerName =
      "table" in place && key === "name" ? draft[place.table][place.row]?.referredName : undefined;
    const value = readField(fieldAt(place), entryAt(draft, place));
    if (formerName === undefined && !(value instanceof Refusal)) return [[key, value]];
    invalid.push(place);
    return formerName === undefined ? [] : [[key, formerName]];
  }

  const draftRows = mapTables((table) =>
    draft[table].flatMap((row, index) => (isEmptyRow(row) ? [] : [index])),
  );
  const readRow = (table: TableId, row: number) => {
    const fields = Object.keys(draft[table][row]?.entries ?? {});
    return Object.fromEntries(fields.flatMap((field) => validEntry(field, { table, row, field })));
  };
  const tables = fromFlatRows((table) => draftRows[table].map((row) => readRow(table, row)));
  const inputs = Object.fromEntries(INPUT_NAMES.flatMap((input) => validEntry(input, { input })));
  const site = { ...tables, inputs: { ...DEFAULT_INPUTS, ...inputs }, imports: draft.imports };
  return { site, invalid, draftRows };
}

/** The name under which the workbook, whose inputs are `base`, knows a row. */
export function savedNameOf(base: Draft | undefined, table: TableId, id: RowId) {
  const saved = base?.[table].find((row) => row.id === id);
  return saved && nameOf(saved);
}

/** The same for each of the site's rows. */
export const savedNamesOf = (draft: Draft, base?: Draft) =>
  mapTables((table) => usedRows(draft, table).map(({ id }) => savedNameOf(base, table, id)));
