/** The tables, lists and number formats that the reports are made of. */

import { withDecimals } from "../../src/readable";
import type { Totals } from "../../workbook-templates/source/sizing-result";
import { textTable } from "../text-table";

export type Format = (value: number) => string;

export const whole: Format = (value) => withDecimals(value);
export const tenths: Format = (value) => withDecimals(value, 1);
export const percent: Format = (value) => `${(value * 100).toFixed(1)}%`;

/** A column with a format is right-aligned. */
export type Column<Row> = [heading: string, key: keyof Row, format?: Format];

/** Leaves out the columns that no row has a value for. */
export function table<Row extends object>(rows: Row[], all: Column<Row>[]): string {
  if (rows.length === 0) return "";
  const columns = all.filter(([, key]) => rows.some((row) => row[key] != null));
  const cellsOf = (row: Row) =>
    columns.map(([, key, format]) => {
      const value = row[key];
      return typeof value === "number" && format ? format(value) : String(value ?? "-");
    });
  return textTable(
    [columns.map(([heading]) => heading), ...rows.map(cellsOf)],
    columns.map(([, , format]) => format !== undefined),
  );
}

/** Nothing, where there is no text. */
export const section = (heading: string, text: string) => text && `${heading}:\n${text}`;

export const list = (heading: string, items: string[]) =>
  section(heading, items.map((item) => `- ${item}`).join("\n"));

export const joinParagraphs = (paragraphs: string[]) => paragraphs.filter(Boolean).join("\n\n");

const TOTALS: [key: keyof Totals, noun: string][] = [
  ["users", "users"],
  ["controllers", "controllers"],
  ["hosts", "hosts"],
  ["vdas", "VDAs"],
  ["frontEndIops", "front-end IOPS"],
  ["backEndIops", "back-end IOPS"],
];

export function totalsLine(totals: Totals): string {
  const parts = TOTALS.flatMap(([key, noun]) => {
    const value = totals[key];
    return typeof value === "number" ? [`${whole(value)} ${noun}`] : [];
  });
  return parts.length > 0 ? `Total: ${parts.join(", ")}.` : "";
}
