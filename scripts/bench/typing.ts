import type { Page } from "playwright-core";
import { DIST } from "../build/outputs";
import { withBrowser } from "./browser";
import { medians, shown, type Finding } from "./measure";

/** Sydney, which is a separate site beyond 250 ms and a zone within it. */
const ROW = '[aria-label="Location 6"]';

// Page scripts are text here, because tsx adds helpers of its own to a function's source.
const TIME_THE_ENGINE = `window.Worker = class extends Worker {
  postMessage(job) {
    const sent = performance.now();
    const note = () => (window.engineMs = performance.now() - sent);
    this.addEventListener("message", note, { once: true });
    super.postMessage(job);
  }
}`;

/** Milliseconds from the input event to the frame that shows the row's new topology. */
async function changeRtt(page: Page, rttMs: number) {
  await page.evaluate(`void (window.shown = new Promise((resolve) => {
    const answer = document.querySelector('${ROW} [data-answer]');
    let typedAt;
    addEventListener("input", (event) => (typedAt = event.timeStamp), { capture: true, once: true });
    new MutationObserver((_, observer) => {
      if (!answer.textContent.includes("${rttMs > 250 ? "Separate site" : "Zone"}")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - typedAt)));
    }).observe(answer, { subtree: true, childList: true, characterData: true });
    setTimeout(resolve, 30000, NaN);
  }))`);
  await page.locator(`${ROW} [data-column=rttMs]`).fill(String(rttMs));
  const ms = await page.evaluate<number>("window.shown");
  if (Number.isNaN(ms)) throw new Error("The pane showed no new verdict.");
  // The next change must not queue behind this one's chart.
  await page.waitForTimeout(200);
  return ms;
}

export async function inputToVerdict(): Promise<Finding[]> {
  const ms = await withBrowser({ mounts: { "/": DIST } }, async (browser, url) => {
    const page = await browser.newPage({ viewport: { width: 350, height: 900 } });
    await page.addInitScript(TIME_THE_ENGINE);
    await page.goto(url);
    await page.getByRole("button", { name: "Load example" }).click();
    await page.getByRole("navigation").getByRole("button", { name: "Locations" }).click();
    await page.locator(ROW).getByText("Separate site").waitFor();
    let turn = 0;
    return medians(
      {
        // A new value each time, so that no answer can come from a cache.
        pane: () => changeRtt(page, (turn % 2 === 0 ? 100 : 300) + turn++),
        engine: () => page.evaluate<number>("window.engineMs"),
      },
      { warmUps: 2, rounds: 15 },
    );
  });
  return [
    {
      work: "An RTT changed, to new verdicts in the pane, 6 locations",
      figure: `${shown(ms.pane)} ms`,
      baseline: `evaluating the workbook alone: ${shown(ms.engine)} ms`,
      target: "150 ms",
      cost: ms.pane,
      limit: 150,
    },
  ];
}
