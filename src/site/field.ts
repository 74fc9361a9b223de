import { upToDecimals } from "../readable";
import { badInput, quote, Refusal } from "../refusal";
import { readClockTime } from "../values/clock-time";
import { readQuantity, type Measure } from "../values/quantity";

/** `null` is "not known", or "no limit" where the field says so. */
export type FieldValue = string | number | boolean | null;

/**
 * Whose a value is, which decides the exports that hold it. The firm's goes into all of them. The
 * customer's stays out of a firm's defaults. A private one stays out of a hand-over copy too.
 */
export type Owner = "firm" | "customer" | "private";

interface Described {
  label: string;
}

export interface NumberField extends Described {
  kind: "number";
  measure: Measure;
  unit?: string;
  min: number;
  max: number;
  whole?: boolean;
  isMoney?: boolean;
  /** What a blank means. A field without it must be filled in. */
  blank?: string;
}

export interface TextField extends Described {
  /** What a blank means. */
  blank?: string;
  kind: "text";
  maxLength: number;
}

export interface ChoiceField extends Described {
  kind: "choice";
  choices: readonly string[];
  /** What a blank, which is "", means. A field without it must be filled in. */
  blank?: string;
  /** Reads spellings other than the choices themselves. */
  read?: (given: string | number) => string | Refusal;
}

export interface YesNoField extends Described {
  kind: "yesNo";
  /** Otherwise a blank is no. */
  blankIsYes?: boolean;
}

/** A time of day, as "07:30", or "". */
export interface ClockField extends Described {
  kind: "clock";
  blank: string;
}

/** One thing that a user supplies. Cells, wizard, site file and command line all read it by this. */
export type Field = NumberField | TextField | ChoiceField | YesNoField | ClockField;

export type ValueOf<F extends Field> = F extends NumberField
  ? F extends { blank: string }
    ? number | null
    : number
  : F extends YesNoField
    ? boolean
    : string;

/** Reads typed text, a cell or a JSON value as the field's value. */
export function readField<F extends Field>(field: F, given: FieldValue): ValueOf<F> | Refusal;
export function readField(field: Field, given: FieldValue): FieldValue | Refusal {
  const value = typeof given === "string" ? given.trim() : (given ?? "");
  switch (field.kind) {
    case "number":
      return readNumber(field, value);
    case "text":
      return readText(field, String(value));
    case "choice":
      return readChoice(field, value);
    case "yesNo":
      return value === "" ? Boolean(field.blankIsYes) : readYesNo(value);
    case "clock":
      return value === "" ? "" : readClockTime(value);
  }
}

type Given = NonNullable<FieldValue>;

/** A field that goes this high, such as a price or RAM, is often in the thousands. */
const LARGE_MAXIMUM = 100_000;

function readNumber(field: NumberField, given: Given): number | null | Refusal {
  if (given === "") {
    return field.blank === undefined ? badInput(`is blank: enter ${allowed(field)}`) : null;
  }
  const { measure, unit, isMoney, max } = field;
  const expected = { unit, isMoney, isLarge: max >= LARGE_MAXIMUM };
  const read = typeof given === "string" ? readQuantity(given, measure, expected) : given;
  if (read instanceof Refusal) return read;
  // =800*1.1+20 gives 900.0000000000001, which Excel shows and compares as 900.
  const value = field.whole && typeof read === "number" ? Number(read.toFixed(9)) : read;
  // Whoever types 10 for growth means 10%, not tenfold.
  if (
    field.measure === "fraction" &&
    typeof given === "string" &&
    !given.endsWith("%") &&
    Number(value) > 1
  ) {
    return badInput(`${quote(given)} is ambiguous: write it as a percentage, such as ${given}%`);
  }
  const fits = typeof value === "number" && value >= field.min && value <= field.max;
  return fits && (!field.whole || Number.isInteger(value))
    ? value + 0 // -0 becomes 0
    : badInput(`${quote(given)} is not ${allowed(field)}`);
}

function readText(field: TextField, given: string): string | Refusal {
  // XML cannot hold control characters or half a surrogate pair.
  const text = given.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]+/gu, " ").trim();
  return text.length <= field.maxLength
    ? text
    : badInput(`${quote(text)} is longer than ${field.maxLength} characters`);
}

function readChoice(field: ChoiceField, given: Given): string | Refusal {
  const squash = (text: Given) =>
    String(text)
      .toLowerCase()
      .replace(/[\s_-]/g, "");
  if (given === "" && field.blank !== undefined) return "";
  const choice = field.choices.find((candidate) => squash(candidate) === squash(given));
  if (choice !== undefined) return choice;
  if (field.read && typeof given !== "boolean") return field.read(given);
  return badInput(`${quote(given)} is not ${allowed(field)}`);
}

function readYesNo(given: Given): boolean | Refusal {
  const word = String(given).toLowerCase();
  if (/^(yes|y|true|on|enabled|1|x)$/.test(word)) return true;
  if (/^(no|n|false|off|disabled|0)$/.test(word)) return false;
  return badInput(`${quote(given)} is not yes or no`);
}

/** What a field accepts, as a phrase: "a whole number from 1 to 64". */
export function allowed(field: Field): string {
  switch (field.kind) {
    case "number": {
      const show = (bound: number) =>
        field.measure === "fraction" ? `${bound * 100}%` : digits(bound);
      const noun = field.measure === "fraction" ? "percentage" : "number";
      return `a ${field.whole ? "whole " : ""}${noun} from ${show(field.min)} to ${show(field.max)}`;
    }
    case "text":
      return `text of up to ${field.maxLength} characters`;
    case "choice":
      return `one of ${field.choices.join(", ")}`;
    case "yesNo":
      return "yes or no";
    case "clock":
      return "a time of day, such as 07:30";
  }
}

const digits = (amount: number) => upToDecimals(amount, 4);

/** A value as a sentence shows it: "15 min", "80%", "yes", or what its blank means. */
export function describeValue(field: Field, value: FieldValue): string {
  if (value === null || value === "") return ("blank" in field && field.blank) || "blank";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "string" || field.kind !== "number") return String(value);
  if (field.measure === "fraction") return `${digits(value * 100)}%`;
  return field.unit ? `${digits(value)} ${field.unit}` : digits(value);
}
