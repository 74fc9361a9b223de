import type { ICellData, IStyleData } from "@univerjs/presets";
import { absoluteAddress, areaAddress, cellsOf, sheetPrefix } from "../../../src/workbook/address";
import type { Area, CellValue } from "../../../src/workbook/plan";
import { entered, typeOf, valueOf } from "../cell-entry";
import { accessDenied, choose, found, invalidArgument, lacking } from "../errors";
import type { CellsByRow, GridRange, GridSheet } from "../grid";
import type { Host } from "../host";
import { rangeFormat } from "./range-format";
import { conditionalFormats, dataValidation } from "./rules";

type Written<T> = T | (T | null)[][];

export class Range {
  /** Excel tracks a range from batch to batch, and office.js releases it in one more round trip. */
  readonly keptByReference = true;
  readonly area: Area;

  constructor(
    private readonly host: Host,
    readonly sheet: GridSheet,
    readonly cells: GridRange,
  ) {
    const [row, column] = [cells.getRow(), cells.getColumn()];
    this.area = { row, column, rows: cells.getHeight(), columns: cells.getWidth() };
  }

  get address() {
    const { name } = this.worksheet;
    // Excel reports "Sheet1" bare, where the product quotes any name with a digit to be safe.
    return (
      (/^[A-Za-z]{4,}\d*$/.test(name) ? `${name}!` : sheetPrefix(name)) + areaAddress(this.area)
    );
  }
  get worksheet() {
    return { name: this.sheet.getSheetName() };
  }
  get rowIndex() {
    return this.area.row;
  }
  get columnIndex() {
    return this.area.column;
  }
  get rowCount() {
    return this.area.rows;
  }
  get columnCount() {
    return this.area.columns;
  }

  get values(): Promise<CellValue[][]> {
    return this.host.grid.calculated().then(() => this.shownValues());
  }
  set values(given: Written<CellValue>) {
    this.formulas = given;
  }

  get valueTypes() {
    return this.values.then((rows) => rows.map((row) => row.map(typeOf)));
  }

  /** As in Excel, text comes back without the apostrophe that kept it from being a formula. */
  get formulas(): CellValue[][] {
    const formulas = this.cells.getFormulas();
    return this.shownValues().map((row, r) => row.map((value, c) => formulas[r]?.[c] || value));
  }
  set formulas(given: Written<CellValue>) {
    const model = this.sheet.getSheet();
    this.write(given, (value, row, column) =>
      entered(value, model.getCellStyle(row, column)?.n?.pattern === "@"),
    );
  }

  get numberFormat(): string[][] {
    return this.cells.getNumberFormats().map((row) => row.map((pattern) => pattern || "General"));
  }
  set numberFormat(given: Written<string>) {
    this.write(given, (pattern) => ({ s: { n: { pattern } } }));
  }

  get format() {
    return rangeFormat(this.host.grid, this);
  }
  get dataValidation() {
    return dataValidation(this.host.grid, this);
  }
  get conditionalFormats() {
    return conditionalFormats(this);
  }

  getRow(index: number) {
    return this.at({ ...this.area, row: this.area.row + index, rows: 1 });
  }

  getEntireRow() {
    return this.at({ ...this.area, column: 0, columns: this.sheet.getMaxColumns() });
  }

  getBoundingRect({ area }: Range) {
    return this.around([this.area, area]);
  }

  getUsedRangeOrNullObject(valuesOnly?: boolean) {
    const used = this.where((cell) => !valuesOnly || Boolean(cell.f) || valueOf(cell) !== "");
    return used.length > 0 ? this.around(used) : null;
  }

  getSpecialCellsOrNullObject(type: string) {
    const cells = this.where(
      choose({ Formulas: (cell: ICellData) => !!(cell.f ?? cell.si) }, type),
    );
    const runs: Area[] = [];
    for (const cell of cells) {
      const run = runs.at(-1);
      if (run?.row === cell.row && run.column + run.columns === cell.column) run.columns++;
      else runs.push(cell);
    }
    const areas = { items: runs.map((run) => this.at(run)) };
    return runs.length > 0 ? { areas, keptByReference: true } : null;
  }

