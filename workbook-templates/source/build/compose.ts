/** Composes each template from its subjects and the common sheets. */

import type { Edition } from "../../../src/site/saved-state";
import type { InputName } from "../../../src/site/site-inputs";
import type { Blueprint, Model, SheetBlueprint } from "../../../src/workbook/blueprint";
import { neededBy, restsOn, shownOn } from "../../../src/workbook/dependencies";
import type { Formula } from "../../../src/workbook/formula";
import { tablesAreIntact } from "../../../src/workbook/intact-tables";
import { underHeading, siteWide } from "../../../src/workbook/quantities";
import { TABS } from "../../../src/workbook/theme";
import { applyOmissions } from "../common/omissions";
import { remedySources, type Subject } from "../common/subject";
import { withoutAddin } from "./portable-edition";
import { errorScanRules, findScanned, nothingScanned } from "../sheets/checks/error-scan";
import { findingsModel } from "../sheets/checks/findings";
import { CHECKS_SHEET_RULES, checksSheet } from "../sheets/checks/sheet";
import { EVIDENCE_MODEL, evidenceSheet } from "../sheets/evidence";
import { inputsSheet } from "../sheets/inputs";
import { pageHeadingRules, withPageHeading } from "../sheets/page-heading";
import { BODY_RULES } from "../sheets/summary/body";
import { decisionRules, decisionsSheet } from "../sheets/summary/decisions";
import { summarySheet } from "../sheets/summary/sheet";
import { summaryWords } from "../sheets/summary/words";
import { worstVerdictModel } from "../sheets/summary/worst-verdict";
import { bySubject, workingsSheet } from "../sheets/workings";
import { subjectsOf } from "./subjects";
import { templateFields } from "../template-fields";
import { TEMPLATES, type TemplateId } from "../templates";

const CALCULATIONS_LEAD =
  "The steps between the inputs and the results. A faint #N/A is a deliberate gap in a chart.";

export const sizingBlueprint = (template: TemplateId, edition: Edition): Blueprint =>
  composeBlueprint(
    TEMPLATES[template].title,
    subjectsOf(template),
    templateFields(template).inputs,
    edition,
  );

export function composeBlueprint(
  title: string,
  declared: Subject[],
  inputs: InputName[],
  edition: Edition,
): Blueprint {
  const subjects = applyOmissions(declared);
  const unscanned = nothingScanned(subjects.map((subject) => subject.title));
  const model = { ...EVIDENCE_MODEL };
  const add = (subject: string, rules: Model) => Object.assign(model, underHeading(subject, rules));
  for (const subject of subjects) add(subject.title, subject.rules);
  // These two name every table and every result, so their formulas are written last.
  add("Checks", { ...intactRules("TRUE", "TRUE"), ...errorScanRules(unscanned) });
  add("Checks", { ...findingsModel(subjects, inputs, edition), ...CHECKS_SHEET_RULES });
  add("Summary", worstVerdictModel(subjects, model));
  add("Summary", decisionRules(subjects, model));
  add("Summary", { ...BODY_RULES, ...summaryWords(subjects), ...pageHeadingRules(title) });

  const visible = [
    summarySheet(title, subjects, model, edition),
    ...sheetsAfterSummary(subjects, inputs, model, edition),
  ];
  const shown = shownOn(visible);
  const remedies = subjects.flatMap((subject) => subject.remedies ?? []);
  const needed = restsOn([...neededBy(visible, model), ...remedies.flatMap(remedySources)], model);
  const placed = [...needed].filter((name) => model[name]);
  add("Checks", errorScanRules(findScanned(unscanned, model, { placed, shown, inputs })));

  const steps = bySubject(
    placed.filter((name) => !shown.has(name)),
    model,
  );
  const sheets = [...visible, workingsSheet("Calculations", CALCULATIONS_LEAD, steps, model)];
  const withAddin = { title, model, sheets };
  return withIntactRules(edition === "portable" ? withoutAddin(withAddin) : withAddin);
}

/** In reading order: the results, then what they rest on. */
function sheetsAfterSummary(
  subjects: Subject[],
  inputs: InputName[],
  model: Model,
  edition: Edition,
): SheetBlueprint[] {
  const own = subjects.flatMap((subject) => subject.sheets?.(model) ?? []);
  const isInput = ({ tabColor }: SheetBlueprint) => tabColor === TABS.input;
  const hasDecisions = !subjects.some(({ omits }) => omits?.includes("Decisions"));
  return [
    ...(hasDecisions ? [decisionsSheet(subjects, model)] : []),
    ...own.filter((sheet) => !isInput(sheet)),
    checksSheet(),
    ...own.filter(isInput),
    inputsSheet(subjects, inputs, edition),
    evidenceSheet(subjects.flatMap((subject) => subject.evidence ?? [])),
  ].map((sheet) => withPageHeading(sheet, model));
}

const intactRules = (tables: Formula, reports: Formula): Model => ({
  tablesAreIntact: siteWide("Every table has the rows it was built with", tables),
  reportsAreIntact: siteWide("So has every table that rests on the totals", reports),
});

/** No result rests on Evidence, so its rows may be deleted. */
function withIntactRules(blueprint: Blueprint): Blueprint {
  const sheets = blueprint.sheets.filter(({ name }) => name !== "Evidence");
  const tested = { ...blueprint, sheets };
  const rules = intactRules(
    tablesAreIntact(tested, "tablesAreIntact"),
    tablesAreIntact(tested, "reportsAreIntact", "tablesAreIntact"),
  );
  return { ...blueprint, model: { ...blueprint.model, ...underHeading("Checks", rules) } };
}
