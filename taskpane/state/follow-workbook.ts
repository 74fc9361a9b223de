/** How the wizard's state takes in what the workbook holds: on opening, after an edit, after Apply. */

import { TEMPLATES } from "../../workbook-templates/source/templates";
import type { Sizing, WorkbookStatus } from "../excel/port";
import { newDraft, sameDraft } from "./draft";
import { mapMoments, NO_HISTORY } from "./history";
import { sameName, withIdsOf } from "./match-rows";
import { merge, SHEET_TESTS } from "./merge";
import { draftOfSaved } from "./sheet-draft";
import { FIRST_STEP, REVIEW_STEP, stepsOf } from "./steps";
import type { StoredDraft, Work } from "./stored-draft";
import {
  DEFAULT_TEMPLATE,
  sameOptions,
  toStored,
  withWork,
  workOf,
  type Notice,
  type WizardState,
} from "./wizard-state";

export const newWork = (): Work => ({ template: DEFAULT_TEMPLATE, draft: newDraft(), options: [] });

export function openingState(workbook: WorkbookStatus, stored?: StoredDraft): WizardState {
  const work = workOf(stored ?? newWork());
  const start = workbook.kind === "sizing" ? REVIEW_STEP : FIRST_STEP;
  const step = stepsOf(work.template).find((each) => each === stored?.step) ?? start;
  const { base, baseOptions } = stored ?? {};
  const state = follow(
    { ...work, workbook, base, baseOptions, history: NO_HISTORY, step },
    workbook,
  );
  if (workbook.kind === "sizing" && workbook.wasRolledBack) {
    const kept = toStored(state) ? " Your changes are still here: apply them again." : "";
    const text = `The last Apply did not finish, and was rolled back.${kept}`;
    return { ...state, notice: { intent: "warning", text } };
  }
  const notice: Notice = { intent: "info", text: "Draft restored.", offers: "discard" };
  return toStored(state) ? { ...state, notice } : state;
}

/** Takes in the sheet's changes. The pane's own stay, and Undo never takes back the sheet's. */
export function follow(earlier: WizardState, workbook: WorkbookStatus): WizardState {
  if (workbook.kind === "refused") return { ...earlier, workbook };
  if (workbook.kind !== "sizing") {
    return { ...earlier, workbook, base: undefined, baseOptions: undefined };
  }
  const state = { ...withSheetOptions(earlier, workbook), workbook };
  const { base } = state;
  const read = draftOfSaved(workbook.saved);
  if (!base) return withWork({ ...state, base: read, history: NO_HISTORY }, { draft: read });

  const isUnchanged = sameDraft(base, read) && workbook.template === state.template;
  // What was said of the last Apply no longer holds once the sheet has changed.
  const isOutdated = state.notice?.intent === "success" && !(isUnchanged && matchesPane(workbook));
  const notice = isOutdated ? undefined : state.notice;
  if (isUnchanged) return { ...state, notice };

  const sheet = withIdsOf(base, read, SHEET_TESTS);
  const takeIn = (work: Work) => ({ ...workOf(work), draft: merge(base, work.draft, sheet) });
  const history = mapMoments(state.history, takeIn);
  return { ...withWork({ ...state, base: sheet, history }, takeIn(state)), notice };
}

/** The sheet's options replace any that the pane has not changed. */
function withSheetOptions(state: WizardState, { options }: Sizing): WizardState {
  const { baseOptions } = state;
  if (baseOptions && sameOptions(baseOptions, options)) return state;
  const takeIn = (work: Work) =>
    baseOptions && !sameOptions(work.options, baseOptions) ? work : { ...workOf(work), options };
  const history = mapMoments(state.history, takeIn);
  return { ...state, ...takeIn(state), baseOptions: options, history };
}

export function afterWriting(earlier: WizardState, sizing: Sizing, warning?: string): WizardState {
  // A first build has no options yet, and must not take the draft's away.
  const state = withSheetOptions({ ...earlier, baseOptions: earlier.baseOptions ?? [] }, sizing);
  const sheet = withIdsOf(state.draft, draftOfSaved(sizing.saved), [sameName]);
  // The template can no longer change, so Undo stops where it was chosen.
  const { undo } = state.history;
  const start = undo.map(({ template }) => template === sizing.template).lastIndexOf(false) + 1;
  const history = { undo: undo.slice(start), redo: [] };
  const written = withWork(
    { ...state, workbook: sizing, base: sheet, history, step: REVIEW_STEP },
    { draft: sheet },
  );
  const notice: Notice = warning
    ? { intent: "warning", text: warning }
    : describeWriting(state.workbook, sizing);
  return { ...written, notice };
}

/** "Up to date" is said only where the sheets now show what the pane does. */
function describeWriting(before: WorkbookStatus, sizing: Sizing): Notice {
  if (before.kind !== "sizing") {
    return { intent: "success", text: `${TEMPLATES[sizing.template].title} is built.` };
  }
  return matchesPane(sizing)
    ? { intent: "success", text: "The workbook is up to date." }
    : { intent: "info", text: "Your changes are in the workbook." };
}

function matchesPane(sizing: Sizing): boolean {
  const { isOlder, needsRows, damage, changedFormulas, displaced, saved } = sizing;
  const faults = [damage, changedFormulas, displaced, saved.untidy, saved.problems];
  return !isOlder && !needsRows && faults.every((list) => list.length === 0);
}
