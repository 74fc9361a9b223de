import type { Area, SheetArea } from "./plan";

export const area = (row: number, column: number, rows = 1, columns = 1): Area => ({
  row,
  column,
  rows,
  columns,
});

export function columnLetters(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnLetters(Math.floor(column / 26) - 1) + letter;
}

/** Of "C" or "$c$7", from 0. */
export const columnIndex = (address: string) =>
  [...address.toUpperCase().replace(/[^A-Z]/g, "")].reduce(
    (sum, letter) => sum * 26 + letter.charCodeAt(0) - 64,
    0,
  ) - 1;

export const cellAddress = (row: number, column: number, anchor = "") =>
  `${anchor}${columnLetters(column)}${anchor}${row + 1}`;

/** "B2" or "B2:C9"; with the anchor "$", "$B$2:$C$9". */
export function areaAddress({ row, column, rows, columns }: Area, anchor = ""): string {
  const first = cellAddress(row, column, anchor);
  if (rows === 1 && columns === 1) return first;
  return `${first}:${cellAddress(row + rows - 1, column + columns - 1, anchor)}`;
}

export const sheetPrefix = (sheet: string) =>
  /^[A-Za-z]+$/.test(sheet) ? `${sheet}!` : `'${sheet.replaceAll("'", "''")}'!`;

export const absoluteAddress = (place: SheetArea) =>
  sheetPrefix(place.sheet) + areaAddress(place, "$");

export function* cellsOf({ row, column, rows, columns }: Area): Generator<[number, number]> {
  for (let r = row; r < row + rows; r++) {
    for (let c = column; c < column + columns; c++) yield [r, c];
  }
}

export const contains = (place: Area, { row, column }: Pick<Area, "row" | "column">) =>
  row >= place.row &&
  row < place.row + place.rows &&
  column >= place.column &&
  column < place.column + place.columns;
