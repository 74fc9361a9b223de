import { UniverSheetsConditionalFormattingPreset } from "@univerjs/preset-sheets-conditional-formatting";
import conditionalFormattingText from "@univerjs/preset-sheets-conditional-formatting/locales/en-US";
import { SetRangeValuesMutation, UniverSheetsCorePreset } from "@univerjs/preset-sheets-core";
import coreText from "@univerjs/preset-sheets-core/locales/en-US";
import { UniverSheetsDataValidationPreset } from "@univerjs/preset-sheets-data-validation";
import dataValidationText from "@univerjs/preset-sheets-data-validation/locales/en-US";
import { UniverSheetsDrawingPreset } from "@univerjs/preset-sheets-drawing";
import drawingText from "@univerjs/preset-sheets-drawing/locales/en-US";
import {
  createUniver,
  LocaleType,
  mergeLocales,
  type ICellData,
  type IWorkbookData,
} from "@univerjs/presets";
import type { Chart } from "./objects/chart";

export type GridWorkbook = ReturnType<Grid["api"]["createWorkbook"]>;
export type GridSheet = ReturnType<GridWorkbook["getActiveSheet"]>;
export type GridRange = ReturnType<GridSheet["getDataRange"]>;
export type CellsByRow = Record<number, Record<number, ICellData>>;

export const SHEET_SIZE = { rowCount: 2000, columnCount: 104 };

const EDITS = /^sheet\.mutation\.(set-range-values|(insert|remove)-(row|col)s?|move-range)$/;

/** The Univer spreadsheet that holds the workbook. */
export class Grid {
  readonly univer;
  readonly api;
  /** Univer's own charts are not free, so they are kept beside the workbook. */
  charts: Chart[] = [];
  private calculation?: Promise<void>;

  constructor(container: string) {
    const text = mergeLocales(coreText, conditionalFormattingText, dataValidationText, drawingText);
    const { univer, univerAPI } = createUniver({
      locale: LocaleType.EN_US,
      locales: { [LocaleType.EN_US]: text },
      presets: [
        UniverSheetsCorePreset({
          container,
          toolbar: false,
          sheets: { disableForceStringAlert: true, disableForceStringMark: true },
        }),
        UniverSheetsConditionalFormattingPreset(),
        UniverSheetsDataValidationPreset({ showEditOnDropdown: false }),
        UniverSheetsDrawingPreset(),
      ],
    });
    this.univer = univer;
    this.api = univerAPI;
    this.onEdit(() => this.expectCalculation());
  }

  get workbook() {
    const workbook = this.api.getActiveWorkbook();
    if (!workbook) throw new Error("No workbook is open.");
    return workbook;
  }

  open(data: Partial<IWorkbookData> = blankWorkbook()) {
    const previous = this.api.getActiveWorkbook();
    if (previous) this.api.disposeUnit(previous.getId());
    this.charts = [];
    this.api.createWorkbook(data);
  }

  /** Merges cell contents or styles into a sheet. Like an add-in's write, it cannot be undone. */
  write(sheet: GridSheet, cellValue: CellsByRow) {
    const target = { unitId: this.workbook.getId(), subUnitId: sheet.getSheetId() };
    this.api.syncExecuteCommand(SetRangeValuesMutation.id, { ...target, cellValue });
  }

  defineName(name: string, formula: string) {
    // Univer wants a plain reference without its "=".
    const isReference = /^=('([^']|'')+'|[^'!()"]+)![$A-Z\d:]+$/.test(formula);
    this.workbook.insertDefinedName(name, isReference ? formula.slice(1) : formula);
  }

  onEdit(listener: () => void) {
    this.api.addEvent(this.api.Event.CommandExecuted, ({ id, options }) => {
      if (EDITS.test(id) && !options?.onlyLocal) listener();
    });
  }

  recalculate() {
    this.api.getFormula().executeCalculation();
    this.expectCalculation();
  }

  /** Resolves once the cells show the results of every edit so far. */
  async calculated() {
    while (this.calculation) await this.calculation;
  }

  private expectCalculation() {
    this.calculation ??= Promise.resolve()
      .then(() => this.api.getFormula().onCalculationResultApplied())
      .finally(() => (this.calculation = undefined));
  }
}

const blankWorkbook = (): Partial<IWorkbookData> => ({
  sheetOrder: ["sheet1"],
  sheets: { sheet1: { id: "sheet1", name: "Sheet1", ...SHEET_SIZE } },
});
