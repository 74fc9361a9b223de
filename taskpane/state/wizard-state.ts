/** What the wizard holds, and the questions that are asked of it. */

import type { KeptOption } from "../../sizing/options/kept-options";
import type { TemplateId } from "../../workbook-templates/source/templates";
import { needsUpgrade, type WorkbookStatus } from "../excel/port";
import type { Outcome } from "../ui/use-task";
import { newDraft, sameDraft, type Draft, type Place } from "./draft";
import type { Direction, History } from "./history";
import { draftOfSaved } from "./sheet-draft";
import { REVIEW_STEP, stepsOf, type Step } from "./steps";
import type { StoredDraft, Work } from "./stored-draft";

export const DEFAULT_TEMPLATE: TemplateId = "site-design";

export interface Notice extends Outcome {
  offers?: Direction | "discard";
}

export interface WizardState extends Work {
  workbook: WorkbookStatus;
  /** The sheet's inputs as last read. They outlast a time in which the sheet cannot be read. */
  base?: Draft;
  /** Likewise its options. */
  baseOptions?: KeptOption[];
  history: History;
  step: Step;
  /** The id of the box whose typing is the last step of the history. */
  typedIn?: string;
  /** The entry to put the cursor in. A new object each time that it is asked for. */
  wanted?: Place;
  notice?: Notice;
}

export const workOf = ({ template, draft, options }: Work): Work => ({ template, draft, options });

/** A built workbook keeps its template. What was said or asked of the earlier work ends. */
export function withWork(state: WizardState, work: Partial<Work>): WizardState {
  const { workbook, base, baseOptions, history, step } = state;
  const { draft = state.draft, options = state.options } = work;
  const template =
    workbook.kind === "sizing" ? workbook.template : (work.template ?? state.template);
  const shownStep = stepsOf(template).includes(step) ? step : REVIEW_STEP;
  return { workbook, base, baseOptions, history, template, draft, options, step: shownStep };
}

export const sameOptions = (a: KeptOption[], b: KeptOption[]) =>
  a === b || JSON.stringify(a) === JSON.stringify(b);

export const sameWork = (a: Work, b: Work) =>
  a.template === b.template && sameOptions(a.options, b.options) && sameDraft(a.draft, b.draft);

/** Whether Apply would change the Options sheet's options. */
export const hasUnappliedOptions = ({ options, baseOptions = options }: WizardState) =>
  !sameOptions(options, baseOptions);

/** Whether the pane holds anything that the workbook does not. */
export const hasChanges = (state: WizardState) =>
  !sameDraft(state.draft, state.base ?? newDraft()) || hasUnappliedOptions(state);

/** Whether Apply has something to write. */
export function canApply(state: WizardState): boolean {
  const { draft, workbook } = state;
  if (workbook.kind !== "sizing" || needsUpgrade(workbook)) return false;
  const applied = draftOfSaved(workbook.saved);
  const needsMending =
    workbook.needsRows || workbook.saved.untidy.length > 0 || workbook.displaced.length > 0;
  return needsMending || !sameDraft(draft, applied) || hasUnappliedOptions(state);
}

/** Nothing where closing the pane would lose nothing. */
export function toStored(state: WizardState): StoredDraft | undefined {
  const { template, options, step, workbook, base, baseOptions } = state;
  const hasChoices =
    workbook.kind !== "sizing" && (template !== DEFAULT_TEMPLATE || options.length > 0);
  if (!hasChoices && !hasChanges(state)) return undefined;
  return { ...workOf(state), step, base, baseOptions };
}
