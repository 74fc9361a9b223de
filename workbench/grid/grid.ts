import {
  AddWorksheetMergeMutation,
  InsertSheetMutation,
  RemoveSheetMutation,
  SetRangeValuesMutation,
  SetWorksheetRowCountMutation,
  SetWorksheetRowHeightMutation,
} from "@univerjs/preset-sheets-core";
import {
  BooleanNumber,
  CommandType,
  mergeWorksheetSnapshotWithDefault,
  type FUniver,
  type ICellData,
  type IRange,
  type IStyleData,
  type IWorkbookData,
} from "@univerjs/presets";
import { cellsOf } from "../../src/workbook/address";
import type { Area } from "../../src/workbook/plan";
import { Calculation } from "./calculation";
import { DefinedNames } from "./defined-names";
import { emptyParts, type WorkbookParts } from "./parts";
import { mendFunctions } from "./mended-functions";
import { createSpreadsheet } from "./spreadsheet";
import { redrawTogether } from "./univer-redraws";
import { UndoHistory } from "./undo-history";
import { tuneRowShifts } from "./univer-row-shifts";
import { forgetParsedFormulas, tuneFormulas } from "./univer-tuning";

export type GridWorkbook = ReturnType<FUniver["createWorkbook"]>;
export type GridSheet = ReturnType<GridWorkbook["getActiveSheet"]>;
export type CellsByRow<Cell = ICellData> = Record<number, Record<number, Cell>>;

/** A whole workbook as plain data. */
export interface Snapshot {
  data: Partial<IWorkbookData>;
  parts: WorkbookParts;
  /** Its name. By default it is the first. */
  activeSheet?: string;
}

export const SHEET_SIZE = { rowCount: 2000, columnCount: 104 };

const CELL_EDITS =
  /^sheet\.mutation\.(set-range-values|(insert|remove)-(row|col)s?|(move|reorder)-range|move-rows)$/;
const NAME_MOVES = /^sheet\.mutation\.((insert|remove)-(row|col)s?|move-(range|rows|columns))$/;

/** The Univer spreadsheet that holds the workbook. */
export class Grid {
  readonly univer;
  readonly api;
  readonly injector;
  readonly undoHistory;
  parts = emptyParts();
  private current?: { workbook: GridWorkbook; names: DefinedNames; calculation: Calculation };
  private readonly waitingStyles = new Map<string, CellsByRow<{ s: IStyleData }>>();
  private readonly waitingChanges = new Map<unknown, () => void>();

  constructor(container: string) {
    ({ univer: this.univer, univerAPI: this.api } = createSpreadsheet(container));
    this.injector = this.univer.__getInjector();
    this.undoHistory = new UndoHistory(this);
    this.onChange(() => this.current?.calculation.expectRun());
    this.onChange((mutation) => NAME_MOVES.test(mutation) && forgetParsedFormulas(this.injector));
  }

  get workbook() {
    return this.opened.workbook;
  }

  get names() {
    return this.opened.names;
  }

  get calculation() {
    return this.opened.calculation;
  }

  open({ data, parts, activeSheet }: Snapshot) {
    if (this.current) this.api.disposeUnit(this.workbook.getId());
    this.parts = parts;
    const workbook = this.api.createWorkbook(data);
    // Univer's formula services start with its first workbook.
    if (!this.current) {
      tuneFormulas(this.injector);
      tuneRowShifts(this.injector);
      redrawTogether();
      mendFunctions(this.injector);
    }
    this.current = {
      workbook,
      names: new DefinedNames(this.injector, this.api, workbook.getId()),
      calculation: this.current?.calculation ?? new Calculation(this.api, this.injector),
    };
    if (activeSheet !== undefined) this.findSheet(activeSheet)?.activate();
  }

  snapshot(): Snapshot {
    this.flush();
    const activeSheet = this.workbook.getActiveSheet().getSheetName();
    return { data: this.workbook.save(), parts: this.parts, activeSheet };
  }

  /** Resolves once the cells show the results of every edit so far. */
  calculated() {
    this.flush();
    return this.calculation.finished();
  }

  /** By its id, or by its name in any case. */
  findSheet(key: string) {
    const sheets = this.workbook.getWorkbook().getSheets();
    const isWanted = (name: string) => name.toLowerCase() === key.toLowerCase();
    const id = sheets.find((sheet) => isWanted(sheet.getName()))?.getSheetId() ?? key;
    return this.workbook.getSheetBySheetId(id) ?? undefined;
  }

