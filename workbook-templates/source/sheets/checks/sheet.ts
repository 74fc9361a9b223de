/** The findings that apply. The full lists, with each one's status, are on Calculations. */

import { line, resultTable } from "../../../../src/workbook/blocks";
import type { Model, SheetBlueprint } from "../../../../src/workbook/blueprint";
import { counted, firstOf, onlyIf, sentence, type Formula } from "../../../../src/workbook/formula";
import { listOf } from "../../../../src/workbook/quantities";
import { STYLES, tintWords } from "../../../../src/workbook/theme";
import { titledSheet } from "../../common/titled-sheet";
import { nthSmallest } from "../../common/vocabulary";
import { nthFinding, type FindingKind } from "./findings";

const MAX_LISTED = 26;
const rows = listOf("Findings on Checks", Array.from({ length: MAX_LISTED }));
const RAISED = "[checkCount]+[riskCount]+[adviceCount]";

/** Failed checks fill the first rows, then risks, then advice. */
const byKind = (cell: (kind: FindingKind, n: Formula) => Formula) =>
  firstOf(
    ["[.row]<=[checkCount]", cell("check", "[.row]")],
    ["[.row]<=[checkCount]+[riskCount]", cell("risk", "[.row]-[checkCount]")],
    onlyIf(`[.row]<=${RAISED}`, cell("advice", "[.row]-[checkCount]-[riskCount]")),
  );

const KIND_NAMES = { check: '"Failed check"', risk: '"Risk"', advice: '"Advice"' };

export const CHECKS_SHEET_RULES: Model = {
  findingKind: rows.each(
    "Kind",
    byKind((kind) => KIND_NAMES[kind]),
    {
      tints: tintWords({ bad: ["Failed check"], warn: ["Risk"] }),
    },
  ),
  findingLabel: rows.each(
    "Subject",
    byKind((kind, n) => nthSmallest(`${kind}Label`, `${kind}Order`, n)),
  ),
  findingText: rows.each("Detail", byKind(nthFinding)),
};

const tally = sentence`Checks that pass: ${"(ROWS([checkStatus:])-[failedChecks])"} of ${"ROWS([checkStatus:])"}. Risks that apply: ${"[riskCount]"} of ${"ROWS([riskStatus:])"}.${onlyIf(`${RAISED}>${MAX_LISTED}`, sentence` There is no room here for the last ${counted(`${RAISED}-${MAX_LISTED}`, "finding")}.`)}`;

export const checksSheet = (): SheetBlueprint => ({
  ...titledSheet(
    {
      name: "Checks",
      heading: "Checks, risks and advice",
      lead: "Only what applies is listed. The full lists and every step are on hidden sheets, which do not print. To show them, right-click a sheet's tab and choose Unhide.",
    },
    [14, 34, 82],
    [
      line([{ formula: tally, span: 3, style: { bold: true, verticalAlign: "top" } }], 22),
      resultTable(["findingKind", "findingLabel", "findingText"], {
        bodyStyle: { ...STYLES.result, wrap: true, fontSize: 10 },
        hasSpareRows: true,
        rowHeight: 32,
        frozen: true,
      }),
    ],
  ),
  onePage: true,
});
