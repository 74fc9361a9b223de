/** Everything that can happen to the wizard's state. Every change of the user's work is made here. */

import type { FieldValue } from "../../src/site/field";
import type { Site } from "../../src/site/site";
import { changeTemplate } from "../../sizing/change-template";
import type { KeptOption } from "../../sizing/options/kept-options";
import { TEMPLATES, type TemplateId } from "../../workbook-templates/source/templates";
import type { Sizing, WorkbookStatus } from "../excel/port";
import { idOf } from "./cell-ids";
import { optionsAfterEditing, optionsAfterLoading, withoutOptions } from "./customer-options";
import { readDraft, titleOfRow, type Draft, type Place, type RowId } from "./draft";
import { withDesign, withEntry, withSite, withSiteChange } from "./edits";
import { afterWriting, follow, newWork } from "./follow-workbook";
import { travel, withMoment, type Direction } from "./history";
import { withPrimary, withPrimaryKept } from "./primary";
import { withReferencesFollowing } from "./references";
import { labelOf, stepOf, type Step } from "./steps";
import type { Work } from "./stored-draft";
import { sameWork, withWork, workOf, type Notice, type WizardState } from "./wizard-state";

/** How a change is announced, and named in the history. */
interface Announced {
  text: string;
  intent?: Notice["intent"];
  template?: TemplateId;
  /** It brings a list of locations, which may leave out the primary. */
  addsPrimary?: boolean;
}

interface Entry {
  place: Place;
  entry: FieldValue;
  /** One more key in the same box. It replaces the last, so half-typed text leaves no trace. */
  continues?: boolean;
  /** The id for the row that it adds. */
  rowId?: RowId;
}

export type Action =
  | { type: "chooseTemplate"; template: TemplateId }
  | { type: "goTo"; step: Step }
  | { type: "showEntry"; place: Place }
  | ({ type: "enter" } & Entry)
  /** A change that is plain to see, so it has a notice only if it moves something else. */
  | { type: "edit"; change: (draft: Draft) => Draft; text: string }
  | ({ type: "replace"; change: (draft: Draft) => Draft } & Announced)
  | ({ type: "changeSite"; change: (site: Site) => Site } & Announced)
  | { type: "addPrimary"; text?: string }
  /** A file's site and options take the place of the pane's. */
  | ({ type: "load"; site: Site; options?: KeptOption[] } & Announced)
  /** Nothing of the earlier site stays. */
  | ({ type: "startOver"; site: Site } & Announced)
  /** A kept design comes back. `options` are all that are kept afterwards. */
  | ({ type: "restore"; site: Site; options: KeptOption[] } & Announced)
  | ({ type: "setOptions"; options: KeptOption[] } & Announced)
  /** Back to what the workbook holds, or to a new draft. */
  | { type: "discard"; text?: string }
  | { type: Direction }
  | { type: "notify"; notice?: Notice }
  | { type: "workbookChanged"; workbook: WorkbookStatus }
  | { type: "optionsWritten"; workbook: WorkbookStatus; options: KeptOption[] }
  /** `warning` is of a finishing touch that failed. */
  | { type: "written"; sizing: Sizing; warning?: string };

