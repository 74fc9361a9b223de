import "@univerjs/preset-sheets-core/lib/index.css";
import "@univerjs/preset-sheets-conditional-formatting/lib/index.css";
import "@univerjs/preset-sheets-data-validation/lib/index.css";
import "@univerjs/preset-sheets-drawing/lib/index.css";
import { NAMESPACE } from "../../functions/catalogue";
import { registerFunctions, type FunctionMetadata } from "../grid/custom-functions";
import { fitGeneralNumbers } from "../grid/general-format";
import { blankWorkbook, Grid } from "../grid/grid";
import { requireItem } from "../host/errors";
import { Host } from "../host/host";
import { showCharts } from "./chart-view";
import { Controls } from "./controls";
import { FileCommands } from "./file-commands";
import { firstWorkbook } from "./first-sheet";
import { moveFocusOnF6 } from "./focus-keys";
import { keepWorkbook, loadKeptWorkbook } from "./kept-workbook";
import { Notice } from "./notice";
import { fillToolbar } from "./toolbar";

const element = (id: string) => requireItem(document.getElementById(id));

const notice = new Notice(element("notice"));
const frame = requireItem(document.querySelector("iframe"));
const grid = new Grid("grid");
const host = new Host(grid, {
  onFault: (message) => notice.show(message),
  onNewWorkbook(base64) {
    controls.newWorkbooks.push(base64);
    files.offerNewWorkbook(base64);
  },
  onPaneVisibility: (isVisible) => (frame.hidden = !isVisible),
});
const controls: Controls = new Controls(host, frame);
const files: FileCommands = new FileCommands(controls, notice);

async function start() {
  // Tests give conditions in the address. The pane first loads under them, on a blank workbook
  // that is not kept.
  const conditions = new URLSearchParams(location.search).get("conditions");
  controls.onStartAfresh = () => {
    notice.clear();
    files.hasWork = false;
  };
  // Tests have the oldest Excel that the add-in supports, and visitors one that can undo an Apply.
  controls.set(conditions ? (JSON.parse(conditions) as object) : { apiLevel: "1.20" });
  showCharts(grid);
  moveFocusOnF6(element("toolbar"), element("grid"), frame);
  const metadata = await fetch("/addin/functions.json");
  const { functions } = (await metadata.json()) as { functions: FunctionMetadata[] };

  const isRestored = !conditions && restoreWorkbook();
  if (!isRestored) grid.open(conditions ? blankWorkbook() : firstWorkbook());
  files.hasWork = isRestored;
  if (!conditions) keepWorkbook(grid, (message) => notice.show(message));
  fitGeneralNumbers(grid);
  await controls.reopenPane();
  registerFunctions(grid, NAMESPACE, functions, {
    functions: () => controls.paneFunctions,
    blank: () => host.conditions.blank,
  });
  grid.calculation.recalculateAll();
  fillToolbar(element("toolbar"), controls, files);
}

function restoreWorkbook(): boolean {
  try {
    const kept = loadKeptWorkbook();
    if (kept) grid.open(kept);
    return kept !== undefined;
  } catch {
    notice.show("The workbook of your last visit could not be read, so this is a new one.");
    return false;
  }
}

window.workbench = controls;
controls.ready = start();
controls.ready.catch((error) => host.fault(error));
