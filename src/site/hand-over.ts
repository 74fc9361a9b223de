/** What a customer's copy holds of a site. It follows from whose each input and column is. */

import {
  columnOf,
  flatTables,
  fromFlatRows,
  INPUT_TABLES,
  mapTables,
  TABLE_IDS,
  type FlatRow,
  type FlatTables,
  type TableId,
} from "./input-tables";
import { isFoundIn, names, referencesIn, rowNamed, withoutLostReferences } from "./references";
import type { Site } from "./site";
import { INPUT_NAMES, SITE_INPUTS, type SiteInput } from "./site-inputs";
import { isMarkColumn, marksOf, marksText, splitMarks } from "./tables/row-marks";
import { isBlank } from "./tables/table";

/** An import mark stays without its file's name, since it says how a figure is known. */
const UNNAMED_FILE = "a file";

export const NOTES = "the Notes column";
const FILE_NAMES = "the names of imported files";

export interface HandOver {
  site: Site;
  /** What the site has and the copy has not, as phrases. */
  leftOut: string[];
}

export function handOver(site: Site, { withNotes = false } = {}): HandOver {
  const leftOut = new Set<string>();
  const all = flatTables(site);
  const used = withoutUnusedRows(all);

  function publicRow(table: TableId, row: FlatRow): FlatRow {
    const entries = Object.entries(row).filter(([key, value]) => {
      const { owner, label } = columnOf(table, key);
      if (owner !== "private" || (withNotes && key === "notes")) return true;
      if (!isBlank(value) && !isMarkColumn(key)) leftOut.add(`the ${label} column`);
      return false;
    });
    return { ...Object.fromEntries(entries), ...unnamedMarks(row) };
  }
  const tables = fromFlatRows((table) => used[table].map((row) => publicRow(table, row)));

  const inputs = { ...site.inputs };
  const imports: Site["imports"] = {};
  for (const name of INPUT_NAMES) {
    const [input, mark]: [SiteInput, Site["imports"][typeof name]] = [
      SITE_INPUTS[name],
      site.imports[name],
    ];
    if (input.owner === "private") {
      if (inputs[name] !== input.default) leftOut.add(`“${input.label}”`);
      Object.assign(inputs, { [name]: input.default });
    } else if (mark?.value === inputs[name]) imports[name] = { ...mark, file: UNNAMED_FILE };
  }

  const files = [
    ...Object.values(site.imports).map(({ file }) => file),
    ...TABLE_IDS.flatMap((table) => all[table].flatMap((row) => splitMarks(row.importedFrom))),
  ];
  if (files.some((file) => file !== UNNAMED_FILE)) leftOut.add(FILE_NAMES);
  for (const table of TABLE_IDS) {
    const unused = all[table].filter(({ name }) => !rowNamed(used[table], name));
    for (const { name } of unused) leftOut.add(`the unused ${INPUT_TABLES[table].noun} ${name}`);
  }
  return { site: { ...tables, inputs, imports }, leftOut: [...leftOut] };
}

function unnamedMarks(row: FlatRow): FlatRow {
  const marks = marksOf(row).map(({ key, assumed }) => ({ key, assumed, file: UNNAMED_FILE }));
  if (marks.length === 0) return {};
  return {
    importedFrom: row.importedFrom ? UNNAMED_FILE : "",
    importedValues: marksText(row, marks),
  };
}

/** A group without users goes first, and then a host model that only it ran on. */
function withoutUnusedRows(tables: FlatTables): FlatTables {
  const uses = referencesIn(tables).filter(({ isFilter }) => !isFilter);
  const rowsInUse = (table: TableId) => {
    const inUse = tables[table].filter(
      (row) =>
        Object.entries(row).some(([key, value]) => value && columnOf(table, key).putsInUse) ||
        uses.some((reference) => names(reference, table, row)),
    );
    // A blank or misspelt name may have meant any row.
    const isUnclear = uses.some((use) => use.targets.includes(table) && !isFoundIn(tables, use));
    const isTrimmed = INPUT_TABLES[table].isCatalogue && !isUnclear && inUse.length > 0;
    return isTrimmed ? inUse : tables[table];
  };
  const fewer = mapTables(rowsInUse);
  return TABLE_IDS.every((table) => fewer[table].length === tables[table].length)
    ? tables
    : withoutUnusedRows(withoutLostReferences(tables, fewer));
}
