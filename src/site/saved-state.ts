/** Reads a site out of the named ranges of a workbook of any format. */

import { InputError, Refusal } from "../refusal";
import type { CellValue } from "../workbook/plan";
import { readField, type Field, type FieldValue } from "./field";
import {
  columnOf,
  flatRows,
  fromFlatRows,
  TABLE_IDS,
  type FlatRow,
  type TableId,
} from "./input-tables";
import { blankSiteOf, format1Contents, migrateWorkbook, withCurrentSpellings } from "./migrations";
import {
  describeTableDamage,
  findTableBody,
  optionalColumns,
  refuseRowBeneath,
  type TableBody,
} from "./saved-table";
import type { Site } from "./site";
import { INPUT_NAMES, SITE_INPUTS, type InputName } from "./site-inputs";
import { toCell, toTableCell } from "./state-cells";
import {
  assumedName,
  confirmationName,
  importName,
  needsConfirming,
  STAMP_NAMES,
  WORKBOOK_FORMAT,
  type NamedValues,
} from "./state-names";

export const EDITIONS = ["addin", "portable", "values"] as const;
export type Edition = (typeof EDITIONS)[number];

/** `index` counts the site's rows, and `field` is the key in a flat row. */
export type CellPlace = { input: InputName } | { table: TableId; index: number; field: string };

/** A cell that holds what its field does not allow. */
export type CellProblem = CellPlace & { given: CellValue; reason: string };

/** A cell that we can read but the sheet's formulas cannot, such as "15 ms". */
export interface UntidyCell {
  label: string;
  /** The defined name of its range, and its row in that range. */
  range: string;
  row: number;
  given: CellValue;
  clean: CellValue;
}

export interface SavedTable extends Omit<TableBody, "cells"> {
  /** The rows of its body, blank ones included. */
  rows: number;
  /** The body row of each of the site's rows, since a user may leave rows blank. */
  rowOf: number[];
}

export interface SavedState {
  template: string;
  edition: string;
  format: number;
  /** "" in format 1. Unless it is today's, the workbook has other formulas than today's. */
  revision: string;
  /** Where a cell has a problem, or the workbook has no such cell, this holds the default. */
  site: Site;
  problems: CellProblem[];
  untidy: UntidyCell[];
  /** The site-wide inputs and the tables that this workbook has. */
  inputs: InputName[];
  tables: Partial<Record<TableId, SavedTable>>;
}

/** Returns nothing for a workbook that is not ours; throws for one that cannot be read whole. */
export function readSavedState(values: NamedValues): SavedState | undefined {
  const format = values.get(STAMP_NAMES.formatVersion)?.[0]?.[0];
  if (format === undefined) return undefined;
  checkFormat(format);

  const stamp = (name: string) => String(values.get(name)?.[0]?.[0] ?? "");
  const contents =
    format === 1
      ? format1Contents((name) => values.has(name))
      : [STAMP_NAMES.contents, ...(stamp(STAMP_NAMES.contents).match(/\S+/g) ?? [])];
  const lost = contents.filter((name) => !values.has(name));
  const needed = lost.find((name) => !TABLE_IDS.flatMap(optionalColumns).includes(name));
  if (needed !== undefined) {
    throw new InputError(
      `The cells named ${needed} were deleted from this workbook. Undo that, or start again in a new workbook.`,
    );
  }

  const state: SavedState = {
    template: stamp(STAMP_NAMES.template),
    edition: stamp(STAMP_NAMES.edition),
    format,
    revision: stamp(STAMP_NAMES.revision),
    site: blankSiteOf(format),
    problems: [],
    untidy: [],
    inputs: INPUT_NAMES.filter((name) => contents.includes(name)),
    tables: {},
  };
  const spelt = withCurrentSpellings(values, format);
  for (const input of state.inputs) readInput(state, input, spelt);

  if (format > 1) for (const table of TABLE_IDS) refuseRowBeneath(table, values);
  const own = new Map([...values].filter(([name]) => contents.includes(name)));
  const rows = new Map(TABLE_IDS.map((id) => [id, readTable(state, id, own, lost)]));
  const tables = fromFlatRows((id) => rows.get(id) ?? flatRows(state.site, id));
  return { ...state, site: migrateWorkbook({ ...state.site, ...tables }, format) };
}

