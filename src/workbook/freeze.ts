import { isError, type Evaluation } from "./evaluation";
import type { PlannedSheet, WorkbookPlan } from "./plan";

/** Replaces each formula by its result, and locks the sheets: an edit would change nothing else. */
export function freeze(plan: WorkbookPlan, evaluation: Evaluation): WorkbookPlan {
  const freezeSheet = (sheet: PlannedSheet): PlannedSheet => ({
    ...sheet,
    locked: true,
    validations: [],
    cells: sheet.cells.flatMap(({ row, column }) => {
      const value = evaluation(sheet.name, row, column);
      // The only errors in a sound workbook are the gaps in its charts.
      return value === "" || isError(value) ? [] : [{ row, column, value }];
    }),
  });
  return { ...plan, sheets: plan.sheets.map(freezeSheet) };
}
