import { accessDenied, ExcelError, found, invalidArgument, itemAlreadyExists } from "../errors";
import { SHEET_SIZE, type GridSheet } from "../grid";
import type { Host } from "../host";
import { ChartCollection } from "./chart";
import { Range } from "./range";

const LEGAL_NAME = /^(?!')(?!history$)[^\\/?*[\]:]{1,31}(?<!')$/i;

export class WorksheetCollection {
  constructor(private readonly host: Host) {}

  get items() {
    return this.host.grid.workbook.getSheets().map((sheet) => new Worksheet(this.host, sheet));
  }

  getItem(key: string) {
    return found(this.find(key));
  }

  add(name?: string | null) {
    if (this.host.conditions.protectedWorkbook) throw accessDenied();
    if (name != null && !LEGAL_NAME.test(name)) throw invalidArgument("Illegal sheet name.");
    if (name != null && this.find(name)) throw itemAlreadyExists();
    const { workbook } = this.host.grid;
    const active = workbook.getActiveSheet();
    const sheet = workbook.insertSheet(name ?? undefined, { sheet: SHEET_SIZE });
    workbook.setActiveSheet(active);
    return new Worksheet(this.host, sheet);
  }

  _registerDataChangedEvent() {
    this.host.reportsChanges = true;
  }

  private find(key: string) {
    return this.items.find(
      ({ id, name }) => id === key || name.toLowerCase() === key.toLowerCase(),
    );
  }
}

export class Worksheet {
  /** Every name in the grid is workbook-wide. */
  readonly names = { items: [] };
  /** The workbench does not print, so it only accepts these. */
  readonly pageLayout = {
    orientation: "Portrait",
    paperSize: "Letter",
    zoom: {},
    centerHorizontally: false,
    headersFooters: { defaultForAllPages: { leftFooter: "", rightFooter: "" } },
    setPrintMargins() {},
    setPrintArea() {},
    setPrintTitleRows() {},
  };

  constructor(
    private readonly host: Host,
    private readonly sheet: GridSheet,
  ) {}

  get id() {
    return this.sheet.getSheetId();
  }

  get name() {
    return this.sheet.getSheetName();
  }

  get visibility() {
    return this.sheet.isSheetHidden() ? "Hidden" : "Visible";
  }

  get protection() {
    return { protected: this.host.conditions.protectedSheets.includes(this.name) };
  }

  get charts() {
    return new ChartCollection(this.host, this.sheet);
  }

  get freezePanes() {
    const freeze = (rows: number, columns: number) =>
      void this.sheet.setFreeze({
        ySplit: rows,
        xSplit: columns,
        startRow: rows || -1,
        startColumn: columns || -1,
      });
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
    this.sheet.setHiddenGridlines(!shown);
  }

  activate() {
    this.sheet.activate();
  }

  delete() {
    if (this.host.conditions.protectedWorkbook) throw accessDenied();
    const { grid } = this.host;
    const others = grid.workbook.getSheets().filter((sheet) => sheet.getSheetId() !== this.id);
    if (others.every((sheet) => sheet.isSheetHidden())) {
      throw new ExcelError("InvalidOperation", "A workbook must have one visible worksheet.");
    }
    this.charts.removeAll();
    grid.workbook.deleteSheet(this.sheet);
  }

  getRange(address: string) {
    return new Range(this.host, this.sheet, this.sheet.getRange(address));
  }

  getRangeByIndexes(row: number, column: number, rows: number, columns: number) {
    if (Math.min(row, column, rows - 1, columns - 1) < 0) throw invalidArgument("No such range.");
    return new Range(this.host, this.sheet, this.sheet.getRange(row, column, rows, columns));
  }

  getUsedRangeOrNullObject(valuesOnly?: boolean) {
    const [rows, columns] = [this.sheet.getMaxRows(), this.sheet.getMaxColumns()];
    return this.getRangeByIndexes(0, 0, rows, columns).getUsedRangeOrNullObject(valuesOnly);
  }

  getUsedRange(valuesOnly?: boolean) {
    return this.getUsedRangeOrNullObject(valuesOnly) ?? this.getRange("A1");
  }
}
