/** The part of Apply that changes figures. It is done whole, or undone. */

import { isFormula, asCells } from "../cell-content";
import { failureFrom, NOTHING_CHANGED } from "../failure";
import type { Inventory } from "../inventory";
import type { OnProgress } from "../port";
import { batchCells, boundsOf, writeCells, writeInBatches, type CellBlock } from "../render/cells";
import { merge } from "../render/formats";
import { rangeIn, TIDYING_UP, tidyUp } from "../session";
import type { UpdatePlan } from "../sync/plan-update";
import type { SheetCell, Snapshot } from "../sync/snapshot";
import {
  entireRows,
  markUnfinished,
  rollBackInsertions,
  UNFINISHED_APPLY,
} from "./unfinished-apply";

const LEFT_PART_WAY =
  "The changes so far could not be undone. Check the inputs before you rely on the sheets.";
/** Excel adjusts every formula for each insertion, so progress is shown between a few. */
const INSERTIONS_PER_REQUEST = 8;

type Context = Excel.RequestContext;

interface Setting {
  inventory: Inventory;
  snapshot: Snapshot;
  onProgress: OnProgress;
}

export async function writePlan(context: Context, plan: UpdatePlan, setting: Setting) {
  const grows = plan.insertions.length > 0;
  let overwritten: SheetCell[] = [];
  try {
    if (grows) await grow(context, plan, setting);
    setting.onProgress({ fraction: 0.7, step: "Writing the changes" });
    overwritten = await readCells(context, plan.changedCells, setting.snapshot);
    // Fails before anything is written, if another pane has rolled the new rows back meanwhile.
    if (grows) requireMarker(context);
    writeAtOnce(context, plan.changedCells);
    if (grows) context.workbook.names.getItem(UNFINISHED_APPLY).delete();
    await context.sync();
  } catch (error) {
    setting.onProgress(TIDYING_UP);
    const isTidy = await tidyUp(async (tidying) => {
      // Without the marker, the rows of these cells are no longer known.
      if (grows && overwritten.length > 0) requireMarker(tidying);
      writeAtOnce(tidying, overwritten);
      await rollBackInsertions(tidying);
    });
    throw failureFrom(error, isTidy ? NOTHING_CHANGED : LEFT_PART_WAY);
  }
}

const requireMarker = (context: Context) =>
  context.workbook.names.getItem(UNFINISHED_APPLY).load("name");

async function grow(context: Context, plan: UpdatePlan, { inventory, onProgress }: Setting) {
  const { insertions, newCells, merges } = plan;
  const { worksheets, application } = context.workbook;
  markUnfinished(context, insertions, inventory);
  for (let done = 0; done < insertions.length; done += INSERTIONS_PER_REQUEST) {
    onProgress({ fraction: 0.2 + (0.3 * done) / insertions.length, step: "Adding rows" });
    application.suspendApiCalculationUntilNextSync();
    for (const rows of insertions.slice(done, done + INSERTIONS_PER_REQUEST)) {
      entireRows(context, rows).insert("Down").untrack();
    }
    // eslint-disable-next-line office-addins/no-context-sync-in-loop -- to show progress
    await context.sync();
  }
  await writeInBatches(context, bySheet(newCells), (share) =>
    onProgress({ fraction: 0.5 + 0.2 * share, step: "Writing the new rows' formulas" }),
  );
  for (const name of new Set(merges.map(({ sheet }) => sheet))) {
    merge(
      worksheets.getItem(name),
      merges.filter(({ sheet }) => sheet === name),
    );
  }
}

function bySheet(cells: SheetCell[]): CellBlock[] {
  const sheets = new Set(cells.map(({ sheet }) => sheet));
  return [...sheets].map((sheet) => ({
    sheet,
    cells: cells.filter((cell) => cell.sheet === sheet),
  }));
}

/** In one request, which Excel finishes even if the pane is closed. */
function writeAtOnce(context: Context, cells: SheetCell[]) {
  const { worksheets, application } = context.workbook;
  application.suspendApiCalculationUntilNextSync();
  for (const block of batchCells(bySheet(cells)).flat()) {
    writeCells(worksheets.getItem(block.sheet), block.cells);
  }
  application.calculate("Recalculate"); // in case calculation is set to manual
}

/** What some cells hold, now that Excel has adjusted their formulas. */
async function readCells(context: Context, wanted: SheetCell[], { values }: Snapshot) {
  const blocks = batchCells(bySheet(wanted))
    .flat()
    .map(({ sheet, cells }) => {
      const bounds = { ...boundsOf(cells), sheet };
      return { cells, bounds, range: rangeIn(context, bounds).load("formulas") };
    });
  await context.sync();

  // An input may be text that starts with "=".
  const inputs = new Set([...values.values()].flat(2));
  return blocks.flatMap(({ cells, bounds, range }) =>
    cells.map(({ row, column }): SheetCell => {
      const value = asCells(range.formulas)[row - bounds.row]?.[column - bounds.column];
      const held = isFormula(value) && !inputs.has(value) ? { formula: value.slice(1) } : { value };
      return { sheet: bounds.sheet, row, column, ...held };
    }),
  );
}
