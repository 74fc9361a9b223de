import type { CellValue } from "../../src/workbook/plan";
import type { Conditions } from "../host/conditions";
import { found } from "../host/errors";
import type { PaneFunctions } from "../host/grid-functions";
import type { Host } from "../host/host";
import { Workbook } from "../host/objects/workbook";
import { readXlsx } from "./read-xlsx";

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

  constructor(
    readonly host: Host,
    private readonly frame: HTMLIFrameElement,
  ) {}

  /** The workbook, through the same objects that answer the add-in. */
  get book() {
    return new Workbook(this.host);
  }

  connectPane() {
    return this.host.connectPane();
  }

  /** The pane learns of a new theme, API level or address only when it is reopened. */
  set(changes: Partial<Conditions>) {
    Object.assign(this.host.conditions, changes);
    this.frame.style.width = `${this.host.conditions.paneWidth}px`;
    if (changes.blank !== undefined && this.paneFunctions) this.host.grid.recalculate();
  }

  /** Loads the pane afresh, so that it keeps nothing but what it has stored. */
  async reopenPane() {
    const loaded = new Promise((resolve) => (this.frame.onload = resolve));
    const ready = Promise.all([loaded, this.host.functions.whenReady()]);
    this.host.pane = undefined;
    // office.js keeps a copy of the workbook's settings there, which a new pane would not have.
    sessionStorage.clear();
    this.frame.src = PANE_URL;
    await ready;
    const pane = found(this.frame.contentWindow);
    this.paneFunctions = Reflect.get(pane, "CustomFunctions") as PaneFunctions;
  }

  /** Replaces the workbook with an .xlsx file, or with a blank one. */
  async openWorkbook(bytes?: Uint8Array) {
    const { grid, settings } = this.host;
    const file = bytes && readXlsx(bytes);
    settings.clear();
    grid.open(file?.data);
    for (const { name, formula } of file?.names ?? []) grid.defineName(name, formula);
    await this.reopenPane();
    grid.recalculate();
  }

  /** The cells at "Zones!B2:C9", at a defined name, or all that a sheet holds. */
  range(where: string) {
    const { worksheets, names } = this.book;
    const address = names.getItemOrNullObject(where)?.formula.slice(1) ?? where;
    const [, sheet = address, cells] = /^'?(.*?)'?!([^!]+)$/.exec(address) ?? [];
    const worksheet = worksheets.getItem(sheet.replaceAll("''", "'"));
    return cells ? worksheet.getRange(cells) : worksheet.getUsedRange(true);
  }

  /** Enters rows of values from the first cell of `where`, as a person would type them. */
  enter(where: string, rows: CellValue[][]) {
    const { worksheet, rowIndex, columnIndex } = this.range(where);
    const sheet = this.book.worksheets.getItem(worksheet.name);
    const columns = rows[0]?.length ?? 0;
    sheet.getRangeByIndexes(rowIndex, columnIndex, rows.length, columns).formulas = rows;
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
    const names = this.book.names.items.map(({ name, formula }) => [name, formula] as const);
    return { sheets: Object.fromEntries(sheets), names: Object.fromEntries(names) };
  }
}
