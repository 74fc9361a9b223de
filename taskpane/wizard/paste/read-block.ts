/** Reads cells copied from a spreadsheet as entries for the rows and columns at the cursor. */

import Papa from "papaparse";
import { meansBlank } from "../../../src/import/common/table";
import { isOneWay, matchHeader } from "../../../src/import/locations/header";
import { InputError, quote } from "../../../src/refusal";
import type { Field, FieldValue } from "../../../src/site/field";
import { columnOf, type FlatRow, type TableId } from "../../../src/site/input-tables";
import { nameKey } from "../../../src/site/tables/table";
import type { Cell } from "../../state/draft";
import { entryOf, errorOf } from "../../state/entry-text";

export interface Block {
  /** The keys that its columns fill. */
  fields: string[];
  lines: FlatRow[];
  warnings: string[];
}

export interface BlockContext {
  /** The table's columns, in the order of the sheet. */
  columns: string[];
  groups: string[];
}

/** A line of a log, a site file or a CSV file, which the import panel reads. */
const OTHER_FORMAT = /^\{|^<\D|\w[=<]\d|[,;][^\s\d]|\p{L}[,;]\S/u;
const UNIT_IN_TITLE = /[([]\s*(µs|us|ms|s|secs?|seconds|mins?|minutes|h|hours|k|'?000s?)\s*[)\]]/i;

/** Returns nothing for text that mostly does not fit the columns. */
export function readBlock(text: string, cell: Cell, context: BlockContext): Block | undefined {
  const { table } = cell;
  const rows = Papa.parse<string[]>(text.replace(/[\r\n]+$/, ""), { delimiter: "\t" }).data;
  const [first = []] = rows;
  const fromCursor = [cell.field, ...columnsAfter(cell.field, context.columns)];
  const titled = fieldsByTitle(table, first, context);
  const hasHeader = isHeader(table, rows, titled, fromCursor);
  const body = hasHeader ? rows.slice(1) : rows;
  const width = body.reduce((widest, cells) => Math.max(widest, cells.length), first.length);
  const usesTitles = hasHeader && titled.some(Boolean);
  const fields = Array.from({ length: width }, (_, at) => (usesTitles ? titled : fromCursor)[at]);

  const columns = fields.flatMap((field, at) => {
    if (field === undefined) return [];
    const title = hasHeader ? (first[at] ?? "") : "";
    const entries = body.map((cells) => readCell(table, field, cells[at] ?? "", title));
    return [{ field, title, entries }];
  });
  const fits = ({ field, entries }: (typeof columns)[number]) =>
    entries.filter((entry) => isMisplaced(columnOf(table, field), entry)).length <=
      entries.length / 2 &&
    !(width === 1 && entries.some((entry) => OTHER_FORMAT.test(String(entry))));
  if (body.length === 0 || !columns.every(fits)) return undefined;

  const oneWay = columns.find(({ field, title }) => field === "rttMs" && isOneWay(title));
  if (oneWay) {
    throw new InputError(`${quote(oneWay.title)} is one way: double it to get the round trip`);
  }
  const ignored = fields.flatMap((field, at) =>
    field === undefined ? [hasHeader && first[at] ? quote(first[at]) : `column ${at + 1}`] : [],
  );
  return {
    fields: columns.map(({ field }) => field),
    lines: body.map((_, line) =>
      Object.fromEntries(columns.map(({ field, entries }) => [field, entries[line] ?? null])),
    ),
    warnings: [
      ...(hasHeader && !usesTitles ? [`Took ${quote(first.join(", "))} for a heading.`] : []),
      ...(ignored.length > 0 ? [`Ignored ${ignored.join(", ")}.`] : []),
    ],
  };
}

/** An ambiguous number is in its column, and stays there to be corrected. */
const isMisplaced = (field: Field, entry: FieldValue) =>
  errorOf(field, entry)?.includes(" is ambiguous: ") === false;

const columnsAfter = (field: string, columns: string[]) =>
  columns.includes(field) ? columns.slice(columns.indexOf(field) + 1) : [];

/** The key that each title stands for, if any. */
function fieldsByTitle(table: TableId, titles: string[], { columns, groups }: BlockContext) {
  const matches =
    table === "locations" ? [...matchHeader({ number: 1, cells: titles }, groups)] : [];
  return titles.map((title, at) => {
    const words = nameKey(title.replace(/\(.*\)/, ""));
    const labelled = columns.find((key) =>
      [key, columnOf(table, key).label].some((label) => nameKey(label) === words),
    );
    return labelled ?? matches.find(([, [column]]) => column === at)?.[0];
  });
}

/** "Head office" has a header's words, so above a column of names only a bare title is a header. */
function isHeader(table: TableId, rows: string[][], titled: unknown[], fromCursor: string[]) {
  const [first = []] = rows;
  if (rows.length < 2) return false;
  const isMisfit = (cell: string, at: number) => {
    const field = fromCursor[at];
    return (
      field !== undefined &&
      /\p{L}/u.test(cell) &&
      !!errorOf(columnOf(table, field), readCell(table, field, cell, ""))
    );
  };
  const isBareTitle = (cell: string, at: number) =>
    titled[at] === fromCursor[at] && /^\p{L}+( name)?$/iu.test(cell.trim());
  return first.some(isMisfit) || first.every(isBareTitle);
}

function readCell(table: TableId, field: string, cell: string, title: string) {
  const column = columnOf(table, field);
  if (column.kind === "text") return entryOf(column, cell);
  if (meansBlank(cell.trim())) return entryOf(column, "");
  const unit = /\d\s*$/.test(cell) ? UNIT_IN_TITLE.exec(title)?.[1] : undefined;
  return entryOf(column, unit ? `${cell} ${unit}` : cell);
}
