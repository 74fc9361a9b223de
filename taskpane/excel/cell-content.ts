import type { CellValue } from "../../src/workbook/plan";

/** Rows to write, in which null leaves a cell alone. */
export type Entries = (CellValue | null)[][];

/** Excel parses what is written as if it were typed, so all text goes behind an apostrophe. */
export const asEntry = (value: CellValue): CellValue =>
  typeof value === "string" && value !== "" ? `'${value}` : value;

/** `formulas` also gives text that starts with "=", but text equals its own value. */
export const isFormula = (content: CellValue | undefined, value?: CellValue): content is string =>
  typeof content === "string" && content.startsWith("=") && content !== value;

/** The typings say `any`. */
export const asCells = (loaded: unknown[][]) => loaded as CellValue[][];
