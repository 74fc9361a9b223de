/** Every check, risk and piece of advice as a row of cells, and whether there is an answer at all. */

import type { Edition } from "../../../../src/site/saved-state";
import type { InputName } from "../../../../src/site/site-inputs";
import type { Model } from "../../../../src/workbook/blueprint";
import { text } from "../../../../src/workbook/formula";
import { call, listOf, siteWide } from "../../../../src/workbook/quantities";
import { tintWords } from "../../../../src/workbook/theme";
import type { Finding, Subject } from "../../common/subject";
import type { Risk } from "../../common/subject";
import { anyOf, nthSmallest, WHOLE_NUMBER } from "../../common/vocabulary";
import { BROKEN, commonChecks } from "./common-checks";
import { OVERTYPED_CHECK, STEP_ERROR_CHECK, TOTAL_ERROR_CHECK } from "./error-scan";

const APPLIES = { raised: "applies", quiet: "no", tints: tintWords({ warn: ["applies"] }) };

const KINDS = {
  check: {
    title: "Checks",
    raised: "FAIL",
    quiet: "pass",
    tints: tintWords({ bad: ["FAIL"], good: ["pass"] }),
  },
  risk: { title: "Risks", ...APPLIES },
  advice: { title: "Advice from the sources", ...APPLIES },
};
export type FindingKind = keyof typeof KINDS;

/** The text of the nth finding of a kind that applies. */
export const nthFinding = (kind: FindingKind, n: string | number) =>
  nthSmallest(kind === "risk" ? "riskInFull" : `${kind}Text`, `${kind}Order`, n);

function findingRules(
  kind: FindingKind,
  findings: Finding[],
  list = listOf(KINDS[kind].title, findings),
): Model {
  const { title, raised, quiet, tints } = KINDS[kind];
  // Risks and advice would rest on whatever a wrong input happens to give.
  const gate =
    kind === "check" ? {} : { when: "IFERROR([inputsAreValid],FALSE)", otherwise: '"unknown"' };
  const isRaised = `[${kind}Status]=${text(raised)}`;
  return {
    [`${kind}Label`]: list.values(title, ({ label }) => label),
    [`${kind}Status`]: list.formulas(
      "Status",
      ({ when }) => `IFERROR(IF(${when},${text(raised)},${text(quiet)}),"unknown")`,
      { tints, ...gate },
    ),
    [`${kind}Order`]: list.each("Order", "[.row]", { ...WHOLE_NUMBER, when: isRaised }),
    [`${kind}Text`]: list.formulas(
      "Detail",
      (finding) =>
        `IFERROR(${finding.text},${kind === "check" ? text(BROKEN) : `[${kind}Label]&"."`})`,
      { when: isRaised },
    ),
    [`${kind}Count`]: siteWide(
      `${title}: how many are raised`,
      `COUNT([${kind}Order:])`,
      WHOLE_NUMBER,
    ),
  };
}

function riskRules(declared: Risk[]): Model {
  const risks = ["major", undefined, "minor"].flatMap((weight) =>
    declared.filter((risk) => risk.weight === weight),
  );
  const list = listOf<Finding>(KINDS.risk.title, risks);
  return {
    ...findingRules("risk", risks, list),
    riskAction: { label: "Action", per: list.per, values: risks.map(({ action }) => action) },
    riskInFull: list.each("Effect and action", '[riskText]&" "&[riskAction]', {
      when: '[riskText]<>""',
    }),
  };
}

export function findingsModel(subjects: Subject[], inputs: InputName[], edition: Edition): Model {
  const from = (kind: "checks" | "advice") => subjects.flatMap((subject) => subject[kind] ?? []);
  const risks = subjects.flatMap((subject) => subject.risks ?? []);
  const checks = [...commonChecks(inputs, edition), ...from("checks")];
  const causes = checks.filter((check) => check.withholds);
  const conditions = causes.map(({ when }) => when);
  return {
    addinProbe: siteWide("A call of the add-in", call("VSIMAX_AV_PENALTY", "1"), {
      format: "0.000",
    }),
    causeIsKnown: siteWide(
      "A check withholds the totals",
      anyOf(conditions.map((when) => `IFERROR(${when},FALSE)`)),
    ),
    isComplete: siteWide(
      "Totals can be given",
      `IFERROR(NOT(${anyOf([...conditions, STEP_ERROR_CHECK.when])}),FALSE)`,
    ),
    hasAnswer: siteWide(
      "There is an answer",
      'IFERROR(AND([isComplete],[locationCount]>0,SUM([totalErrors:])=0,[overtypedSheets]=""),FALSE)',
    ),
    // Those that leave no answer come first, since the first to fail is given as the cause.
    ...findingRules("check", [
      ...causes,
      STEP_ERROR_CHECK,
      TOTAL_ERROR_CHECK,
      OVERTYPED_CHECK,
      ...checks.filter((check) => !check.withholds),
    ]),
    ...riskRules(risks),
    ...findingRules("advice", from("advice")),
    // A check that cannot be calculated has not passed.
    failedChecks: siteWide(
      "Checks that do not pass",
      'ROWS([checkStatus:])-COUNTIF([checkStatus:],"pass")',
      WHOLE_NUMBER,
    ),
    firstProblem: siteWide(
      "The first of them",
      `IFERROR(${nthFinding("check", 1)},${text(BROKEN)})`,
    ),
  };
}
