/** How many rows a workbook's tables have, and how many a site needs. */

import { TABLE_IDS, type TableId } from "../../../src/site/input-tables";
import type { SavedState } from "../../../src/site/saved-state";
import { newSite, type Site } from "../../../src/site/site";
import type { NamedValues } from "../../../src/site/state-names";
import { stampedRows } from "../../../src/workbook/intact-tables";
import type { Sizes } from "../../../src/workbook/layout";
import {
  isTypedRowsKey,
  scannedRowsKey,
  typedRowsKey,
} from "../../../workbook-templates/source/common/input-table";
import { SUMMARY_ROWS } from "../../../workbook-templates/source/common/vocabulary";
import { sizesFor } from "../../../workbook-templates/source/build/plan-workbook";
import type { TemplateId } from "../../../workbook-templates/source/templates";

export const sizeKeysOf = (template: TemplateId) =>
  Object.keys(sizesFor(template, newSite(), false));

/** An input table has the rows of its range, and any other those that are stamped for it. */
export function readSizes(template: TemplateId, saved: SavedState, values: NamedValues): Sizes {
  const sizes: Sizes = {};
  for (const key of sizeKeysOf(template)) {
    const rows = stampedRows(values, key);
    if (rows !== undefined) sizes[key] = rows;
  }
  for (const table of TABLE_IDS) {
    const rows = saved.tables[table]?.rows;
    if (rows !== undefined) sizes[typedRowsKey(table)] = rows;
  }
  return sizes;
}

/** For each input table, how many rows lie down to its last used one, blank ones included. */
export type UsedDepths = Partial<Record<TableId, number>>;

export const usedDepthsOf = ({ tables }: SavedState): UsedDepths =>
  Object.fromEntries(TABLE_IDS.map((table) => [table, (tables[table]?.rowOf.at(-1) ?? -1) + 1]));

/** The rows that a site needs. The scan for rows in use has to reach past any blank ones. */
export function neededSizes(
  template: TemplateId,
  site: Site,
  depths: UsedDepths,
  hasSpares: boolean,
): Sizes {
  const sizes = sizesFor(template, site, hasSpares);
  for (const table of TABLE_IDS) {
    const scanned = sizes[scannedRowsKey(table)];
    if (scanned === undefined) continue;
    const blankRows = Math.max(0, (depths[table] ?? 0) - site[table].length);
    sizes[scannedRowsKey(table)] = scanned + blankRows;
  }
  return sizes;
}

/** The tables of formulas that are too short. An input table can always take another row. */
export const findShortKeys = (sizes: Sizes, needed: Sizes) =>
  Object.entries(needed)
    .filter(([key, rows]) => !isTypedRowsKey(key) && rows > (sizes[key] ?? Infinity))
    .map(([key]) => key);

/** Summary lists the locations that it has rows for, and its totals cover the others too. */
export const limitsAnswer = (key: string) => key !== SUMMARY_ROWS.size;
