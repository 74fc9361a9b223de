/** Every input table, and a way to handle the rows of any of them alike. */

import type { FieldValue } from "./field";
import { COST_TABLE, type CostLine } from "./tables/costs";
import { GROUP_TABLE, type Group } from "./tables/groups";
import { HOST_MODEL_TABLE, type HostModel } from "./tables/host-models";
import { INFRASTRUCTURE_TABLE, type Server } from "./tables/infrastructure";
import { LOCATION_TABLE, type Location } from "./tables/locations";
import { OWNED_HOST_TABLE, type OwnedHosts } from "./tables/owned-hosts";
import { withLiveMarks } from "./tables/row-marks";
import { defaultsOf, type Column, type InputTable } from "./tables/table";

export interface TableRows {
  locations: Location[];
  groups: Group[];
  hostModels: HostModel[];
  ownedHosts: OwnedHosts[];
  infrastructure: Server[];
  costs: CostLine[];
}

/** Also the table's key in the site file. */
export type TableId = keyof TableRows;

export const INPUT_TABLES: Record<TableId, InputTable<TableId>> = {
  locations: LOCATION_TABLE,
  groups: GROUP_TABLE,
  hostModels: HOST_MODEL_TABLE,
  ownedHosts: OWNED_HOST_TABLE,
  infrastructure: INFRASTRUCTURE_TABLE,
  costs: COST_TABLE,
};

export const TABLE_IDS = Object.keys(INPUT_TABLES) as TableId[];

export const mapTables = <Value>(valueOf: (id: TableId) => Value) =>
  Object.fromEntries(TABLE_IDS.map((id) => [id, valueOf(id)])) as Record<TableId, Value>;

/** A row with one value per key. A named column's key is like "groupUsers:Radiologists". */
export type FlatRow = Record<string, FieldValue>;

export const namedColumnKey = (id: TableId, heading: string) =>
  `${INPUT_TABLES[id].namedColumns?.key}:${heading}`;

/** The heading of a named column's key; nothing for the key of a declared field. */
export const headingOf = (key: string) => /^\w+:(.*)$/s.exec(key)?.[1];

/** The field behind any key of a flat row. */
export function columnOf(id: TableId, key: string): Column<TableId> {
  const { fields, namedColumns } = INPUT_TABLES[id];
  const heading = headingOf(key);
  const column =
    namedColumns && heading !== undefined
      ? { ...namedColumns.field, label: `Users in ${heading || "an unnamed group"}` }
      : fields[key];
  if (!column) throw new Error(`The table ${id} has no column ${key}.`);
  return column;
}

export function flattenRow(id: TableId, row: object): FlatRow {
  const nested = INPUT_TABLES[id].namedColumns?.key;
  const flatten = ([key, value]: [string, unknown]): [string, unknown][] =>
    key === nested
      ? Object.entries(value ?? {}).map(([heading, count]) => [namedColumnKey(id, heading), count])
      : [[key, value]];
  return Object.fromEntries(Object.entries(row).flatMap(flatten)) as FlatRow;
}

export const flatRows = (tables: TableRows, id: TableId) =>
  tables[id].map((row) => flattenRow(id, row));

export type FlatTables = Record<TableId, FlatRow[]>;

export const flatTables = (tables: TableRows): FlatTables =>
  mapTables((id) => flatRows(tables, id));

/** The values must be valid. A missing key takes its default, and an overtyped import mark ends. */
export function fromFlatRows(rowsOf: (id: TableId) => FlatRow[]): TableRows {
  return mapTables((id) => rowsOf(id).map((row) => unflatten(id, row))) as TableRows;
}

function unflatten(id: TableId, row: FlatRow): object {
  const { fields, namedColumns } = INPUT_TABLES[id];
  const entries = Object.entries(row);
  const declared = entries.filter(([key]) => headingOf(key) === undefined);
  const named = entries.flatMap(([key, value]) => {
    const heading = headingOf(key);
    return heading === undefined || value === null ? [] : [[heading, value] as const];
  });
  return {
    ...withLiveMarks({ ...defaultsOf(fields), ...Object.fromEntries(declared) }),
    ...(namedColumns && { [namedColumns.key]: Object.fromEntries(named) }),
  };
}
