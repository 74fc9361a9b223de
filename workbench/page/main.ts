import "@univerjs/preset-sheets-core/lib/index.css";
import "@univerjs/preset-sheets-conditional-formatting/lib/index.css";
import "@univerjs/preset-sheets-data-validation/lib/index.css";
import "@univerjs/preset-sheets-drawing/lib/index.css";
import { found } from "../host/errors";
import { Grid } from "../host/grid";
import { registerFunctions, type FunctionMetadata } from "../host/grid-functions";
import { Host } from "../host/host";
import { showCharts } from "./chart-view";
import { Controls } from "./controls";
import { fillToolbar, newWorkbookLink } from "./toolbar";

const NAMESPACE = "CTX";

const notice = found(document.querySelector("#notice"));
const grid = new Grid("grid");
const host = new Host(grid, {
  onFault: (message) => notice.replaceChildren(message),
  onNewWorkbook(base64) {
    controls.newWorkbooks.push(base64);
    notice.replaceChildren("Excel would now open a new workbook. ", newWorkbookLink(base64));
  },
});
const controls: Controls = new Controls(host, found(document.querySelector("iframe")));

async function start() {
  // Conditions can come in the address, so that the pane first loads under them.
  const conditions = new URLSearchParams(location.search).get("conditions") ?? "{}";
  controls.set(JSON.parse(conditions) as object);
  showCharts(grid);
  fillToolbar(found(document.querySelector("#toolbar")), controls);
  await controls.openWorkbook();

  const metadata = await fetch("/addin/functions.json");
  const { functions } = (await metadata.json()) as { functions: FunctionMetadata[] };
  registerFunctions(host, NAMESPACE, functions, () => found(controls.paneFunctions));
}

window.workbench = controls;
controls.ready = start();
controls.ready.catch((error) => host.fault(error));
