import { Button } from "@fluentui/react-components";
import { useRef } from "react";
import type { Design } from "../../../sizing/options/design";
import type { KeptOption } from "../../../sizing/options/kept-options";
import { optionNamed } from "../../options/option-actions";
import type { OptionTools } from "../../options/OptionsSection";
import { withEntry } from "../../state/edits";
import { usesTable } from "../../state/steps";
import { useLayout } from "../../ui/layout";
import { TrialPrices } from "./TrialPrices";
import { TRIALS, trying, type Trial } from "./trials";
import { newTrialForm, useTrialForm } from "./use-trial-form";

/** Each button makes an option, and then asks for its prices. */
export function TrialButtons({ wizard, current, busy, take }: OptionTools) {
  const { template, options } = wizard;
  const layout = useLayout();
  const [form, setForm] = useTrialForm(wizard);
  const buttons = useRef<HTMLDivElement>(null);
  const isStillKept = ({ name, siteFile }: KeptOption) =>
    optionNamed(options, name)?.siteFile === siteFile;

  function tryOut(trial: Trial, design: Design) {
    take(() => {
      const action = trying(options, trial, design);
      const option = optionNamed(action.options, trial.name);
      setForm(option && newTrialForm(trial, option));
      return action;
    });
  }
  if (!current || !usesTable(template, "costs")) return null;
  return (
    <>
      <div ref={buttons} className={layout.row}>
        {TRIALS.filter(({ appliesTo }) => appliesTo(current.site)).map((trial) => (
          <Button
            key={trial.name}
            size="small"
            disabledFocusable={busy}
            onClick={() => tryOut(trial, current)}
          >
            {trial.button}
          </Button>
        ))}
      </div>
      {form && isStillKept(form.option) && (
        <TrialPrices
          key={form.option.siteFile}
          {...{ wizard, busy, form }}
          onEnter={(place, entry) =>
            setForm((now) => now && { ...now, draft: withEntry(now.draft, place, entry) })
          }
          onSave={(decide) => {
            take(decide);
            setForm(undefined);
          }}
          onClose={() => {
            setForm(undefined);
            buttons.current?.querySelector("button")?.focus();
          }}
        />
      )}
    </>
  );
}
