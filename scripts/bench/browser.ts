import type { Browser } from "playwright-core";
import { serveFiles, type ServeOptions } from "../../cli/static-server";
import { launchChromium } from "../chromium";

/** Serves the files and opens a browser for as long as `use` runs. */
export async function withBrowser<T>(
  files: Omit<ServeOptions, "port">,
  use: (browser: Browser, url: string) => Promise<T>,
): Promise<T> {
  const browser = await launchChromium();
  const server = await serveFiles({ ...files, port: 0 });
  try {
    return await use(browser, server.url);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
