/** The cell references of a formula in English A1 form. */

import {
  parseA1Ref,
  stringifyA1Ref,
  tokenize,
  tokenTypes,
  type RangeA1,
  type Token,
} from "@borgar/fx";
import { sheetPrefix } from "../../../src/workbook/address";
import type { Area } from "../../../src/workbook/plan";

export interface Reference {
  /** Absent for the formula's own sheet. In another workbook it is "[Book]Sheet". */
  sheet?: string;
  range: Required<RangeA1> & Record<"top" | "left" | "bottom" | "right", number>;
}

/** Reads a reference to a cell or a block. Whole rows, whole columns and names are not such. */
export function parseReference(text: string): Reference | undefined {
  const parsed = parseA1Ref(text);
  if (!parsed || !("range" in parsed)) return undefined;
  const { context = [], range } = parsed;
  if (range.top === null || range.left === null) return undefined;
  const sheet = context.length > 1 ? `[${context[0]}]${context[1]}` : context[0];
  return { sheet, range: range as Reference["range"] };
}

export const spellReference = ({ sheet, range }: Reference) =>
  (sheet === undefined ? "" : sheetPrefix(sheet)) + stringifyA1Ref({ range });

/** Where a formula points, if it is a reference and nothing more. */
export function referenceIn(formula: string): { sheet?: string; area: Area } | undefined {
  const reference = parseReference(formula);
  if (!reference) return undefined;
  const { top, left, bottom, right } = reference.range;
  const area = { row: top, column: left, rows: bottom - top + 1, columns: right - left + 1 };
  return { sheet: reference.sheet, area };
}

/** The formula with each reference replaced by the text that `replace` gives for it. */
export function replaceCellReferences(
  formula: string,
  replace: (reference: Reference, index: number) => string,
): string {
  let count = 0;
  return tokenize(formula)
    .map((token) => {
      const reference = referenceOf(token);
      return reference ? replace(reference, count++) : token.value;
    })
    .join("");
}

export const referencesIn = (formula: string) =>
  tokenize(formula).flatMap((token) => referenceOf(token) ?? []);

const referenceOf = ({ type, value }: Token) =>
  type === tokenTypes.REF_RANGE ? parseReference(value) : undefined;

export interface Move {
  row: (row: number) => number;
  column: (column: number) => number;
}

/** Each corner is moved, and keeps its dollar signs. */
export const moveRange = (range: Reference["range"], move: Move): Reference["range"] => ({
  ...range,
  top: move.row(range.top),
  bottom: move.row(range.bottom),
  left: move.column(range.left),
  right: move.column(range.right),
});
