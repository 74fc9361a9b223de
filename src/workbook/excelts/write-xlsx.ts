import { Workbook, type CellValue as LibraryValue, type Worksheet } from "@cj-tech-master/excelts";
import { installChartSupport } from "@cj-tech-master/excelts/chart";
import { absoluteAddress, area, areaAddress, cellsOf } from "../address";
import type { Evaluated, Evaluation } from "../evaluation";
import { fitRowsToText } from "../fit-rows";
import { PAGE_FOOTER, PAGE_MARGINS, type PlannedSheet, type WorkbookPlan } from "../plan";
import { finishPackage, type AddinReference } from "../xlsx-package";
import { storedFormula, storedName } from "../stored-formula";
import { addChart } from "./xlsx-charts";
import { addLooks, argb } from "./xlsx-looks";

export interface XlsxOptions {
  namespace: string;
  /** The results to cache. Without them, the application must calculate on opening. */
  evaluation?: Evaluation;
  addinReference?: AddinReference;
}

const A4 = 9;
const WINDOW = {
  ...{ x: 0, y: 0, width: 28_800, height: 17_600 },
  ...{ firstSheet: 0, activeTab: 0, visibility: "visible" },
};
// A fixed date makes equal workbooks equal files.
const FILE_DATE = new Date(Date.UTC(2000, 0, 1));

export async function writeXlsx(plan: WorkbookPlan, options: XlsxOptions): Promise<Uint8Array> {
  installChartSupport();
  const workbook = new Workbook();
  Object.assign(workbook, { title: plan.title, created: FILE_DATE, modified: FILE_DATE });
  workbook.creator = workbook.lastModifiedBy = "CTX Sizer";
  // Each sheet's view refers to this one. Excel has crashed on printing files that lack it.
  workbook.views = [WINDOW];

  const sheets = plan.sheets.map((planned) => [addSheet(workbook, planned), planned] as const);
  for (const [sheet, planned] of sheets) {
    addLooks(sheet, options.evaluation ? fitRowsToText(planned, options.evaluation) : planned);
    addCells(sheet, planned, options);
    if (planned.locked) await sheet.protect("", { formatColumns: true, formatRows: true });
  }
  // A chart caches its points as it is added, so every sheet must be filled by then.
  for (const [sheet, { charts }] of sheets) for (const chart of charts) addChart(sheet, chart);
  workbook.definedNames.model = [...plan.names].map(([name, place]) => ({
    name,
    ranges: [absoluteAddress(place)],
  }));
  // finishPackage compresses the parts. The library's own validation only logs, and only in tests.
  const written = await workbook.xlsx.writeBuffer({ zip: { level: 0 }, validate: false });
  return finishPackage(new Uint8Array(written), options.addinReference);
}

function addSheet(workbook: Workbook, planned: PlannedSheet): Worksheet {
  const { name, tabColor, frozen, hidden, print } = planned;
  const { titleRows } = print;
  const split = { state: "frozen", ySplit: frozen.rows, xSplit: frozen.columns } as const;
  return workbook.addWorksheet(name, {
    state: hidden ? "hidden" : "visible",
    properties: { tabColor: argb(tabColor) },
    views: [{ showGridLines: false, ...(frozen.rows > 0 && split) }],
    pageSetup: {
      paperSize: A4,
      orientation: print.landscape ? "landscape" : "portrait",
      fitToPage: true,
      fitToWidth: 1,
      fitToHeight: print.pagesTall,
      horizontalCentered: true,
      // LibreOffice prints a sheet that has a print area even while it is hidden.
      ...(!hidden && { printArea: areaAddress(print.area) }),
      ...(titleRows && {
        printTitlesRow: `${titleRows.row + 1}:${titleRows.row + titleRows.rows}`,
      }),
      margins: PAGE_MARGINS,
    },
    headerFooter: { oddFooter: `&L${PAGE_FOOTER.left}&R${PAGE_FOOTER.right}` },
  });
}

function addCells(sheet: Worksheet, planned: PlannedSheet, { namespace, evaluation }: XlsxOptions) {
  const set = (row: number, column: number, value: unknown) =>
    (sheet.getCell(row + 1, column + 1).value = value as LibraryValue);

  for (const { row, column, value, formula, spill } of planned.cells) {
    if (formula === undefined) {
      set(row, column, value);
      continue;
    }
    const covered = area(row, column, spill?.rows, spill?.columns);
    for (const at of spill ? cellsOf(covered) : []) set(...at, evaluation?.(planned.name, ...at));

    const stored = storedFormula(formula, namespace);
    // Excel saves every add-in call as a dynamic array, even one that gives a single value.
    const marking = { shareType: "array", ref: areaAddress(covered), isDynamicArray: true };
    const result = asStored(evaluation?.(planned.name, row, column));
    const callsAddin = stored.includes(storedName(namespace, ""));
    set(row, column, { formula: stored, result, ...(callsAddin && marking) });
  }
}

/** Readers take _x0041_ for "A". The library escapes that in values, but not in cached results. */
const asStored = (result?: Evaluated) =>
  typeof result === "string" ? result.replace(/_(?=x[\dA-Fa-f]{4}_)/g, "_x005F_") : result;
