import type { CellValue } from "../../src/workbook/plan";
import { blockNamed } from "../grid/block";
import { seriesValues } from "../grid/charts";
import type { PaneFunctions } from "../grid/custom-functions";
import { deleteRows, insertRows, moveCells, sortRows } from "../grid/edits";
import { blankWorkbook, type Snapshot } from "../grid/grid";
import type { Conditions } from "../host/conditions";
import { requireItem } from "../host/errors";
import type { Host } from "../host/host";
import { Range } from "../host/objects/range";
import { Workbook } from "../host/objects/workbook";
import { openXlsx } from "../xlsx/open-xlsx";

declare global {
  interface Window {
    workbench: Controls;
  }
}

const PANE_URL = "/addin/taskpane.html";

/** What the toolbar and the tests can do. The page offers it as `window.workbench`. */
export class Controls {
  /** The files that the add-in asked Excel to open as new workbooks, in base64. */
  readonly newWorkbooks: string[] = [];
  /** Those of the last pane that loaded: in Excel, the functions outlive a closed pane. */
  paneFunctions?: PaneFunctions;
  ready: Promise<void> = Promise.resolve();
  onStartAfresh = () => {};

  constructor(
    readonly host: Host,
    private readonly frame: HTMLIFrameElement,
  ) {}

  /** The workbook, through the same objects that answer the add-in. */
  get book() {
    return new Workbook(this.host.state);
  }

  connectPane() {
    return this.host.connectPane();
  }

  /** The pane learns of a new theme, API level or address only when it is reopened. */
  set(changes: Partial<Conditions>) {
    Object.assign(this.host.conditions, changes);
    this.frame.style.width = `${this.host.conditions.paneWidth}px`;
    if (changes.blank !== undefined && this.paneFunctions)
      this.host.grid.calculation.recalculateAll();
  }

  /** Loads the pane afresh, so that it keeps nothing but what it has stored. */
  async reopenPane() {
    const loaded = new Promise((resolve) => (this.frame.onload = resolve));
    const { officeJsBlocked } = this.host.conditions;
    const ready = Promise.all([loaded, officeJsBlocked || this.host.functions.whenReady()]);
    this.host.pane = undefined;
    // office.js keeps a copy of the workbook's settings there, which a new pane would not have.
    sessionStorage.clear();
    this.frame.src = PANE_URL;
    await ready;
    const pane = requireItem(this.frame.contentWindow);
    this.paneFunctions = Reflect.get(pane, "CustomFunctions") as PaneFunctions;
  }

  /** As if the page were loaded in a new browser, which takes ten times as long. */
  async startAfresh(conditions: Partial<Conditions>, workbook?: Uint8Array) {
    const unloaded = new Promise((resolve) => (this.frame.onload = resolve));
    this.frame.src = "about:blank";
    await Promise.all([unloaded, this.host.reset()]);
    localStorage.clear();
    this.newWorkbooks.length = 0;
    this.set(conditions);
    await this.openWorkbook(workbook);
    this.onStartAfresh();
  }

  /** Replaces the workbook with an .xlsx file, or with a blank one. */
  async openWorkbook(bytes?: Uint8Array) {
    if (!bytes) return this.openSnapshot(blankWorkbook());
    await this.host.grid.calculated();
    await openXlsx(this.host.grid, bytes);
    await this.startAddin();
  }

  async openSnapshot(snapshot: Snapshot) {
    await this.host.grid.calculated();
    this.host.grid.open(snapshot);
    await this.startAddin();
  }

  /** The cells at "Zones!B2:C9", at a defined name, or all that a sheet holds. */
  range(where: string) {
    const { grid, state } = this.host;
    const [, sheet = where, address] = /^'?(.*?)'?!([^!]+)$/.exec(where) ?? [];
    const named = blockNamed(grid, where);
    if (named) return new Range(state, named);
    const worksheet = this.book.worksheets.getItem(sheet.replaceAll("''", "'"));
    return address ? worksheet.getRange(address) : worksheet.getUsedRange(true);
  }

  /** Enters rows of values from the first cell of `where`, as a person would type or paste them. */
  async enter(where: string, rows: CellValue[][]) {
    await this.host.betweenBatches();
    const { block } = this.range(where);
    const area = { ...block.area, rows: rows.length, columns: rows[0]?.length ?? 0 };
    new Range(this.host.state, block.at(area)).formulas = rows;
  }

  async insertRows(where: string) {
    insertRows(await this.blockOnceCalculated(where));
  }

  async deleteRows(where: string) {
    deleteRows(await this.blockOnceCalculated(where));
  }

  async move(from: string, to: string) {
    await moveCells(await this.blockOnceCalculated(from), this.range(to).area);
  }

  async sort(where: string, keyColumn: number, descending: boolean) {
    await sortRows(await this.blockOnceCalculated(where), keyColumn, descending);
  }

  select(where: string) {
    const { sheet, cells } = this.range(where);
    sheet.activate();
    cells.activate();
  }

  /** Every sheet's contents and every name, to tell whether anything has changed. */
  contents() {
    const sheets = this.book.worksheets.items.map((sheet) => {
      const { address, formulas } = sheet.getUsedRange(true);
      return [sheet.name, { address, formulas, charts: sheet.charts.items.length }] as const;
    });
    const names = this.host.grid.names.list().map(({ name, formula }) => [name, formula] as const);
    return { sheets: Object.fromEntries(sheets), names: Object.fromEntries(names) };
  }

  /** Each chart's settings, with the name of its sheet and the values of its series. */
  async charts() {
    const { grid } = this.host;
    await grid.calculated();
    return grid.parts.charts.map(({ sheetId, seriesList, ...settings }) => ({
      ...settings,
      sheet: grid.findSheet(sheetId)?.getSheetName(),
      series: seriesList.map((series) => ({
        ...series,
        x: seriesValues(grid, series, "x"),
        y: seriesValues(grid, series, "y"),
      })),
    }));
  }

  /** A sheet's page layout, with its print area and title rows as references. */
  pageLayout(sheet: string) {
    const { grid } = this.host;
    const layout = grid.parts.pageLayouts[this.range(sheet).worksheet.id];
    const [printArea, titleRows] = [layout?.printArea, layout?.titleRows].map(
      (anchor) => blockNamed(grid, anchor)?.reference,
    );
    return { ...layout, printArea, titleRows };
  }

  private async startAddin() {
    // Placing a file's charts is no edit to undo.
    this.host.grid.undoHistory.clear();
    this.host.grid.calculation.recalculateAll();
    await this.reopenPane();
  }

  /** Univer would put the results of a calculation under way into rows that have since moved. */
  private async blockOnceCalculated(where: string) {
    await this.host.grid.calculated();
    await this.host.betweenBatches();
    return this.range(where).block;
  }
}
