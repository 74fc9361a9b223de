/** The failed checks of a design. Each names its row and its cause, and withholds every total. */

import { INPUT_TABLES, type TableId } from "../../../src/site/input-tables";
import { sheetFields } from "../../../src/site/state-names";
import type { Quantity } from "../../../src/workbook/blueprint";
import type { RowSet } from "../../../src/workbook/blueprint";
import { onlyIf, sentence, text, type Formula } from "../../../src/workbook/formula";
import { sizeCellName } from "../../../src/workbook/intact-tables";
import { siteWide } from "../../../src/workbook/quantities";
import { inputTableRules, type TableRules } from "../common/input-table";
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
function repeatedNameCheck(noun: string, prefix: string): Finding {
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

/** An input table of a design, with the checks of its cells, its names and each of `faults`. */
export function checkedTable(table: TableRules, faults: Record<string, string> = {}) {
  const { model, checks, rows } = inputTableRules(table);
  const ofRows = Object.entries(faults).map(([fault, label]) => faultCheck(label, fault, rows));
  return {
    rows,
    rules: [model, ...ofRows.map(({ rules }) => rules)],
    checks: [
      ...checks,
      repeatedNameCheck(INPUT_TABLES[table.table].noun, table.prefix),
      ...ofRows.map(({ check }) => check),
    ],
  };
}

/** The rules of a table are named after one word. */
export const tableOf = (
  table: TableId,
  per: RowSet,
  word: string,
  more: Partial<TableRules> = {},
): TableRules => ({
  table,
  fields: sheetFields(table),
  per,
  prefix: word,
  cellPrefix: word,
  ...more,
});
