/** Works out every edit that brings a workbook in step with a site. */

import { InputError } from "../../../src/refusal";
import { INPUT_TABLES, TABLE_IDS } from "../../../src/site/input-tables";
import type { Site } from "../../../src/site/site";
import { sizeCellName } from "../../../src/workbook/intact-tables";
import type { Sizes } from "../../../src/workbook/layout";
import {
  isTypedRowsKey,
  typedRowsKey,
} from "../../../workbook-templates/source/common/input-table";
import type { SavedNames, Sizing } from "../port";
import type { Arrangement } from "./arrange-rows";
import type { OpenWorkbook } from "./examine";
import { NO_GROWTH, planGrowth, type Growth } from "./grow";
import { siteInputEdits } from "./input-edits";
import { rowAfter, type Insertion } from "./insertion";
import { planTies } from "./plan-ties";
import { findShortKeys, neededSizes } from "./sizes";
import type { Position, SheetCell, TieMemory } from "./snapshot";
import {
  arrangeTable,
  findRenames,
  findSheetTable,
  tableEdits,
  type SheetTable,
} from "./table-edits";
import type { Recalled } from "./tie-memory";

/**
 * Insertions come first, lowest first, and every other row number counts them. Up to the deletions
 * all can be undone, and those only tidy up: their rows have been cleared by then.
 */
export interface UpdatePlan extends Growth {
  /** Lowest first. */
  deletions: { sheet: string; row: number; rows: number }[];
  /** The site with its rows in the sheet's order, and the tables' rows, as they will be. */
  site: Site;
  sizes: Sizes;
  tieMemory?: TieMemory;
  /** Of the user's notes and references that cannot follow their rows. */
  warnings: string[];
}

interface ArrangedTable {
  table: SheetTable;
  arrangement: Arrangement;
}

export function planUpdate(
  open: OpenWorkbook,
  recalled: Recalled,
  site: Site,
  savedNames: SavedNames = {},
): UpdatePlan {
  const { sizing, inventory, match } = open;
  if (!match) throw new InputError(whyUnwritable(sizing));
  const tables = TABLE_IDS.flatMap((id) => findSheetTable(open, id) ?? []);
  for (const { id } of tables) checkLimit(id, site);
  const { arranged, sizes } = arrangeTables(open, tables, site, savedNames);
  const grownKeys = Object.keys(sizes).filter(
    (key) => !isTypedRowsKey(key) && sizes[key] !== open.sizes[key],
  );
  const growth = grownKeys.length > 0 ? planGrowth(sizing.template, match, sizes) : NO_GROWTH;

  const insertions = [...arranged.map(insertionOf), ...growth.insertions]
    .filter(({ rows }) => rows > 0)
    .sort((a, b) => b.row - a.row);
  const moved = <Place extends Omit<Position, "column">>(place: Place, except?: string): Place => {
    const gaps = insertions.filter(({ sheet, name }) => sheet === place.sheet && name !== except);
    return { ...place, row: rowAfter(gaps, place.row) };
  };

  const renamesIn = (table?: SheetTable) => [
    ...(table ? findRenames(table, site, savedNames) : []),
  ];
  const renamedGroups = new Map(renamesIn(tables.find(({ id }) => id === "groups")));
  const inTables = arranged.flatMap(({ table, arrangement }) => {
    const shift =
      moved({ ...table.first.place, row: table.top }, table.first.range).row - table.top;
    const cells = tableEdits(table, arrangement, site, renamedGroups);
    return cells.map((cell) => ({ ...cell, row: cell.row + shift }));
  });
  const stamps = grownKeys.flatMap((key): SheetCell[] => {
    const place = inventory.areaOf(sizeCellName(key));
    return place
      ? [{ sheet: place.sheet, row: place.row, column: place.column, value: sizes[key] }]
      : [];
  });
  const elsewhere = [...siteInputEdits(open, site), ...stamps].map((cell) => moved(cell));
  const deletions = arranged.flatMap(deletionsOf);

  const allRenames = [
    ...recalled.deleted.map((name): [string, string] => [name, ""]),
    ...tables.flatMap(renamesIn),
  ];
  const renames = new Map([...allRenames, ...allRenames.filter(([, name]) => name !== "")]);
  const after = { site: inSheetOrder(site, arranged), sizes: withoutRemovedRows(sizes, arranged) };
  const { cells: followed, ...ofTies } = planTies(open, recalled, {
    ...after,
    renames,
    insertions,
  });
  const plan: UpdatePlan = {
    ...growth,
    insertions,
    changedCells: [...inTables, ...elsewhere, ...growth.changedCells, ...followed],
    deletions: deletions.map((rows) => moved(rows)).sort((a, b) => b.row - a.row),
    ...after,
    ...ofTies,
  };
  inventory.requireUnprotected([...plan.changedCells, ...insertions].map(({ sheet }) => sheet));
  return plan;
}

