import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import type { CellValue } from "../../src/workbook/plan";
import type { Conditions } from "../../workbench/host/conditions";
import type { Failure } from "../../workbench/host/host";
import type {} from "../../workbench/page/controls";
import { saveScreenshot } from "./screenshot";
import type { Prepare } from "./shared-browser";

/**
 * Returns a way to open the workbench. A test fails if its page threw or the host lacked a member.
 *
 * Tests take turns in one page, which starts afresh for each. A test that prepares its page, makes
 * a first visit or opens a second workbench has a new page, which takes ten times as long.
 */
export function useWorkbench(addRoutes?: Prepare) {
  const opened: { workbench: Workbench; isShared: boolean }[] = [];

  afterEach(async () => {
    const faults: string[] = [];
    for (const { workbench, isShared } of opened.splice(0)) {
      faults.push(...(await workbench.finish()));
      await (isShared ? workbench.page.unrouteAll() : workbench.page.context().close());
    }
    expect(faults).toEqual([]);
  });

  return async (
    conditions: Partial<Conditions> = {},
    prepare?: Prepare,
    { isBlank = true, file = undefined as Uint8Array | undefined } = {},
  ) => {
    const isShared = isBlank && !prepare && opened.length === 0;
    let workbench: Workbench;
    async function adopt(page: Page) {
      workbench = new Workbench(page);
      opened.push({ workbench, isShared });
      if (conditions.officeJsBlocked) await page.route("**/office/**", (route) => route.abort());
      await addRoutes?.(page);
      await prepare?.(page);
    }
    if (isShared) {
      await adopt(await sharedBrowser.workbench());
      const given = [conditions, file && new Uint8Array(file)] as const;
      await workbench.page.evaluate((args) => window.workbench.startAfresh(...args), given);
    } else {
      await sharedBrowser.newWorkbench(isBlank ? conditions : undefined, adopt);
      if (file) await workbench.openWorkbook(file);
    }
    return workbench;
  };
}

/** `where` is "Zones!B2:C9", a defined name, or a sheet's name for all that it holds. */
export class Workbench {
  private readonly errors: string[] = [];

  constructor(readonly page: Page) {
    page.on("pageerror", (error) => this.errors.push(error.stack ?? error.message));
  }

  /** The task pane's frame. It stays valid when the pane is reopened. */
  get pane() {
    return this.page.mainFrame().childFrames()[0];
  }

  set = (changes: Partial<Conditions>) =>
    this.page.evaluate((given) => window.workbench.set(given), changes);

  /** Changes the conditions just before a coming round trip: 1 is the next. */
  setAt = (roundTrip: number, changes: Partial<Conditions>) =>
    this.page.evaluate((given) => window.workbench.host.setConditionsAt(...given), [
      roundTrip,
      changes,
    ] as const);

  /** Loads the pane afresh, as when the workbook is opened again. */
  reopenPane = () => this.page.evaluate(() => window.workbench.reopenPane());

  async reload() {
    await this.page.reload();
    await this.page.evaluate(() => window.workbench.ready);
  }

  /** Presses Download .xlsx. */
  async download() {
    const started = this.page.waitForEvent("download");
    await this.page.getByRole("button", { name: "Download .xlsx" }).click();
    return readFileSync(await (await started).path());
  }

  /** Closes the pane as a person would. It keeps running, and is told that it is hidden. */
  hidePane = () => this.page.evaluate(() => window.workbench.host.setPaneVisible(false));
  showPane = () => this.page.evaluate(() => window.workbench.host.setPaneVisible(true));

  /** Replaces the workbook with an .xlsx file, or a blank one, and reopens the pane. */
  openWorkbook = (file?: string | Uint8Array) =>
    this.page.evaluate(
      (bytes) => window.workbench.openWorkbook(bytes),
      file === undefined
        ? undefined
        : new Uint8Array(typeof file === "string" ? readFileSync(file) : file),
    );

  /** Waits for calculation. */
  values = (where: string) => this.page.evaluate((at) => window.workbench.range(at).values, where);
  value = async (where: string) => (await this.values(where))[0][0];
  formulas = (where: string) =>
    this.page.evaluate((at) => window.workbench.range(at).formulas, where);
  contents = () => this.page.evaluate(() => window.workbench.contents());
  sheetNames = () =>
    this.page.evaluate(() => window.workbench.book.worksheets.items.map(({ name }) => name));

  /** As a person would type it: "=" starts a formula and an apostrophe keeps text. */
  enter = (where: string, given: CellValue | CellValue[][]) =>
    this.page.evaluate(([at, rows]) => window.workbench.enter(at, rows), [
      where,
      Array.isArray(given) ? given : [[given]],
    ] as const);

  /** As Ctrl+Z does. */
  undo = () =>
    this.page.evaluate(async () => {
      const { grid } = window.workbench.host;
      await grid.calculated();
      grid.workbook.undo();
      await grid.calculated();
    });

  select = (where: string) => this.page.evaluate((at) => window.workbench.select(at), where);

  addSheet = (name: string) =>
    this.page.evaluate((given) => void window.workbench.book.worksheets.add(given), name);

