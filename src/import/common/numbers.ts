import { quote } from "../../refusal";
import type { CellValue } from "../../workbook/plan";
import type { Interview } from "./interview";

export type DecimalMark = "." | ",";

const EITHER_WAY = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const MARKED = /^[+-]?[\d.,'’\s]{1,40}(e[+-]?\d+)?$/i;
const WRITTEN_WITH = {
  ".": /^[+-]?(\d+|\d{1,3}([,'’\s]\d{2,3})*[,'’\s]\d{3})?(\.\d*)?(e[+-]?\d+)?$/i,
  ",": /^[+-]?(\d+|\d{1,3}([.'’\s]\d{3})+)?(,\d*)?(e[+-]?\d+)?$/i,
};
const GROUP_MARKS = { ".": /[,'’\s]/g, ",": /[.'’\s]/g };

/** "1,200" is 1200 or 1.2, and only other cells or the user can say which. */
export const isAmbiguous = (cell: CellValue) => typeof cell === "string" && EITHER_WAY.test(cell);

/** The decimal mark that this cell proves, if it can be read in one way only. */
export function decimalMarkOf(cell: CellValue): DecimalMark | undefined {
  if (typeof cell !== "string" || !MARKED.test(cell)) return undefined;
  const [point, comma] = [WRITTEN_WITH["."].test(cell), WRITTEN_WITH[","].test(cell)];
  if (point === comma) return undefined;
  return point ? "." : ",";
}

export function askDecimalMark(interview: Interview, cell: CellValue, where: string): DecimalMark {
  const choices = [
    { value: "point", label: `Point: it is ${toNumber(cell, ".")}`, mark: "." as const },
    { value: "comma", label: `Comma: it is ${toNumber(cell, ",")}`, mark: "," as const },
  ];
  const prompt = `Which is the decimal mark in ${quote(cell)}, at ${where}?`;
  return interview.choose("decimalMark", prompt, choices).mark;
}

/** NaN for anything but a finite number, a blank included. */
export function toNumber(cell: CellValue, mark: DecimalMark): number {
  if (typeof cell !== "string") return typeof cell === "number" ? cell : NaN;
  if (cell === "" || !WRITTEN_WITH[mark].test(cell)) return NaN;
  const value = Number(cell.replace(GROUP_MARKS[mark], "").replace(",", "."));
  return Number.isFinite(value) ? value : NaN;
}

/** A whole number of things, in which any mark groups thousands. NaN for anything else. */
export function toCount(given: CellValue): number {
  const cell = typeof given === "string" ? given.normalize("NFKC") : given;
  const grouped = /^\d{1,3}\.\d{3}$/.test(String(cell)) ? "," : ".";
  const value = toNumber(cell, decimalMarkOf(cell) ?? grouped);
  return Number.isSafeInteger(value) && value >= 0 ? value : NaN;
}

export interface NumberCell {
  cell: CellValue;
  where: () => string;
}

/** The mark of a log's numbers, by the first that proves it. It asks only where it matters. */
export function findDecimalMark(cells: Iterable<NumberCell>, interview: Interview): DecimalMark {
  let ambiguous: NumberCell | undefined;
  for (const candidate of cells) {
    const mark = decimalMarkOf(candidate.cell);
    if (mark) return mark;
    if (!ambiguous && isAmbiguous(candidate.cell)) ambiguous = candidate;
  }
  return ambiguous ? askDecimalMark(interview, ambiguous.cell, ambiguous.where()) : ".";
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export const mean = (values: readonly number[]) => sum(values) / values.length;

export const finiteOrNull = (value: number) => (Number.isFinite(value) ? value : null);