  /** Adds a last sheet and returns its id. Univer's command would also show it, which is slow. */
  addSheet(wantedName?: string) {
    const id = crypto.randomUUID();
    const name = wantedName ?? this.workbook.getWorkbook().generateNewSheetName("Sheet");
    const sheet = mergeWorksheetSnapshotWithDefault({ id, name, ...SHEET_SIZE });
    this.mutate(id, InsertSheetMutation, { index: this.workbook.getNumSheets(), sheet });
    return id;
  }

  /** A sheet in Excel has a million rows. Here it gets more as they are asked for. */
  extendTo(sheet: GridSheet, { row, rows }: Area) {
    if (row + rows <= sheet.getMaxRows()) return;
    const rowCount = row + rows + SHEET_SIZE.rowCount;
    this.mutate(sheet.getSheetId(), SetWorksheetRowCountMutation, { rowCount });
  }

  /** Merges contents or styles into cells. */
  write(sheet: GridSheet, cellValue: CellsByRow) {
    this.flush();
    this.mutate(sheet.getSheetId(), SetRangeValuesMutation, { cellValue });
  }

  /** Merges a style into cells at the next flush, with all the others for that sheet. */
  restyle(sheet: GridSheet, area: Area, style: IStyleData) {
    const id = sheet.getSheetId();
    const cells = this.waitingStyles.get(id) ?? {};
    this.waitingStyles.set(id, cells);
    for (const [row, column] of cellsOf(area)) {
      Object.assign(((cells[row] ??= {})[column] ??= { s: {} }).s, style);
    }
    this.defer(cells, () => {
      this.waitingStyles.delete(id);
      this.mutate(id, SetRangeValuesMutation, { cellValue: cells });
    });
  }

  /** Univer's command would also move the active cell, which Excel leaves alone. */
  merge(sheet: GridSheet, areas: Area[]) {
    this.mutate(sheet.getSheetId(), AddWorksheetMergeMutation, { ranges: areas.map(toGridRange) });
  }

  /** Univer would lay the sheet out again for each row and column, so that waits for the flush. */
  resize(sheet: GridSheet, area: Area, pixels: { h: number } | { w: number }) {
    const { row, column, rows, columns } = area;
    const model = sheet.getSheet();
    for (let r = row; "h" in pixels && r < row + rows; r++) {
      Object.assign(model.getRowManager().getRowOrCreate(r), pixels, { ia: BooleanNumber.FALSE });
    }
    for (let c = column; "w" in pixels && c < column + columns; c++) {
      Object.assign(model.getColumnManager().getColumnOrCreate(c), pixels);
    }
    this.defer(model, () =>
      this.mutate(sheet.getSheetId(), SetWorksheetRowHeightMutation, { ranges: [], rowHeight: 0 }),
    );
  }

  /** Puts a change off until the next flush. It replaces a waiting change that has the same key. */
  defer(key: unknown, change: () => void) {
    this.waitingChanges.set(key, change);
  }

  /** Makes the changes that are waiting. Call it before reading formats or moving cells. */
  flush() {
    const changes = [...this.waitingChanges.values()];
    this.waitingChanges.clear();
    for (const change of changes) change();
  }

  /** Univer's commands would also refit rows, several times slower. */
  mutate(subUnitId: string, mutation: { id: string }, changes: object) {
    const unitId = this.workbook.getId();
    const params = { unitId, subUnitId, ...changes };
    this.undoHistory.record({ id: mutation.id, params });
    this.api.syncExecuteCommand(mutation.id, params);
  }

  /** Any change to the workbook, other than the results of a calculation. */
  onChange(listener: (mutation: string) => void) {
    this.api.addEvent(this.api.Event.CommandExecuted, ({ id, type, options }) => {
      const isOfWorkbook = type === CommandType.MUTATION && !id.startsWith("doc.");
      if (isOfWorkbook && !options?.onlyLocal) listener(id);
    });
  }

  onCellEdit(listener: () => void) {
    this.onChange((mutation) => CELL_EDITS.test(mutation) && listener());
  }

  onSheetDeletion(listener: () => void) {
    this.onChange((mutation) => mutation === RemoveSheetMutation.id && listener());
  }

  private get opened() {
    if (!this.current) throw new Error("No workbook is open.");
    return this.current;
  }
}

export const blankWorkbook = (): Snapshot => ({
  data: {
    sheetOrder: ["sheet1"],
    sheets: { sheet1: { id: "sheet1", name: "Sheet1", ...SHEET_SIZE } },
  },
  parts: emptyParts(),
});

export const toGridRange = ({ row, column, rows, columns }: Area): IRange => ({
  startRow: row,
  endRow: row + rows - 1,
  startColumn: column,
  endColumn: column + columns - 1,
});
