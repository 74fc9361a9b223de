import type { Area } from "../../../src/workbook/plan";

/** Covers the same cells with fewer areas, since Excel takes its time over each one. */
export const joinAreas = (areas: Area[]) => joinDown(joinDown(areas.map(turned)).map(turned));

/** Joins areas that have the same columns and lie one directly under another. */
export function joinDown(areas: Area[]): Area[] {
  const joined: Area[] = [];
  const inColumns = (a: Area, b: Area) => a.column - b.column || a.columns - b.columns;
  for (const next of [...areas].sort((a, b) => inColumns(a, b) || a.row - b.row)) {
    const last = joined.at(-1);
    if (last && inColumns(last, next) === 0 && last.row + last.rows === next.row)
      last.rows += next.rows;
    else joined.push({ ...next });
  }
  return joined;
}

const turned = ({ row, column, rows, columns }: Area): Area => ({
  row: column,
  column: row,
  rows: columns,
  columns: rows,
});