  renameSheet = (from: string, to: string) =>
    this.page.evaluate(([a, b]) => void window.workbench.range(a).sheet.setName(b), [from, to]);

  /** Inserts entire rows above `where`, as many as it has. */
  insertRows = (where: string) =>
    this.page.evaluate((at) => window.workbench.insertRows(at), where);

  /** Deletes the entire rows that `where` lies in. */
  deleteRows = (where: string) =>
    this.page.evaluate((at) => window.workbench.deleteRows(at), where);

  /** Cuts `from` and pastes it at the first cell of `to`, on the same sheet. */
  move = (from: string, to: string) =>
    this.page.evaluate(([a, b]) => window.workbench.move(a, b), [from, to]);

  /** Sorts the rows of `where` by one of its columns, counted from 0. */
  sort = (where: string, { column = 0, descending = false } = {}) =>
    this.page.evaluate((given) => window.workbench.sort(...given), [
      where,
      column,
      descending,
    ] as const);

  /** Pastes tab-separated text from the first cell of `where`. Data validation does not apply. */
  paste = (where: string, text: string) =>
    this.enter(
      where,
      text.split(/\r?\n/).map((line) => line.split("\t")),
    );

  addComment = (where: string, content: string) =>
    this.page.evaluate(
      ([at, text]) => void window.workbench.book.comments.add(window.workbench.range(at), text),
      [where, content],
    );

  charts = () => this.page.evaluate(() => window.workbench.charts());
  pageLayout = (sheet: string) =>
    this.page.evaluate((name) => window.workbench.pageLayout(name), sheet);
  hiddenSheetNames = () =>
    this.page.evaluate(() =>
      window.workbench.book.worksheets.items
        .filter(({ visibility }) => visibility === "Hidden")
        .map(({ name }) => name),
    );

  /** All that a reload or a file must keep, without the ids that either may change. */
  async describe() {
    const charts = (await this.charts()).map(({ sheet, title, axes, chartType, series }) => ({
      axisTitles: [axes.categoryAxis.title.text, axes.valueAxis.title.text],
      ...{ sheet, chartType, title: title.text },
      series: series.map(({ name, x, y, fillColor, line }) => ({
        ...{ name, x, y },
        look: /column/i.test(chartType) ? fillColor : line.lineStyle,
      })),
    }));
    const sheets = await this.page.evaluate(() =>
      window.workbench.book.worksheets.items.map(({ name, visibility }) => {
        const { sheet, cells } = window.workbench.range(name);
        const styles = sheet.getWorkbook().getStyles();
        const validated = sheet.getDataValidations().flatMap((rule) => rule.getRanges());
        return {
          ...{ name, visibility, frozenRows: sheet.getFrozenRows() },
          shown: cells.getDisplayValues(),
          // Without the highlights, which Univer paints a moment after the cells.
          fills: cells
            .getCellDataGrid()
            .map((row) => row.map((cell) => styles.getStyleByCell(cell)?.bg?.rgb ?? "")),
          merges: sheet
            .getMergedRanges()
            .map((range) => range.getA1Notation())
            .sort(),
          highlights: sheet.getConditionalFormattingRules().map(({ rule }) => rule["value"]),
          validatedCells: validated.reduce((sum, it) => sum + it.getHeight() * it.getWidth(), 0),
          printArea: window.workbench.pageLayout(name).printArea,
        };
      }),
    );
    return { contents: await this.contents(), sheets, charts };
  }

  /** The size in bytes of the largest request that the pane has made. */
  largestRequestBytes = () =>
    this.page.evaluate(() =>
      Math.max(0, ...window.workbench.host.roundTrips.map(({ requestBytes }) => requestBytes)),
    );

  /** The round trips that the pane made while `action` ran. */
  async roundTripsOf(action: () => Promise<unknown>) {
    const before = await this.page.evaluate(() => window.workbench.host.roundTrips.length);
    await action();
    return this.page.evaluate((from) => window.workbench.host.roundTrips.slice(from), before);
  }

  /** Makes a coming round trip fail; with nothing, ends a lasting failure. */
  fail = (failure?: Failure) =>
    this.page.evaluate((given) => window.workbench.host.fail(given), failure);

  /** Calls a function by its id through office.js's own runtime. */
  callFunction = (id: string, args: unknown[]) =>
    this.page.evaluate((call) => window.workbench.host.functions.call(call.id, call.args), {
      id,
      args,
    });

  /** What the pane passed to `Excel.createWorkbook`. */
  async newWorkbooks() {
    const files = await this.page.evaluate(() => window.workbench.newWorkbooks);
    return files.map((base64) => Buffer.from(base64, "base64"));
  }

  /** The errors that the page has thrown so far, which then no longer fail the test. */
  takePageErrors = () => this.errors.splice(0);

  /** What went wrong on the page during a test. */
  async finish() {
    const faults = await this.page.evaluate(() => window.workbench?.host.faults ?? []);
    await saveScreenshot(this.page);
    this.page.removeAllListeners("pageerror");
    return [...this.takePageErrors(), ...faults];
  }
}
