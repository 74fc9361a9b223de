import { describeValue } from "./field";
import {
  columnOf,
  flatRows,
  INPUT_TABLES,
  TABLE_IDS,
  type FlatRow,
  type TableId,
} from "./input-tables";
import type { Site } from "./site";
import { INPUT_NAMES, SITE_INPUTS, type InputName } from "./site-inputs";
import { nameKey } from "./tables/table";

/** One difference between two sites, in words. A row that only one has is "present" or "absent". */
export interface Change {
  place: { input: InputName } | { table: TableId; name: string; field?: string };
  label: string;
  before: string;
  after: string;
}

/** Rows are matched by name, so their order makes no difference. */
export function changesBetween(before: Site, after: Site): Change[] {
  const inputs = INPUT_NAMES.filter((name) => before.inputs[name] !== after.inputs[name]);
  return [
    ...TABLE_IDS.flatMap((id) => tableChanges(id, flatRows(before, id), flatRows(after, id))),
    ...inputs.map((input) => ({
      place: { input },
      label: SITE_INPUTS[input].label,
      before: describeValue(SITE_INPUTS[input], before.inputs[input]),
      after: describeValue(SITE_INPUTS[input], after.inputs[input]),
    })),
  ];
}

function tableChanges(table: TableId, before: FlatRow[], after: FlatRow[]): Change[] {
  const byName = (rows: FlatRow[]) => new Map(rows.map((row) => [nameKey(row.name ?? ""), row]));
  const [earlier, later] = [byName(before), byName(after)];
  const presence = (row?: FlatRow) => (row ? "present" : "absent");

  return [...new Map([...earlier, ...later])].flatMap(([key, row]): Change[] => {
    const [was, is, name] = [earlier.get(key), later.get(key), String(row.name)];
    if (!was || !is) {
      const label = `${INPUT_TABLES[table].fields.name.label} ${name}`;
      return [{ place: { table, name }, label, before: presence(was), after: presence(is) }];
    }
    const differs = (field: string) =>
      !["name", "importedValues"].includes(field) && was[field] !== is[field];
    return Object.keys({ ...was, ...is })
      .filter(differs)
      .map((field) => {
        const column = columnOf(table, field);
        return {
          place: { table, name, field },
          label: `${name}: ${column.label}`,
          before: describeValue(column, was[field] ?? null),
          after: describeValue(column, is[field] ?? null),
        };
      });
  });
}
