/**
 * Results are listed by position, so a row's subject changes when one above it comes or goes. A tie
 * is something of the user's that is meant for a subject: a note, a comment or a reference.
 */

import type { CellValue, SheetArea } from "../../../src/workbook/plan";
import { isFormula } from "../cell-content";
import { referencesIn } from "../formula/references";
import type { Match } from "./examine";
import { placeArea } from "./layout";
import type { Position, SheetCell, Snapshot } from "./snapshot";

/** The body of a growing table of results, where it stands today. */
export interface ResultTable extends SheetArea {
  name: string;
  sizedBy: string;
}

export interface Tie {
  /** A comment or a changed formula of ours is "pinned": it cannot be moved. */
  kind: "note" | "pinned" | "reference";
  cell: Position;
  content: CellValue;
  /** Which of the formula's references it is. */
  index?: number;
  table: ResultTable;
  /** Counted from the table's first row. One end of a range may lie outside the table. */
  top: number;
  bottom: number;
}

export function findTies(match: Match, { formulasElsewhere }: Snapshot): Tie[] {
  const tables = match.plan.sheets.flatMap(({ name: sheet, growingTables }) =>
    growingTables
      .filter(({ keys }) => keys.length > 0)
      .map(({ name, sizedBy, area }) => ({
        ...placeArea({ ...area, sheet }, match.layout),
        name,
        sizedBy,
      })),
  );
  const beside = (kind: Tie["kind"], { sheet, row, column, value = "" }: SheetCell) =>
    tables
      .filter((table) => hasRow(table, sheet, row))
      .map((table): Tie => {
        const [cell, top] = [{ sheet, row, column }, row - table.row];
        return { kind, cell, content: value, table, top, bottom: top };
      });
  const isNote = ({ value }: SheetCell) => !isFormula(value) || referencesIn(value).length === 0;
  return [
    ...match.addedCells.filter(isNote).flatMap((cell) => beside("note", cell)),
    ...match.pinnedCells.flatMap((cell) => beside("pinned", cell)),
    ...[...match.addedCells, ...formulasElsewhere].flatMap((cell) => referenceTies(cell, tables)),
  ];
}

const hasRow = (table: ResultTable, sheet: string, row: number) =>
  table.sheet === sheet && row >= table.row && row < table.row + table.rows;

function referenceTies({ value, ...cell }: SheetCell, tables: ResultTable[]): Tie[] {
  if (!isFormula(value)) return [];
  const home = tables.find((table) => hasRow(table, cell.sheet, cell.row));
  return referencesIn(value).flatMap(({ sheet = cell.sheet, range }, index) =>
    tables
      .filter((table) => hasRow(table, sheet, range.top) || hasRow(table, sheet, range.bottom))
      // Beside a table, a relative reference is meant for whatever comes into that row.
      .filter(({ sizedBy }) => sizedBy !== home?.sizedBy || (range.$top && range.$bottom))
      .map((table): Tie => {
        const [top, bottom] = [range.top - table.row, range.bottom - table.row];
        return { kind: "reference", cell, content: value, index, table, top, bottom };
      }),
  );
}
