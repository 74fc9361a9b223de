/**
 * Apply inserts rows and fills them over several requests, and changes the inputs in one last
 * request. Until then a defined name lists the insertions, so that they can be taken out again.
 */

import { InputError } from "../../../src/refusal";
import { area } from "../../../src/workbook/address";
import { requireUnfiltered } from "../filters";
import { takeInventory, type Inventory } from "../inventory";
import { rangeIn } from "../session";
import type { Insertion } from "../sync/insertion";

export const UNFINISHED_APPLY = "sizerUnfinishedApply";

export const entireRows = (
  context: Excel.RequestContext,
  { sheet, row, rows }: Omit<Insertion, "name">,
) =>
  rangeIn(context, { ...area(row, 0, rows), sheet })
    .getEntireRow()
    .untrack();

/** For each insertion: its table's name and rows, the row within it, and how many are added. */
export function markUnfinished(
  context: Excel.RequestContext,
  insertions: Insertion[],
  inventory: Inventory,
) {
  const entries = insertions.map(({ name, row, rows }) => {
    const table = inventory.areaOf(name) ?? area(0, 0);
    return `"${name} ${table.rows} ${row - table.row} ${rows} "`;
  });
  // Excel takes no text of over 255 characters in a formula.
  context.workbook.names.add(UNFINISHED_APPLY, `=${entries.join("&")}`);
}

export function refuseUnfinishedApply(inventory: Inventory) {
  if (!inventory.has(UNFINISHED_APPLY)) return;
  throw new InputError(
    "An Apply is under way in another pane, or did not finish. If nobody else is working here, choose Look again to roll it back.",
  );
}

/** Each table's length tells whether it got its rows, so this can be cut short and run again. */
export async function rollBackInsertions(context: Excel.RequestContext) {
  const inventory = await takeInventory(context);
  const marker = inventory.formulaOf(UNFINISHED_APPLY);
  if (marker === undefined) return;
  const made = [...marker.matchAll(/"(\w+) (\d+) (\d+) (\d+) "/g)].flatMap(
    ([, name, ...counts]) => {
      const [before = 0, down = 0, rows = 0] = counts.map(Number);
      const table = inventory.areaOf(name ?? "");
      return table?.rows === before + rows ? [{ ...table, row: table.row + down, rows }] : [];
    },
  );
  inventory.requireUnprotected(made.map(({ sheet }) => sheet));
  await requireUnfiltered(context, made);

  context.workbook.application.suspendApiCalculationUntilNextSync();
  for (const rows of made.sort((a, b) => b.row - a.row)) entireRows(context, rows).delete("Up");
  context.workbook.names.getItem(UNFINISHED_APPLY).delete();
  await context.sync();
}
