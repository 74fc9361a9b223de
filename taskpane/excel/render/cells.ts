import type { Area, PlannedCell } from "../../../src/workbook/plan";
import { asEntry, type Entries } from "../cell-content";
import { rangeAt } from "../session";

/** Excel on the web takes 5 MB in a request. Counted in characters, which may be 3 bytes each. */
const MAX_BATCH_LENGTH = 1_200_000;
/** What a cell adds besides its content: quotes, commas and the gaps beside it. */
const CELL_OVERHEAD = 30;
/** A longer gap between cells costs more than a second block does. */
const MAX_GAP_ROWS = 20;

/** The smallest area that holds some cells. */
export function boundsOf(cells: PlannedCell[]): Area {
  const span = (indexes: number[]) => {
    const first = indexes.reduce((a, b) => Math.min(a, b));
    return [first, indexes.reduce((a, b) => Math.max(a, b)) - first + 1] as const;
  };
  const [row, rows] = span(cells.map((cell) => cell.row));
  const [column, columns] = span(cells.map((cell) => cell.column));
  return { row, column, rows, columns };
}

const entryOf = ({ formula, value = "" }: PlannedCell) =>
  formula === undefined ? asEntry(value) : `=${formula}`;

/** Writes cells as one block, which leaves the cells between them alone. */
export function writeCells(sheet: Excel.Worksheet, cells: PlannedCell[]) {
  if (cells.length === 0) return;
  const block = boundsOf(cells);
  const entries: Entries = Array.from({ length: block.rows }, () =>
    Array.from({ length: block.columns }, () => null),
  );
  for (const cell of cells) {
    entries[cell.row - block.row]?.splice(cell.column - block.column, 1, entryOf(cell));
  }
  rangeAt(sheet, block).formulas = entries;
}

/** Cells that lie close together on one sheet. */
export interface CellBlock {
  sheet: string;
  cells: PlannedCell[];
}

/** Splits cells into blocks, and groups the blocks into batches that each fit in one request. */
export function batchCells(cellsBySheet: CellBlock[]): CellBlock[][] {
  let batch: CellBlock[] = [];
  const batches = [batch];
  let length = 0;
  for (const { sheet, cells } of cellsBySheet) {
    let block: PlannedCell[] = [];
    for (const cell of [...cells].sort((a, b) => a.row - b.row)) {
      if (length > MAX_BATCH_LENGTH) {
        [batch, block, length] = [[], [], 0];
        batches.push(batch);
      }
      if (cell.row - (block.at(-1)?.row ?? cell.row) > MAX_GAP_ROWS) block = [];
      if (block.length === 0) batch.push({ sheet, cells: block });
      block.push(cell);
      length += String(entryOf(cell)).length + CELL_OVERHEAD;
    }
  }
  return batches;
}

/** Syncs between batches, and leaves the last one queued for the caller's next sync. */
export async function writeInBatches(
  context: Excel.RequestContext,
  cellsBySheet: CellBlock[],
  onProgress?: (share: number) => void,
) {
  const { worksheets, application } = context.workbook;
  const batches = batchCells(cellsBySheet);
  for (const [index, batch] of batches.entries()) {
    // eslint-disable-next-line office-addins/no-context-sync-in-loop -- requests are limited in size
    if (index > 0) await context.sync();
    onProgress?.(index / batches.length);
    application.suspendApiCalculationUntilNextSync();
    for (const { sheet, cells } of batch) writeCells(worksheets.getItem(sheet), cells);
  }
}
