import {
  createContext,
  use,
  useEffect,
  useMemo,
  useReducer,
  useRef,
  useState,
  type Dispatch,
} from "react";
import type { SavedWorkbook } from "../../src/import/saved-site/workbook";
import { InputError } from "../../src/refusal";
import type { Site } from "../../src/site/site";
import type { TemplateId } from "../../workbook-templates/source/templates";
import { reduce, type Action } from "./actions";
import { openingState } from "./follow-workbook";
import { readDraft, savedNamesOf, type ReadDraft } from "./draft";
import { loadDraft, saveDraft } from "./stored-draft";
import type { DraftStore, ExcelPort, SavedNames, WorkbookStatus } from "../excel/port";
import { engine } from "./engine/engine";
import { useAnswer, type Answer } from "./engine/use-answer";
import { FIRST_STEP, isAsked } from "./steps";
import { sameWork, toStored, type WizardState } from "./wizard-state";

/** All that a step shows, and how it changes it. `port` is absent outside Excel. */
export interface Wizard extends WizardState, ReadDraft {
  port?: ExcelPort;
  savedNames: SavedNames;
  answer: Answer;
  dispatch: Dispatch<Action>;
}

/** For a part inside memoised rows, which would be drawn again if they passed the wizard down. */
export const WizardContext = createContext<Wizard | undefined>(undefined);

export function useWizardContext(): Wizard {
  const wizard = use(WizardContext);
  if (!wizard) throw new Error("This part is outside a WizardContext.");
  return wizard;
}

/** A page that takes the place of the tabs' pages until it is closed. */
export type Panel =
  | { kind: "import"; incoming?: File[] | string }
  | { kind: "upgrade"; file?: SavedWorkbook }
  | { kind: "takeOver"; template?: TemplateId };

export interface StepProps {
  wizard: Wizard;
  onOpen: (panel: Panel) => void;
  /** Runs Build, Apply or Download. */
  onBuild: () => void;
}

export function validSite({ site, invalid }: Wizard): Site {
  if (invalid.length > 0) throw new InputError("Correct the marked fields in the wizard first.");
  return site;
}

/** Reads the open workbook now, without waiting for an event, and follows it. */
export async function rereadWorkbook({ port, dispatch }: Pick<Wizard, "port" | "dispatch">) {
  if (port) dispatch({ type: "workbookChanged", workbook: await port.open() });
}

export interface WizardSetup {
  port?: ExcelPort;
  opened: WorkbookStatus;
  drafts: DraftStore;
}

export function useWizard({ port, opened, drafts }: WizardSetup): Wizard {
  const [stored] = useState(() => loadDraft(drafts));
  const [state, dispatch] = useReducer(reduce, undefined, () => openingState(opened, stored));
  const { draft, template, base } = state;
  const lastEdit = useRef({ state, editedAt: stored?.editedAt });

  useEffect(
    () => port?.watch((workbook) => dispatch({ type: "workbookChanged", workbook })),
    [port],
  );
  useEffect(() => {
    // A workbook that cannot be read says nothing of the draft that was kept for it.
    if (state.workbook.kind === "refused") return;
    // Looking through a draft is no edit.
    if (!sameWork(lastEdit.current.state, state))
      lastEdit.current = { state, editedAt: Date.now() };
    const toStore = toStored(state);
    saveDraft(drafts, toStore && { ...toStore, editedAt: lastEdit.current.editedAt });
  }, [drafts, state]);

  const awaitsLocations = state.step !== FIRST_STEP && draft.locations.length === 0;
  useEffect(() => {
    const waiting = new AbortController();
    if (awaitsLocations) engine.warmUp(template, waiting.signal);
    return () => waiting.abort();
  }, [awaitsLocations, template]);

  const read = useMemo(() => {
    const whole = readDraft(draft);
    const invalid = whole.invalid.filter((place) => isAsked(template, place));
    return { ...whole, invalid };
  }, [draft, template]);
  const savedNames = useMemo(() => savedNamesOf(draft, base), [draft, base]);
  const canSize = read.invalid.length === 0 && read.site.locations.length > 0;
  const answer = useAnswer(template, canSize ? read.site : undefined);

  return { ...state, ...read, savedNames, port, answer, dispatch };
}
