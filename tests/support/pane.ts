import { readFileSync } from "node:fs";
import type { BrowserContext, BrowserContextOptions, Frame, Locator, Page } from "playwright-core";
import { serveFiles, type FileServer } from "../../cli/static-server";
import type { CellValue } from "../../src/workbook/plan";
import { DIST } from "./programs";
import { saveScreenshot } from "./screenshot";
import { skipAnimations } from "./still-pages";
import type { Workbench } from "./workbench";

/** The worked example, as copied from a sheet. */
export const EXAMPLE_LIST = [
  "Location\tUsers\tRTT (ms)\tPrimary",
  "Frankfurt\t8000\t1\tyes",
  "Amsterdam\t2500\t10\t",
  "Madrid\t1800\t45\t",
  "New York\t1200\t90\t",
  "Singapore\t700\t160\t",
  "Sydney\t300\t280\t",
].join("\r\n");

/** Types into a named column of an input table. Row 0 is its header, and row 1 its first entry. */
export async function enterInRow(
  workbench: Workbench,
  column: string,
  row: number,
  given: CellValue,
) {
  const above = (await workbench.formulas(column)).slice(0, row);
  await workbench.enter(column, [...above, [given]]);
}

/** The task pane as its user sees it, in the workbench or on a page of its own. */
export class Pane {
  constructor(readonly frame: Frame) {}

  button = (name: string) => this.frame.getByRole("button", { name, exact: true });
  click = (name: string) => this.button(name).click();
  tab = (name: string) => this.frame.getByRole("tab", { name }).click();
  field = (label: string) => this.frame.getByLabel(label, { exact: true });
  choose = (name: string) =>
    this.frame.getByRole("radio", { name: new RegExp(`^${name}`) }).check();
  title = () => this.frame.getByRole("heading", { level: 1 }).innerText();
  steps = () => this.frame.getByRole("navigation", { name: "Steps" }).getByRole("button");
  goTo = (name: string) =>
    this.frame.getByRole("navigation", { name: "Steps" }).getByRole("button", { name }).click();

  /** Rows count from 1, as their labels do. */
  row = (row: number) => this.frame.getByRole("group", { name: `Location ${row}`, exact: true });
  cell = (row: number, column: "Location" | "Concurrent users" | "RTT") =>
    this.frame.getByLabel(new RegExp(`^${column}( to \\w+)?, row ${row}$`));

  /** Waits for a text to appear. */
  sees = (text: string | RegExp) => this.frame.getByText(text).first().waitFor();

  /** The words of an element, once the answers are current. */
  async read(element: Locator) {
    await element.waitFor();
    await this.frame.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
    return (await element.innerText()).replace(/\s+/g, " ").trim();
  }

  answer = () => this.read(this.frame.getByRole("status", { name: "Answer" }));
  verdict = (row: number) => this.read(this.row(row).locator("[data-answer]").first());

  async table(name: string) {
    const table = this.frame.getByRole("table", { name, exact: true });
    await this.read(table);
    const rows = await table.locator("tbody tr").allInnerTexts();
    return rows.map((row) => row.split("\t").map((cell) => cell.trim()));
  }

  /** Through the real clipboard, to wherever the focus is. */
  async paste(text: string) {
    const page = this.frame.page();
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.keyboard.press("ControlOrMeta+V");
  }

  async drop(name: string, content: string | Uint8Array) {
    const dataTransfer = await this.frame.evaluateHandle(
      (file) => {
        const dragged = new DataTransfer();
        dragged.items.add(new File([new Uint8Array(file.bytes)], file.name));
        return dragged;
      },
      { name, bytes: [...Buffer.from(content)] },
    );
    await this.frame.getByRole("main").dispatchEvent("drop", { dataTransfer });
  }

  async download(button: string) {
    const started = this.frame.page().waitForEvent("download");
    await this.click(button);
    const file = await started;
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }

  async build() {
    await this.click("Build");
    await this.sees(/ is built\.$/);
  }

  async apply() {
    await this.click("Apply");
    await this.sees("The workbook is up to date.");
  }
}

/** Serves index.html for the enclosing suite. A test fails if its page threw. */
export function useBrowserWizard() {
  let server: FileServer;
  const contexts: BrowserContext[] = [];
  const errors: string[] = [];

  beforeAll(async () => {
    server = await serveFiles({ mounts: { "/": DIST }, port: 0 });
  });
  afterEach(async () => {
    for (const context of contexts.splice(0)) {
      for (const page of context.pages()) await saveScreenshot(page);
      await context.close();
    }
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => server?.close());

  async function show(page: Page) {
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(`${server.url}/index.html`);
    return new Pane(page.mainFrame());
  }
  async function open(options: BrowserContextOptions = {}, prepare?: (page: Page) => unknown) {
    const browser = await sharedBrowser.chromium();
    const context = await browser.newContext({ viewport: { width: 350, height: 378 }, ...options });
    contexts.push(context);
    context.setDefaultTimeout(60_000);
    await context.addInitScript(skipAnimations);
    const page = await context.newPage();
    await prepare?.(page);
    return show(page);
  }
  /** Another tab of the same browser. */
  const besides = async (pane: Pane) => show(await pane.frame.page().context().newPage());
  return Object.assign(open, { besides });
}
