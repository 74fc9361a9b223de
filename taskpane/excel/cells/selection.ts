import { withDecimals } from "../../../src/readable";
import { InputError } from "../../../src/refusal";
import { asCells } from "../cell-content";
import { isInvalidSelection, NOTHING_CHANGED } from "../failure";
import { inExcel } from "../session";
import { awaitResults, isBusy } from "./await-results";
import type { InsertOutcome, SelectedRange } from "../cell-outcomes";

const MAX_CELLS = 50_000;
const ERROR_VALUE = /^#[A-Z]/;

export const readSelection = () =>
  inExcel("", async (context): Promise<SelectedRange> => {
    // People select whole columns.
    const used = context.workbook.getSelectedRange().getUsedRangeOrNullObject(true);
    used.load("address, rowCount, columnCount");
    await context.sync().catch((error: unknown) => {
      throw isInvalidSelection(error)
        ? new InputError("Select one block of cells, then try again.")
        : error;
    });
    if (used.isNullObject) throw new InputError("The selected cells are empty.");
    if (used.rowCount * used.columnCount > MAX_CELLS) {
      const limit = withDecimals(MAX_CELLS);
      throw new InputError(`The selection has more than ${limit} cells. Select only the list.`);
    }
    used.load("values");
    await context.sync();
    return { address: used.address, rows: asCells(used.values) };
  });

export const insertFormula = (formula: string, { overwrite } = { overwrite: false }) =>
  inExcel(NOTHING_CHANGED, async (context): Promise<InsertOutcome> => {
    const cell = context.workbook.getActiveCell();
    cell.load("address, formulas, values, numberFormat");
    await context.sync();
    const isBlank = cell.formulas[0]?.[0] === "" && cell.values[0]?.[0] === "";
    if (!isBlank && !overwrite) return { address: cell.address, inserted: false };
    // A cell formatted as text would show the formula and not calculate it.
    if (cell.numberFormat[0]?.[0] === "@") cell.numberFormat = [["General"]];
    cell.formulas = [[formula]];
    const shown = () => asCells(cell.values)[0]?.[0];
    await awaitResults(context, [cell], () => shown() !== "" && !isBusy(shown()));
    const isError = ERROR_VALUE.test(String(shown())) && !isBusy(shown());
    return { address: cell.address, inserted: true, ...(isError && { error: String(shown()) }) };
  });
