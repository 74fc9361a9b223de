/**
 * Deleting, renaming or moving a sheet clears Excel's undo history. So the Options sheet is added
 * once, as the last, and is then renewed in place.
 */

import { InputError } from "../../../src/refusal";
import { area } from "../../../src/workbook/address";
import { boundsOf, writeCells } from "../render/cells";
import {
  OPTIONS_RANGE,
  OPTIONS_SHEET_MARK,
  readKeptOptions,
  type KeptOption,
} from "../../../sizing/options/kept-options";
import { OPTIONS_SHEET, planOptionsSheet } from "../../../sizing/options/sheet";
import { asCells } from "../cell-content";
import { failureFrom, NOTHING_CHANGED } from "../failure";
import { requireUnfiltered } from "../filters";
import { findUsedAreas, takeInventory, type Inventory } from "../inventory";
import type { ComparedOptions } from "../port";
import { drawChart } from "../render/charts";
import { formatCells } from "../render/formats";
import { setUpPage, setUpView } from "../render/view";
import { asOneUndoStep, inExcel, rangeAt, rangeIn, succeeds, tidyUp } from "../session";

const LEFT_UNFINISHED = "The Options sheet may be unfinished. Choose Renew now.";
const NAMES = [OPTIONS_RANGE, OPTIONS_SHEET_MARK];

type Context = Excel.RequestContext;
type PlannedOptions = ReturnType<typeof planOptionsSheet>;

/** Queues a read of the stored options. After the next sync, the result gives them. */
export function queueOptionsRead(context: Context, inventory: Inventory): () => KeptOption[] {
  const place = inventory.areaOf(OPTIONS_RANGE);
  const cells = place && rangeIn(context, place).load("values");
  return () => readKeptOptions(cells && asCells(cells.values));
}

export const writeOptions = (kept: ComparedOptions) =>
  kept.options.length > 0
    ? asOneUndoStep(NOTHING_CHANGED, (context) => renewOptionsSheet(context, kept))
    : inExcel(NOTHING_CHANGED, removeOptionsSheet);

/** The new contents go in above the old, and are complete before those go. */
export async function renewOptionsSheet(context: Context, kept: ComparedOptions) {
  const { inventory, old } = await findOptionsSheet(context, (found) => !found);
  const name = old ?? freeSheetName(inventory);
  const planned = planOptionsSheet({ ...kept, date: new Date() }, name);
  const { row, rows } = boundsOf(planned.sheet.cells);
  const height = row + rows;
  const usedAreas = findUsedAreas(context, old ? [old] : []);
  await requireUnfiltered(context, old ? [{ sheet: old }] : []);
  const [used] = usedAreas();

  const sheet = old
    ? context.workbook.worksheets.getItem(old)
    : context.workbook.worksheets.add(name);
  if (old) entireRows(sheet, 0, height).insert("Down").untrack();
  await context.sync();
  try {
    writeCells(sheet, planned.sheet.cells);
    formatCells(sheet, planned.sheet);
    await context.sync();
  } catch (error) {
    const isTidy = await tidyUp((tidying) => {
      const written = tidying.workbook.worksheets.getItem(name);
      if (old) entireRows(written, 0, height).delete("Up");
      else written.delete();
      return tidying.sync();
    });
    throw failureFrom(error, isTidy ? NOTHING_CHANGED : LEFT_UNFINISHED);
  }

  const oldRows = used && { row: height, rows: used.row + used.rows };
  const swap = (swapping: Context) => dropOldContents(swapping, planned, oldRows);
  try {
    await swap(context);
  } catch (error) {
    // A name may be gone by now, so a swap that was cut short is finished, not undone.
    if (!(await tidyUp(swap))) throw failureFrom(error, LEFT_UNFINISHED);
  }
  for (const chart of planned.sheet.charts) await drawChart(context, name, chart);
  setUpPage(sheet, planned.sheet.print);
  setUpView(sheet, planned.sheet);
  await succeeds(context.sync());
}

const entireRows = (sheet: Excel.Worksheet, row: number, rows: number) =>
  rangeAt(sheet, area(row, 0, rows))
    .getEntireRow()
    .untrack();

/** Gives the names to the new contents. It can be run twice. */
async function dropOldContents(
  context: Context,
  planned: PlannedOptions,
  oldRows?: { row: number; rows: number },
) {
  const { worksheets, names } = context.workbook;
  const sheet = worksheets.getItem(planned.sheet.name);
  const charts = sheet.charts.load("items/name");
  const inventory = await takeInventory(context, () => false);
  for (const [name, place] of planned.names) {
    if (inventory.has(name)) names.getItem(name).delete();
    names.add(name, rangeAt(sheet, place));
  }
  for (const chart of charts.items) chart.delete();
  if (oldRows) entireRows(sheet, oldRows.row, oldRows.rows).delete("Up");
  await context.sync();
}

async function removeOptionsSheet(context: Context) {
  const { worksheets, names } = context.workbook;
  const { inventory, old } = await findOptionsSheet(context, Boolean);
  if (old) worksheets.getItem(old).delete();
  for (const name of NAMES.filter((each) => inventory.has(each))) names.getItem(name).delete();
  await context.sync();
}

/** Never a sheet to which only the title was moved, since the sheet that is found gets emptied. */
async function findOptionsSheet(context: Context, changesSheets: (old?: string) => boolean) {
  const protection = context.workbook.protection.load("protected");
  const inventory = await takeInventory(context, (name) => NAMES.includes(name));
  const titled = inventory.areaOf(OPTIONS_SHEET_MARK)?.sheet;
  const storing = inventory.areaOf(OPTIONS_RANGE)?.sheet ?? titled;
  const old = storing === titled ? titled : undefined;
  if (protection.protected && changesSheets(old)) {
    throw new InputError(
      "This workbook is protected, so the Options sheet cannot be written. Turn off Review > Protect Workbook, then try again.",
    );
  }
  inventory.requireUnprotected([old]);
  return { inventory, old };
}

function freeSheetName(inventory: Inventory): string {
  let name = OPTIONS_SHEET;
  for (let number = 2; inventory.sheet(name); number++) name = `${OPTIONS_SHEET} ${number}`;
  return name;
}
