import { columnLetters } from "../../workbook/address";
import type { CellValue } from "../../workbook/plan";
import { withPlainSpaces } from "./lines";

export interface Row {
  /** From 1, as a spreadsheet would show it. */
  number: number;
  /** Text is trimmed, and a blank is "". Only a worksheet gives numbers and booleans. */
  cells: CellValue[];
  /** A quote on this row is never closed, so its cells may be cut short. */
  hasOpenQuote?: boolean;
  /** The columns whose number a worksheet shows as a percentage. */
  percentColumns?: number[];
}

/** Rows that are not empty, whether from text, a worksheet or a range. */
export interface Table {
  /** The first rows, where the header is. */
  head: Row[];
  rowsBelow(row: number): Iterable<Row>;
  /** To add to a number that is a date, in a workbook that counts from 1904. */
  serialShift?: number;
  /** What the text was split by. */
  separator?: string;
}

export const HEAD_ROWS = 150;
const HEAD_CELLS = 100_000;

export function tableOf(allRows: () => Iterable<Row>): Table {
  function* rowsBelow(above: number) {
    for (const row of allRows()) {
      if (row.number <= above) continue;
      const cells = row.cells.map((cell) =>
        typeof cell === "string" ? withPlainSpaces(cell).trim() : cell,
      );
      if (cells.some((cell) => cell !== "")) yield { ...row, cells };
    }
  }
  const head: Row[] = [];
  let cells = 0;
  for (const row of rowsBelow(0)) {
    cells += row.cells.length;
    if (head.push(row) === HEAD_ROWS || cells > HEAD_CELLS) break;
  }
  return { head, rowsBelow };
}

export const rangeTable = (rows: CellValue[][]): Table =>
  tableOf(() => rows.map((cells, index) => ({ number: index + 1, cells })));

export const cellAt = ({ cells }: Row, column: number | undefined): CellValue =>
  column === undefined ? "" : (cells[column] ?? "");

/** A header cell as its bare letters and digits, so that "Zone Name" is "zonename". */
export const headerKey = (cell: CellValue) =>
  String(cell)
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, "");

/**
 * The column under the first of these keys that the header has. Failing an exact match, a heading
 * may be in the plural, or end in a remark in brackets: "Users", "Start time (UTC)".
 */
export function findColumn(header: Row, ...keys: string[]): number | undefined {
  const firstOf = (columns: number[]) => columns.find((column) => column >= 0);
  const titles = header.cells.map(headerKey);
  const exact = firstOf(keys.map((key) => titles.indexOf(key)));
  if (exact !== undefined) return exact;
  const bare = header.cells.map((cell, column) =>
    REMARK.test(String(cell)) ? headerKey(String(cell).replace(REMARK, "")) : titles[column],
  );
  return firstOf(
    keys.map((key) => bare.findIndex((title) => title === key || title === `${key}s`)),
  );
}

const REMARK = /[([（][^()[\]]{0,40}[)\]）]$/;

export const repeats = (row: Row, header: Row) =>
  header.cells.every((cell, column) => cell === cellAt(row, column));

/** How people and programs write "no value". */
export const meansBlank = (cell: CellValue) =>
  /^(|[-–—?]+|#?n[/.]?a\.?|nan|null|none|tb[acd]|unknown)$/i.test(String(cell));

export const meansYes = (cell: CellValue) =>
  /^(yes|y|true|x|1|primary|ja|j|wahr|oui|vrai|s[ií]|verdadero|да|[✓✔☑])$/i.test(String(cell));

export const meansNo = (cell: CellValue) =>
  /^(no|n|false|0|secondary|satellite|nein|nee|falsch|non|faux|falso|нет)$/i.test(String(cell));

/** Where an error is: "row 4, column C (RTT)". */
export function describeCell(row: Row, column: number, header?: Row): string {
  const title = header && String(cellAt(header, column)).replace(/\s+/g, " ").slice(0, 80);
  return `row ${row.number}, column ${columnLetters(column)}${title ? ` (${title})` : ""}`;
}

/** The first row that has every one of these headers, each by any of its keys. */
export const findHeader = ({ head }: Table, ...headers: string[][]) =>
  head.find((row) => headers.every((keys) => findColumn(row, ...keys) !== undefined));
