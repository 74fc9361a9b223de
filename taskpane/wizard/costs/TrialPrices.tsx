import { Button, mergeClasses } from "@fluentui/react-components";
import { useMemo, type FormEvent } from "react";
import type { FieldValue } from "../../../src/site/field";
import { entryAt, fieldAt, readDraft, type Place } from "../../state/draft";
import { idOf } from "../../state/cell-ids";
import { useAnswer } from "../../state/engine/use-answer";
import type { Wizard } from "../../state/use-wizard";
import { useLayout } from "../../ui/layout";
import { describePrice } from "./describe-price";
import { isOpen, priceLines } from "./price-lines";
import { usePriceLines } from "./use-price-lines";
import { Setting } from "../fields/Setting";
import type { OptionsAction } from "../../options/option-actions";
import { pricing } from "./trials";
import type { TrialForm } from "./use-trial-form";

interface TrialPricesProps {
  wizard: Wizard;
  form: TrialForm;
  busy: boolean;
  onEnter: (place: Place, entry: FieldValue) => void;
  onSave: (decide: () => OptionsAction) => void;
  onClose: () => void;
}

/** Asks for the prices that a new option lacks. */
export function TrialPrices({ wizard, form, busy, onEnter, onSave, onClose }: TrialPricesProps) {
  const { trial, option, template, unpriced, draft } = form;
  const layout = useLayout();
  const { site, invalid } = useMemo(() => readDraft(draft), [draft]);
  const answer = useAnswer(template, invalid.length === 0 ? site : undefined);
  const lines = usePriceLines(draft, answer).asked.filter(
    ({ place }) => entryAt(unpriced, place) === null,
  );
  const isSized = !!answer.sized?.result.bill?.length;

  const bind = (place: Place) => ({
    id: `trial-${idOf(place)}`,
    field: fieldAt(place),
    entry: entryAt(draft, place),
    onEnter: (entry: FieldValue) => onEnter(place, entry),
  });
  function save(event: FormEvent) {
    event.preventDefault();
    if (busy || invalid.length > 0) return;
    const isSameLicence = site.inputs.controlPlane === wizard.site.inputs.controlPlane;
    const lacking = priceLines(wizard.draft, wizard.answer.sized?.result).filter(isOpen);
    const shared = lines.filter(
      ({ kind, label, entry }) =>
        entry !== null &&
        (kind !== "licence" || isSameLicence) &&
        lacking.some((each) => each.label === label),
    );
    const priced = { template, site };
    onSave(() => pricing(wizard.options, option.name, priced, { site: wizard.site, shared }));
  }
  function whyNone() {
    if (answer.pending) return "Calculating…";
    return isSized
      ? "It has every price that it needs."
      : "It has no order to price. The comparison says why.";
  }
  return (
    <form
      aria-label={`Prices for ${option.name}`}
      aria-busy={answer.pending}
      className={mergeClasses(layout.card, layout.stack)}
      onSubmit={save}
    >
      <h2 className={layout.heading}>Prices for “{option.name}”</h2>
      <p className={layout.note}>{trial.about}</p>
      {lines.length === 0 && <p className={layout.note}>{whyNone()}</p>}
      {lines.map((line) => (
        <div key={line.key} className={layout.stack}>
          <Setting
            {...bind(line.place)}
            label={line.label}
            hint={<p className={layout.note}>{describePrice(line, site.inputs.years)}</p>}
          />
          {line.kind === "cloud" && "table" in line.place && (
            <Setting {...bind({ ...line.place, field: "cloudHours" })} />
          )}
        </div>
      ))}
      <div className={layout.row}>
        {lines.length > 0 && (
          <Button type="submit" appearance="primary" disabledFocusable={busy || invalid.length > 0}>
            Save prices
          </Button>
        )}
        <Button onClick={onClose}>{lines.length > 0 ? "Later" : "Close"}</Button>
      </div>
    </form>
  );
}
