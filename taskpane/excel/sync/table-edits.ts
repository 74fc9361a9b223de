/** What an update does to one input table. */

import {
  columnOf,
  flatRows,
  headingOf,
  namedColumnKey,
  type FlatRow,
  type TableId,
} from "../../../src/site/input-tables";
import type { SavedTable } from "../../../src/site/saved-state";
import type { Site } from "../../../src/site/site";
import { toTableCell } from "../../../src/site/state-cells";
import { nameKey } from "../../../src/site/tables/table";
import type { CellValue, SheetArea } from "../../../src/workbook/plan";
import { isFormula } from "../cell-content";
import type { SavedNames } from "../port";
import { arrangeRows, findHomes, type Arrangement } from "./arrange-rows";
import type { OpenWorkbook } from "./examine";
import { holdsValue } from "./input-edits";
import { assignHeadings } from "./named-columns";
import { filledCells, type SheetCell } from "./snapshot";

interface SheetColumn {
  range: string;
  key: string;
  place: SheetArea;
  body: CellValue[];
}

/** An input table as it stands in the sheet. */
export interface SheetTable {
  id: TableId;
  saved: SavedTable;
  columns: SheetColumn[];
  /** The column of names. */
  first: SheetColumn;
  /** The sheet row of the body's first row. */
  top: number;
  rows: { name?: string; hasNote: boolean; notes: SheetCell[] }[];
}

export function findSheetTable(open: OpenWorkbook, id: TableId): SheetTable | undefined {
  const { snapshot, inventory, sizing } = open;
  const saved = sizing.saved.tables[id];
  const columns = (saved?.columns ?? []).flatMap(({ range, key }) => {
    const place = inventory.areaOf(range);
    const cells = snapshot.values.get(range)?.slice(saved?.firstRow) ?? [];
    return place ? [{ range, key, place, body: cells.map(([cell = ""]) => cell) }] : [];
  });
  const [first] = columns;
  if (!saved || !first) return undefined;

  const { sheet } = first.place;
  const top = first.place.row + saved.firstRow;
  const rows = Array.from({ length: saved.rows }, (_, row) => {
    // A formula beside the table is meant for whatever comes there.
    const notes = filledCells(snapshot, sheet, top + row).filter(
      ({ column, value }) =>
        !isFormula(value) && !columns.some(({ place }) => place.column === column),
    );
    const name = sizing.saved.site[id][saved.rowOf.indexOf(row)]?.name;
    return { name, notes, hasNote: notes.length > 0 };
  });
  return { id, saved, columns, first, top, rows };
}

const wantedRows = (id: TableId, site: Site, savedNames: SavedNames) =>
  site[id].map(({ name }, index) => ({ name, savedName: savedNames[id]?.[index] }));

/** What became of each row of the sheet, by `nameKey`: its name now, or "" if it is gone. */
export function findRenames(table: SheetTable, site: Site, savedNames: SavedNames) {
  const homes = findHomes(table.rows, wantedRows(table.id, site, savedNames));
  const renames = table.rows.flatMap(({ name }, row): [string, string][] =>
    name ? [[nameKey(name), site[table.id][homes.indexOf(row)]?.name ?? ""]] : [],
  );
  // Of two rows with one name, the one that stays counts.
  return new Map([...renames, ...renames.filter(([, name]) => name !== "")]);
}

export const arrangeTable = (table: SheetTable, site: Site, names: SavedNames, minRows: number) =>
  arrangeRows(table.rows, wantedRows(table.id, site, names), minRows);

/**
 * The cells to write, with rows counted as if only this table's insertion had been made. A removed
 * row is cleared, and so are the notes beside it.
 */
export function tableEdits(
  table: SheetTable,
  { insertion, rowOf, removed }: Arrangement,
  site: Site,
  renamedGroups: Map<string, string>,
): SheetCell[] {
  const { id, saved, top } = table;
  const rows = flatRows(site, id);
  const withInserted = <Item>(items: Item[], blank: Item) => [
    ...items.slice(0, insertion.at),
    ...new Array<Item>(insertion.rows).fill(blank),
    ...items.slice(insertion.at, saved.rows),
  ];
  const keys = columnKeys(table, rows, site, renamedGroups);
  const isUsed = withInserted(table.rows, undefined).map((row) => row?.name !== undefined);

  const cells = table.columns.flatMap((column, position) => {
    const key = keys[position];
    const field = columnOf(id, column.key);
    const cellAt = (row: number, value: CellValue): SheetCell => ({
      sheet: column.place.sheet,
      row: column.place.row + saved.firstRow + row,
      column: column.place.column,
      value,
    });
    const body = withInserted(column.body, "").flatMap((given, row) => {
      const entries = rows[rowOf.indexOf(row)];
      const wanted = entries && key !== undefined ? valueAt(entries, key) : null;
      const value = toTableCell(field, wanted);
      const isKept = entries && isUsed[row] && !removed.includes(row);
      const holds = isKept ? holdsValue(field, given, wanted) : given === value;
      return holds && !removed.includes(row) ? [] : [cellAt(row, value)];
    });
    const heading = headingOf(key ?? "") ?? "";
    const isRenamed = (headingOf(column.key) ?? heading) !== heading;
    return isRenamed ? [cellAt(-1, heading), ...body] : body;
  });
  const notes = removed.flatMap((row) =>
    (table.rows[row]?.notes ?? []).map((cell) => ({ ...cell, row: top + row, value: "" })),
  );
  return [...cells, ...notes];
}

/** A named column's heading matches whatever its case. */
const valueAt = (entries: FlatRow, key: string) =>
  entries[key] ??
  Object.entries(entries).find(([own]) => nameKey(own) === nameKey(key))?.[1] ??
  null;

/** The key that each column stands for after the update. */
function columnKeys(
  { id, columns, saved }: SheetTable,
  rows: FlatRow[],
  site: Site,
  renamed: Map<string, string>,
): (string | undefined)[] {
  const named = columns.filter(({ key }) => headingOf(key) !== undefined);
  if (named.length === 0) return columns.map(({ key }) => key);
  const headings = assignHeadings(
    named.map(({ key, body }) => ({
      heading: headingOf(key) ?? "",
      isFilled: body.slice(0, saved.rows).some((cell) => cell !== ""),
    })),
    {
      used: [...new Set(rows.flatMap(Object.keys).flatMap((key) => headingOf(key) ?? []))],
      groups: site.groups.map(({ name }) => name).filter(Boolean),
      renamed,
    },
  );
  return columns.map((column) => {
    if (!named.includes(column)) return column.key;
    const heading = headings[named.indexOf(column)];
    return heading === undefined ? undefined : namedColumnKey(id, heading);
  });
}
