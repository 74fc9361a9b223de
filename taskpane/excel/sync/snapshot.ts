import type { NamedValues } from "../../../src/site/state-names";
import type { WatchedCells } from "../../../src/site/uncounted-entries";
import { cellAddress, sheetPrefix } from "../../../src/workbook/address";
import type { CellValue, PlannedCell } from "../../../src/workbook/plan";
import type { KeptOption } from "../../../sizing/options/kept-options";
import type { NameEntry, SheetEntry } from "../inventory";

/** All that is read from a workbook, as plain data. Nothing in this folder calls Excel. */
export interface Snapshot {
  sheets: SheetEntry[];
  names: NameEntry[];
  /** The sheets that hold something. */
  filledSheets: string[];
  /** Of the inputs and the stamps. */
  values: NamedValues;
  /** Around the input tables. */
  watched: WatchedCells[];
  /** Of our sheets, by the names that they have today. */
  contents: Map<string, SheetContent>;
  /** The formulas on the user's own sheets, each as `value`. */
  formulasElsewhere: SheetCell[];
  /** Those of the user's sheets that have too many formulas to read. */
  unreadSheets?: string[];
  /** Threaded comments, and Notes where Excel lists them. */
  comments: (Position & { text: string })[];
  options: KeptOption[];
  tieMemory?: TieMemory;
}

/** What the user's notes and references were about at the last reading. */
export interface TieMemory {
  /** The names in each input table. */
  names: string[][];
  /** The names of rows that have since been deleted in the sheet. */
  deleted: string[];
  /** The labels of the rows that each tie covers, by its id. */
  subjects: Record<string, string[][]>;
}

/** A sheet's formulas and constants, in rows from A1. */
export type SheetContent = CellValue[][];

export interface Position {
  sheet: string;
  row: number;
  column: number;
}

export type SheetCell = PlannedCell & Position;

export const addressOf = ({ sheet, row, column }: Position) =>
  sheetPrefix(sheet) + cellAddress(row, column);

/** The filled cells of one row, each with its content as `value`. */
export function filledCells(snapshot: Snapshot, sheet: string, row: number) {
  const cells = snapshot.contents.get(sheet)?.[row] ?? [];
  return cells.flatMap((value, column) => (value === "" ? [] : [{ sheet, row, column, value }]));
}

/** Excel keeps 15 digits of a number. */
export const toExcelDigits = <Value>(value: Value) =>
  typeof value === "number" ? Number(value.toPrecision(15)) : value;
