/** Makes a table from rows of the result and a declaration of each column. */

import { present, type Column, type Table } from "./model";
import { NO_FIGURE, NOT_PRICED, whole, type Format } from "./wording";

type Value = string | number | null | undefined;

type KeyOf<Row> = { [Key in keyof Row]-?: Row[Key] extends Value ? Key : never }[keyof Row];
type Source<Row> = KeyOf<Row> | ((row: Row) => Value);

export interface ColumnOf<Row> extends Column {
  source: Source<Row>;
  format?: Format;
  /** Stands for a missing value. Without it, a column that has no values is left out. */
  blank?: string;
  /** Its cell in the last row. It is given, since a sum of rounded figures may differ. */
  total?: Value;
}

const columnOf =
  (content: Column["content"]) =>
  <Row>(heading: string, source: Source<Row>): ColumnOf<Row> => ({ heading, content, source });

export const words = columnOf("words");
export const verdict = columnOf("verdict");
export const prose = columnOf("prose");

export const figure = <Row>(heading: string, source: Source<Row>, format = whole) =>
  ({ heading, content: "figure", source, format }) satisfies ColumnOf<Row> as ColumnOf<Row>;

export const price = <Row>(heading: string, source: Source<Row>, format = whole) =>
  ({ ...figure(heading, source, format), blank: NOT_PRICED }) as ColumnOf<Row>;

export const main = <Row>(column: ColumnOf<Row>): ColumnOf<Row> => ({ ...column, isMain: true });

export const totalled = <Row>(column: ColumnOf<Row>, total: Value): ColumnOf<Row> => ({
  ...column,
  total: total ?? null,
});

const valueOf = <Row>({ source }: ColumnOf<Row>, row: Row) =>
  typeof source === "function" ? source(row) : (row[source] as Value);

const textOf = <Row>({ format = whole, blank = NO_FIGURE }: ColumnOf<Row>, value: Value) =>
  typeof value === "number" ? format(value) : (value ?? blank);

export function table<Row>(
  title: string,
  rows: Row[],
  declared: (ColumnOf<NoInfer<Row>> | false)[],
): Table | undefined {
  if (rows.length === 0) return undefined;
  const columns = present(declared).filter(
    (column) => column.blank !== undefined || rows.some((row) => valueOf(column, row) != null),
  );
  const totalOf = (column: ColumnOf<Row>) =>
    column.total === undefined ? "" : textOf(column, column.total);
  return {
    kind: "table",
    title,
    columns: columns.map(({ heading, content, isMain }) => ({ heading, content, isMain })),
    rows: rows.map((row) => columns.map((column) => textOf(column, valueOf(column, row)))),
    total: columns.some(totalOf) ? ["Total", ...columns.slice(1).map(totalOf)] : undefined,
  };
}
