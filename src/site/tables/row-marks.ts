/**
 * Which of a row's values were imported. As for a site-wide input, a mark holds the value, so it
 * ends when that is overtyped anywhere. A row's marks are text, which sorts with the row in a sheet:
 *
 *     logonShare=0.25 for 15 was "" from logons.csv; rttMs=44.5 was 40 from ping.txt
 */

import type { FieldValue } from "../field";

const marksColumn = { kind: "text", default: "", owner: "private" } as const;

export const IMPORT_COLUMNS = {
  importedFrom: { ...marksColumn, label: "Imported from", maxLength: 255 },
  importedValues: { ...marksColumn, label: "Imported values", maxLength: 4000 },
} as const;

export const isMarkColumn = (key: string) => key in IMPORT_COLUMNS;

type Row = Record<string, FieldValue>;

export interface RowMark {
  key: string;
  file: string;
  /** The value of the column's `importAssumes` that the figure was worked out with. */
  assumed?: string;
  /** What the row held before any import, if that is known. It may be text for a number. */
  was?: FieldValue;
}

const VALUE = String.raw`"(?:[^"\\]|\\.)*"|[^\s"]+`;
const MARK = new RegExp(
  String.raw`(\w+)=(${VALUE})(?: for (\S+))?(?: was (${VALUE}))? from (.+?)(?:; |$)`,
  "g",
);

const quoted = (value: FieldValue = null) => JSON.stringify(value ?? "");
const unquoted = (text: string) => text.replace(/^"|"$/g, "").replace(/\\(.)/g, "$1");

/** The files in "Imported from". */
export const splitMarks = (files: FieldValue = "") => String(files).split("; ").filter(Boolean);

const storedMarks = (row: Row) =>
  Array.from(
    String(row.importedValues ?? "").matchAll(MARK),
    ([, key = "", value, assumed, was, file = ""]) => ({
      mark: { key, file, assumed, was: was && unquoted(was) },
      isLive: value === quoted(row[key]),
    }),
  );

/** The marks of the values that the row still holds. */
export const marksOf = (row: Row): RowMark[] =>
  storedMarks(row).flatMap(({ mark, isLive }) => (isLive ? [mark] : []));

/** The cell that gives a row these marks, for the values that it holds now. */
export const marksText = (row: Row, marks: RowMark[]) =>
  marks
    .map(({ key, assumed, was, file }) => {
      const worked = assumed === undefined ? "" : ` for ${assumed}`;
      const before = was === undefined ? "" : ` was ${quoted(was)}`.replace(/"([\d.]+)"$/, "$1");
      return `${key}=${quoted(row[key])}${worked}${before} from ${file}`;
    })
    .join("; ");

/** A file stays in "Imported from" until every figure that it gave has been replaced. */
export function withOnlyMarks<R extends Row>(row: R, marks: RowMark[]): R {
  const marked = storedMarks(row).map(({ mark }) => mark.file);
  const inUse = marks.filter(({ key }) => key !== "name").map(({ file }) => file);
  const files = splitMarks(row.importedFrom).filter(
    (file) => inUse.includes(file) || !marked.includes(file),
  );
  return { ...row, importedFrom: files.join("; "), importedValues: marksText(row, marks) };
}

export const withLiveMarks = <R extends Row>(row: R): R =>
  storedMarks(row).every(({ isLive }) => isLive) ? row : withOnlyMarks(row, marksOf(row));

/** Marks what an import has changed in a row. A second import keeps what the first replaced. */
export function withMarks(before: Row, after: Row, added: RowMark[]): Row {
  const earlier = marksOf(before);
  const renewed = added.map((mark) => {
    const replaced = earlier.find(({ key }) => key === mark.key);
    return replaced ? { ...mark, was: replaced.was } : mark;
  });
  const others = earlier.filter(({ key }) => !added.some((mark) => mark.key === key));
  return withOnlyMarks(after, [...others, ...renewed]);
}
