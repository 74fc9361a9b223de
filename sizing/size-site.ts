import { ADDIN_FUNCTIONS } from "../functions/for-workbook";
import type { Site } from "../src/site/site";
import { createEvaluator, type Evaluator } from "../src/workbook/excelts/evaluate";
import { planWorkbook, sizesFor } from "../workbook-templates/source/build/plan-workbook";
import { readResult } from "./read-result";
import type { SizingResult } from "../workbook-templates/source/sizing-result";
import type { TemplateId } from "../workbook-templates/source/templates";

// Each remembers its last plan, so that an edit recalculates only what it changes.
const evaluators = new Map<TemplateId, Evaluator>();

/** Sizes a site by evaluating its workbook, without the spare rows. */
export function sizeSite(template: TemplateId, site: Site): SizingResult {
  const plan = planWorkbook(template, site, { sizes: sizesFor(template, site, false) });
  const evaluate = evaluators.get(template) ?? createEvaluator(ADDIN_FUNCTIONS);
  evaluators.set(template, evaluate);
  return readResult(template, site, plan, evaluate(plan));
}
