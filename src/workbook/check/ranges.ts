/** A whole column where one cell is meant gives a figure, and no error. */

import type { Enclosure, Expression } from "../formula-tree";

const first = (argument: number) => argument === 0;
const any = () => true;

/** Which arguments of each function are ranges. */
const TAKES_RANGE: Record<string, (argument: number) => boolean> = {
  ...{ SUM: any, MAX: any, MIN: any, COUNT: any, COUNTA: any },
  ...{ INDEX: first, SMALL: first, ROWS: first, COUNTIF: first },
  MATCH: (argument) => argument === 1,
  SUMIF: (argument) => argument !== 1,
  SUMIFS: (argument) => argument === 0 || argument % 2 === 1,
  COUNTIFS: (argument) => argument % 2 === 0,
};

/** The three forms in which every spreadsheet applies operators to whole columns. */
function isArrayContext([inner, outer]: Enclosure[]): boolean {
  const fn = inner?.call.fn;
  if (fn === "MAX") return outer?.call.fn === "SUMPRODUCT";
  if (fn === "INDEX") return inner?.argument === 0 && outer?.call.fn === "MATCH";
  return fn === "SUMPRODUCT";
}

export function findRangeFault(expression: Expression, enclosures: Enclosure[]) {
  const column = expression.find((term) => term.kind === "reference" && term.wholeColumn);
  if (column?.kind !== "reference" || isArrayContext(enclosures)) return undefined;
  const [inner] = enclosures;
  const isRange = expression.length === 1 && inner && TAKES_RANGE[inner.call.fn]?.(inner.argument);
  return isRange ? undefined : `[${column.name}:] is a whole column, where one cell is needed`;
}
