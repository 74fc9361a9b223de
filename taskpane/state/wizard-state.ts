import type { FieldValue } from "../../src/site/field";
import type { Site } from "../../src/site/site";
import type { KeptOption } from "../../sizing/options/kept-options";
import { TEMPLATES, type TemplateId } from "../../workbook-templates/source/templates";
import type { Sizing, WorkbookStatus } from "../excel/port";
import type { Outcome } from "../ui/use-task";
import { newDraft, sameDraft, type Draft, type Place } from "./draft";
import { optionsAfterLoading } from "./customer-options";
import { withEntry, withSite, withSiteChange } from "./edits";
import { merge } from "./merge";
import { withEntriesLacking } from "./missing-cells";
import { draftOfSaved } from "./sheet-draft";
import { FIRST_STEP, REVIEW_STEP, stepOf, stepsOf, type Step } from "./steps";
import type { StoredDraft, Work } from "./stored-draft";

const DEFAULT_TEMPLATE: TemplateId = "site-design";

export interface Notice extends Outcome {
  /** What "Undo" brings back. */
  undo?: Work;
  offersDiscard?: boolean;
}

export interface WizardState extends Work {
  workbook: WorkbookStatus;
  /** The sheet's inputs as last read. They outlast a time in which the sheet cannot be read. */
  base?: Draft;
  step: Step;
  /** The entry to put the cursor in. A new object each time that it is asked for. */
  wanted?: Place;
  notice?: Notice;
}

/** A change too large to type back, so it is announced and can be undone. */
interface Undoable<Subject> extends Partial<Omit<Work, "draft">> {
  change: (subject: Subject) => Subject;
  text: string;
  intent?: Notice["intent"];
}

export type Action =
  | { type: "chooseTemplate"; template: TemplateId }
  | { type: "goTo"; step: Step }
  | { type: "showEntry"; place: Place }
  | { type: "enter"; place: Place; entry: FieldValue }
  /** A small change, made without a notice. */
  | { type: "edit"; change: (draft: Draft) => Draft }
  | ({ type: "replace" } & Undoable<Draft>)
  | ({ type: "changeSite" } & Undoable<Site>)
  /** Takes a file's site and options in place of the pane's. */
  | ({ type: "load"; site: Site } & Omit<Undoable<never>, "change">)
  | { type: "setOptions"; options: KeptOption[] }
  | { type: "discard" }
  | { type: "undo" }
  | { type: "notify"; notice?: Notice }
  | { type: "workbookChanged"; workbook: WorkbookStatus }
  /** `warning` is of a finishing touch that failed. */
  | { type: "written"; sizing: Sizing; warning?: string };

export function reduce(state: WizardState, action: Action): WizardState {
  switch (action.type) {
    case "chooseTemplate":
      return withWork(state, { template: action.template });
    case "goTo":
      return { ...state, step: action.step, wanted: undefined, notice: undefined };
    case "showEntry":
      return { ...state, step: stepOf(action.place), wanted: { ...action.place } };
    case "enter":
      return withWork(state, { draft: withEntry(state.draft, action.place, action.entry) });
    case "edit":
      return withWork(state, { draft: action.change(state.draft) });
    case "replace":
      return replace(state, action.change(state.draft), action);
    case "changeSite":
      return replace(state, withSiteChange(state.draft, action.change), action);
    case "load": {
      const { options, said } = optionsAfterLoading(state, action.site, action.options);
      const text = [action.text, ...said].join(" ");
      return replace(state, withSite(state.draft, action.site), { ...action, options, text });
    }
    case "setOptions":
      return withOptions(state, action.options);
    case "discard": {
      const { draft, ...rest } = untouchedWork(state.workbook);
      return replace(state, draft, { ...rest, text: "Draft discarded." });
    }
    case "undo":
      return withWork(state, state.notice?.undo ?? {});
    case "notify":
      return { ...state, notice: action.notice };
    case "workbookChanged":
      return follow(state, action.workbook);
    case "written":
      return afterWriting(state, action.sizing, action.warning);
  }
}

function afterWriting(state: WizardState, sizing: Sizing, warning?: string): WizardState {
  const sheet = draftOfSaved(sizing.saved);
  const draft = withEntriesLacking(sizing, sheet, state.draft);
  const written = withWork(
    { ...state, workbook: sizing, base: sheet, step: REVIEW_STEP },
    { draft },
  );
  const notice: Notice = warning
    ? { intent: "warning", text: warning }
    : describeWriting(state.workbook, sizing, !sameDraft(draft, sheet));
  return { ...written, notice };
}

/** "Up to date" is said only where the sheets now show what the pane does. */
function describeWriting(before: WorkbookStatus, sizing: Sizing, hasLeftovers: boolean): Notice {
  if (before.kind !== "sizing") {
    return { intent: "success", text: `${TEMPLATES[sizing.template].title} is built.` };
  }
  if (hasLeftovers) {
    return { intent: "warning", text: "Applied, except for the entries that need the upgrade." };
  }
  return matchesPane(sizing)
    ? { intent: "success", text: "The workbook is up to date." }
    : { intent: "info", text: "Your changes are in the workbook." };
}

