import type { CellValue, SheetArea } from "./plan";

export interface CellError {
  error: string;
}

export type Evaluated = CellValue | CellError;

export const isError = (value: unknown): value is CellError =>
  typeof value === "object" && value !== null && "error" in value;

/** A blank cell reads as "". */
export type Evaluation = (sheet: string, row: number, column: number) => Evaluated;

/** An add-in function by its full name. A blank or omitted argument arrives as null. */
export type AddinFunctions = Record<string, (args: (Evaluated | null)[][][]) => Evaluated[][]>;

/** The first column of an area, top down. */
export const readColumn = (evaluation: Evaluation, { sheet, row, column, rows }: SheetArea) =>
  Array.from({ length: rows }, (_, index) => evaluation(sheet, row + index, column));
