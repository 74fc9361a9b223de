import type { Site } from "../../../src/site/site";
import { area } from "../../../src/workbook/address";
import type { CellValue, SheetArea } from "../../../src/workbook/plan";
import { asCells, isFormula } from "../cell-content";
import { failureFrom, NOTHING_CHANGED } from "../failure";
import { takeInventory, type Inventory } from "../inventory";
import type { Sizing, UpdateOptions, UpdateOutcome } from "../port";
import { batchCells, boundsOf, writeInBatches, type CellBlock } from "../render/cells";
import { merge } from "../render/formats";
import { fitToPages, raiseRows } from "../render/view";
import { attempt, inExcel, rangeIn, TIDYING_UP, tidyUp } from "../session";
import { rowAfter } from "../sync/insertion";
import { inWorker } from "../sync/in-worker";
import type { UpdatePlan } from "../sync/plan-update";
import { findStranded, moveNotes } from "../sync/result-notes";
import type { SheetCell } from "../sync/snapshot";
import { takeSnapshot } from "./take-snapshot";

const LEFT_PART_WAY =
  "The changes so far could not be undone. Check the inputs before you rely on the sheets.";
const NOT_TIDIED =
  "The inputs are written, but Excel did not finish tidying up. Removed rows may have left blank ones, notes beside results may not have moved with them, and long text may be cut off.";
const NOT_READ_BACK = "Your changes were written, but the pane could not read them back.";

type Context = Excel.RequestContext;

export const update = (base: Sizing, site: Site, options: UpdateOptions = {}) =>
  inExcel(NOTHING_CHANGED, async (context): Promise<UpdateOutcome> => {
    const { savedNames, onProgress = () => {} } = options;
    onProgress({ fraction: 0, step: "Checking the workbook" });
    const inventory = await takeInventory(context);
    const snapshot = await takeSnapshot(context, inventory);
    const { sizing, plan } = await inWorker((jobs) =>
      jobs.planUpdate(snapshot, base, site, savedNames),
    );
    if (!plan) return { applied: false, sizing };
    if (plan.changedCells.length === 0 && plan.insertions.length === 0) {
      return { applied: true, sizing };
    }

    const labelsBefore = plan.notedTables.map(({ before }) => loadValues(context, before));
    let overwritten: SheetCell[] = [];
    try {
      onProgress({ fraction: 0.3, step: "Making room" });
      overwritten = await insertRows(context, plan);
      onProgress({ fraction: 0.5, step: "Writing the changes" });
      await write(context, [...plan.newCells, ...plan.changedCells], plan.merges);
    } catch (error) {
      onProgress(TIDYING_UP);
      const isTidy = await tidyUp((tidying) => undo(tidying, plan, overwritten, inventory));
      throw failureFrom(error, isTidy ? NOTHING_CHANGED : LEFT_PART_WAY);
    }

    onProgress({ fraction: 0.8, step: "Checking the result" });
    const labels = labelsBefore.map(({ values }) => asCells(values));
    const warnings: string[] = [];
    const isFinished = await attempt(async (finishing) => {
      const stranded = await finish(finishing, plan, labels);
      if (stranded.length > 0) warnings.push(describeStranded(stranded));
    });
    const updated = await readBack();
    const isFitted = await attempt(async (fitting) =>
      raiseRows(fitting, await inWorker((jobs) => jobs.findTallRowsIn(updated.snapshot))),
    );
    if (!isFinished || !isFitted) warnings.push(NOT_TIDIED);
    onProgress({ fraction: 1, step: "Done" });
    return {
      applied: true,
      sizing: updated.sizing,
      ...(warnings.length > 0 && { warning: warnings.join(" ") }),
    };
  });

const describeStranded = (addresses: string[]) =>
  `Rows of results have moved, and your comments and changed formulas cannot move with them. Check ${addresses.join(", ")}.`;

const loadValues = (context: Context, place: SheetArea) => rangeIn(context, place).load("values");

const entireRows = (context: Context, { sheet, row, rows }: UpdatePlan["deletions"][number]) =>
  rangeIn(context, { ...area(row, 0, rows), sheet })
    .getEntireRow()
    .untrack();

