import { describeValue, readField, type Field, type FieldValue } from "../../src/site/field";
import { columnOf, INPUT_TABLES, type TableId } from "../../src/site/input-tables";
import { Refusal } from "../../src/refusal";
import { capitalised } from "../ui/format";
import { nameOf, waitsForName, type Row } from "./draft";

const SHOWN_DIGITS = 6;
/** A price keeps its cents. */
const MONEY_DIGITS = 14;

const isPercentage = (field: Field) => field.kind === "number" && field.measure === "fraction";

export const unitOf = (field: Field) =>
  isPercentage(field) ? "%" : field.kind === "number" ? field.unit : undefined;

/** What typed text stores: its value where it is valid, and else the text, to be corrected. */
export function entryOf(field: Field, typed: string): FieldValue {
  // The box shows a percent sign, so a bare number in it is a percentage.
  const text = isPercentage(field) && /[\d.,]\s*$/.test(typed) ? `${typed.trim()}%` : typed;
  const value = readField(field, text);
  return value instanceof Refusal ? text : value;
}

/** An entry as its box shows it: without the unit, and rounded if it is long. */
export function textOf(field: Field, entry: FieldValue): string {
  if (typeof entry === "boolean") return entry ? "yes" : "no";
  if (typeof entry !== "number") {
    return isPercentage(field) ? (entry ?? "").replace(/%$/, "") : (entry ?? "");
  }
  const amount = isPercentage(field) ? entry * 100 : entry;
  const digits = field.kind === "number" && field.isMoney ? MONEY_DIGITS : SHOWN_DIGITS;
  return String(Number.isInteger(amount) ? amount : Number(amount.toPrecision(digits)));
}

/** An entry in a sentence: "15 min", "80%", "no limit". */
export function phraseOf(field: Field, entry: FieldValue): string {
  if (entry === null || entry === "") return describeValue(field, entry);
  const unit = unitOf(field) ?? "";
  return `${textOf(field, entry)}${/^\w/.test(unit) ? " " : ""}${unit}`;
}

export function errorOf(field: Field, entry: FieldValue): string | undefined {
  const value = readField(field, entry);
  if (!(value instanceof Refusal)) return undefined;
  const subject = value.reason.startsWith("is ") ? "this " : "";
  return `${capitalised(subject + value.reason)}.`;
}

/** What is wrong with a row's entry. A name may be valid, and yet not be free for the row. */
export function errorIn(table: TableId, row: Row, field: string): string | undefined {
  const error = errorOf(columnOf(table, field), row.entries[field] ?? null);
  if (error || field !== "name" || !waitsForName(row)) return error;
  const { noun } = INPUT_TABLES[table];
  return nameOf(row) === ""
    ? `Other entries refer to this ${noun}, so it needs a name.`
    : `Another ${noun} has this name. Rename one of them.`;
}
