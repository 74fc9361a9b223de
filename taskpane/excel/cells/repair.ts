import type { CellValue } from "../../../src/workbook/plan";
import { asCells, isFormula } from "../cell-content";
import { callsIn, withTypedNames } from "../formula/calls";
import { takeInventory } from "../inventory";
import { inExcel } from "../session";

/** Excel looks a function up only when a formula is entered, so recalculating does not help. */
export const repairFormulas = () =>
  inExcel("Some formulas may be unrepaired.", async (context) => {
    const inventory = await takeInventory(context);
    // Asking only for formulas keeps a sheet of data from exceeding the response limit.
    const sheets = inventory.sheets.map(({ name }) => {
      const used = context.workbook.worksheets.getItem(name).getUsedRange(true);
      return { name, formulaCells: used.getSpecialCellsOrNullObject("Formulas") };
    });
    await context.sync();

    const blocks = sheets
      .filter(({ formulaCells }) => !formulaCells.isNullObject)
      .map(({ name, formulaCells }) => ({
        sheet: name,
        areas: formulaCells.areas.load("items/address, items/formulas, items/values"),
      }));
    await context.sync();

    const repairs = blocks.flatMap(({ sheet, areas }) =>
      areas.items.flatMap(({ address, formulas, values }) => {
        const entries = asCells(formulas).map((row, r) =>
          row.map((content, c) => repaired(content, asCells(values)[r]?.[c])),
        );
        const count = entries.flat().filter((entry) => entry !== null).length;
        const cells = address.slice(address.lastIndexOf("!") + 1);
        return count > 0 ? [{ sheet, cells, entries, count }] : [];
      }),
    );
    inventory.requireUnprotected(repairs.map(({ sheet }) => sheet));
    for (const { sheet, cells, entries } of repairs) {
      context.workbook.worksheets.getItem(sheet).getRange(cells).untrack().formulas = entries;
    }
    await context.sync();
    return repairs.reduce((sum, { count }) => sum + count, 0);
  });

/** Null leaves the cell alone. */
function repaired(content: CellValue, value: CellValue | undefined): string | null {
  if (!isFormula(content, value) || callsIn(content).length === 0) return null;
  const typed = withTypedNames(content);
  return value === "#NAME?" || typed.toUpperCase() !== content.toUpperCase() ? typed : null;
}
