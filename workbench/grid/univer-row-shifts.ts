/** Mends and speeds up what Univer does when whole rows are inserted or deleted. */

import { FormulaRefRangeService, UpdateFormulaController } from "@univerjs/sheets-formula";
import { IUniverInstanceService, UniverInstanceType } from "@univerjs/presets";
import type { ICommandInfo, Injector, IRange, Workbook } from "@univerjs/presets";
import { formulaAfterShift, ruleAfterShift, type RowShift, type Rule } from "./row-shifts";
import { override } from "./univer-tuning";

type SheetNames = (sheetId: string) => string;

export function tuneRowShifts(injector: Injector) {
  const units = injector.get(IUniverInstanceService);
  const nameOf: SheetNames = (sheetId) =>
    units
      .getCurrentUnitOfType<Workbook>(UniverInstanceType.UNIVER_SHEET)
      ?.getSheetBySheetId(sheetId)
      ?.getName() ?? "";
  stretchRules(injector, nameOf);
  shiftFormulasQuickly(injector, nameOf);
}

function shiftOf(sheet: string, { startRow, endRow }: IRange, isInsertion: boolean): RowShift {
  const count = endRow - startRow + 1;
  return { sheet, row: startRow, rows: isInsertion ? count : -count };
}

const [INSERT_ROWS, DELETE_ROWS] = ["sheet.command.insert-row", "sheet.command.remove-row"];

type Transform = (
  unitId: string,
  sheetId: string,
  ranges: IRange[],
  formulas: string[],
  command: ICommandInfo<{ subUnitId?: string; range: IRange }>,
) => Rule[] | undefined;

/**
 * Excel stretches a conditional format over new rows. Univer cuts it into pieces, and leaves some
 * of those testing another row.
 */
function stretchRules(injector: Injector, nameOf: SheetNames) {
  const service = injector.get(FormulaRefRangeService);
  override<Transform>(service, "_transformWholeRangeFormulas", (transform) => (...args) => {
    const [, sheetId, ranges, formulas, { id, params }] = args;
    if (!params || ![INSERT_ROWS, DELETE_ROWS].includes(id)) return transform(...args);
    const { subUnitId = sheetId, range } = params;
    const shift = shiftOf(nameOf(subUnitId), range, id === INSERT_ROWS);
    const rule = ruleAfterShift({ ranges, formulas }, nameOf(sheetId), shift);
    return rule ? [rule] : [];
  });
}

/** Univer's numbers for inserting and deleting rows. */
const [INSERTION, DELETION] = [3, 5];

type MoveFormula = (
  cell: { f: string; si?: string } | null,
  row: number,
  column: number,
  context: { sheetId: string; params: { type: number; sheetId: string; range: IRange } },
  ...rest: unknown[]
) => string | null;

/** Univer would parse every formula of the workbook for each insertion. */
function shiftFormulasQuickly(injector: Injector, nameOf: SheetNames) {
  const controller = injector.get(UpdateFormulaController);
  override<MoveFormula>(controller, "_getMovedFormula", (move) => (...args) => {
    const [cell, , , { sheetId, params }] = args;
    // The cells that share a filled-down formula may each need one of their own.
    if (!cell || cell.si || ![INSERTION, DELETION].includes(params.type)) return move(...args);
    if (sheetId !== params.sheetId && !cell.f.includes("!")) return null;
    const shift = shiftOf(nameOf(params.sheetId), params.range, params.type === INSERTION);
    const shifted = formulaAfterShift(cell.f, nameOf(sheetId), shift);
    return shifted === cell.f ? null : shifted;
  });
}
