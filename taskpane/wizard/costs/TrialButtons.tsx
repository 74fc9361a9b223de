import { Button } from "@fluentui/react-components";
import { useRef, useState } from "react";
import type { Design } from "../../../sizing/options/design";
import type { KeptOption } from "../../../sizing/options/kept-options";
import { optionNamed } from "../../options/option-actions";
import type { OptionTools } from "../../options/OptionsSection";
import { usesTable } from "../../state/steps";
import { useLayout } from "../../ui/layout";
import { TrialPrices } from "./TrialPrices";
import { TRIALS, trying, type Trial } from "./trials";

/** Each button makes an option, and then asks for its prices. */
export function TrialButtons({ wizard, current, busy, take }: OptionTools) {
  const { template, options } = wizard;
  const layout = useLayout();
  const [tried, setTried] = useState<{ trial: Trial; option: KeptOption }>();
  const buttons = useRef<HTMLDivElement>(null);
  const isStillKept = ({ name, siteFile }: KeptOption) =>
    optionNamed(options, name)?.siteFile === siteFile;

  function tryOut(trial: Trial, design: Design) {
    take(() => {
      const action = trying(options, trial, design);
      const option = optionNamed(action.options, trial.name);
      setTried(option && { trial, option });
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
      {tried && isStillKept(tried.option) && (
        <TrialPrices
          key={tried.option.siteFile}
          {...{ wizard, busy, ...tried }}
          onSave={(decide) => {
            take(decide);
            setTried(undefined);
          }}
          onClose={() => {
            setTried(undefined);
            buttons.current?.querySelector("button")?.focus();
          }}
        />
      )}
    </>
  );
}