function matchesPane(sizing: Sizing): boolean {
  const { isOlder, needsRows, damage, changedFormulas, saved } = sizing;
  const faults = [damage, changedFormulas, saved.untidy, saved.problems];
  return !isOlder && !needsRows && faults.every((list) => list.length === 0);
}

/** A built workbook keeps its template, and its options until the Options sheet is written. */
function withWork(state: WizardState, work: Partial<Work>): WizardState {
  const { workbook, base, step } = state;
  const isBuilt = workbook.kind === "sizing";
  const { draft = state.draft } = work;
  const template = isBuilt ? workbook.template : (work.template ?? state.template);
  const options = isBuilt ? state.options : (work.options ?? state.options);
  const shownStep = stepsOf(template).includes(step) ? step : REVIEW_STEP;
  return { workbook, base, template, draft, options, step: shownStep };
}

function replace(state: WizardState, draft: Draft, action: Omit<Undoable<never>, "change">) {
  const { template, options, text, intent = "info" } = action;
  const notice = { intent, text, undo: workOf(state) };
  return { ...withWork(state, { template, draft, options }), notice };
}

/** Undoing an earlier change must not take back an option that was kept since. */
function withOptions(state: WizardState, options: KeptOption[]): WizardState {
  const { notice } = state;
  return {
    ...state,
    options,
    notice: notice?.undo ? { ...notice, undo: { ...notice.undo, options } } : notice,
  };
}

const workOf = ({ template, draft, options }: Work): Work => ({ template, draft, options });

const untouchedWork = (workbook: WorkbookStatus): Work => ({
  template: workbook.kind === "sizing" ? workbook.template : DEFAULT_TEMPLATE,
  draft: sheetDraft(workbook) ?? newDraft(),
  options: [],
});

export const sheetDraft = (workbook: WorkbookStatus) =>
  workbook.kind === "sizing" ? draftOfSaved(workbook.saved) : undefined;

const sheetOptions = (workbook: WorkbookStatus) =>
  workbook.kind === "sizing" ? workbook.options : [];

/** Takes in the sheet's inputs, and keeps what was changed in the pane since `base`. */
function follow(state: WizardState, workbook: WorkbookStatus): WizardState {
  const { base } = state;
  if (workbook.kind === "refused") return { ...state, workbook };
  if (workbook.kind !== "sizing") return { ...state, workbook, base: undefined };
  const sheet = draftOfSaved(workbook.saved);
  // Options that could not be written yet stay, unless the sheet's own have changed.
  const hasSameOptions =
    JSON.stringify(workbook.options) === JSON.stringify(sheetOptions(state.workbook));
  const options = hasSameOptions ? state.options : workbook.options;
  const isUnchanged = base && sameDraft(base, sheet) && workbook.template === state.template;
  // What was said of the last Apply no longer holds once the sheet has changed.
  const isOutdated = state.notice?.intent === "success" && !(isUnchanged && matchesPane(workbook));
  const notice = isOutdated ? undefined : state.notice;
  if (isUnchanged) return { ...state, workbook, options, notice };

  const takeIn = (draft: Draft) => (base ? merge(base, draft, sheet) : sheet);
  const undo = notice?.undo && { ...notice.undo, draft: takeIn(notice.undo.draft) };
  return {
    ...withWork({ ...state, workbook, base: sheet, options }, { draft: takeIn(state.draft) }),
    notice: notice && { ...notice, undo },
  };
}

export function openingState(workbook: WorkbookStatus, stored?: StoredDraft): WizardState {
  const work = workOf(stored ?? untouchedWork(workbook));
  const start = workbook.kind === "sizing" ? REVIEW_STEP : FIRST_STEP;
  const step = stepsOf(work.template).find((each) => each === stored?.step) ?? start;
  const options = workbook.kind === "sizing" ? workbook.options : work.options;
  const state = follow({ ...work, options, workbook, base: stored?.base, step }, workbook);
  const notice: Notice = { intent: "info", text: "Draft restored.", offersDiscard: true };
  return toStored(state) ? { ...state, notice } : state;
}

/** Whether the pane holds inputs that the workbook does not. */
export const hasChanges = ({ draft, workbook }: WizardState) =>
  !sameDraft(draft, sheetDraft(workbook) ?? newDraft());

/** Whether Apply has something to write. */
export function canApply({ draft, workbook }: WizardState): boolean {
  if (workbook.kind !== "sizing") return false;
  const applied = withEntriesLacking(workbook, draftOfSaved(workbook.saved), draft);
  return workbook.needsRows || workbook.saved.untidy.length > 0 || !sameDraft(draft, applied);
}

/** Nothing where closing the pane would lose nothing. */
export function toStored(state: WizardState): StoredDraft | undefined {
  const { template, options, step, workbook } = state;
  const hasChoices =
    workbook.kind !== "sizing" && (template !== DEFAULT_TEMPLATE || options.length > 0);
  if (!hasChoices && !hasChanges(state)) return undefined;
  return { ...workOf(state), step, base: state.base };
}
