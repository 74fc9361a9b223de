/** A firm's defaults: what carries over from one customer to the next. */

import { Refusal } from "../../refusal";
import { readField, type Field } from "../field";
import {
  columnOf,
  flatTables,
  INPUT_TABLES,
  mapTables,
  type FlatRow,
  type TableId,
} from "../input-tables";
import { withImportedValues } from "../migrations";
import { nearestRow, withoutLostReferences } from "../references";
import { originOf, type Site } from "../site";
import { INPUT_NAMES, SITE_INPUTS } from "../site-inputs";
import { presetLike } from "../tables/groups";
import { marksOf } from "../tables/row-marks";

/** The firm's own inputs, rows and columns, as they were before any import. */
export function firmDefaultsOf(site: Site) {
  const all = flatTables(withImportedValues(site));
  const firms = mapTables((table) =>
    INPUT_TABLES[table].owner === "firm" ? all[table].flatMap((row) => firmsRow(table, row)) : [],
  );
  return {
    inputs: INPUT_NAMES.filter(
      (name) => SITE_INPUTS[name].owner === "firm" && originOf(site, name) === "entered",
    ),
    tables: withoutLostReferences(all, firms, (reference) => nearestRow(firms, reference)),
  };
}

/** Nothing for a row that an import added. */
function firmsRow(table: TableId, row: FlatRow): FlatRow[] {
  const marks = marksOf(row);
  if (marks.some(({ key }) => key === "name")) return [];
  const preset: FlatRow = table === "groups" ? presetLike(row) : {};
  const unimported = marks.map(({ key, was }) => {
    const column = columnOf(table, key);
    // Formats 1 and 2 did not store what an import replaced.
    const value = readField<Field>(column, was ?? preset[key] ?? column.default);
    return [key, value instanceof Refusal ? column.default : value] as const;
  });
  const entries = Object.entries({ ...row, ...Object.fromEntries(unimported) });
  return [Object.fromEntries(entries.filter(([key]) => columnOf(table, key).owner === "firm"))];
}
