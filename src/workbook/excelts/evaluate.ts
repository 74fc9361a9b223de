import { Workbook, type Cell } from "@cj-tech-master/excelts";
import { calculateFormulas } from "@cj-tech-master/excelts/formula";
import { absoluteAddress, areaAddress, cellAddress } from "../address";
import { isError, type AddinFunctions, type Evaluated, type Evaluation } from "../evaluation";
import type { WorkbookPlan } from "../plan";
import { fromEngine, toEngine, type EngineValue } from "./engine-values";

/** Calculates every formula of a plan. */
export function evaluate(plan: WorkbookPlan, functions: AddinFunctions): Evaluation {
  const workbook = new Workbook();
  for (const { name, cells } of plan.sheets) {
    const sheet = workbook.addWorksheet(name);
    for (const { row, column, value, formula, spill } of cells) {
      // Declared by its size, since the engine cannot tell that one of our functions will spill.
      const array = spill && { shareType: "array", ref: areaAddress({ row, column, ...spill }) };
      sheet.getCell(row + 1, column + 1).value = formula ? { formula, ...array } : value;
    }
  }
  workbook.definedNames.model = [...plan.names].map(([name, place]) => ({
    name,
    ranges: [absoluteAddress(place)],
  }));
  for (const [name, run] of Object.entries(functions)) {
    workbook.registerFunction(name, (args) =>
      toEngine(run((args as EngineValue[]).map(fromEngine))),
    );
  }
  calculateFormulas(workbook);

  const sheets = new Map(workbook.worksheets.map((sheet) => [sheet.name, sheet]));
  const read = (sheet: string, row: number, column: number) =>
    resultOf(sheets.get(sheet)?.findCell(row + 1, column + 1));
  requireEveryResult(plan, read);
  return (sheet, row, column) => read(sheet, row, column) ?? "";
}

function resultOf(cell: Cell | undefined): Evaluated | undefined {
  const value: unknown = cell?.formula ? cell.result : cell?.value;
  if (typeof value === "number" || typeof value === "string" || typeof value === "boolean") {
    return value;
  }
  return isError(value) ? value : undefined;
}

/** Without our patch, the engine silently skips formulas beyond its ten-thousandth. */
function requireEveryResult(plan: WorkbookPlan, read: (...at: Parameters<Evaluation>) => unknown) {
  for (const { name, cells } of plan.sheets) {
    for (const { row, column, formula } of cells) {
      const result = read(name, row, column);
      const failed = result === undefined || (isError(result) && result.error === "#NAME?");
      if (formula !== undefined && failed) {
        throw new Error(`${name}!${cellAddress(row, column)} was not calculated: ${formula}`);
      }
    }
  }
}
