/** How many pages a sheet prints on, and what each of them repeats. */

import { PAGE_MARGINS, type Area, type PlannedSheet, type PrintSetup } from "./plan";
import { DEFAULT_ROW_HEIGHT } from "./text-height";

const POINTS_PER_INCH = 72;
const A4_INCHES = { short: 8.27, long: 11.69 };
const POINTS_PER_CHARACTER = 5.5;
/** A table this short may be all spare rows. A longer one has at most `MAX_SPARE_ROWS`. */
export const SHORT_TABLE_ROWS = 20;
const MAX_SPARE_ROWS = 15;
const MAX_STRETCH = 2;
/** A sheet shrinks a little, where it would otherwise run this far into another page. */
const SHORT_LAST_PAGE = 0.15;

type Measured = Pick<PlannedSheet, "rowHeights" | "columnWidths" | "growingTables">;

/** In points. */
export function heightOfRows({ rowHeights }: Measured, { row, rows }: Pick<Area, "row" | "rows">) {
  return rowHeights
    .filter((each) => each.row >= row && each.row < row + rows)
    .reduce((sum, { height }) => sum + height - DEFAULT_ROW_HEIGHT, rows * DEFAULT_ROW_HEIGHT);
}

type Page = Pick<PrintSetup, "area" | "landscape">;

/** How many points of rows one page holds, once the columns are scaled to its width. */
function pageRoom({ columnWidths }: Measured, { area, landscape }: Page): number {
  const { left, right, top, bottom } = PAGE_MARGINS;
  const { short, long } = A4_INCHES;
  const pageWidth = ((landscape ? long : short) - left - right) * POINTS_PER_INCH;
  const pageHeight = ((landscape ? short : long) - top - bottom) * POINTS_PER_INCH;
  const characters = columnWidths.slice(0, area.columns).reduce((a, b) => a + b, 0);
  return pageHeight / Math.min(1, pageWidth / (characters * POINTS_PER_CHARACTER));
}

/** The row heights, with these rows made higher in proportion until the sheet fills its page. */
export function stretchToPage(sheet: Measured, page: Page, rows: number[]): Measured["rowHeights"] {
  const slack = Math.max(0, pageRoom(sheet, page) - heightOfRows(sheet, page.area));
  const stretching = rows.reduce((sum, row) => sum + heightOfRows(sheet, { row, rows: 1 }), 0);
  const factor = Math.min(MAX_STRETCH, 1 + slack / stretching);
  return sheet.rowHeights.map(({ row, height }) => ({
    row,
    height: rows.includes(row) ? Math.floor(height * factor) : height,
  }));
}

/**
 * The pages that a sheet needs without the spare rows at its end. Fitted to that many, it shrinks a
 * little where those rows would otherwise start a blank page.
 */
export function countPages(sheet: Measured, page: Page): number {
  const { area } = page;
  const table = sheet.growingTables.at(-1)?.area;
  const endsInTable = table !== undefined && table.row + table.rows === area.row + area.rows;
  const spareRows = !endsInTable ? 0 : table.rows > SHORT_TABLE_ROWS ? MAX_SPARE_ROWS : table.rows;
  const height = heightOfRows(sheet, { row: area.row, rows: area.rows - spareRows });
  return Math.max(1, Math.ceil(height / pageRoom(sheet, page) - SHORT_LAST_PAGE));
}
