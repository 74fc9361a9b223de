import type { Field, FieldValue, Owner, TextField, ValueOf } from "../field";

/** `Table` is the id of any input table. */
export type Column<Table extends string = string> = Field & {
  owner: Owner;
  /** What a row holds where a file leaves this out. */
  default: FieldValue;
  /** A blank can be saved, but nothing is sized until it is filled in. */
  isNeeded?: boolean;
  /** It holds the name of a row of one of these tables. A named column's heading does. */
  refersTo?: readonly Table[];
  /** With several in `refersTo`: the one that a row's other entries pick, if they pick any. */
  targetFor?: (row: Record<string, FieldValue>) => Table | undefined;
  /** With `refersTo`: the row applies only to the one that it names, and is left out with it. */
  isFilter?: boolean;
  /** In a catalogue: a row that has this set, or above 0, is in use even if nothing names it. */
  putsInUse?: boolean;
  /** At most one row has this set. */
  isExclusive?: boolean;
  /** As for a site-wide input. The row's own column of that name counts before the site's. */
  importAssumes?: string;
};

/**
 * An input table. Its block on a sheet, its named ranges, its part of the site file and its grid in
 * the pane all follow from this. A row is known by its name, never by its position.
 */
export interface InputTable<Table extends string = string> {
  title: string;
  /** Whose the rows are. In a firm's table, some columns may still be the customer's. */
  owner: Exclude<Owner, "private">;
  /** It lists what the firm has to offer, so a hand-over copy holds only the rows in use. */
  isCatalogue?: boolean;
  /** One row, in a sentence. */
  noun: string;
  /** Each column's range is named `<rangePrefix>_<key>`. Permanent. */
  rangePrefix: string;
  maxRows: number;
  /** In sheet order. Keys are also those of the site file, and are permanent. */
  fields: Record<string, Column<Table>> & { name: Column & TextField };
  /** Further columns, each headed by a name that the user gives. A row holds them under `key`. */
  namedColumns?: { key: string; field: Column<Table>; maxColumns: number };
}

export type RowOf<Fields extends Record<string, Column>> = {
  -readonly [Key in keyof Fields]: ValueOf<Fields[Key]>;
};

export const defaultsOf = <Fields extends Record<string, Column>>(fields: Fields) =>
  Object.fromEntries(
    Object.entries(fields).map(([key, field]) => [key, field.default]),
  ) as RowOf<Fields>;

export const nameColumn = (label: string) =>
  ({ kind: "text", label, maxLength: 60, default: "" }) as const;

export const isBlank = (value: FieldValue | undefined) =>
  value === undefined || value === null || value === "" || value === false;

/** Names are compared as the sheet does: LOWER(TRIM(name)). */
export const nameKey = (name: FieldValue) =>
  String(name ?? "")
    .trim()
    .replace(/ +/g, " ")
    .toLowerCase();
