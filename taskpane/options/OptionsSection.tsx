import { Button, makeStyles, mergeClasses } from "@fluentui/react-components";
import { useMemo, useRef, useState } from "react";
import type { Site } from "../../src/site/site";
import { INPUT_NAMES, SITE_INPUTS } from "../../src/site/site-inputs";
import { nameKey } from "../../src/site/tables/table";
import {
  keepOption,
  openOption,
  removeOption,
  renameOption,
  replaceOption,
  type Design,
} from "../../sizing/options/design";
import { MAX_OPTIONS, type KeptOption } from "../../sizing/options/kept-options";
import { lineUp } from "../../sizing/options/line-up";
import { withSite } from "../state/edits";
import { usesTable } from "../state/steps";
import type { Wizard } from "../state/use-wizard";
import { Fold } from "../ui/Fold";
import { useLayout } from "../ui/layout";
import { Message } from "../ui/Message";
import { succeeded, useTask } from "../ui/use-task";
import { ComparisonView } from "./ComparisonView";
import { NameForm } from "./NameForm";
import { OptionRow } from "./OptionRow";
import { storeOptions } from "./store-options";

const useStyles = makeStyles({
  panel: { outlineStyle: "none" },
  list: { listStyleType: "none" },
});

/** Offered where a template has prices, and wherever options were kept. */
export function OptionsSection({ wizard }: { wizard: Wizard }) {
  const { template, options } = wizard;
  // It stays when the last option is removed, so that this can be undone.
  const [hadOptions, setHadOptions] = useState(false);
  if (options.length > 0 && !hadOptions) setHadOptions(true);
  if (!usesTable(template, "infrastructure") && !hadOptions) return null;
  return (
    <Fold
      title={options.length > 0 ? `Options (${options.length})` : "Options"}
      detail="Keep this design, change it, and compare the two."
      startsOpen={options.length > 0}
    >
      <Options wizard={wizard} />
    </Fold>
  );
}

function Options({ wizard }: { wizard: Wizard }) {
  const { template, site, invalid, options, workbook, dispatch } = wizard;
  const [styles, layout] = [useStyles(), useLayout()];
  const { run, busy, outcome } = useTask();
  const [undoesTo, setUndoesTo] = useState<KeptOption[]>();
  const panel = useRef<HTMLDivElement>(null);
  const canSize = invalid.length === 0 && site.locations.length > 0;
  const current = useMemo(
    () => (canSize ? { template, site } : undefined),
    [canSize, template, site],
  );
  const keptAs = useMemo(() => {
    const { designs } = lineUp(options, current);
    return options.find(({ name }) => designs.some((each) => each.isCurrent && each.name === name));
  }, [options, current]);

  /** `then` moves the focus, since the control that had it is gone. */
  function store(change: () => KeptOption[], text: string, then = () => panel.current?.focus()) {
    setUndoesTo(undefined);
    run(async () => {
      await storeOptions(wizard, change());
      then();
      return succeeded(text);
    });
  }
  function remove(name: string) {
    store(() => removeOption(options, name), `Removed ${name}.`);
    setUndoesTo(options);
  }
  const named = (name: string) => options.find((each) => nameKey(each.name) === nameKey(name));
  function keep(name: string, design: Design) {
    const old = named(name);
    if (!old) return store(() => keepOption(options, name, design), `Kept as ${name}.`);
    store(() => replaceOption(options, old.name, design), `Replaced ${old.name}.`);
    setUndoesTo(options);
  }
  const restore = (option: KeptOption) =>
    run(() => {
      const kept = openOption(option);
      dispatch({
        type: "replace",
        template: kept.template,
        change: (draft) => withSite(draft, withTitlePage(kept.site, site)),
        text: `Restored ${option.name}.${workbook.kind === "sizing" ? " Apply puts it in the workbook." : ""}`,
      });
      return Promise.resolve(undefined);
    });

  function keepForm() {
    if (!current) return <p className={layout.note}>Only a design with answers can be kept.</p>;
    if (keptAs) return null;
    return (
      <>
        <NameForm
          label="Name of the option"
          action={(name) => (named(name) ? "Replace option" : "Keep as option")}
          suggestion={suggestName(options)}
          busy={busy}
          onSubmit={(name) => keep(name, current)}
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
  const undo = undoesTo && outcome?.intent === "success" && (
    <Button size="small" onClick={() => store(() => undoesTo, "The option is back.")}>
      Undo
    </Button>
  );
  return (
    <>
      <div ref={panel} tabIndex={-1} className={mergeClasses(layout.stack, styles.panel)}>
        {keepForm()}
        {options.length > 0 && (
          <ul aria-label="Options" className={styles.list}>
            {options.map((option, index) => (
              <OptionRow
                key={index}
                name={option.name}
                isCurrent={option === keptAs}
                busy={busy}
                onRestore={() => restore(option)}
                onRename={(name, onDone) =>
                  store(
                    () => renameOption(options, option.name, name),
                    `Renamed to ${name}.`,
                    onDone,
                  )
                }
                onRemove={() => remove(option.name)}
              />
            ))}
          </ul>
        )}
        {outcome && (
          <Message intent={outcome.intent} actions={undo}>
            {outcome.text}
          </Message>
        )}
      </div>
      {options.length > 0 && <ComparisonView options={options} current={current} />}
      {options.length > 0 && workbook.kind === "sizing" && (
        <div className={layout.apart}>
          <p className={layout.note}>The Options sheet is a snapshot. Apply renews it.</p>
          <Button
            size="small"
            style={{ flexShrink: 0 }}
            disabledFocusable={busy}
            onClick={() => store(() => options, "The Options sheet is renewed.")}
          >
            Renew now
          </Button>
        </div>
      )}
    </>
  );
}

function suggestName(options: KeptOption[]): string {
  let number = options.length + 1;
  while (options.some(({ name }) => name === `Option ${number}`)) number++;
  return `Option ${number}`;
}

/** Customer, author, date and revision belong to the document, whichever option it shows. */
function withTitlePage(site: Site, from: Site): Site {
  const names = INPUT_NAMES.filter((name) => SITE_INPUTS[name].group === "customer");
  const titlePage = Object.fromEntries(names.map((name) => [name, from.inputs[name]]));
  return { ...site, inputs: { ...site.inputs, ...titlePage } };
}
