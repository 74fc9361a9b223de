import { Workbook, type Worksheet } from "@cj-tech-master/excelts";
import { installChartSupport } from "@cj-tech-master/excelts/chart";
import type { IWorksheetData } from "@univerjs/presets";
import { InputError } from "../../src/refusal";
import { areaAt, Block } from "../grid/block";
import { SHEET_SIZE, toGridRange, type Grid } from "../grid/grid";
import { emptyParts } from "../grid/parts";
import { addPlannedChart } from "../grid/planned-charts";
import { addHighlight, addValidation } from "../grid/rules";
import { PIXELS_PER_CHARACTER, PIXELS_PER_POINT } from "../grid/units";
import { readCells } from "./cells";
import { readCharts } from "./charts";
import { toTypedFormula } from "./formulas";
import { readPageSetup } from "./page-setup";
import { readHighlights, readValidations } from "./rules";
import { readColour } from "./styles";

/** Replaces the grid's workbook with a file's. A file that cannot be read leaves it as it was. */
export async function openXlsx(grid: Grid, bytes: Uint8Array) {
  const file = await parse(bytes);
  const sheets = file.worksheets.map(readSheet);
  const shown = file.worksheets.filter(({ state }) => state === "visible");
  const active = shown.find((sheet) => sheet === file.worksheets[file.views?.[0]?.activeTab ?? 0]);
  grid.open({
    data: {
      sheetOrder: sheets.map(({ id }) => id),
      sheets: Object.fromEntries(sheets.map((sheet) => [sheet.id, sheet])),
    },
    parts: emptyParts(),
    activeSheet: active?.name,
  });

  grid.names.load(
    file.definedNames.model
      .filter(({ localSheetId }) => localSheetId === undefined)
      .map(({ name, rawText, ranges }) => [name, toTypedFormula(rawText ?? ranges.join())]),
  );
  for (const source of file.worksheets) {
    const sheet = grid.findSheet(source.name);
    if (!sheet) continue;
    for (const rule of readHighlights(source))
      addHighlight(new Block(grid, sheet, rule.area), rule);
    for (const rule of readValidations(source))
      addValidation(new Block(grid, sheet, rule.area), rule);
    for (const chart of readCharts(grid, source)) addPlannedChart(grid, sheet, chart);
    readPageSetup(grid, sheet, source);
  }
}

async function parse(bytes: Uint8Array) {
  installChartSupport();
  const file = await new Workbook().xlsx.load(bytes).catch(() => undefined);
  if (file?.worksheets.length) return file;
  throw new InputError("That file is not an .xlsx workbook, or it is damaged.");
}

function readSheet(sheet: Worksheet): Partial<IWorksheetData> & { id: string } {
  const columnData: IWorksheetData["columnData"] = {};
  const columnCount = Math.max(SHEET_SIZE.columnCount, sheet.columnCount);
  sheet.columns?.slice(0, columnCount).forEach(({ width, hidden }, column) => {
    columnData[column] = { w: width && width * PIXELS_PER_CHARACTER, hd: hidden ? 1 : 0 };
  });
  const rowData: IWorksheetData["rowData"] = {};
  sheet.eachRow({ includeEmpty: true }, ({ height, hidden }, number) => {
    const size = height && { h: height * PIXELS_PER_POINT, ia: 0 };
    rowData[number - 1] = { ...size, hd: hidden ? 1 : 0 };
  });
  const [view] = sheet.views ?? [];
  const { xSplit = 0, ySplit = 0 } = view?.state === "frozen" ? view : {};
  return {
    id: crypto.randomUUID(),
    name: sheet.name,
    hidden: sheet.state === "visible" ? 0 : 1,
    tabColor: readColour(sheet.properties.tabColor)?.rgb,
    showGridlines: view?.showGridLines === false ? 0 : 1,
    freeze: { xSplit, ySplit, startRow: ySplit || -1, startColumn: xSplit || -1 },
    rowCount: Math.max(SHEET_SIZE.rowCount, sheet.rowCount),
    columnCount,
    cellData: readCells(sheet),
    columnData,
    rowData,
    mergeData: (sheet.model.mergeCells ?? []).map((address) => toGridRange(areaAt(address))),
  };
}
