import { InputError } from "../../../src/refusal";
import type { Site } from "../../../src/site/site";
import { STAMP_NAMES } from "../../../src/site/state-names";
import type { WorkbookPlan } from "../../../src/workbook/plan";
import type { TemplateId } from "../../../workbook-templates/source/templates";
import { failureFrom, NOTHING_CHANGED } from "../failure";
import { findUsedAreas, takeInventory, type Inventory } from "../inventory";
import type { Built, OnProgress } from "../port";
import { writeInBatches } from "../render/cells";
import { drawChart } from "../render/charts";
import { formatCells } from "../render/formats";
import { addRules } from "../render/rules";
import { raiseRows, setUpPage, setUpView } from "../render/view";
import { attempt, inExcel, rangeAt, TIDYING_UP, tidyUp } from "../session";
import { inWorker } from "../sync/in-worker";
import { requireApi } from "./read";
import { findRemains, removeRemains, UNFINISHED } from "./unfinished";

/** A large design has about 5,000 styled areas, and Excel on the web takes 5 MB in a request. */
const MAX_STYLES_PER_REQUEST = 2000;
const LEFT_UNFINISHED = "An unfinished build remains. Remove it, then build again.";
const VIEW_NOT_SET_UP =
  "Excel did not finish the row heights, page set-up, gridlines or frozen headers, as happens when another workbook comes to the front. The figures are not affected.";

export const build = (template: TemplateId, site: Site, onProgress: OnProgress = () => {}) =>
  inExcel(NOTHING_CHANGED, async (context): Promise<Built> => {
    requireApi();
    onProgress({ fraction: 0, step: "Checking the workbook" });
    const { plan, saved } = await inWorker((jobs) => jobs.planBuild(template, site));
    const inventory = await checkRoomFor(context, plan);
    const usedAreas = findUsedAreas(
      context,
      inventory.sheets.map(({ name }) => name),
    );

    // The worker calculates while Excel writes.
    const tallRows = inWorker((jobs) => jobs.findTallRows(template, site)).catch(() => undefined);

    try {
      context.workbook.names.add(UNFINISHED, `="${template}"`);
      await render(context, plan, onProgress);
    } catch (error) {
      onProgress(TIDYING_UP);
      const isTidy = await tidyUp(async (tidying) =>
        removeRemains(tidying, await findRemains(tidying, plan)),
      );
      throw failureFrom(error, isTidy ? NOTHING_CHANGED : LEFT_UNFINISHED);
    }

    onProgress({ fraction: 0.8, step: "Drawing the charts" });
    const chartWarning = await drawCharts(plan);
    onProgress({ fraction: 0.9, step: "Setting up the pages" });
    const heights = await tallRows;
    const isSetUp = await attempt(async (finishing) => {
      await raiseRows(finishing, heights ?? []);
      await setUpViews(finishing, plan);
    });
    onProgress({ fraction: 1, step: "Done" });
    const warning = `${chartWarning} ${heights && isSetUp ? "" : VIEW_NOT_SET_UP}`.trim();
    return {
      kind: "sizing",
      template,
      saved,
      isOlder: false,
      damage: [],
      needsRows: false,
      changedFormulas: [],
      displaced: [],
      additions: [],
      addedSheets: usedAreas().map(({ sheet }) => sheet),
      options: [],
      ...(warning && { warning }),
    };
  });

async function render(context: Excel.RequestContext, plan: WorkbookPlan, onProgress: OnProgress) {
  const { worksheets, names, application } = context.workbook;

  onProgress({ fraction: 0.1, step: "Adding sheets" });
  const sheets = new Map(plan.sheets.map(({ name }) => [name, worksheets.add(name)]));
  const sheetNamed = (name: string) => sheets.get(name) ?? worksheets.getItem(name);
  for (const [name, place] of plan.names) names.add(name, rangeAt(sheetNamed(place.sheet), place));
  await context.sync();

  // Cells go in before formats, since a cell formatted as text would not take a formula.
  onProgress({ fraction: 0.3, step: "Writing formulas" });
  await writeInBatches(
    context,
    plan.sheets.map(({ name, cells }) => ({ sheet: name, cells })),
  );
  await context.sync();

  onProgress({ fraction: 0.65, step: "Formatting" });
  let queuedStyles = 0;
  for (const planned of plan.sheets) {
    if (queuedStyles > 0 && queuedStyles + planned.styles.length > MAX_STYLES_PER_REQUEST) {
      // eslint-disable-next-line office-addins/no-context-sync-in-loop -- requests are limited in size
      await context.sync();
      queuedStyles = 0;
    }
    queuedStyles += planned.styles.length;
    formatCells(sheetNamed(planned.name), planned);
    addRules(sheetNamed(planned.name), planned);
  }
  application.calculate("Recalculate"); // in case calculation is set to manual
  names.getItem(UNFINISHED).delete();
  await context.sync();
}

/** A chart is never worth the workbook, so one that fails is only named. */
async function drawCharts({ sheets }: WorkbookPlan): Promise<string> {
  const unfinished: string[] = [];
  await attempt(async (context) => {
    for (const { name, charts } of sheets) {
      for (const chart of charts) {
        if (!(await drawChart(context, name, chart)))
          unfinished.push(`"${chart.title}" on ${name}`);
      }
    }
  });
  const list = new Intl.ListFormat("en-GB").format(unfinished);
  return list && `Excel could not finish every chart: ${list}. The figures are not affected.`;
}

/** What needs the focus goes last, so that losing it costs the least. */
async function setUpViews(context: Excel.RequestContext, { sheets }: WorkbookPlan) {
  const { worksheets } = context.workbook;
  for (const { name, hidden, print } of sheets) {
    if (hidden) worksheets.getItem(name).visibility = "Hidden";
    else setUpPage(worksheets.getItem(name), print);
  }
  for (const planned of sheets) {
    if (!planned.hidden) setUpView(worksheets.getItem(planned.name), planned);
  }
  if (sheets[0]) worksheets.getItem(sheets[0].name).activate();
  await context.sync();
}

async function checkRoomFor(context: Excel.RequestContext, plan: WorkbookPlan): Promise<Inventory> {
  const { protection, tables } = context.workbook;
  protection.load("protected");
  tables.load("items/name");
  const inventory = await takeInventory(context, () => false);

  if (inventory.has(UNFINISHED)) {
    throw new InputError("This workbook holds an unfinished build. Discard that first.");
  }
  if (inventory.has(STAMP_NAMES.formatVersion)) {
    throw new InputError("This workbook already holds a sizing. Build in a new workbook.");
  }
  if (protection.protected) {
    throw new InputError(
      "This workbook is protected, so sheets cannot be added. Turn off Review > Protect Workbook, or build in a new workbook.",
    );
  }
  // Tables and ranges share one set of names.
  const tableNames = tables.items.map(({ name }) => name.toLowerCase());
  const isTaken = (name: string) => inventory.has(name) || tableNames.includes(name.toLowerCase());
  refuseClash(
    "a sheet",
    plan.sheets.flatMap(({ name }) => inventory.sheet(name)?.name ?? []),
  );
  refuseClash("a range or table", [...plan.names.keys()].filter(isTaken));
  return inventory;
}

function refuseClash(kind: string, taken: string[]) {
  if (taken.length === 0) return;
  const list = new Intl.ListFormat("en-GB").format(taken.slice(0, 5).map((name) => `"${name}"`));
  throw new InputError(
    `This workbook already has ${kind} named ${list}, which the sizing needs. Rename yours, or build in a new workbook.`,
  );
}
