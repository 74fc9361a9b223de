import { Button, makeStyles, mergeClasses } from "@fluentui/react-components";
import { useMemo, useRef, useState, type ComponentType } from "react";
import type { Design } from "../../sizing/options/design";
import { MAX_OPTIONS, type KeptOption } from "../../sizing/options/kept-options";
import { newDraft, sameDraft } from "../state/draft";
import { usesTable } from "../state/steps";
import type { Wizard } from "../state/use-wizard";
import { Fold } from "../ui/Fold";
import { useLayout } from "../ui/layout";
import { Message } from "../ui/Message";
import { succeeded, useTask } from "../ui/use-task";
import { ComparisonView } from "./ComparisonView";
import { NameForm } from "./NameForm";
import {
  keeping,
  keptAs,
  optionNamed,
  removing,
  renaming,
  restoring,
  suggestedName,
  type OptionsAction,
} from "./option-actions";
import { OptionRow } from "./OptionRow";
import { RestoreQuestion } from "./RestoreQuestion";
import { hasOptionsOnSheet, storeOptions } from "./store-options";

const useStyles = makeStyles({ panel: { outlineStyle: "none" } });

export interface OptionTools {
  wizard: Wizard;
  /** Absent while the design has no answers. */
  current?: Design;
  busy: boolean;
  /** Changes the options, also on their sheet, and shows an error if that is refused. */
  take: (decide: () => OptionsAction) => void;
}

interface OptionsProps {
  wizard: Wizard;
  /** Further ways to make an option. */
  Makers: ComponentType<OptionTools>;
}

/** Offered where a template has prices, and wherever options were kept. */
export function OptionsSection({ wizard, Makers }: OptionsProps) {
  const { template, options } = wizard;
  // It stays when the last option is removed, since the sheet may still be being written.
  const [hadOptions, setHadOptions] = useState(false);
  if (options.length > 0 && !hadOptions) setHadOptions(true);
  if (!usesTable(template, "infrastructure") && !hadOptions) return null;
  return (
    <Fold
      title={options.length > 0 ? `Options (${options.length})` : "Options"}
      detail="Keep this design, change it, and compare the two."
      startsOpen={options.length > 0}
    >
      <Options wizard={wizard} Makers={Makers} />
    </Fold>
  );
}

function Options({ wizard, Makers }: OptionsProps) {
  const { template, draft, site, invalid, options, dispatch } = wizard;
  const [styles, layout] = [useStyles(), useLayout()];
  const { run, busy, outcome } = useTask();
  const [toRestore, setToRestore] = useState<KeptOption>();
  const panel = useRef<HTMLDivElement>(null);
  const canSize = invalid.length === 0 && site.locations.length > 0;
  const current = useMemo(
    () => (canSize ? { template, site } : undefined),
    [canSize, template, site],
  );
  const kept = useMemo(() => keptAs(options, current), [options, current]);
  const isOnSheet = hasOptionsOnSheet(wizard);

  function take(decide: () => OptionsAction) {
    run(async () => {
      const action = decide();
      dispatch(action);
      setToRestore(undefined);
      // The control that had the focus is gone.
      panel.current?.focus({ preventScroll: true });
      if (isOnSheet && action.options !== options) await storeOptions(wizard, action.options);
      return undefined;
    });
  }
  function restore(option: KeptOption) {
    if (kept || sameDraft(draft, newDraft())) take(() => restoring(options, option, current));
    else setToRestore(option);
  }
  const renew = () =>
    run(() => storeOptions(wizard, options).then(() => succeeded("The Options sheet is renewed.")));

  function keepForm() {
    if (!current) return <p className={layout.note}>Only a design with answers can be kept.</p>;
    if (kept) return null;
    return (
      <>
        <NameForm
          label="Name of the option"
          action={(name) => (optionNamed(options, name) ? "Replace option" : "Keep as option")}
          suggestion={suggestedName(options)}
          busy={busy}
          onSubmit={(name) => take(() => keeping(options, name, current))}
        />
        {options.length > 0 && (
          <p className={layout.note}>
            {options.length >= MAX_OPTIONS && `Up to ${MAX_OPTIONS} can be kept. `}
            To replace an option, enter its name.
          </p>
        )}
      </>
    );
  }
  return (
    <>
      <div
        ref={panel}
        tabIndex={-1}
        aria-busy={busy}
        className={mergeClasses(layout.stack, styles.panel)}
      >
        {keepForm()}
        <Makers {...{ wizard, current, busy, take }} />
        {options.length > 0 && (
          <ul aria-label="Options">
            {options.map((option) => (
              <OptionRow
                key={option.name}
                name={option.name}
                isCurrent={option === kept}
                busy={busy}
                onRestore={() => restore(option)}
                onRename={(name) => take(() => renaming(options, option.name, name))}
                onRemove={() => take(() => removing(options, option.name))}
              />
            ))}
          </ul>
        )}
        {toRestore && options.includes(toRestore) && !kept && (
          <RestoreQuestion
            key={toRestore.name}
            name={toRestore.name}
            canKeep={current !== undefined && options.length < MAX_OPTIONS}
            onRestore={(keeps) =>
              take(() => restoring(options, toRestore, keeps ? current : undefined))
            }
            onCancel={() => {
              setToRestore(undefined);
              panel.current?.focus({ preventScroll: true });
            }}
          />
        )}
        {outcome && <Message intent={outcome.intent}>{outcome.text}</Message>}
      </div>
      {options.length > 0 && <ComparisonView options={options} current={current} />}
      {options.length > 0 && isOnSheet && (
        <div className={layout.apart}>
          <p className={layout.note}>The Options sheet is a snapshot. Apply renews it.</p>
          <Button size="small" style={{ flexShrink: 0 }} disabledFocusable={busy} onClick={renew}>
            Renew now
          </Button>
        </div>
      )}
    </>
  );
}
