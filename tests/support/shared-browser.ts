import type { Browser, Page } from "playwright-core";
import type { FileServer } from "../../cli/static-server";
import { launchChromium } from "../../scripts/chromium";
import type { Conditions } from "../../workbench/host/conditions";
import { startWorkbench } from "../../workbench/serve";
import { drawSeldom, skipAnimations } from "./still-pages";

const V8_FLAGS = [
  // The grid makes so much garbage that collecting it would take a sixth of a test's time.
  "--min-semi-space-size=64 --max-semi-space-size=64",
  // Every core is busy, and a pane is gone before the slowest optimiser's work pays off.
  "--single-threaded-gc --no-turbofan --no-flush-bytecode",
];

/** Each workbook and pane leaves some memory behind, and a large heap is slow to collect. */
const TESTS_PER_PAGE = 25;

export type Prepare = (page: Page) => Promise<unknown>;

declare global {
  /** Given to each test file in tests/e2e by browser-environment.ts. */
  const sharedBrowser: SharedBrowser;
}

/** What the test files of one jest worker share. Each part starts when it is first asked for. */
export class SharedBrowser {
  private browser?: Promise<Browser>;
  private server?: Promise<FileServer>;
  private page?: Page;
  private pageUses = 0;

  /** A browser that has crashed is replaced, so that it fails only one test. */
  async chromium() {
    if (this.browser && !(await this.browser).isConnected()) this.browser = undefined;
    return (this.browser ??= launchChromium([`--js-flags=${V8_FLAGS.join(" ")}`]));
  }

  /** Loads the workbench in a new page: blank under `conditions`, or else as on a first visit. */
  async newWorkbench(conditions: Partial<Conditions> | undefined, prepare?: Prepare) {
    const { url } = await (this.server ??= startWorkbench(0));
    const page = await (await this.chromium()).newPage({ viewport: { width: 1440, height: 900 } });
    // The pane waits for the grid, which takes long over a large workbook on a slow machine.
    page.setDefaultTimeout(120_000);
    await page.addInitScript(skipAnimations);
    if (conditions) await page.addInitScript(drawSeldom);
    await prepare?.(page);
    const query = conditions && `?conditions=${encodeURIComponent(JSON.stringify(conditions))}`;
    await page.goto(`${url}/${query ?? ""}`);
    await page.evaluate(() => window.workbench.ready);
    return page;
  }

  /** One page for test after test: the grid takes seconds to load, and is twice as fast once warm. */
  async workbench() {
    if (++this.pageUses % TESTS_PER_PAGE === 0) await this.discardWorkbench();
    return (this.page ??= await this.newWorkbench({}));
  }

  /** A test that failed may have left the page in any state, or may still be using it. */
  async discardWorkbench() {
    const { page } = this;
    this.page = undefined;
    await page?.context().close();
  }

  async close() {
    const { browser, server } = this;
    this.browser = this.server = this.page = undefined;
    // The test that asked for a part has reported its failure to start.
    await Promise.allSettled([browser, server].map(async (part) => (await part)?.close()));
  }
}