function inSheetOrder(site: Site, arranged: ArrangedTable[]): Site {
  const tables = arranged.map(({ table: { id }, arrangement: { rowOf } }) => {
    const rows = site[id].map((row, index) => ({ row, at: rowOf[index] ?? 0 }));
    return [id, rows.sort((a, b) => a.at - b.at).map(({ row }) => row)] as const;
  });
  return { ...site, ...Object.fromEntries(tables) };
}

function withoutRemovedRows(sizes: Sizes, arranged: ArrangedTable[]): Sizes {
  const typed = arranged.map(({ table, arrangement }) => {
    const key = typedRowsKey(table.id);
    return [key, (sizes[key] ?? 0) - arrangement.removed.length] as const;
  });
  return { ...sizes, ...Object.fromEntries(typed) };
}

const whyUnwritable = ({ damage }: Sizing) =>
  damage.length > 0
    ? `${damage.join(" ")} Undo that, or upgrade to a fresh copy.`
    : "The rules have changed since this workbook was built. Upgrade it first.";

function checkLimit(id: SheetTable["id"], site: Site) {
  const { maxRows, noun } = INPUT_TABLES[id];
  if (site[id].length <= maxRows) return;
  throw new InputError(
    `There are ${site[id].length} ${noun}s, and a workbook holds up to ${maxRows}.`,
  );
}

/** Where one table is too short, they all get spare rows, so that growing is rare. */
function arrangeTables(
  open: OpenWorkbook,
  tables: SheetTable[],
  site: Site,
  savedNames: SavedNames,
) {
  const { template } = open.sizing;
  const arrange = (minSizes: Sizes): ArrangedTable[] =>
    tables.map((table) => {
      const minRows = minSizes[typedRowsKey(table.id)] ?? 0;
      return { table, arrangement: arrangeTable(table, site, savedNames, minRows) };
    });
  const depthsOf = (arranged: ArrangedTable[]) =>
    Object.fromEntries(arranged.map((each) => [each.table.id, usedDepthOf(each.arrangement)]));

  const tight = arrange({});
  const needed = neededSizes(template, site, depthsOf(tight), false);
  const shortKeys = findShortKeys(open.sizes, needed);
  const isFull = tight.some(
    ({ arrangement }) => arrangement.insertion.rows > arrangement.removed.length,
  );
  const roomy = neededSizes(template, site, depthsOf(tight), true);
  const arranged = shortKeys.length > 0 || isFull ? arrange(roomy) : tight;
  const sizes = { ...open.sizes };
  for (const [key, rows] of Object.entries(shortKeys.length > 0 ? roomy : {})) {
    sizes[key] = Math.max(sizes[key] ?? 0, rows);
  }
  for (const { table, arrangement } of arranged) {
    sizes[typedRowsKey(table.id)] = table.rows.length + arrangement.insertion.rows;
  }
  return { arranged, sizes };
}

/** Once the removed rows are deleted. */
function usedDepthOf({ rowOf, removed }: Arrangement): number {
  const last = Math.max(-1, ...rowOf);
  return last + 1 - removed.filter((row) => row < last).length;
}

const insertionOf = ({ table, arrangement }: ArrangedTable): Insertion => ({
  sheet: table.first.place.sheet,
  row: table.top + arrangement.insertion.at,
  rows: arrangement.insertion.rows,
  name: table.first.range,
});

/** Neighbouring rows go in one deletion, since Excel adjusts every formula for each. */
function deletionsOf({ table, arrangement: { removed } }: ArrangedTable) {
  const firsts = removed.filter((row) => !removed.includes(row - 1));
  const lasts = removed.filter((row) => !removed.includes(row + 1));
  return firsts.map((first, index) => ({
    sheet: table.first.place.sheet,
    row: table.top + first,
    rows: (lasts[index] ?? first) - first + 1,
  }));
}