  merge(across?: boolean) {
    this.checkUnlocked();
    const { area } = this;
    const eachRow = (_: unknown, index: number) => ({ ...area, row: area.row + index, rows: 1 });
    this.host.grid.merge(this.sheet, across ? Array.from({ length: area.rows }, eachRow) : [area]);
  }

  insert(shift: string) {
    this.checkEntireRows(choose({ Down: "insert" }, shift));
    this.sheet.insertRowsAfter(this.area.row - 1, this.area.rows);
    return this;
  }

  delete(shift: string) {
    this.checkEntireRows(choose({ Up: "delete" }, shift));
    this.sheet.deleteRows(this.area.row, this.area.rows);
  }

  _validateArraySize(rows: number, columns: number) {
    if (rows === this.area.rows && columns === this.area.columns) return;
    throw invalidArgument(
      "The number of rows or columns in the input array doesn't match the size or dimensions of the range.",
    );
  }

  // The members below are the workbench's own.

  get reference() {
    return `=${absoluteAddress({ ...this.area, sheet: this.worksheet.name })}`;
  }

  restyle(style: IStyleData) {
    this.write(true, () => ({ s: style }));
  }

  checkUnlocked() {
    if (this.host.conditions.protectedSheets.includes(this.worksheet.name)) throw accessDenied();
  }

  shownValues(): CellValue[][] {
    const { row, column, rows, columns } = this.area;
    const model = this.sheet.getSheet();
    const value = (r: number, c: number) => {
      // A number format turns the shown value into text, and only a spill has no stored one.
      const stored = model.getCellRaw(r, c);
      return valueOf(stored?.v == null ? model.getCell(r, c) : stored);
    };
    return Array.from({ length: rows }, (_, r) =>
      Array.from({ length: columns }, (_, c) => value(row + r, column + c)),
    );
  }

  /** One value fills the range. In rows of values, null leaves its cell alone. */
  private write<T>(
    given: Written<T>,
    toCell: (value: T, row: number, column: number) => ICellData,
  ) {
    this.checkUnlocked();
    const rows = Array.isArray(given) ? given : undefined;
    for (const row of rows ?? []) this._validateArraySize(rows?.length ?? 0, row.length);
    const cells: CellsByRow = {};
    for (const [row, column] of cellsOf(this.area)) {
      const value = rows ? rows[row - this.area.row]?.[column - this.area.column] : (given as T);
      if (value != null) (cells[row] ??= {})[column] = toCell(value, row, column);
    }
    this.host.grid.write(this.sheet, cells);
  }

  private checkEntireRows(verb: string) {
    this.checkUnlocked();
    if (this.area.columns < this.sheet.getMaxColumns()) throw lacking(`a way to ${verb} cells`);
  }

  private at({ row, column, rows, columns }: Area) {
    return new Range(this.host, this.sheet, this.sheet.getRange(row, column, rows, columns));
  }

  private around(areas: Area[]) {
    const least = (of: (area: Area) => number) =>
      areas.reduce((low, area) => Math.min(low, of(area)), Infinity);
    const [row, column] = [least((area) => area.row), least((area) => area.column)];
    const rows = -least((area) => -area.row - area.rows) - row;
    const columns = -least((area) => -area.column - area.columns) - column;
    return this.at({ row, column, rows, columns });
  }

  private where(test: (cell: ICellData) => boolean): Area[] {
    const { row: top, column: left, rows, columns } = this.area;
    const matches: Area[] = [];
    const stored = this.sheet.getSheet().getCellMatrix();
    stored.forValue((row, column, cell) => {
      const isInside = row >= top && row < top + rows && column >= left && column < left + columns;
      if (isInside && cell && test(cell)) matches.push({ row, column, rows: 1, columns: 1 });
    });
    return matches;
  }
}

/** The cells that a defined name refers to, unless they were deleted. */
export function rangeNamed(host: Host, name: string) {
  const { workbook } = host.grid;
  const address = workbook.getDefinedName(name)?.getFormulaOrRefString();
  if (!address || address.includes("#REF!")) return undefined;
  const cells = workbook.getActiveSheet().getRange(address);
  return new Range(host, found(workbook.getSheetBySheetId(cells.getSheetId())), cells);
}
