import { ADDIN_FUNCTIONS } from "../functions/for-workbook";
import type { Site } from "../src/site/site";
import { createLazyEvaluator, type Evaluator } from "../src/workbook/excelts/evaluate";
import { planWorkbook, sizesFor } from "../workbook-templates/source/build/plan-workbook";
import type { SizingResult } from "../workbook-templates/source/sizing-result";
import type { TemplateId } from "../workbook-templates/source/templates";
import { readResult } from "./read-result";

// Each remembers its last plan, so that an edit recalculates only what it changes.
const evaluators = new Map<TemplateId, Evaluator>();

/** Sizes a site by evaluating its workbook, without the spare rows. */
export function sizeSite(template: TemplateId, site: Site): SizingResult {
  const plan = planWorkbook(template, site, { sizes: sizesFor(template, site, false) });
  const evaluate = evaluators.get(template) ?? createLazyEvaluator(ADDIN_FUNCTIONS);
  // A reading that throws leaves its workbook half calculated.
  evaluators.delete(template);
  const result = readResult(template, site, plan, evaluate(plan));
  evaluators.set(template, evaluate);
  return result;
}
