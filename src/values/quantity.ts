import { badInput, quote, Refusal } from "../refusal";
import type * as Conversion from "./convert-time";

/** What a number measures, which decides the spellings that its text may use. */
export type Measure = "count" | "number" | "fraction" | "ms" | "s" | "min";

// mathjs alone would read "Ms" as megaseconds and reject "msec".
const TIME_SPELLINGS: readonly (readonly [unit: string, spellings: RegExp])[] = [
  ["us", /^(us|µs|μs|microseconds?)$/],
  ["ms", /^(ms|msecs?|millisecs?|milliseconds?)$/],
  ["s", /^(s|secs?|seconds?)$/],
  ["min", /^(m|mins?|minutes?)$/],
  ["h", /^(h|hrs?|hours?)$/],
];

const MAX_TEXT_LENGTH = 64;
const DIGITS_THEN_UNIT = /^([+-]?[\d.,](?:[\d.,'’ ]*[\d.,])?(?:e[+-]?\d+)?) ?([^\d]*)$/;
const PLAIN = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/;
const GROUPED = /^([+-]?[1-9]\d{0,2}([.,'’ ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
const LAKH_GROUPED = /^[1-9]\d?(,\d\d)+,\d{3}$/;
const ONE_MARK_THEN_THREE_DIGITS = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/;
const WORD_AT_EITHER_END = /^[\p{L}\p{Sc}]+ ?| ?[\p{L}\p{Sc}]+$/gu;
const CURRENCY_SIGN = /^(\p{Sc}|(us|ca?|au?|nz|hk|s|r)\$|kr|zł|kč)$/u;

/** What more is known of a number where it is an input, and not a function's argument. */
export interface Expected {
  /** The unit printed beside it, which may be typed too. */
  unit?: string;
  isMoney?: boolean;
  /** It is often in the thousands, which we print as "20,000" and others as "20.000". */
  isLarge?: boolean;
}

/** Reads text such as "90 ms", "2,5" or "3.8%" as a number of the given measure. */
export function readQuantity(
  text: string,
  measure: Measure,
  { unit: ownUnit, isMoney, isLarge }: Expected = {},
): number | Refusal {
  const tidy = text.trim().replace(/\s+/g, " ").toLowerCase();
  const parts =
    tidy.length <= MAX_TEXT_LENGTH
      ? DIGITS_THEN_UNIT.exec(isMoney ? withoutCurrency(tidy) : tidy)
      : null;
  const [, digits = "", unit = ""] = parts ?? [];

  const loneMark = ONE_MARK_THEN_THREE_DIGITS.exec(digits)?.[1];
  const mayBeDecimal = loneMark !== undefined && measure !== "count";
  if (mayBeDecimal && loneMark === (isLarge ? "." : ",")) {
    return badInput(`${quote(text)} is ambiguous: write ${readingsOf(digits)}`);
  }
  const amount = mayBeDecimal && !isLarge ? Number(digits) : readDigits(digits);
  if (!Number.isFinite(amount)) return badInput(`${quote(text)} is not a number`);

  if (unit === ownUnit?.toLowerCase() || (unit === "x" && ownUnit === "×")) return amount;
  return convert(amount, unit, measure) ?? badInput(`${quote(text)} ${unitAdvice(measure)}`);
}

function readingsOf(digits: string): string {
  const decimal = String(Number(digits.replace(",", ".")));
  // A fourth decimal tells 1.234 from a thousand.
  return `${digits.replace(/[.,]/, "")} or ${decimal === digits ? `${decimal}0` : decimal}`;
}

/** Only a currency is dropped: the "k" of "28k" must not be. */
function withoutCurrency(text: string): string {
  const isCurrency = (word: string) =>
    CURRENCY_SIGN.test(word) || Intl.supportedValuesOf("currency").includes(word.toUpperCase());
  return text.replace(WORD_AT_EITHER_END, (word) => (isCurrency(word.trim()) ? "" : word));
}

function readDigits(digits: string): number {
  if (LAKH_GROUPED.test(digits)) return Number(digits.replaceAll(",", ""));
  const [, whole, groupMark, decimals = "0"] = GROUPED.exec(digits) ?? [];
  if (whole && groupMark) return Number(`${whole.replaceAll(groupMark, "")}.${decimals}`);
  return PLAIN.test(digits) ? Number(digits.replace(",", ".")) : NaN;
}

function convert(amount: number, spelling: string, measure: Measure): number | undefined {
  if (spelling === "") return amount;
  if (measure === "fraction") return spelling === "%" ? dropNoise(amount / 100) : undefined;
  if (measure === "count" || measure === "number") return undefined;

  const unit = TIME_SPELLINGS.find(([, spellings]) => spellings.test(spelling))?.[0];
  if (unit === undefined) return undefined;
  if (unit === measure) return amount;
  // Loaded on first use: starting mathjs would hold up the registration of every function.
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const { convertTime } = require("./convert-time") as typeof Conversion;
  return dropNoise(convertTime(amount, unit, measure));
}

/** "0.09 s" must land on the published 90 ms, not a hair beside it. */
const dropNoise = (value: number) => Number(value.toPrecision(15));

function unitAdvice(measure: Measure): string {
  if (measure === "fraction") return "is neither a fraction nor a percentage";
  if (measure === "count" || measure === "number") return "is not a number";
  return "has an unknown unit: use ms, s, min or h";
}
