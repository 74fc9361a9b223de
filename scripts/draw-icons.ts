// Redraws the committed PNG icons from icon.svg, since Office does not take SVG.
import { readFile } from "node:fs/promises";
import path from "node:path";
import { ROOT } from "./build/outputs";
import { launchChromium } from "./chromium";

const FOLDER = path.join(ROOT, "taskpane/icons");

async function drawIcons() {
  const svg = await readFile(path.join(FOLDER, "icon.svg"), "utf8");
  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.setContent(`<body style="margin: 0">${svg}`);
  for (const size of [16, 32, 64, 80]) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: path.join(FOLDER, `icon-${size}.png`), omitBackground: true });
  }
  await browser.close();
}

void drawIcons();
