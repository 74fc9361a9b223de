/** What was deleted from a workbook, or broken in it, so that its sheets give no answer. */

import type { SavedState } from "../../../src/site/saved-state";
import type { WorkbookPlan } from "../../../src/workbook/plan";
import { FORMAT_1_RESULT_ROWS, type Inventory } from "../inventory";
import { findSheets } from "./layout";

export const LOST_SIZES = 'A "Rows built" cell beneath the inputs was changed or deleted.';

/** Without its plan, only a workbook's own names can tell. */
export function findOlderDamage(saved: SavedState, inventory: Inventory): string[] {
  const isCalculated = (name: string) => /^(all|rows)_/.test(name);
  if (inventory.names.some(({ name, isDead }) => isDead && isCalculated(name))) {
    return ["A sheet or a table of results was deleted."];
  }
  const resultRows = inventory.areaOf(FORMAT_1_RESULT_ROWS)?.rows;
  const isUneven = saved.format === 1 && resultRows !== saved.tables.locations?.rows;
  return isUneven
    ? ["A row was inserted or deleted in a table of locations, so the totals may be wrong."]
    : [];
}

/** `plan` has the sizes that the workbook should have. */
export function findDamagedSheets(plan: WorkbookPlan, inventory: Inventory): string[] {
  const sheets = findSheets(plan, inventory);
  return plan.sheets.flatMap(({ name: planned }) => {
    const sheet = sheets.get(planned);
    if (sheet === undefined) return [`The sheet "${planned}" was deleted.`];

    // No formula reads the name that marks a sheet's first cell.
    const names = [...plan.names].filter(
      ([name, place]) => place.sheet === planned && !name.startsWith("sheet_"),
    );
    const addedRows = names
      .filter(([name]) => name.startsWith("rows_"))
      .map(([name, { rows }]) => (inventory.areaOf(name)?.rows ?? rows) - rows);
    if (addedRows.some((rows) => rows > 0)) return [`A row was inserted in a table on "${sheet}".`];
    if (addedRows.some((rows) => rows < 0)) return [`A row of a table on "${sheet}" was deleted.`];
    if (names.some(([name]) => inventory.isDead(name))) {
      return [`Cells that the sizing needs were deleted from "${sheet}".`];
    }
    const missing = names.find(([name]) => !inventory.has(name));
    return missing ? [`The name ${missing[0]} was deleted.`] : [];
  });
}
