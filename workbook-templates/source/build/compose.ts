/** Composes each template from its subjects and the common sheets. */

import type { Edition } from "../../../src/site/saved-state";
import type { InputName } from "../../../src/site/site-inputs";
import {
  ruleError,
  type Blueprint,
  type Model,
  type SheetBlueprint,
} from "../../../src/workbook/blueprint";
import { checkBlueprint } from "../../../src/workbook/check/check-blueprint";
import { neededBy, restsOn, shownOn } from "../../../src/workbook/dependencies";
import { overtypedSheets, tablesAreIntact } from "../../../src/workbook/intact-tables";
import { ModelBuilder } from "../../../src/workbook/model";
import { siteWide } from "../../../src/workbook/quantities";
import { TABS } from "../../../src/workbook/theme";
import { staleImportRules } from "../common/stale-imports";
import { remedySources, type Subject } from "../common/subject";
import { errorScanRules, findScanned, nothingScanned } from "../sheets/checks/error-scan";
import { findingsModel } from "../sheets/checks/findings";
import { CHECKS_SHEET_RULES, checksSheet } from "../sheets/checks/sheet";
import { EVIDENCE_MODEL, evidenceSheet } from "../sheets/evidence";
import { inputsSheet } from "../sheets/inputs";
import { pageHeadingRules, withPageHeading } from "../sheets/page-heading";
import { BODY_RULES } from "../sheets/summary/body";
import { decisionRules } from "../sheets/summary/decisions";
import { summarySheet } from "../sheets/summary/sheet";
import { summaryWords } from "../sheets/summary/words";
import { worstVerdictModel } from "../sheets/summary/worst-verdict";
import { bySubject, workingsSheet } from "../sheets/workings";
import { templateFields } from "../template-fields";
import { TEMPLATES, type TemplateId } from "../templates";
import { withoutAddin } from "./portable-edition";
import { subjectsOf } from "./subjects";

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
  subjects: Subject[],
  inputs: InputName[],
  edition: Edition,
): Blueprint {
  const unscanned = nothingScanned(subjects.map((subject) => subject.title));
  const builder = new ModelBuilder();
  const { model } = builder;
  builder.declare("Evidence", EVIDENCE_MODEL);
  for (const { title, rules, overrides } of subjects) {
    builder.declare(title, rules);
    builder.override(title, overrides);
  }
  builder.declare("Checks", staleImportRules(inputs));
  // These two name every table and every result, so their formulas are written last.
  builder.declare("Checks", [intactRules(), errorScanRules(unscanned)]);
  builder.declare("Checks", [findingsModel(subjects, inputs, edition), CHECKS_SHEET_RULES]);
  builder.declare("Summary", worstVerdictModel(subjects, model));
  builder.declare("Summary", decisionRules(subjects, model));
  builder.declare("Summary", [BODY_RULES, summaryWords(subjects), pageHeadingRules(title)]);

  const visible = [
    summarySheet(title, subjects, model, edition),
    ...sheetsAfterSummary(subjects, inputs, model, edition),
  ];
  const shown = shownOn(visible);
  const read = subjects.flatMap((subject) => namesReadFrom(subject, model));
  const needed = restsOn([...neededBy(visible, model), ...read], model);
  const placed = [...needed].filter((name) => model[name]);
  const scanned = findScanned(unscanned, model, { placed, shown, inputs });
  builder.override("Checks", errorScanRules(scanned));
  checkBlueprint({ title, model, sheets: visible }, placed);

  const steps = bySubject(
    placed.filter((name) => !shown.has(name)),
    model,
  );
  const sheets = [...visible, workingsSheet("Calculations", CALCULATIONS_LEAD, steps, model)];
  const withAddin = { title, model, sheets };
  return withIntactRules(edition === "portable" ? withoutAddin(withAddin) : withAddin);
}

/** The quantities that a subject's results and remedies are read from. No sheet need show them. */
function namesReadFrom({ title, results = {}, remedies = [] }: Subject, model: Model): string[] {
  const sources = [
    ...Object.entries(results).flatMap(([list, keys]) =>
      Object.entries(keys).map(([key, name]) => ({ reader: `${list}.${key}`, name })),
    ),
    ...remedies.flatMap((rule) =>
      remedySources(rule).map((name) => ({ reader: rule.label, name })),
    ),
  ];
  const unknown = sources.find(({ name }) => !model[name]);
  if (unknown) throw ruleError(title, unknown.reader, `there is no [${unknown.name}]`);
  return sources.map(({ name }) => name);
}

/** In reading order: the results, then what they rest on. */
function sheetsAfterSummary(
  subjects: Subject[],
  inputs: InputName[],
  model: Model,
  edition: Edition,
): SheetBlueprint[] {
  const own = subjects.reduce(
    (sheets, { arrangeSheets }) => arrangeSheets?.(sheets) ?? sheets,
    subjects.flatMap((subject) => subject.sheets?.(model) ?? []),
  );
  const isInput = ({ tabColor }: SheetBlueprint) => tabColor === TABS.input;
  const results = own.filter((sheet) => !isInput(sheet));
  // These print only where the last of the results does.
  const { prints } = results.at(-1) ?? {};
  const rest = [
    checksSheet(),
    ...own.filter(isInput),
    inputsSheet(subjects, inputs, edition),
    evidenceSheet(subjects.flatMap((subject) => subject.evidence ?? [])),
  ].map((sheet) => ({ ...sheet, prints }));
  return [...results, ...rest].map((sheet) => withPageHeading(sheet, model));
}

const intactRules = (tables = "TRUE", reports = "TRUE", overtyped = '""'): Model => ({
  tablesAreIntact: siteWide("Every table has the rows it was built with", tables),
  reportsAreIntact: siteWide("So has every table that rests on the totals", reports),
  overtypedSheets: siteWide("Sheets on which a result was typed over", overtyped),
});

/** No result rests on Evidence, so its rows may be deleted. */
function withIntactRules(blueprint: Blueprint): Blueprint {
  const sheets = blueprint.sheets.filter(({ name }) => name !== "Evidence");
  const tested = { ...blueprint, sheets };
  const rules = intactRules(
    tablesAreIntact(tested, "tablesAreIntact"),
    tablesAreIntact(tested, "reportsAreIntact", "tablesAreIntact"),
    overtypedSheets(tested, "overtypedSheets"),
  );
  return { ...blueprint, model: { ...blueprint.model, ...rules } };
}
