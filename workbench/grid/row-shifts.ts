/** Formulas and rules as Excel leaves them after rows are inserted or deleted. */

import { translateFormulaToA1, translateFormulaToR1C1 } from "@borgar/fx";
import type { IRange } from "@univerjs/presets";

export interface RowShift {
  sheet: string;
  /** The first row that is inserted or deleted. */
  row: number;
  /** Negative for a deletion. */
  rows: number;
}

/** Its formulas are written for its top row. */
export interface Rule {
  ranges: IRange[];
  formulas: string[];
}

/** Nothing where every row of the rule was deleted. */
export function ruleAfterShift(rule: Rule, sheet: string, shift: RowShift): Rule | undefined {
  const isOwnSheet = sheet === shift.sheet;
  const ranges = rule.ranges.flatMap((range) => {
    // A new row takes the rules of the row above.
    const isBeneath = shift.rows > 0 && shift.row === range.endRow + 1;
    const rows = isOwnSheet && rowsAfterShift(range.startRow, range.endRow, shift);
    if (rows === false) return [range];
    const added = isBeneath ? shift.rows : 0;
    return rows ? [{ ...range, startRow: rows[0], endRow: rows[1] + added }] : [];
  });
  if (ranges.length === 0) return undefined;

  const top = Math.min(...rule.ranges.map(({ startRow }) => startRow));
  const losesTop = isOwnSheet && top >= shift.row && top < shift.row - shift.rows;
  const survivor = Math.min(...ranges.map(({ startRow }) => startRow)) - shift.rows;
  const formulas = rule.formulas.map((formula) => {
    if (!formula.startsWith("=")) return formula;
    const forTop = losesTop
      ? translateFormulaToA1(translateFormulaToR1C1(formula, `A${top + 1}`), `A${survivor + 1}`)
      : formula;
    return formulaAfterShift(forTop, sheet, shift);
  });
  return { ranges, formulas };
}

function rowsAfterShift(first: number, last: number, { row, rows }: RowShift) {
  const shifted = (at: number, limit: number) => (at < row ? at : Math.max(at + rows, limit));
  const [top, bottom] = [shifted(first, row), shifted(last, row - 1)];
  return top <= bottom ? ([top, bottom] as const) : undefined;
}

// A parser would take seconds over a workbook's formulas. Whole rows are a reference too: 5:9.
const TEXT_OR_REFERENCE =
  /"[^"]*"|(?<![\w.$])(?:('(?:[^']|'')+'|[\p{L}\d_.]+)!)?(\$?[A-Z]{1,3}\$?|\$?(?=\d+:\$?\d))(\d+)(?::(\$?[A-Z]{0,3}\$?)(\d+))?(?![\w(.])/giu;

export const formulaAfterShift = (formula: string, sheet: string, shift: RowShift) =>
  formula.replace(TEXT_OR_REFERENCE, (text, ...parts: (string | undefined)[]) => {
    const [prefix, left, top, right, bottom = top] = parts;
    const target = prefix?.replace(/^'|'$/g, "").replaceAll("''", "'") ?? sheet;
    if (top === undefined || target.toLowerCase() !== shift.sheet.toLowerCase()) return text;
    const rows = rowsAfterShift(Number(top) - 1, Number(bottom) - 1, shift);
    if (!rows) return "#REF!";
    const end = right === undefined ? "" : `:${right}${rows[1] + 1}`;
    return `${prefix ? `${prefix}!` : ""}${left}${rows[0] + 1}${end}`;
  });
