/** The risks and the tests, for whoever approves the design. */

import { subjectsOf } from "../../../workbook-templates/source/build/subjects";
import { USERS_LOST_RISK } from "../../../workbook-templates/source/design/failover/subject";
import type { RiskDetail, SizingResult } from "../../../workbook-templates/source/sizing-result";
import type { TemplateId } from "../../../workbook-templates/source/templates";
import { paragraph, section, type Block } from "../model";
import { prose, table, words } from "../table";

const MAIN_RISKS = 3;

/** Each risk is given once: these are its places. */
export interface SortedRisks {
  /** About the inputs and not the design, so for the author alone. */
  forAuthor: RiskDetail[];
  usersLost?: RiskDetail;
  main: RiskDetail[];
  others: RiskDetail[];
}

export function sortRisks({ template, riskDetails }: SizingResult): SortedRisks {
  const authors = subjectsOf(template as TemplateId)
    .flatMap(({ risks = [] }) => risks)
    .flatMap(({ label, isForAuthor }) => (isForAuthor ? label : []));
  const forAuthor = riskDetails.filter(({ title }) => authors.includes(title));
  const usersLost = riskDetails.find(({ title }) => title === USERS_LOST_RISK);
  const rest = riskDetails.filter((risk) => risk !== usersLost && !forAuthor.includes(risk));
  return { forAuthor, usersLost, main: rest.slice(0, MAIN_RISKS), others: rest.slice(MAIN_RISKS) };
}

export const riskPoints = (risks: RiskDetail[]): Block => ({
  kind: "points",
  points: risks.map(({ title, effect, action }) => ({ term: title, text: `${effect} ${action}` })),
});

export const riskTable = (title: string, risks: RiskDetail[]) =>
  table(title, risks, [
    words("Risk", "title"),
    prose("Effect", "effect"),
    prose("What to do", "action"),
  ]);

/** Most tests start with a name, such as "Load test:". */
function testPoint(test: string) {
  const [, term = "", text = test] = /^([\w ]{1,20}:) (.*)/.exec(test) ?? [];
  return { term, text };
}

export const testSection = ({ tests }: SizingResult) =>
  section<Block>("Tests to run before buying", [
    paragraph(
      tests.length > 0 &&
        "These are for the IT team or the supplier, and turn estimates into facts.",
    ),
    tests.length > 0 && { kind: "points", points: tests.map(testPoint) },
  ]);