export function reduce(state: WizardState, action: Action): WizardState {
  switch (action.type) {
    case "chooseTemplate": {
      const { template } = action;
      const text = `Chose ${TEMPLATES[template].title}.`;
      if (state.workbook.kind === "sizing") return state;
      const { site, said } = changeTemplate(readDraft(state.draft).site, state.template, template);
      const draft = said ? withSiteChange(state.draft, () => site) : state.draft;
      return edit(state, draft, {
        template,
        text,
        said: said ? [said] : [],
        isQuiet: true,
        addsPrimary: template !== state.template,
      });
    }
    case "goTo":
      return { ...state, step: action.step, wanted: undefined, notice: undefined };
    case "showEntry":
      return { ...state, step: stepOf(action.place), wanted: { ...action.place } };
    case "enter":
      return enter(state, action);
    case "edit":
      return edit(state, action.change(state.draft), { ...action, isQuiet: true });
    case "replace":
      return edit(state, action.change(state.draft), action);
    case "changeSite":
      return edit(state, withSiteChange(state.draft, action.change), action);
    case "addPrimary": {
      const { draft, said } = withPrimary(state);
      const words = action.text ? [...said, action.text] : said;
      return edit(state, draft, { text: "Added the primary.", said: words, isQuiet: true });
    }
    case "load": {
      const draft = withSite(state.draft, action.site);
      const options = optionsAfterLoading(state, action.site, action.options);
      return commit(state, { ...action, draft, ...options });
    }
    case "startOver": {
      const draft = withSite(state.draft, action.site);
      return commit(state, { ...action, draft, ...withoutOptions(state.options) });
    }
    case "restore":
      return commit(state, { ...action, draft: withDesign(state.draft, action.site) });
    case "setOptions":
      return commit(state, action);
    case "discard": {
      const { base: draft, baseOptions: options } = state;
      const text = action.text ?? "Draft discarded.";
      return commit(state, { ...(draft ? { draft, options } : newWork()), text });
    }
    case "undo":
    case "redo":
      return retrace(state, action.type);
    case "notify":
      return { ...state, notice: action.notice };
    case "workbookChanged":
      return follow(state, action.workbook);
    case "optionsWritten":
      return follow({ ...state, baseOptions: action.options }, action.workbook);
    case "written":
      return afterWriting(state, action.sizing, action.warning);
  }
}

interface Change extends Announced, Partial<Work> {
  /** What else it changed, in sentences. */
  said?: string[];
  isQuiet?: boolean;
}

/** Makes a change one step of the history, unless it changes nothing. */
function commit(state: WizardState, change: Change): WizardState {
  const { text, said = [], isQuiet, intent = "info" } = change;
  const next = withWork(state, change);
  const isChanged = !sameWork(state, next);
  const notice: Notice = {
    intent,
    text: [...(isQuiet ? [] : [text]), ...said].join(" "),
    offers: isChanged ? "undo" : undefined,
  };
  const moment = { ...workOf(state), text, step: state.step };
  return {
    ...next,
    history: isChanged ? withMoment(state.history, moment) : state.history,
    notice: notice.text === "" ? undefined : notice,
  };
}

/** Commits an edit of the same site, with all that has to follow it. */
function edit(state: WizardState, edited: Draft, change: Change): WizardState {
  const { template } = withWork(state, change);
  const added = change.addsPrimary ? withPrimary({ template, draft: edited }) : undefined;
  const references = withReferencesFollowing(state.draft, added?.draft ?? edited);
  const primary = withPrimaryKept(state, { template, draft: references.draft });
  const kept = optionsAfterEditing(state.options, state.draft, primary.draft);
  const said = [change, added, references, primary, kept].flatMap((each) => each?.said ?? []);
  return commit(state, { ...change, draft: primary.draft, options: kept.options, said });
}

function enter(now: WizardState, { place, entry, continues, rowId }: Entry): WizardState {
  const box = idOf(place);
  const last = continues && now.typedIn === box && travel(now.history, "undo", workOf(now));
  const state = last ? withWork({ ...now, history: last.history }, last.moment) : now;
  const added = "table" in place ? (now.draft[place.table][place.row]?.id ?? rowId) : undefined;
  const draft = withEntry(state.draft, place, entry, added);
  const next = edit(state, draft, {
    text: describeEntry(state.template, draft, place),
    isQuiet: true,
  });
  if (next.history !== state.history) return { ...next, typedIn: box };
  // The text is back to what it was, so there is nothing to redo either.
  return last ? { ...next, history: { ...next.history, redo: [] } } : next;
}

function describeEntry(template: TemplateId, draft: Draft, place: Place): string {
  const label = labelOf(template, place);
  const row = "table" in place && draft[place.table][place.row];
  if (!row) return `Changed “${label}”.`;
  const title = titleOfRow(draft, place.table, row);
  return place.field === "name" ? `Named ${title}.` : `Changed “${label}” of ${title}.`;
}

/** Shows the step on which the change was made, so that its reversal can be seen. */
function retrace(state: WizardState, direction: Direction): WizardState {
  const there = travel(state.history, direction, workOf(state));
  if (!there) return state;
  const { moment, history } = there;
  const notice: Notice =
    direction === "undo"
      ? { intent: "info", text: `Undone: ${moment.text}`, offers: "redo" }
      : { intent: "info", text: `Redone: ${moment.text}`, offers: "undo" };
  return { ...withWork({ ...state, history, step: moment.step }, moment), notice };
}
