import type { Area, PlannedCell } from "../../../src/workbook/plan";
import { asEntry, type Entries } from "../cell-content";
import { rangeAt } from "../session";

/** The smallest area that holds some cells. */
export function boundsOf(cells: PlannedCell[]): Area {
  const [rows, columns] = [cells.map(({ row }) => row), cells.map(({ column }) => column)];
  const [row, column] = [Math.min(...rows), Math.min(...columns)];
  return {
    row,
    column,
    rows: Math.max(...rows) - row + 1,
    columns: Math.max(...columns) - column + 1,
  };
}

/** Writes cells as one block, which leaves the cells between them alone. */
export function writeCells(sheet: Excel.Worksheet, cells: PlannedCell[]) {
  if (cells.length === 0) return;
  const block = boundsOf(cells);
  const entries: Entries = Array.from({ length: block.rows }, () =>
    Array.from({ length: block.columns }, () => null),
  );
  for (const { row, column, formula, value } of cells) {
    const entry = formula === undefined ? asEntry(value ?? "") : `=${formula}`;
    entries[row - block.row]?.splice(column - block.column, 1, entry);
  }
  rangeAt(sheet, block).formulas = entries;
}
