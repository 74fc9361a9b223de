/** The sentences of Summary's frame. None of them may pass while a cell that it rests on is broken. */

import type { Model } from "../../../../src/workbook/blueprint";
import {
  counted,
  firstOf,
  LINE_BREAK,
  onlyIf,
  sentence,
  text,
  type Formula,
} from "../../../../src/workbook/formula";
import { listOf, siteWide } from "../../../../src/workbook/quantities";
import { tint } from "../../../../src/workbook/theme";
import type { Subject } from "../../common/subject";
import { MIN_ROWS } from "../../common/vocabulary";
import { CHECK_INPUTS } from "../../verdicts";
import { BROKEN } from "../checks/common-checks";
import { nthFinding } from "../checks/findings";

const MAX_RISKS_SHOWN = 20;
const RISKS_UNKNOWN = "The risks cannot be assessed.";
const NO_ANSWER = "There is no answer. ";

const ranks = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

/** One line for each entry whose condition holds. */
const bullets = (entries: [when: Formula, text: Formula][]) =>
  `MID(${entries.map(([when, words]) => onlyIf(when, `${LINE_BREAK}&"•  "&${words}`)).join("&")},2,9999)`;

const orIfBroken = (formula: Formula, words: string) => `IFERROR(${formula},${text(words)})`;

export const declaredAssumptions = (subjects: Subject[]) => [
  ...new Set(subjects.flatMap(({ summary }) => summary?.assumptions ?? [])),
];

export function summaryWords(subjects: Subject[]): Model {
  const parts = subjects.flatMap(({ summary }) => summary ?? []);
  const declared = declaredAssumptions(subjects);
  const assumptions = ranks(Math.max(MIN_ROWS, declared.length));
  const assumption = (rank: number) => `INDEX([assumption:],${rank})`;
  const tests = subjects.flatMap(({ recommendedTests = [] }) => recommendedTests);
  const testAt = (rank: number) => `INDEX([recommendedTest:],${rank})`;
  const sentences = [
    ...parts.flatMap((part) => part.headline ?? []),
    onlyIf("[failedChecks]>0", '"This is provisional, because a check fails."'),
  ];
  const headline = firstOf(
    ["ISERROR([worstStatus])", text(NO_ANSWER + BROKEN)],
    ["NOT([hasAnswer])", `${text(NO_ANSWER)}&[firstProblem]`],
    ['COUNTIF([checkStatus:],"pass")+[checkCount]<ROWS([checkStatus:])', text(NO_ANSWER + BROKEN)],
    `TRIM(${sentences.join("&")})`,
  );
  const checks = firstOf(
    ["[failedChecks]=0", '"The inputs are complete and valid."'],
    [
      `[worstVerdict]=${text(CHECK_INPUTS)}`,
      onlyIf(
        "[checkCount]>1",
        sentence`${counted("[checkCount]", "check")} fail in all: see Checks.`,
      ),
    ],
    '"A check fails as well. "&[firstProblem]',
  );
  const risks = firstOf(
    ["NOT([hasAnswer])", '"Risks are not assessed until there is an answer."'],
    ['COUNTIF([riskStatus:],"no")=ROWS([riskStatus:])', '"None of the listed risks applies."'],
    ["[riskCount]=0", text(RISKS_UNKNOWN)],
    "[topRisks]",
  );
  return {
    headline: siteWide("Headline", orIfBroken(headline, NO_ANSWER + BROKEN)),
    masterCheck: siteWide("The checks in words", orIfBroken(checks, "The checks cannot be made."), {
      tints: [tint("bad", 'AND([.self]<>"",IFERROR([failedChecks]>0,TRUE))')],
    }),
    assumption: listOf("Assumptions", assumptions).formulas(
      "Assumption",
      (rank) => `IFERROR(${onlyIf("[inputsAreValid]", declared[rank - 1] ?? '""')},"")`,
    ),
    assumptionsInWords: siteWide(
      "Assumptions in words",
      orIfBroken(
        bullets(assumptions.map((rank) => [`${assumption(rank)}<>""`, assumption(rank)])),
        "",
      ),
    ),
    recommendedTest: listOf("Recommended tests", tests).formulas("Test", (test) =>
      test.when ? orIfBroken(onlyIf(test.when, text(test.text)), "") : text(test.text),
    ),
    testsInWords: siteWide(
      "Tests in words",
      bullets(ranks(tests.length).map((rank) => [`${testAt(rank)}<>""`, testAt(rank)])),
    ),
    risksHeading: siteWide(
      "Heading of the risks",
      orIfBroken(
        `IF(AND([hasAnswer],[riskCount]>${MAX_RISKS_SHOWN}),${sentence`Top risks (all ${"[riskCount]"} are on Checks)`},"Risks, and what to do")`,
        "Risks",
      ),
    ),
    topRisks: siteWide(
      "The first risks",
      bullets(
        ranks(MAX_RISKS_SHOWN).map((rank) => [`[riskCount]>=${rank}`, nthFinding("risk", rank)]),
      ),
    ),
    risksInWords: siteWide("Top risks in words", orIfBroken(risks, RISKS_UNKNOWN)),
  };
}
