/**
 * Entries around an input table that no formula counts. The sheet withholds its answer for them,
 * and a site that was read without them would size too little.
 */

import { InputError, quote } from "../refusal";
import { cellAddress, sheetPrefix } from "../workbook/address";
import type { CellValue, SheetArea } from "../workbook/plan";
import { INPUT_TABLES, TABLE_IDS, type TableId } from "./input-tables";
import { beneathName, columnRangeName, sheetFields, STATE_NAMES } from "./state-names";

/** How much is watched beneath a table that ends its sheet. */
export const FURTHER = { rows: 40, columns: 5 };

export interface WatchedArea extends SheetArea {
  table: TableId;
  kind: "inserted columns" | "further rows";
}

export interface WatchedCells extends WatchedArea {
  values: CellValue[][];
}

/** Found from the ranges' places, since workbooks of format 2 have no names for these areas. */
export function findWatchedAreas(placeOf: (name: string) => SheetArea | undefined): WatchedArea[] {
  const stored = STATE_NAMES.flatMap((name) => placeOf(name) ?? []);
  return TABLE_IDS.flatMap((table) => {
    const beneath = placeOf(beneathName(table));
    if (!beneath) return [];
    const columns = sheetFields(table)
      .flatMap((field) => placeOf(columnRangeName(table, field)) ?? [])
      .filter(({ sheet }) => sheet === beneath.sheet)
      .sort((a, b) => a.column - b.column);
    const areas = columns.flatMap((left, index): WatchedArea[] => {
      const column = left.column + 1;
      const width = (columns[index + 1]?.column ?? column) - column;
      return width > 0
        ? [{ ...left, column, columns: width, table, kind: "inserted columns" }]
        : [];
    });
    const endsSheet = !stored.some(
      ({ sheet, row }) => sheet === beneath.sheet && row > beneath.row,
    );
    if (endsSheet) {
      areas.push({ ...beneath, ...FURTHER, row: beneath.row + 1, table, kind: "further rows" });
    }
    return areas;
  });
}

export function refuseUncounted({ table, kind, values, ...place }: WatchedCells): void {
  const cells = values.flatMap((row, down) =>
    row.map((value, across) => ({ value, row: place.row + down, column: place.column + across })),
  );
  const figure = cells.find(({ value }) => typeof value === "number");
  if (!figure) return;
  const { title } = INPUT_TABLES[table];
  const address = sheetPrefix(place.sheet) + cellAddress(figure.row, figure.column);
  if (kind === "inserted columns") {
    throw new InputError(
      `A column was inserted into the ${title} table, and its figures are not counted (${address}). Move them to one of the table's own columns, or to the right of it.`,
    );
  }
  // A remark has no figure, and a labelled total is no row.
  const label = cells.find(
    ({ value }) => typeof value === "string" && /^(?!.*total)./is.test(value),
  );
  if (!label) return;
  throw new InputError(
    `${quote(label.value)} is typed beneath the ${title} table, where it is not counted (${address}). Move it above the closing row, or clear it.`,
  );
}
