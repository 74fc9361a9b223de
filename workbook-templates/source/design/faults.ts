/** The failed checks of a design. Each names its row and its cause, and withholds every total. */

import type { Quantity } from "../../../src/workbook/blueprint";
import { onlyIf, sentence, text, type Formula } from "../../../src/workbook/formula";
import { sizeCellName } from "../../../src/workbook/intact-tables";
import { siteWide } from "../../../src/workbook/quantities";
import type { Finding } from "../common/subject";
import { anyOf, flagRows, nthSmallest, type NamedRows } from "../common/vocabulary";

/** A check that fails where a column, which says what is wrong with each row, is not blank. */
export function faultCheck(label: string, fault: string, rows: NamedRows) {
  const first = (column: string) => nthSmallest(column, `${fault}Row`, 1);
  const others = onlyIf(`[${fault}Count]>1`, sentence` In all, check ${`[${fault}Names]`}.`);
  const check: Finding = {
    label,
    when: `[${fault}Count]>0`,
    text: `${sentence`${first(rows.name)} (row ${first(rows.order)}): ${first(fault)}.`}&${others}`,
    withholds: true,
  };
  return { rules: flagRows(fault, label, `[${fault}]<>""`, "TRUE", rows), check };
}

export const withholding = (label: string, when: Formula, words: Formula): Finding => ({
  label,
  when,
  text: words,
  withholds: true,
});

/** `prefix` is that of the table's rules. */
export function repeatedNameCheck(noun: string, prefix: string): Finding {
  const first = (column: string) => nthSmallest(prefix + column, `${prefix}RepeatedRow`, 1);
  return withholding(
    `No ${noun} name is used twice`,
    `[${prefix}RepeatedCount]>0`,
    sentence`${first("Name")} (row ${first("InputRow")}): another ${text(noun)} has this name. Rename or remove one.`,
  );
}

/** Result rows are built for the design as it was, with some to spare. */
export const roomCheck = (what: string, needed: Formula, sizedBy: string) =>
  withholding(
    `There are rows for every ${what}`,
    `${needed}>[${sizeCellName(sizedBy)}]`,
    `"This workbook has too few rows for every ${what}. Apply the inputs in the wizard, or upgrade to a fresh copy."`,
  );

export const passesAll = (label: string, checks: Finding[]): Quantity =>
  siteWide(label, `IFERROR(NOT(${anyOf(checks.map(({ when }) => when))}),FALSE)`);
