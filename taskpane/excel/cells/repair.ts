import { cellAddress, cellsOf } from "../../../src/workbook/address";
import type { CellValue, SheetArea } from "../../../src/workbook/plan";
import { asCells, isFormula } from "../cell-content";
import { requireUnfiltered } from "../filters";
import { ourCallsIn, withTypedNames } from "../formula/calls";
import { takeInventory } from "../inventory";
import { findFormulaAreas, readAreas } from "../read-areas";
import { writeInBatches } from "../render/cells";
import { joinAreas } from "../render/join-areas";
import { inExcel } from "../session";
import { awaitResults, isBusy } from "./await-results";
import type { RepairOutcome } from "../cell-outcomes";

const UNKNOWN_NAME = "#NAME?";

interface Repair {
  sheet: string;
  cells: { row: number; column: number; formula: string }[];
}

/** Excel looks a function up only when a formula is entered, so recalculating does not help. */
export const repairFormulas = () =>
  inExcel("Some formulas may be unrepaired.", async (context): Promise<RepairOutcome> => {
    const inventory = await takeInventory(context, () => false);
    const sheets = inventory.sheets.map(({ name }) => name);
    const repairs = await findRepairs(context, sheets);
    inventory.requireUnprotected(repairs.map(({ sheet }) => sheet));
    await requireUnfiltered(context, repairs);
    await writeInBatches(context, repairs);
    await context.sync();

    const blocks = repairs.flatMap(areasOf).map((place) => {
      const { sheet, row, column, rows, columns } = place;
      const cells = context.workbook.worksheets.getItem(sheet);
      return { place, range: cells.getRangeByIndexes(row, column, rows, columns).load("address") };
    });
    const entered = () =>
      blocks.flatMap(({ place, range }) =>
        [...cellsOf(place)].map(([row, column]) => ({
          address: range.address.replace(/[^!]+$/, cellAddress(row, column)),
          value: asCells(range.values)[row - place.row]?.[column - place.column],
        })),
      );
    await awaitResults(
      context,
      blocks.map(({ range }) => range),
      () => entered().every(({ value }) => value !== UNKNOWN_NAME && !isBusy(value)),
    );
    const unrepaired = entered().filter(({ value }) => value === UNKNOWN_NAME);
    return {
      repaired: entered().length - unrepaired.length,
      unrepaired: unrepaired.map(({ address }) => address),
    };
  });

const areasOf = ({ sheet, cells }: Repair): SheetArea[] =>
  joinAreas(cells.map(({ row, column }) => ({ row, column, rows: 1, columns: 1 }))).map((area) => ({
    ...area,
    sheet,
  }));

async function findRepairs(context: Excel.RequestContext, sheets: string[]): Promise<Repair[]> {
  const read = await readAreas(
    context,
    await findFormulaAreas(context, sheets),
    "formulas, values",
  );
  const repairs = sheets.map((sheet) => ({
    sheet,
    cells: read
      .filter((band) => band.sheet === sheet)
      .flatMap(({ row, column, formulas, values }) =>
        formulas.flatMap((contents, down) =>
          contents.flatMap((content, across) => {
            const formula = repaired(content, values[down]?.[across])?.slice(1);
            return formula ? [{ row: row + down, column: column + across, formula }] : [];
          }),
        ),
      ),
  }));
  return repairs.filter(({ cells }) => cells.length > 0);
}

/** Nothing for a cell that needs no repair. */
function repaired(content: CellValue, value: CellValue | undefined): string | undefined {
  if (!isFormula(content, value)) return undefined;
  const typed = withTypedNames(content);
  if (typed.toUpperCase() !== content.toUpperCase()) return typed;
  return value === UNKNOWN_NAME && ourCallsIn(typed).length > 0 ? typed : undefined;
}
