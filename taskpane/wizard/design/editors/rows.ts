import type { TableId } from "../../../../src/site/input-tables";
import { nameKey } from "../../../../src/site/tables/table";
import { nameOf, referredNameOf, type Draft } from "../../../state/draft";
import { withRow } from "../../../state/edits";

/** "Graphics", or "Graphics 2" where a row has that name already. */
export function freeName(draft: Draft, table: TableId, wanted: string): string {
  const taken = new Set(
    draft[table].flatMap((row) => [nameOf(row), referredNameOf(row)].map(nameKey)),
  );
  let name = wanted;
  for (let number = 2; taken.has(nameKey(name)); number++) name = `${wanted} ${number}`;
  return name;
}

/** Adds a preset under a name that is free. */
export const withNewRow = (draft: Draft, table: TableId, preset: { name: string }) =>
  withRow(draft, table, { ...preset, name: freeName(draft, table, preset.name) });
