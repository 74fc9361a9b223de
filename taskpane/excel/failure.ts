import { InputError } from "../../src/refusal";
import { ExcelFailure } from "./port";

const CELL_EDIT_MODE = "InvalidOperationInCellEditMode";
const TOO_LARGE = "That is more than Excel passes to or from an add-in at once.";

const CAUSES: Record<string, string> = {
  [CELL_EDIT_MODE]: "A cell is being edited. Press Enter or Esc in the sheet, then try again.",
  AccessDenied: "Excel refused the change: the workbook is protected or read-only.",
  ApiNotFound: "This version of Excel lacks a feature that CTX Sizer needs.",
  InactiveWorkbook: "Another workbook came to the front. Return to this one, then try again.",
  // Also when a sheet is added or deleted while a chart or another window has the focus.
  InvalidSelection:
    "Excel needs a cell of this workbook to be selected. Click one, then try again.",
  RequestPayloadSizeLimitExceeded: TOO_LARGE,
  ResponsePayloadSizeLimitExceeded: TOO_LARGE,
};

export const NOTHING_CHANGED = "Nothing was changed.";

const codeOf = (error: unknown) => (error instanceof OfficeExtension.Error ? error.code : "");

export const isCellEditMode = (error: unknown) => codeOf(error) === CELL_EDIT_MODE;

export const isTooLarge = (error: unknown) => CAUSES[codeOf(error)] === TOO_LARGE;

export const isInvalidSelection = (error: unknown) => codeOf(error) === "InvalidSelection";

/** Says why an operation stopped, and then what became of the workbook. */
export function failureFrom(error: unknown, outcome: string): ExcelFailure {
  if (error instanceof ExcelFailure) return error;
  const detail = error instanceof Error ? error.message : String(error);
  const cause =
    error instanceof InputError
      ? detail
      : (CAUSES[codeOf(error)] ?? `Excel could not finish: ${detail.replace(/\.?\s*$/, ".")}`);
  return new ExcelFailure(`${cause} ${outcome}`.trim(), { cause: error });
}
