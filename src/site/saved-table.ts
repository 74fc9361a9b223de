/** Finds the rows of an input table in a workbook's named ranges. */

import { InputError, quote } from "../refusal";
import type { CellValue } from "../workbook/plan";
import { INPUT_TABLES, namedColumnKey, type TableId } from "./input-tables";
import {
  beneathName,
  CLOSING_NOTE,
  columnRangeName,
  namedColumnFields,
  sheetFields,
  type NamedValues,
} from "./state-names";
import { nameKey } from "./tables/table";

export interface SavedColumn {
  /** The defined name of its range. */
  range: string;
  /** Its key in a flat row. A named column's holds the heading that it has now. */
  key: string;
}

export interface TableBody {
  columns: SavedColumn[];
  /** How many rows of each range come before the body: 1 for a header, or 0. */
  firstRow: number;
  /** A row of cells for each row of the body, in the order of `columns`. */
  cells: CellValue[][];
  /** Its header or its closing row was deleted or moved, so the sheet gives no answer. */
  isDamaged: boolean;
  /** The labels of its columns that were deleted, which are read as blank. */
  lostColumns: string[];
}

/** `values` holds only the ranges that the workbook was built with, and `lost` names the rest. */
export function findTableBody(
  table: TableId,
  values: NamedValues,
  format: number,
  lost: string[],
): TableBody | undefined {
  const found = sheetFields(table).flatMap((field) => {
    const range = columnRangeName(table, field);
    const cells = values.get(range)?.map(([cell]) => cell ?? "");
    return cells ? [{ field, range, cells }] : [];
  });
  const [names] = found;
  if (!names) return undefined;

  const { title, fields } = INPUT_TABLES[table];
  const length = Math.max(...found.map(({ cells }) => cells.length));
  const isAnchored = format > 1;
  if (isAnchored && found.some(({ cells }) => cells.length !== length)) {
    throw new InputError(
      `The columns of the ${title} table no longer line up, because cells were inserted or deleted in only some of them. Undo that, and insert or delete whole rows.`,
    );
  }
  const hasHeader = isAnchored && names.cells[0] === fields.name.label;
  const hasClosingRow = isAnchored && names.cells.at(-1) === CLOSING_NOTE;
  const firstRow = hasHeader ? 1 : 0;
  const rows = Array.from({ length: length - firstRow - (hasClosingRow ? 1 : 0) }, (_, row) =>
    found.map(({ cells }) => cells[firstRow + row] ?? ""),
  );

  const columns = found.map(({ field, range, cells }) => {
    const heading = hasHeader ? String(cells[0]).trim() : "";
    const isNamed = namedColumnFields(table).includes(field);
    return { range, key: isNamed ? namedColumnKey(table, heading) : field, heading };
  });
  refuseRepeatedHeadings(columns.filter((_, index) => rows.some((row) => row[index] !== "")));
  return {
    columns: columns.map(({ range, key }) => ({ range, key })),
    firstRow,
    // Sorting may carry the closing row in among the others.
    cells: rows.map((row) => (row[0] === CLOSING_NOTE ? row.map(() => "") : row)),
    isDamaged: isAnchored && !(hasHeader && hasClosingRow),
    lostColumns: sheetFields(table)
      .filter((field) => lost.includes(columnRangeName(table, field)))
      .map((field) => fields[field]?.label ?? "a group's own counts"),
  };
}

/** The ranges that a site can be read without. */
export const optionalColumns = (table: TableId) =>
  sheetFields(table)
    .filter((field) => field !== "name" && !INPUT_TABLES[table].fields[field]?.isNeeded)
    .map((field) => columnRangeName(table, field));

/** A sentence for each fault in a table's shape. */
export function describeTableDamage(table: TableId, body: Omit<TableBody, "cells">): string[] {
  const { title } = INPUT_TABLES[table];
  return [
    ...(body.isDamaged
      ? [`The header or the closing row of the ${title} table was deleted or moved.`]
      : []),
    ...[...new Set(body.lostColumns)].map(
      (label) => `The ${title} table has lost a column (${label}), which is read as blank.`,
    ),
  ];
}

/** The sheet withholds its answer for such a row, so a site without it would size too little. */
export function refuseRowBeneath(table: TableId, values: NamedValues): void {
  const typed = values
    .get(beneathName(table))
    ?.flat()
    .find((cell) => cell !== "");
  if (typed === undefined) return;
  throw new InputError(
    `${quote(typed)} is typed beneath the ${INPUT_TABLES[table].title} table, where it is not counted. Move it above the closing row, or clear it.`,
  );
}

function refuseRepeatedHeadings(filled: { key: string; heading: string }[]): void {
  const keys = filled.map(({ key }) => nameKey(key));
  const repeated = filled.find((_, index) => keys.indexOf(keys[index] ?? "") !== index);
  if (!repeated) return;
  throw new InputError(
    `Two columns of own counts are headed ${quote(repeated.heading)}. Give each the name of a different group.`,
  );
}
