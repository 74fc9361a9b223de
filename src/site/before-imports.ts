/** A site's tables as they would be without its imports. */

import { Refusal } from "../refusal";
import { readField, type Field } from "./field";
import {
  columnOf,
  flatTables,
  mapTables,
  type FlatRow,
  type FlatTables,
  type TableId,
} from "./input-tables";
import { withImportedValues } from "./migrations";
import { nearestRow, withoutLostReferences } from "./references";
import type { Site } from "./site";
import { presetLike } from "./tables/groups";
import { STANDARD_HOST } from "./tables/host-models";
import { isMarkColumn, marksOf } from "./tables/row-marks";

export function tablesBeforeImports(site: Site): FlatTables {
  const all = flatTables(withImportedValues(site));
  const rest = mapTables((table) => all[table].flatMap((row) => rowBeforeImports(table, row)));
  // With only imported host models, a new site's is all that is known.
  if (rest.hostModels.length === 0) rest.hostModels = [{ ...STANDARD_HOST }];
  return withoutLostReferences(all, rest, (reference) => nearestRow(rest, reference));
}

/** Nothing for a row that an import added. */
function rowBeforeImports(table: TableId, row: FlatRow): FlatRow[] {
  const marks = marksOf(row);
  if (marks.some(({ key }) => key === "name")) return [];
  const preset: FlatRow = table === "groups" ? presetLike(row) : {};
  const earlier = marks.map(({ key, was }) => {
    const column = columnOf(table, key);
    // Formats 1 and 2 did not store what an import replaced.
    const value = readField<Field>(column, was ?? preset[key] ?? column.default);
    return [key, value instanceof Refusal ? column.default : value] as const;
  });
  const unmarked = Object.keys(row)
    .filter(isMarkColumn)
    .map((key) => [key, ""] as const);
  return [{ ...row, ...Object.fromEntries([...earlier, ...unmarked]) }];
}
