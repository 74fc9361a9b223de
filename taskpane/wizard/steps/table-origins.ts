/** Where the figures in a site's tables come from, for the lists on Review. */

import { tablesBeforeImports } from "../../../src/site/before-imports";
import { columnOf, flatRows, INPUT_TABLES, type TableId } from "../../../src/site/input-tables";
import { newSite, type Origin, type Site } from "../../../src/site/site";
import { marksOf, splitMarks } from "../../../src/site/tables/row-marks";
import { phraseOf } from "../../state/entry-text";

export interface OriginLine {
  label: string;
  value: string;
  table: TableId;
  file?: string;
}

export function tableLines(site: Site, table: TableId, origin: Origin): OriginLine[] {
  if (origin === "imported")
    return table === "locations" ? fileLines(site) : markLines(site, table);
  const rows = tablesBeforeImports(site)[table];
  const isDefault = JSON.stringify(rows) === JSON.stringify(flatRows(newSite(), table));
  if (table === "locations" || rows.length === 0 || isDefault !== (origin === "default")) return [];
  const value = String(rows.length === 1 ? rows[0]?.name : rows.length);
  return [{ label: INPUT_TABLES[table].title, value, table }];
}

const markLines = (site: Site, table: TableId) =>
  flatRows(site, table).flatMap((entries) =>
    marksOf(entries)
      .filter(({ key }) => key !== "name")
      .map(({ key, file }) => ({
        label: `${entries.name}: ${columnOf(table, key).label}`,
        value: phraseOf(columnOf(table, key), entries[key] ?? null),
        table,
        file,
      })),
  );

/** There may be a hundred locations, so they get a line for each file. */
function fileLines({ locations }: Site): OriginLine[] {
  const filesOf = locations.map(({ importedFrom }) => splitMarks(importedFrom));
  return [...new Set(filesOf.flat())].map((file) => {
    const rows = [...filesOf.keys()].filter((row) => filesOf[row]?.includes(file));
    const [row = 0] = rows;
    return {
      label: INPUT_TABLES.locations.title,
      value: String(rows.length === 1 ? locations[row]?.name : rows.length),
      table: "locations",
      file,
    };
  });
}
