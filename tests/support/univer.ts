import { createUniver, LocaleType } from "@univerjs/presets";
import { UniverFormulaEnginePlugin } from "@univerjs/engine-formula";
import "@univerjs/engine-formula/facade";
import { UniverSheetsPlugin } from "@univerjs/sheets";
import "@univerjs/sheets/facade";
import { UniverSheetsFormulaPlugin } from "@univerjs/sheets-formula";
import "@univerjs/sheets-formula/facade";
import { CATALOGUE } from "../../functions/catalogue";
import { mendFunctions } from "../../workbench/grid/mended-functions";
import { tuneFormulas } from "../../workbench/grid/univer-tuning";
import { shownRows } from "./functions";
import { serialOf } from "./xlsx";

const TYPES = { string: 1, number: 2, boolean: 3 };
const asArgument = (value) =>
  Array.isArray(value) ? value.map(asArgument) : /^#.*[!?A]$/.test(value) ? { code: value } : value;

function cellsOf(sheet) {
  const cellData = {};
  sheet.eachRow((row, rowNumber) =>
    row.eachCell((cell, columnNumber) => {
      if (cell.isMerged && cell.master !== cell) return;
      const formula = cell.formula?.replace(/(?<!["\w])_xldudf_CTX_/g, "CTX.");
      const value = serialOf(cell.value);
      (cellData[rowNumber - 1] ??= {})[columnNumber - 1] = formula
        ? { f: `=${formula}` }
        : { v: value, t: TYPES[typeof value] };
    }),
  );
  return cellData;
}

/** Calculates an opened .xlsx afresh with a second engine. `change` may edit the cells first. */
export async function calculateInUniver(xlsx, change = (_sheets) => {}) {
  const { univer, univerAPI } = createUniver({
    locale: LocaleType.EN_US,
    locales: { [LocaleType.EN_US]: {} },
    presets: [],
    plugins: [UniverFormulaEnginePlugin, UniverSheetsPlugin, UniverSheetsFormulaPlugin],
  });
  const sheets = Object.fromEntries(
    xlsx.worksheets.map((sheet) => [
      sheet.name,
      {
        id: sheet.name,
        name: sheet.name,
        rowCount: sheet.rowCount + 9,
        columnCount: 30,
        cellData: cellsOf(sheet),
      },
    ]),
  );
  change(sheets);
  const names = xlsx.definedNames.model.map(({ name, ranges }) => [
    name,
    { id: name, name, formulaOrRefString: ranges[0] },
  ]);

  const formulas = univerAPI.getFormula();
  for (const { name } of CATALOGUE) {
    formulas.registerFunction(`CTX.${name}`, (...args) => {
      const rows = shownRows(name, ...args.map(asArgument));
      return rows.flat().length === 1 ? rows[0][0] : rows;
    });
  }
  // Opening a workbook calculates the formulas that have no value, which is all of them.
  const calculated = new Promise((resolve) => formulas.calculationResultApplied(resolve));
  const workbook = univerAPI.createWorkbook({
    sheets,
    sheetOrder: Object.keys(sheets),
    resources: [
      { name: "SHEET_DEFINED_NAME_PLUGIN", data: JSON.stringify(Object.fromEntries(names)) },
    ],
  });

  tuneFormulas(univer.__getInjector());
  mendFunctions(univer.__getInjector());
  await calculated;

  const values = Object.fromEntries(
    workbook
      .getSheets()
      .map((sheet) => [sheet.getSheetName(), sheet.getDataRange().getRawValues()]),
  );
  univer.dispose();
  return (sheet, row, column) => values[sheet][row]?.[column] ?? "";
}
