import type { Area, SheetArea } from "../../src/workbook/plan";
import { failureFrom } from "./failure";

export type Task<T> = (context: Excel.RequestContext) => Promise<T>;

/** `Excel.run` with failures in plain words. `outcome` is what a failure leaves behind. */
export async function inExcel<T>(outcome: string, task: Task<T>, options: Excel.RunOptions = {}) {
  try {
    return await Excel.run(options, task);
  } catch (error) {
    throw failureFrom(error, outcome);
  }
}

export const hasApi = (level: string) =>
  Office.context.requirements.isSetSupported("ExcelApi", level);

/** The task must not delete, rename, move or hide a sheet, which Excel cannot undo. */
export const asOneUndoStep = <T>(outcome: string, task: Task<T>) =>
  inExcel(outcome, task, { mergeUndoGroup: hasApi("1.20") });

export const succeeds = (work: Promise<unknown>) =>
  work.then(
    () => true,
    () => false,
  );

/** Runs a task, waiting while a cell is being edited. Resolves to whether it succeeded. */
export const attempt = (task: Task<void>) => succeeds(Excel.run({ delayForCellEdit: true }, task));

/** Undoes what a failed task had done. Resolves to whether it could. */
export const tidyUp = attempt;

export const TIDYING_UP = {
  fraction: 1,
  step: "Undoing the changes. If you are editing a cell, press Enter or Esc.",
};

/** A range for this batch only. Excel would otherwise track it, at the cost of a round trip. */
export const rangeAt = (sheet: Excel.Worksheet, { row, column, rows, columns }: Area) =>
  sheet.getRangeByIndexes(row, column, rows, columns).untrack();

export const rangeIn = (context: Excel.RequestContext, place: SheetArea) =>
  rangeAt(context.workbook.worksheets.getItem(place.sheet), place);