function bySheet(cells: SheetCell[]): CellBlock[] {
  const sheets = new Set(cells.map(({ sheet }) => sheet));
  return [...sheets].map((sheet) => ({
    sheet,
    cells: cells.filter((cell) => cell.sheet === sheet),
  }));
}

/** Returns what the cells that are to change hold, now that Excel has adjusted their formulas. */
async function insertRows(context: Context, plan: UpdatePlan): Promise<SheetCell[]> {
  for (const insertion of plan.insertions) entireRows(context, insertion).insert("Down").untrack();
  const blocks = batchCells(bySheet(plan.changedCells))
    .flat()
    .map(({ sheet, cells }) => {
      const bounds = { ...boundsOf(cells), sheet };
      return { cells, bounds, range: rangeIn(context, bounds).load("values, formulas") };
    });
  await context.sync();

  return blocks.flatMap(({ cells, bounds, range }) =>
    cells.map(({ row, column }) => {
      const [content, value] = [range.formulas, range.values].map(
        (rows) => asCells(rows)[row - bounds.row]?.[column - bounds.column],
      );
      const held = isFormula(content, value) ? { formula: content.slice(1) } : { value };
      return { sheet: bounds.sheet, row, column, ...held };
    }),
  );
}

async function write(context: Context, cells: SheetCell[], merges: SheetArea[] = []) {
  const { worksheets, application } = context.workbook;
  await writeInBatches(context, bySheet(cells));
  for (const name of new Set(merges.map(({ sheet }) => sheet))) {
    merge(
      worksheets.getItem(name),
      merges.filter(({ sheet }) => sheet === name),
    );
  }
  application.calculate("Recalculate"); // in case calculation is set to manual
  await context.sync();
}

/** A batch may have failed part-way, so each table's length tells whether it got its rows. */
async function undo(context: Context, plan: UpdatePlan, cells: SheetCell[], before: Inventory) {
  if (cells.length > 0) await write(context, cells);
  if (plan.insertions.length === 0) return;
  const now = await takeInventory(context);
  const made = plan.insertions.filter(
    ({ name }) => now.areaOf(name)?.rows !== before.areaOf(name)?.rows,
  );
  for (const insertion of made) {
    const above = made.filter((other) => other.sheet === insertion.sheet && other !== insertion);
    entireRows(context, { ...insertion, row: rowAfter(above, insertion.row) }).delete("Up");
  }
  await context.sync();
}

/**
 * The steps that change no figure, and so need not be undone if one fails. Returns the addresses of
 * the user's cells that now stand beside another row's results.
 */
async function finish(context: Context, plan: UpdatePlan, labelsBefore: CellValue[][][]) {
  const { worksheets, application } = context.workbook;
  for (const { sheet, print } of plan.pages) fitToPages(worksheets.getItem(sheet), print);
  for (const rows of plan.deletions) entireRows(context, rows).delete("Up");
  if (plan.deletions.length > 0) application.calculate("Recalculate");
  const labelsAfter = plan.notedTables.map(({ after }) => loadValues(context, after));
  await context.sync();

  const tables = plan.notedTables.map((table, index) => {
    const [before = [], after] = [labelsBefore[index], asCells(labelsAfter[index]?.values ?? [])];
    return { table, labels: { before, after } };
  });
  const notes = tables.flatMap(({ table, labels }) => moveNotes(table, labels, plan.renames));
  if (notes.length > 0) await write(context, notes);
  return tables.flatMap(({ table, labels }) => findStranded(table, labels, plan.renames));
}

/** The changes stand by now, so a failure here is worth a second try. */
function readBack() {
  const read = () =>
    Excel.run({ delayForCellEdit: true }, async (context) => {
      const snapshot = await takeSnapshot(context, await takeInventory(context));
      return { snapshot, sizing: await inWorker((jobs) => jobs.describe(snapshot)) };
    });
  return read()
    .catch(read)
    .catch((error: unknown) => {
      throw failureFrom(error, NOT_READ_BACK);
    });
}