export const describeDamagedTables = ({ tables }: SavedState) =>
  TABLE_IDS.flatMap((id) => (tables[id] ? describeTableDamage(id, tables[id]) : []));

function checkFormat(format: CellValue): asserts format is number {
  const isNumber = typeof format === "number" && Number.isInteger(format) && format > 0;
  if (isNumber && format <= WORKBOOK_FORMAT) return;
  throw new InputError(
    isNumber
      ? `This workbook has format version ${format}, and this release reads up to ${WORKBOOK_FORMAT}. Update CTX Sizer to open it.`
      : `The format version of this workbook (the cell named ${STAMP_NAMES.formatVersion}) was changed or deleted.`,
  );
}

function readInput(state: SavedState, input: InputName, values: NamedValues): void {
  const field: Field = SITE_INPUTS[input];
  const given = values.get(input)?.[0]?.[0] ?? "";
  const value = readField(field, given);
  const confirmed = values.get(confirmationName(input))?.[0]?.[0];

  if (value instanceof Refusal) {
    state.problems.push({ input, given, reason: value.reason });
  } else if (needsConfirming(field) && isUnconfirmed(given, confirmed)) {
    const reason = `${given} reads as ${Number(given) * 100}%: write it as a percentage, such as ${given}%`;
    // As text, the pane's own field finds it ambiguous too.
    state.problems.push({ input, given: String(given), reason });
  } else {
    Object.assign(state.site.inputs, { [input]: value });
    if (!isTidy(field, given, value)) {
      const clean = toCell(field, value);
      state.untidy.push({ label: field.label, range: input, row: 0, given, clean });
    }
  }

  const [file, imported] = values.get(importName(input))?.[0] ?? [];
  if (file && typeof imported === "number") {
    const assumed = String(values.get(assumedName(input))?.[0]?.[0] ?? "");
    state.site.imports[input] = {
      file: String(file),
      value: imported,
      ...(assumed && { assumed }),
    };
  }
}

/** Format 1 has no cell to confirm in. */
const isUnconfirmed = (given: CellValue, confirmed: CellValue | undefined) =>
  typeof given === "number" && given > 1 && confirmed !== undefined && confirmed !== given;

function readTable(
  state: SavedState,
  table: TableId,
  values: NamedValues,
  lost: string[],
): FlatRow[] | undefined {
  const body = findTableBody(table, values, state.format, lost);
  if (!body) return undefined;
  const { cells, ...layout } = body;
  const rowOf: number[] = [];
  const rows: FlatRow[] = [];

  for (const [row, entries] of cells.entries()) {
    const isBlank =
      entries.every((given) => /^\s*(no)?$/i.test(String(given))) && !isNamed(entries);
    const read: FlatRow = {};
    for (const [position, { key, range }] of body.columns.entries()) {
      const [field, given] = [columnOf(table, key), entries[position] ?? ""];
      const value = isBlank ? null : readField<Field>(field, given);
      if (value instanceof Refusal) {
        state.problems.push({ table, index: rows.length, field: key, given, reason: value.reason });
        continue;
      }
      if (value !== null) read[key] = value;
      // The sheet counts a row that holds only spaces.
      if (isBlank ? given !== "" : !isTidy(field, given, value)) {
        const label = `${field.label} of ${String(entries[0]).trim() || `row ${row + 1}`}`;
        const clean = toTableCell(field, value);
        state.untidy.push({ label, range, row: body.firstRow + row, given, clean });
      }
    }
    if (isBlank) continue;
    rows.push(read);
    rowOf.push(row);
  }
  state.tables[table] = { ...layout, rows: cells.length, rowOf };
  return rows;
}

const isNamed = ([name]: CellValue[]) => String(name).trim() !== "";

/** Whether the sheet's formulas take the cell for the value that we read. */
export function isTidy(field: Field, given: CellValue, value: FieldValue): boolean {
  if (given === "" || field.kind === "text") return true;
  if (field.kind === "number" || field.kind === "clock") return typeof given === "number";
  return String(given).toLowerCase() === String(toCell(field, value)).toLowerCase();
}
