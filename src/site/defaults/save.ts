/** A firm's defaults: what carries over from one customer to the next. */

import { tablesBeforeImports } from "../before-imports";
import { columnOf, INPUT_TABLES, mapTables, type FlatRow, type TableId } from "../input-tables";
import { withoutLostReferences } from "../references";
import { originOf, type Site } from "../site";
import { INPUT_NAMES, SITE_INPUTS } from "../site-inputs";

/** The firm's own inputs, rows and columns, as they were before any import. */
export function firmDefaultsOf(site: Site) {
  const all = tablesBeforeImports(site);
  const firms = mapTables((table) =>
    INPUT_TABLES[table].owner === "firm" ? all[table].map((row) => firmsColumns(table, row)) : [],
  );
  return {
    inputs: INPUT_NAMES.filter(
      (name) => SITE_INPUTS[name].owner === "firm" && originOf(site, name) === "entered",
    ),
    tables: withoutLostReferences(all, firms),
  };
}

const firmsColumns = (table: TableId, row: FlatRow) =>
  Object.fromEntries(Object.entries(row).filter(([key]) => columnOf(table, key).owner === "firm"));
