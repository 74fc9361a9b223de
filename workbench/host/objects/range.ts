import { numfmt, type ICellData } from "@univerjs/presets";
import { areaAddress, cellsOf, sheetPrefix } from "../../../src/workbook/address";
import type { Area, CellValue } from "../../../src/workbook/plan";
import { boundsOf, contains, type Block } from "../../grid/block";
import { cellValue, valueType } from "../../grid/cell-entry";
import { deleteRows, enterValues, insertRows } from "../../grid/edits";
import { invalidArgument, lookUpOption, notImplemented, requireItem } from "../errors";
import type { ExcelState } from "../excel-state";
import { rangeFormat } from "./range-format";
import { conditionalFormats, dataValidation } from "./rules";

/** One value fills the range. In rows of values, null leaves its cell alone. */
type Written<T> = T | (T | null)[][];

export class Range {
  /** Excel tracks a range from batch to batch, and office.js releases it in one more round trip. */
  readonly keptByReference = true;

  constructor(
    private readonly state: ExcelState,
    readonly block: Block,
  ) {}

  get address() {
    const { name } = this.worksheet;
    // Excel reports "Sheet1" bare, where the product quotes any name with a digit to be safe.
    const prefix = /^[A-Za-z]{4,}\d*$/.test(name) ? `${name}!` : sheetPrefix(name);
    return prefix + areaAddress(this.area);
  }
  get worksheet() {
    return { id: this.sheet.getSheetId(), name: this.sheet.getSheetName() };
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
  get cellCount() {
    return this.area.rows * this.area.columns;
  }

  get values(): Promise<CellValue[][]> {
    return this.state.grid.calculated().then(() => this.block.values());
  }
  set values(given: Written<CellValue>) {
    this.formulas = given;
  }

  get valueTypes() {
    return this.values.then((rows) => rows.map((row) => row.map(valueType)));
  }

  get text() {
    const patterns = this.numberFormat;
    return this.values.then((rows) =>
      rows.map((row, r) => row.map((value, c) => numfmt.format(patterns[r]?.[c] ?? "", value))),
    );
  }

  /**
   * As in Excel, text comes back without the apostrophe that kept it from being a formula, and a
   * cell that another has spilled into is empty.
   */
  get formulas(): CellValue[][] {
    const formulas = this.block.formulas();
    const model = this.sheet.getSheet();
    const { row: top, column: left } = this.area;
    return this.block.map(
      (row, column) =>
        formulas[row - top]?.[column - left] || cellValue(model.getCellRaw(row, column)),
    );
  }
  set formulas(given: Written<CellValue>) {
    const valueAt = this.checkWritten(given);
    const hidden = this.state.filteredRowsOn(this.sheet).map((row) => row - this.area.row);
    // As reported of Excel: hidden rows are skipped, and each run of visible ones starts again.
    enterValues(this.block, (row, column) => {
      const runStart = Math.max(-1, ...hidden.filter((at) => at < row)) + 1;
      return hidden.includes(row) ? null : valueAt(row - runStart, column);
    });
  }

  get numberFormat(): string[][] {
    return this.cells.getNumberFormats().map((row) => row.map((pattern) => pattern || "General"));
  }
  set numberFormat(given: Written<string>) {
    const patternAt = this.checkWritten(given);
    for (const [row, column] of cellsOf(this.area)) {
      const pattern = patternAt(row - this.area.row, column - this.area.column);
      const cell = this.block.at({ row, column, rows: 1, columns: 1 });
      if (pattern !== null) cell.restyle({ n: { pattern } });
    }
  }

  get format() {
    return rangeFormat(this.state, this.block);
  }
  get dataValidation() {
    return dataValidation(this.state, this.block);
  }
  get conditionalFormats() {
    return conditionalFormats(this.state, this.block);
  }

  /** Null where only some of the cells are in a spill. */
  get hasSpill() {
    return this.state.grid.calculated().then(() => {
      const spills = this.block.spillsOnSheet();
      const isSpilled = (row: number, column: number) =>
        spills.some((spill) => contains(spill, { row, column, rows: 1, columns: 1 }));
      const flags = new Set(this.block.map(isSpilled).flat());
      return flags.size > 1 ? null : flags.has(true);
    });
  }

  async getSpillParentOrNullObject() {
    const spill = await this.findSpill();
    return spill ? this.at({ ...spill, rows: 1, columns: 1 }) : null;
  }
  async getSpillParent() {
    return requireItem(await this.getSpillParentOrNullObject());
  }

  async getSpillingToRangeOrNullObject() {
    const spill = await this.findSpill();
    const isParent = spill?.row === this.area.row && spill.column === this.area.column;
    return isParent ? this.at(spill) : null;
  }
  async getSpillingToRange() {
    return requireItem(await this.getSpillingToRangeOrNullObject());
  }

  getCell(row: number, column: number) {
    return this.at({
      row: this.area.row + row,
      column: this.area.column + column,
      rows: 1,
      columns: 1,
    });
  }

  getRow(index: number) {
    return this.at({ ...this.area, row: this.area.row + index, rows: 1 });
  }

  getEntireRow() {
    return this.at(this.block.entireRows().area);
  }

  getBoundingRect({ area }: Range) {
    return this.at(boundsOf([this.area, area]));
  }

  getUsedRangeOrNullObject(valuesOnly?: boolean) {
    const hasContent = (cell: ICellData) => Boolean(cell.f) || cellValue(cell) !== "";
    const used = [
      ...this.block.findCells((cell) => !valuesOnly || hasContent(cell)),
      ...this.block.spillsOnSheet().filter((spill) => contains(this.area, spill)),
    ];
    return used.length > 0 ? this.at(boundsOf(used)) : null;
  }

  getSpecialCellsOrNullObject(type: string) {
    const hasFormula = (cell: ICellData) => Boolean(cell.f ?? cell.si);
    const runs: Area[] = [];
    for (const cell of this.block.findCells(lookUpOption({ Formulas: hasFormula }, type))) {
      const run = runs.at(-1);
      if (run?.row === cell.row && run.column + run.columns === cell.column) run.columns++;
      else runs.push(cell);
    }
    const areas = { items: runs.map((run) => this.at(run)) };
    return runs.length > 0 ? { areas, keptByReference: true } : null;
  }

  select() {
    this.state.requireFocus();
    this.sheet.activate();
    this.cells.activate();
  }

  clear(what: string) {
    lookUpOption({ Contents: true }, what);
    this.formulas = "";
  }

  merge(across?: boolean) {
    this.state.requireUnprotected(this.sheet);
    const { area } = this;
    const eachRow = (_: unknown, index: number) => ({ ...area, row: area.row + index, rows: 1 });
    this.state.grid.merge(this.sheet, across ? Array.from({ length: area.rows }, eachRow) : [area]);
  }

  insert(shift: string) {
    this.checkEntireRows(lookUpOption({ Down: "insert" }, shift));
    insertRows(this.block);
    return this;
  }

  delete(shift: string) {
    this.checkEntireRows(lookUpOption({ Up: "delete" }, shift));
    deleteRows(this.block);
  }

  _validateArraySize(rows: number, columns: number) {
    if (rows === this.area.rows && columns === this.area.columns) return;
    throw invalidArgument(
      "The number of rows or columns in the input array doesn't match the size or dimensions of the range.",
    );
  }

  // The members below are the workbench's own.

  get area() {
    return this.block.area;
  }
  get sheet() {
    return this.block.sheet;
  }
  get cells() {
    return this.block.cells;
  }

  private at(area: Area) {
    return new Range(this.state, this.block.at(area));
  }

  private async findSpill() {
    await this.state.grid.calculated();
    return this.cellCount === 1 ? this.block.findSpill() : undefined;
  }

  /** Returns a way to read what was given for each cell, counted from the range's first. */
  private checkWritten<T>(given: Written<T>): (row: number, column: number) => T | null {
    this.state.requireUnprotected(this.sheet);
    if (!Array.isArray(given)) return () => given;
    for (const row of given) this._validateArraySize(given.length, row.length);
    return (row, column) => given[row]?.[column] ?? null;
  }

  private checkEntireRows(verb: string) {
    this.state.requireUnprotected(this.sheet);
    if (this.area.columns < this.sheet.getMaxColumns()) {
      throw notImplemented(`a way to ${verb} cells`);
    }
  }
}
