import { chromium, type Browser } from "playwright-core";
import { programPath } from "./find-program";

/** The system's own browser, headless and with its calls home switched off. */
export const launchChromium = (moreArguments: string[] = []): Promise<Browser> =>
  chromium.launch({
    executablePath: programPath("chromium"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      ...moreArguments,
    ],
  });
