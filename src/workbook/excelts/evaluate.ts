import type { AddinFunctions, Evaluation } from "../evaluation";
import type { WorkbookPlan } from "../plan";
import { createCalculate } from "./expression";
import { LiveWorkbook, outlineOf } from "./live-workbook";

export type Evaluator = (plan: WorkbookPlan) => Evaluation;

/**
 * An evaluator for a series of similar plans. It calculates only the formulas that read a cell whose
 * value differs from the last plan's, and starts afresh when the sheets or defined names differ.
 * What it returns stays the same after later calls.
 */
export const createEvaluator = (functions: AddinFunctions) =>
  reusing(functions, (workbook, plan) => workbook.update(plan));

/** The same, but it calculates only the cells that are read, and those only until its next call. */
export const createLazyEvaluator = (functions: AddinFunctions) =>
  reusing(functions, (workbook, plan) => workbook.load(plan).read);

function reusing(
  functions: AddinFunctions,
  run: (workbook: LiveWorkbook, plan: WorkbookPlan) => Evaluation,
): Evaluator {
  const calculate = createCalculate(functions);
  let last: { outline: string; workbook: LiveWorkbook } | undefined;
  return (plan) => {
    const outline = outlineOf(plan);
    const workbook = last?.outline === outline ? last.workbook : new LiveWorkbook(plan, calculate);
    // An update that throws leaves its workbook half calculated.
    last = undefined;
    const evaluation = run(workbook, plan);
    last = { outline, workbook };
    return evaluation;
  };
}

export const evaluate = (plan: WorkbookPlan, functions: AddinFunctions): Evaluation =>
  new LiveWorkbook(plan, createCalculate(functions)).update(plan);

/** A plan whose cells can be changed, and are calculated only as they are read. */
export const openLive = (plan: WorkbookPlan, functions: AddinFunctions) =>
  new LiveWorkbook(plan, createCalculate(functions)).load(plan);
