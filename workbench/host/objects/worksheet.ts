import { Block, blockAt, entireSheet } from "../../grid/block";
import { chartsOn, removeChart } from "../../grid/charts";
import type { GridSheet } from "../../grid/grid";
import {
  ExcelError,
  invalidArgument,
  itemAlreadyExists,
  lookUpOption,
  requireItem,
} from "../errors";
import type { ExcelState } from "../excel-state";
import { ChartCollection } from "./chart";
import { CommentCollection } from "./comments";
import { pageLayout } from "./page-layout";
import { Range } from "./range";

const LEGAL_NAME = /^(?!')(?!history$)[^\\/?*[\]:]{1,31}(?<!')$/i;

export class WorksheetCollection {
  constructor(private readonly state: ExcelState) {}

  get items() {
    return this.state.grid.workbook.getSheets().map((sheet) => new Worksheet(this.state, sheet));
  }

  getItem(key: string) {
    return requireItem(this.getItemOrNullObject(key));
  }

  getItemOrNullObject(key: string) {
    const sheet = this.state.grid.findSheet(key);
    return sheet ? new Worksheet(this.state, sheet) : null;
  }

  getActiveWorksheet() {
    return new Worksheet(this.state, this.state.grid.workbook.getActiveSheet());
  }

  add(name?: string | null) {
    const { grid } = this.state;
    this.state.requireFocus();
    this.state.requireSelectedCell();
    this.state.requireUnprotectedWorkbook();
    if (name != null && !LEGAL_NAME.test(name)) throw invalidArgument("Illegal sheet name.");
    if (name != null && grid.findSheet(name)) throw itemAlreadyExists();
    return this.getItem(grid.addSheet(name ?? undefined));
  }

  _registerDataChangedEvent() {
    this.state.reportsChanges = true;
  }

  _registerDeletedEvent() {}
}

export class Worksheet {
  /** Every name in the grid is workbook-wide. */
  readonly names = { items: [] };
  /** The grid has no tables. */
  readonly tables = { items: [] };

  constructor(
    private readonly state: ExcelState,
    private readonly sheet: GridSheet,
  ) {}

  get id() {
    return this.sheet.getSheetId();
  }

  get name() {
    return this.sheet.getSheetName();
  }
  set name(name: string) {
    this.state.requireUnprotectedWorkbook();
    if (!LEGAL_NAME.test(name)) throw invalidArgument("Illegal sheet name.");
    if (this.state.grid.findSheet(name)?.equalTo(this.sheet) === false) throw itemAlreadyExists();
    this.state.clearUndoHistory();
    this.state.grid.flush();
    this.sheet.setName(name);
  }

  get position() {
    return this.sheet.getIndex();
  }
  set position(position: number) {
    this.state.requireUnprotectedWorkbook();
    this.state.clearUndoHistory();
    this.state.grid.workbook.moveSheet(this.sheet, position);
  }

  get visibility() {
    return this.sheet.isSheetHidden() ? "Hidden" : "Visible";
  }
  set visibility(visibility: string) {
    const hides = lookUpOption({ Visible: false, Hidden: true }, visibility);
    this.state.requireUnprotectedWorkbook();
    if (hides === (this.visibility === "Hidden")) return;
    this.state.clearUndoHistory();
    const { workbook } = this.state.grid;
    const active = workbook.getActiveSheet();
    if (hides) {
      this.requireOtherVisibleSheet();
      this.sheet.hideSheet();
    } else {
      this.sheet.showSheet();
      // Univer activates a sheet that it shows, and Excel does not.
      workbook.setActiveSheet(active);
    }
  }

  get protection() {
    return { protected: this.state.isProtected(this.sheet) };
  }

  get autoFilter() {
    return { isDataFiltered: this.state.filteredRowsOn(this.sheet).length > 0 };
  }

  get charts() {
    return new ChartCollection(this.state, this.sheet);
  }

  get comments() {
    return new CommentCollection(this.state, this.sheet);
  }

  get pageLayout() {
    return pageLayout(this.state.grid, this.sheet);
  }

  get freezePanes() {
    const freeze = (rows: number, columns: number) => {
      this.state.requireFocus();
      this.sheet.setFreeze({
        ySplit: rows,
        xSplit: columns,
        startRow: rows || -1,
        startColumn: columns || -1,
      });
    };
    return {
      freezeRows: (rows: number) => freeze(rows, 0),
      freezeColumns: (columns: number) => freeze(0, columns),
      freezeAt: (range: Range) => freeze(range.rowCount, range.columnCount),
    };
  }

  set tabColor(color: string) {
    this.sheet.setTabColor(color);
  }

  /** The protocol's name for `showGridlines`. */
  set gridlines(shown: boolean) {
    this.state.requireFocus();
    this.sheet.setHiddenGridlines(!shown);
  }

  activate() {
    this.state.requireFocus();
    if (this.visibility === "Hidden") throw invalidArgument("A hidden sheet cannot be activated.");
    this.sheet.activate();
  }

  delete() {
    const { grid } = this.state;
    this.state.requireFocus();
    this.state.requireUnprotectedWorkbook();
    this.state.requireSelectedCell();
    this.requireOtherVisibleSheet();
    this.state.clearUndoHistory();
    grid.flush();
    for (const chart of chartsOn(grid, this.sheet)) removeChart(grid, chart);
    grid.workbook.deleteSheet(this.sheet);
  }

  getRange(address?: string | null) {
    const { grid } = this.state;
    const block = address ? blockAt(grid, address, this.sheet) : entireSheet(grid, this.sheet);
    if (!block) throw invalidArgument(`${address} is not an address.`);
    return new Range(this.state, block);
  }

  getRangeByIndexes(row: number, column: number, rows: number, columns: number) {
    if (Math.min(row, column, rows - 1, columns - 1) < 0) throw invalidArgument("No such range.");
    const area = { row, column, rows, columns };
    this.state.grid.extendTo(this.sheet, area);
    return new Range(this.state, new Block(this.state.grid, this.sheet, area));
  }

  getCell(row: number, column: number) {
    return this.getRangeByIndexes(row, column, 1, 1);
  }

  getUsedRangeOrNullObject(valuesOnly?: boolean) {
    return this.getRange().getUsedRangeOrNullObject(valuesOnly);
  }

  getUsedRange(valuesOnly?: boolean) {
    return this.getUsedRangeOrNullObject(valuesOnly) ?? this.getRange("A1");
  }

  private requireOtherVisibleSheet() {
    const sheets = this.state.grid.workbook.getSheets();
    if (sheets.some((sheet) => !sheet.equalTo(this.sheet) && !sheet.isSheetHidden())) return;
    throw new ExcelError("InvalidOperation", "A workbook must have one visible worksheet.");
  }
}
