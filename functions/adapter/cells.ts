import { Refusal } from "../../src/refusal";

/** What Excel may put in an argument. An object is an error value or a linked data type. */
export type Cell = number | string | boolean | null | undefined | object;
export type Rows<T = Cell> = readonly (readonly T[])[];
/** A range, or a bare value. Left out, it is null. */
export type Argument = Rows | Cell;

export type ResultCell = number | string | boolean | Refusal;
export type Result = ResultCell[][];

export const MAX_RESULT_CELLS = 200_000;

export const isRange = (argument: Argument): argument is Rows => Array.isArray(argument);
export const topLeft = (argument: Argument): Cell =>
  isRange(argument) ? argument[0]?.[0] : argument;
export const isSingle = (argument: Argument) =>
  !isRange(argument) || (argument.length <= 1 && (argument[0]?.length ?? 0) <= 1);

/** Some platforms also send a blank as 0; each parameter decides what that means. */
export const isBlank = (cell: Cell) =>
  cell === null || cell === undefined || (typeof cell === "string" && cell.trim() === "");

/** An error that arrived in an argument, on its way back out. */
export class PassedError extends Refusal {
  constructor(
    readonly code: string,
    argumentName: string,
  ) {
    super("badInput", `${argumentName} holds the error ${code}.`);
  }
}

const RETURNABLE_CODES = ["#N/A", "#DIV/0!", "#NUM!", "#NULL!"] as const;
export type ErrorCode = (typeof RETURNABLE_CODES)[number] | "#VALUE!";

/** The error that a cell shows. A function cannot return #REF! or #NAME?. */
export function errorCodeOf(refusal: Refusal): ErrorCode {
  if (refusal instanceof PassedError) {
    return RETURNABLE_CODES.find((code) => code === refusal.code) ?? "#VALUE!";
  }
  return refusal.kind === "noData" ? "#N/A" : "#VALUE!";
}
