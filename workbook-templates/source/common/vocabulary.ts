/** The phrases that the rules are written in. */

import type { Model, Quantity, RowSet } from "../../../src/workbook/blueprint";
import {
  firstOf,
  onlyIf,
  percent,
  sentence,
  text,
  type Formula,
} from "../../../src/workbook/formula";
import { siteWide, type Definition } from "../../../src/workbook/quantities";
import { COLORS, FORMATS, tint, tintWords } from "../../../src/workbook/theme";
import { CHECK_INPUTS, NEEDS_RTT, VERDICTS, VERDICTS_BY_STATUS } from "../verdicts";

/** The locations that are sized. Their columns line up on every sheet. */
export const LOCATIONS: RowSet = { title: "Per location", size: "locations", labelColumn: "name" };

/** The same locations with fewer spare rows, so that the page does not end in a blank. */
export const SUMMARY_ROWS = {
  title: "Locations on Summary",
  size: "summary",
  labelColumn: "shown_name",
} satisfies RowSet;

// The engine takes a one-cell range for a single value.
export const MIN_ROWS = 2;

// Engines differ in binary noise: 800 × 1.1 ÷ 80 would buy 12 hosts in one and 11 in another.
export const rounded = (value: Formula) => `ROUND(${value},[noiseDecimals])`;
export const ceiling = (value: Formula) => `ROUNDUP(${rounded(value)},0)`;
export const floor = (value: Formula) => `ROUNDDOWN(${rounded(value)},0)`;
export const exceeds = (value: Formula, limit: Formula) => `${rounded(value)}>${limit}`;

export const isYes = (input: string) => `[${input}]="yes"`;

/** A column that is calculated only where `when` holds. */
export const columnWhere =
  (when?: Formula, per = LOCATIONS) =>
  (label: string, definition: Definition, more: Partial<Quantity> = {}) =>
    siteWide(label, definition, { per, when, ...more });

export const everyRow = columnWhere();
export const whereUsed = columnWhere("[isUsed]");
export const whereSized = columnWhere("[isSized]");

/** A sum that refuses to show while a location is missing from it. */
export const total = (label: string, column: string, more: Partial<Quantity> = {}) =>
  siteWide(label, `SUM([${column}:])`, {
    ...WHOLE_NUMBER,
    when: "[isComplete]",
    otherwise: '"incomplete"',
    ...more,
  });

/** The entry of a column in the row whose key is the nth smallest. */
export const nthSmallest = (column: string, keys: string, n: Formula | number) =>
  `INDEX([${column}:],MATCH(SMALL([${keys}:],${n}),[${keys}:],0))`;

const MAX_NAMED = 3;

/** A row set, the column that names its rows, and one of distinct numbers that orders them. */
export interface NamedRows {
  per: RowSet;
  name: string;
  order: string;
}

export const LOCATION_ROWS: NamedRows = { per: LOCATIONS, name: "name", order: "inputRow" };

/**
 * Marks the rows where a condition holds, as `<name>Count` and `<name>Names`. Excel 2016 has no
 * TEXTJOIN, so the first few are named and the rest counted. COUNT alone would skip an error, and
 * report that nothing is wrong.
 */
export function flagRows(
  name: string,
  label: string,
  gate: Formula,
  condition: Formula,
  rows = LOCATION_ROWS,
): Model {
  const count = `[${name}Count]`;
  const separator = (index: number) => (index ? `IF(${count}=${index + 1}," and ",", ")&` : "");
  const named = Array.from({ length: MAX_NAMED }, (_, index) =>
    onlyIf(`${count}>${index}`, separator(index) + nthSmallest(rows.name, `${name}Row`, index + 1)),
  );
  const others = onlyIf(`${count}>${MAX_NAMED}`, `" and "&(${count}-${MAX_NAMED})&" more"`);
  return {
    [`${name}Row`]: columnWhere(gate, rows.per)(
      label,
      onlyIf(condition, `[${rows.order}]`),
      WHOLE_NUMBER,
    ),
    [`${name}Count`]: siteWide(
      `${label}: how many`,
      `COUNT([${name}Row:])+0*SUM([${name}Row:])`,
      WHOLE_NUMBER,
    ),
    [`${name}Names`]: siteWide(`${label}: which`, [...named, others].join("&")),
  };
}

export const WHOLE_NUMBER = { format: FORMATS.whole };
export const ONE_DECIMAL = { format: FORMATS.tenths };
export const TWO_DECIMALS = { format: FORMATS.hundredths };

export const asLoad = {
  format: FORMATS.percent,
  tints: [
    tint("bad", "ROUND(N([.self]),[noiseDecimals])>1"),
    tint("warn", "ROUND(N([.self]),[noiseDecimals])>[targetLoad]"),
  ],
};

export { CHECK_INPUTS, NEEDS_RTT };

export const asVerdict = {
  choices: VERDICTS,
  tints: tintWords({
    good: VERDICTS_BY_STATUS.pass,
    warn: VERDICTS_BY_STATUS.warn,
    bad: VERDICTS_BY_STATUS.fail,
  }),
};

/** For a verdict that needs the location to be sized. */
export const orCheckInputs = { ...asVerdict, otherwise: onlyIf("[isUsed]", text(CHECK_INPUTS)) };

export const loadVerdict = (load: Formula, alsoTight: Formula[] = []) =>
  firstOf(
    [exceeds(load, "1"), '"Over capacity"'],
    [anyOf([exceeds(load, "[targetLoad]"), ...alsoTight]), '"Tight"'],
    '"Fits"',
  );

export const isTightOrOver = (verdict: Formula) =>
  `OR(${verdict}="Tight",${verdict}="Over capacity")`;

/** A load as a whole percentage, which never reads as if it were within a limit that it is over. */
export function loadInWords(load: Formula): Formula {
  const roundsDownTo = (limit: Formula) =>
    `AND(${exceeds(load, limit)},ROUND(${load},2)<=${limit})`;
  return `${onlyIf(anyOf([roundsDownTo("1"), roundsDownTo("[targetLoad]")]), '"just over "')}&${percent(load)}`;
}

/** A sentence after a space, from instructions in lower case. It is "" where they are. */
export const toFixIt = (instructions: Formula) =>
  onlyIf(`${instructions}<>""`, sentence` To fix it, ${instructions}.`);

export const anyOf = (conditions: Formula[]): Formula =>
  conditions.length > 1 ? `OR(${conditions.join(",")})` : (conditions[0] ?? "FALSE");

/** For a chart's helper column: one "" among the X values would make Excel plot 1, 2, 3… */
export const chartGap: Partial<Quantity> = {
  format: FORMATS.hundredths,
  otherwise: "NA()",
  tints: [{ formula: "ISNA([.self])", style: { color: COLORS.rule } }],
};
