// Jest loads an environment once in each worker, so what it holds outlives a test file.
import { TestEnvironment } from "jest-environment-node";
import { SharedBrowser } from "./shared-browser";

/** Jest does not say which file is a worker's last, but it starts the next one at once. */
const IDLE_MS = 300;

const sharedBrowser = new SharedBrowser();
let closing: NodeJS.Timeout | undefined;

export default class BrowserEnvironment extends TestEnvironment {
  constructor(...args: ConstructorParameters<typeof TestEnvironment>) {
    super(...args);
    clearTimeout(closing);
    this.global.sharedBrowser = sharedBrowser;
  }

  async handleTestEvent({ name, test }) {
    if (name === "test_done" && test.errors.length > 0) await sharedBrowser.discardWorkbench();
  }

  override async teardown() {
    await super.teardown();
    closing = setTimeout(() => sharedBrowser.close(), IDLE_MS);
  }
}
