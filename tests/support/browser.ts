/** Call it inside `describeWith("chromium")`. */
export { launchChromium as launchBrowser } from "../../scripts/chromium";
