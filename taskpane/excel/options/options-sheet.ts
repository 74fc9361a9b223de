import { InputError } from "../../../src/refusal";
import type { Comparison } from "../../../sizing/options/comparison";
import {
  OPTIONS_RANGE,
  OPTIONS_SHEET_MARK,
  readKeptOptions,
  type KeptOption,
} from "../../../sizing/options/kept-options";
import { OPTIONS_SHEET, planOptionsSheet, type Snapshot } from "../../../sizing/options/sheet";
import { asCells } from "../cell-content";
import { failureFrom, NOTHING_CHANGED } from "../failure";
import { takeInventory, type Inventory } from "../inventory";
import { writeCells } from "../render/cells";
import { startChart } from "../render/charts";
import { formatSheet } from "../render/formats";
import { inExcel, rangeAt, tidyUp } from "../session";

const LEFT_UNFINISHED =
  "The Options sheet may be there twice. Choose Renew now, then delete any copy.";

type PlannedOptions = ReturnType<typeof planOptionsSheet>;

/** Queues a read of the stored options. After the next sync, the result gives them. */
export function queueOptionsRead(
  context: Excel.RequestContext,
  inventory: Inventory,
): () => KeptOption[] {
  const place = inventory.areaOf(OPTIONS_RANGE);
  const cells = place && rangeAt(context.workbook.worksheets.getItem(place.sheet), place);
  cells?.load("values");
  return () => readKeptOptions(cells && asCells(cells.values));
}

/** The new sheet is complete before the old one goes, so that a failure loses no option. */
export const writeOptions = (options: KeptOption[], comparison: Comparison) =>
  inExcel(NOTHING_CHANGED, async (context) => {
    const protection = context.workbook.protection.load("protected");
    const inventory = await takeInventory(context);
    const old = findOptionsSheet(inventory);
    if (protection.protected) {
      throw new InputError(
        "This workbook is protected, so the Options sheet cannot be written. Turn off Review > Protect Workbook, then try again.",
      );
    }
    inventory.requireUnprotected([old]);

    const snapshot = { options, comparison, date: new Date() };
    const added = options.length > 0 ? await addSheet(context, inventory, snapshot) : undefined;
    const swap = (swapping: Excel.RequestContext) => swapSheets(swapping, old, added);
    try {
      await swap(context);
    } catch (error) {
      // The old sheet may be gone by now, so a swap that was cut short is finished, not undone.
      if (!(await tidyUp(swap))) throw failureFrom(error, LEFT_UNFINISHED);
    }
  });

/** Never a sheet to which only the title was moved, since the sheet that is found gets deleted. */
function findOptionsSheet(inventory: Inventory): string | undefined {
  const titled = inventory.areaOf(OPTIONS_SHEET_MARK)?.sheet;
  const storing = inventory.areaOf(OPTIONS_RANGE)?.sheet ?? titled;
  return storing === titled ? titled : undefined;
}

/** Gives the new sheet the names and the place of the old one. It can be run twice. */
async function swapSheets(context: Excel.RequestContext, old?: string, added?: PlannedOptions) {
  const { worksheets, names } = context.workbook;
  const active = worksheets.getActiveWorksheet().load("name");
  const inventory = await takeInventory(context);
  const indexOf = (name?: string) => inventory.sheets.findIndex((each) => each.name === name);

  for (const name of [OPTIONS_RANGE, OPTIONS_SHEET_MARK]) {
    if (inventory.formulaOf(name) !== undefined) names.getItem(name).delete();
    const place = added?.names.get(name);
    if (place) names.add(name, rangeAt(worksheets.getItem(place.sheet), place));
  }
  const sheet = added && worksheets.getItem(added.sheet.name);
  if (old && inventory.sheet(old)) {
    if (sheet) sheet.position = indexOf(old);
    if (active.name === old) sheet?.activate();
    worksheets.getItem(old).delete();
  }
  if (sheet && old) sheet.name = old;
  if (sheet && !old) sheet.position = indexOf(inventory.areaOf("sheet_Summary")?.sheet) + 1;
  await context.sync();
}

async function addSheet(context: Excel.RequestContext, inventory: Inventory, snapshot: Snapshot) {
  const name = freeSheetName(inventory);
  const planned = planOptionsSheet(snapshot, name);
  const { worksheets } = context.workbook;
  try {
    writeCells(worksheets.add(name), planned.sheet.cells);
    const chartFinishers = planned.sheet.charts.map((chart) => startChart(context, name, chart));
    await context.sync();
    formatSheet(worksheets.getItem(name), planned.sheet);
    for (const finishChart of chartFinishers) finishChart();
    await context.sync();
    return planned;
  } catch (error) {
    await tidyUp((tidying) => {
      tidying.workbook.worksheets.getItem(name).delete();
      return tidying.sync();
    });
    throw error;
  }
}

function freeSheetName(inventory: Inventory): string {
  let name = OPTIONS_SHEET;
  for (let number = 2; inventory.sheet(name); number++) name = `${OPTIONS_SHEET} ${number}`;
  return name;
}
