/**
 * Looks for error values among each subject's results and steps. COUNTIF, ISNUMBER and their kin
 * pass over an error, so a deleted or overwritten cell could otherwise read as "nothing is wrong".
 */

import { quantityOf, type Model, type Quantity } from "../../../../src/workbook/blueprint";
import { columnsReadWhole, dependentsOf, formulasOf } from "../../../../src/workbook/dependencies";
import { sentence, text, type Formula } from "../../../../src/workbook/formula";
import { listOf } from "../../../../src/workbook/quantities";
import type { Finding } from "../../common/subject";
import { anyOf, WHOLE_NUMBER } from "../../common/vocabulary";
import { UNDO_OR_UPGRADE } from "./common-checks";

const INPUTS = "Inputs";

/** The names to scan in each part, apart from those that rest on the totals being given. */
export interface Scanned {
  parts: string[];
  steps: (part: string) => Formula[];
  totals: (part: string) => Formula[];
}

export const nothingScanned = (subjects: string[]): Scanned => ({
  parts: [INPUTS, ...new Set(subjects)],
  steps: () => [],
  totals: () => [],
});

const hasChartGaps = (quantity: Quantity) =>
  formulasOf(quantity).some((each) => /\bNA\(\)/.test(each));

/**
 * Every site-wide cell, and each column that is shown or summed up. An error in any other column
 * runs along its row into one of those.
 */
export function findScanned(
  { parts }: Scanned,
  model: Model,
  { placed, shown, inputs }: { placed: string[]; shown: Set<string>; inputs: string[] },
): Scanned {
  const summedUp = columnsReadWhole(placed.map((name) => quantityOf(model, name)));
  const afterTotals = dependentsOf("isComplete", model);
  const afterAnswer = dependentsOf("hasAnswer", model);
  const references = (part: string, isAfterTotals: boolean) =>
    placed.flatMap((name) => {
      const quantity = quantityOf(model, name);
      const isWanted = quantity.subject === part && afterTotals.has(name) === isAfterTotals;
      if (!isWanted || afterAnswer.has(name) || quantity.values || hasChartGaps(quantity))
        return [];
      if (!quantity.per) return [`[${name}]`];
      return shown.has(name) || summedUp.has(name) ? [`SUM([${name}:])`] : [];
    });
  return {
    parts,
    steps: (part) =>
      part === INPUTS ? inputs.map((name) => `[${name}]`) : references(part, false),
    totals: (part) => references(part, true),
  };
}

export function errorScanRules({ parts, steps, totals }: Scanned): Model {
  const list = listOf("Scan for error values", parts);
  const scan = (values: Formula[]) => `IF(${anyOf(values.map((each) => `ISERROR(${each})`))},1,0)`;
  return {
    scannedPart: list.values("Part", (part) => part),
    stepErrors: list.formulas("Error in a step", (part) => scan(steps(part)), WHOLE_NUMBER),
    totalErrors: list.formulas("Error in a total", (part) => scan(totals(part)), WHOLE_NUMBER),
  };
}

const errorCheck = (label: string, column: string, unless: Formula): Finding => ({
  label,
  when: `IF(${unless},FALSE,SUM([${column}:])>0)`,
  text: sentence`A cell that belongs to ${`INDEX([scannedPart:],MATCH(1,[${column}:],0))`} shows an error, perhaps after a row was deleted. ${text(UNDO_OR_UPGRADE)}`,
});

/** Each is silent where another check already names the cause. */
export const STEP_ERROR_CHECK: Finding = {
  ...errorCheck("No step shows an error", "stepErrors", "[causeIsKnown]"),
  withholds: true,
};
/** The results rest on the totals, so this cannot withhold them. It withholds the answer. */
export const OVERTYPED_CHECK: Finding = {
  label: "No result was typed over",
  when: '[overtypedSheets]<>""',
  text: sentence`A result on ${"[overtypedSheets]"} was typed over or emptied, and no longer follows the inputs. ${text(UNDO_OR_UPGRADE)}`,
};
export const TOTAL_ERROR_CHECK = errorCheck(
  "No total shows an error",
  "totalErrors",
  "NOT([isComplete])",
);

/** What the tests for damage give in a workbook that nobody has edited. */
export const UNDAMAGED = {
  tablesAreIntact: true,
  reportsAreIntact: true,
  overtypedSheets: "",
  stepErrors: 0,
  totalErrors: 0,
};
