/**
 * The workbook is the saved state. All of it sits in named ranges, so that it is still found after
 * a user inserts rows or renames a sheet. These names are permanent.
 */

import type { CellValue } from "../workbook/plan";
import type { Field } from "./field";
import { INPUT_TABLES, TABLE_IDS, type TableId } from "./input-tables";
import { INPUT_NAMES, SITE_INPUTS, type InputName } from "./site-inputs";

/** How inputs are stored. It changes far less often than the revision. */
export const WORKBOOK_FORMAT = 3;

export const STAMP_NAMES = {
  template: "sizerTemplate",
  edition: "sizerEdition",
  formatVersion: "sizerFormat",
  productVersion: "sizerVersion",
  /** A hash of the formulas and the layout. */
  revision: "sizerRevision",
  /** The inputs and columns that it was built with, so that a user's own names are never read. */
  contents: "sizerContents",
} as const;

/** The rows of each named range; a blank cell is "". */
export type NamedValues = Map<string, CellValue[][]>;

/** A table's column, from its header down to its closing row. In format 1, the body alone. */
export const columnRangeName = (table: TableId, field: string) =>
  `${INPUT_TABLES[table].rangePrefix}_${field}`;

/** The columns whose header is itself an input, as "groupUsers1" and so on. */
export function namedColumnFields(table: TableId): string[] {
  const { key, maxColumns = 0 } = INPUT_TABLES[table].namedColumns ?? {};
  return Array.from({ length: maxColumns }, (_, index) => `${key}${index + 1}`);
}

export const sheetFields = (table: TableId) => [
  ...Object.keys(INPUT_TABLES[table].fields),
  ...namedColumnFields(table),
];

/** What a table's last row holds in its first column. */
export const CLOSING_NOTE = "Insert rows above this line.";

/** Someone who runs out of rows types on beneath the table, where nothing would count it. */
export const beneathName = (table: TableId) => `beneath_${table}`;

/** Two cells beside a numeric input: the file that it was imported from, and the value then. */
export const importName = (input: InputName) => `${input}_import`;

/** The cell beside those: the choice that the imported figure was worked out with. */
export const assumedName = (input: InputName) => `${input}_assumed`;

/** A 5 pasted into a percentage reads as 500%, so a value over 100% is typed twice. */
export const needsConfirming = (field: Field) =>
  field.kind === "number" && field.measure === "fraction" && field.max > 1;

export const confirmationName = (input: InputName) => `${input}_confirmed`;

export const COLUMN_RANGE_NAMES = TABLE_IDS.flatMap((table) =>
  sheetFields(table).map((field) => columnRangeName(table, field)),
);

export const STATE_NAMES = [
  ...Object.values(STAMP_NAMES),
  ...COLUMN_RANGE_NAMES,
  ...TABLE_IDS.map(beneathName),
  ...INPUT_NAMES,
  ...INPUT_NAMES.map(importName),
  ...INPUT_NAMES.filter((input) => "importAssumes" in SITE_INPUTS[input]).map(assumedName),
  ...INPUT_NAMES.filter((input) => needsConfirming(SITE_INPUTS[input])).map(confirmationName),
];
