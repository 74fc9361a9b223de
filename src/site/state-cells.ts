/** What a site puts in the cells of a workbook. */

import { InputError } from "../refusal";
import { MINUTES_PER_DAY, minutesAfterMidnight } from "../values/clock-time";
import type { CellValue } from "../workbook/plan";
import type { Field, FieldValue } from "./field";
import { flatRows, headingOf, INPUT_TABLES, TABLE_IDS, type TableId } from "./input-tables";
import type { Site } from "./site";
import { INPUT_NAMES, SITE_INPUTS } from "./site-inputs";
import {
  assumedName,
  columnRangeName,
  confirmationName,
  importName,
  namedColumnFields,
  needsConfirming,
  type NamedValues,
} from "./state-names";
import { nameKey } from "./tables/table";

export function toCell(field: Field, value: FieldValue): CellValue {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (field.kind === "clock" && value) return minutesAfterMidnight(String(value)) / MINUTES_PER_DAY;
  return value ?? "";
}

/** "no" in every row but one would only be noise. */
export const toTableCell = (field: Field, value: FieldValue) =>
  value === false && !("blankIsYes" in field) ? "" : toCell(field, value);

/** The ranges of the site-wide inputs. A template has only some of these names. */
export function inputCells(site: Site): NamedValues {
  const cells: NamedValues = new Map();
  for (const name of INPUT_NAMES) {
    const [field, value, imported] = [SITE_INPUTS[name], site.inputs[name], site.imports[name]];
    cells.set(name, [[toCell(field, value)]]);
    cells.set(importName(name), [[imported?.file ?? "", imported?.value ?? ""]]);
    if ("importAssumes" in field) cells.set(assumedName(name), [[imported?.assumed ?? ""]]);
    if (needsConfirming(field)) {
      cells.set(confirmationName(name), [[Number(value) > 1 ? Number(value) : ""]]);
    }
  }
  return cells;
}

export interface ColumnCells {
  /** Given only for a named column, whose header is an input. */
  heading?: string;
  /** One for each of the site's rows. */
  body: CellValue[];
}

/** Every table's columns, by range name. */
export function tableCells(site: Site): Map<string, ColumnCells> {
  return new Map(TABLE_IDS.flatMap((table) => columnsOf(site, table)));
}

function columnsOf(site: Site, table: TableId): [string, ColumnCells][] {
  const rows = flatRows(site, table);
  const declared = Object.entries(INPUT_TABLES[table].fields).map(
    ([key, field]): [string, ColumnCells] => [
      columnRangeName(table, key),
      { body: rows.map((row) => toTableCell(field, row[key] ?? null)) },
    ],
  );
  const headings = headingsOf(site, table);
  const counts = rows.map((row) => Object.entries(row).filter(([key]) => key.includes(":")));
  const named = namedColumnFields(table).map((field, index): [string, ColumnCells] => {
    const heading = headings[index];
    const isUnderIt = ([key]: [string, unknown]) => {
      const own = headingOf(key);
      return own !== undefined && heading !== undefined && nameKey(own) === nameKey(heading);
    };
    const body = counts.map((entries) => entries.find(isUnderIt)?.[1] ?? "");
    return [columnRangeName(table, field), { heading: heading ?? "", body }];
  });
  return [...declared, ...named];
}

/** The headings in use, then a ready column for each other group while there is room. */
function headingsOf(site: Site, table: TableId): string[] {
  const { maxColumns = 0 } = INPUT_TABLES[table].namedColumns ?? {};
  const used = flatRows(site, table).flatMap((row) =>
    Object.keys(row).flatMap((key) => headingOf(key) ?? []),
  );
  if (distinct(used).length > maxColumns) {
    throw new InputError(
      `The locations give their own counts for ${distinct(used).length} groups, and a workbook holds up to ${maxColumns}.`,
    );
  }
  const groups = site.groups.map(({ name }) => name).filter(Boolean);
  const inGroupOrder = distinct([...groups, ...used]);
  return inGroupOrder.length <= maxColumns ? inGroupOrder : distinct([...used, ...groups]);
}

const distinct = (names: string[]) =>
  names.filter((name, index) => names.map(nameKey).indexOf(nameKey(name)) === index);
