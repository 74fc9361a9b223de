import { useEffect, useState } from "react";
import { openOption } from "../../../sizing/options/design";
import type { KeptOption } from "../../../sizing/options/kept-options";
import type { TemplateId } from "../../../workbook-templates/source/templates";
import { draftOf, type Draft } from "../../state/draft";
import type { Wizard } from "../../state/use-wizard";
import type { Trial } from "./trials";

/** The form that asks for a new option's prices. */
export interface TrialForm {
  trial: Trial;
  option: KeptOption;
  template: TemplateId;
  unpriced: Draft;
  /** With the prices typed so far. */
  draft: Draft;
}

export function newTrialForm(trial: Trial, option: KeptOption): TrialForm {
  const { template, site } = openOption(option);
  const draft = draftOf(site);
  return { trial, option, template, unpriced: draft, draft };
}

/** By wizard, each of which has its own `dispatch`, so that no price passes to another draft. */
const leftOpen = new WeakMap<Wizard["dispatch"], TrialForm | undefined>();

/** The form outlives its step, so that someone can look a price up on another and come back. */
export function useTrialForm({ dispatch }: Wizard) {
  const [form, setForm] = useState(leftOpen.get(dispatch));
  useEffect(() => {
    leftOpen.set(dispatch, form);
  }, [dispatch, form]);
  return [form, setForm] as const;
}
