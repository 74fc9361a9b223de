import { Button, Checkbox, makeStyles, mergeClasses } from "@fluentui/react-components";
import { useState } from "react";
import { customerCopy } from "../../sizing/customer-copy";
import type { Edition } from "../../src/site/saved-state";
import { engine } from "../state/engine/engine";
import { Choices, type Choice } from "../ui/Choices";
import { useLayout } from "../ui/layout";
import { Message } from "../ui/Message";
import { succeeded, useTask } from "../ui/use-task";
import type { Wizard } from "../state/use-wizard";
import { download, workbookFile } from "../ui/download";
import { handOverSource } from "./hand-over-source";

const FOR_CUSTOMERS: Choice<Edition>[] = [
  {
    value: "portable",
    title: "Portable",
    detail: "Ordinary formulas. It stays live in any Excel.",
  },
  { value: "values", title: "Values", detail: "Frozen figures, and it says so." },
];
const FOR_THE_ADD_IN: Choice<Edition> = {
  value: "addin",
  title: "For the add-in",
  detail: "CTX formulas, for a colleague who has CTX Sizer.",
};

const useStyles = makeStyles({
  omissions: { maxHeight: "180px", marginTop: "4px", overflowY: "auto", overflowWrap: "anywhere" },
});

export function HandOver({ wizard }: { wizard: Wizard }) {
  const { port } = wizard;
  const [styles, layout] = [useStyles(), useLayout()];
  const [edition, setEdition] = useState<Edition>("portable");
  const [includesOptions, setIncludesOptions] = useState(false);
  const [includesNotes, setIncludesNotes] = useState(false);
  const [warnings, setWarnings] = useState<string[]>([]);
  const { run, busy, outcome } = useTask();
  const isForCustomer = edition !== "addin";

  const create = (accepted: string[]) =>
    run(async () => {
      const { template, site, options, omissions } = handOverSource(wizard, await port?.open());
      const needsConsent = omissions.some((omission) => !accepted.includes(omission));
      setWarnings(needsConsent ? omissions : []);
      if (needsConsent) return undefined;

      const copy = isForCustomer
        ? customerCopy(site, options, { withNotes: includesNotes, withOptions: includesOptions })
        : { site, keptOptions: includesOptions ? options : [], leftOut: [] };
      const { keptOptions, leftOut } = copy;
      const bytes = await engine.fill(template, copy.site, edition, { keptOptions });
      const without = leftOut.length > 0 ? ` It leaves out ${leftOut.join("; ")}.` : "";
      if ((await port?.createWorkbook(bytes)) === "opened") {
        return succeeded(
          `The copy is open as a new workbook. Save it there. On a Mac it may be behind this window.${without}`,
        );
      }
      const file = workbookFile(bytes, template, site, edition);
      download(file);
      if (!port) return succeeded(`Downloaded ${file.name}.${without}`);
      return {
        intent: "info",
        text: `Excel would not open a new workbook, so the copy went to your downloads as ${file.name}. If none arrived, as on a Mac, take the site file to the wizard in a browser.${without}`,
      };
    });

  const consent = (
    <>
      <Button size="small" autoFocus onClick={() => create(warnings)}>
        Create it anyway
      </Button>
      <Button size="small" onClick={() => setWarnings([])}>
        Cancel
      </Button>
    </>
  );
  return (
    <section className={layout.stack}>
      <div>
        <h2 className={layout.heading}>Hand-over copy</h2>
        <p className={layout.note}>
          A workbook for a customer who does not have the add-in.
          {port &&
            " It is built afresh from the inputs, without your own formatting, charts or pop-up notes."}
        </p>
      </div>
      <Choices
        label="Edition"
        choices={port ? FOR_CUSTOMERS : [...FOR_CUSTOMERS, FOR_THE_ADD_IN]}
        chosen={edition}
        onChoose={setEdition}
      />
      {isForCustomer && (
        <p className={layout.note}>
          It leaves out notes, the names of imported files, and unused groups and host models.
        </p>
      )}
      {isForCustomer && wizard.site.locations.some(({ notes }) => notes) && (
        <Checkbox
          label="Include the Notes column"
          checked={includesNotes}
          onChange={(_, { checked }) => setIncludesNotes(checked === true)}
        />
      )}
      {wizard.options.length > 0 && (
        <Checkbox
          label="Include the options, with their prices"
          checked={includesOptions}
          onChange={(_, { checked }) => setIncludesOptions(checked === true)}
        />
      )}
      <div className={layout.row}>
        <Button appearance="primary" disabledFocusable={busy} onClick={() => create([])}>
          {busy ? "Creating…" : "Create hand-over copy"}
        </Button>
      </div>
      {warnings.length > 0 && (
        <Message intent="warning" actions={consent}>
          The copy will not have:
          <ul
            aria-label="Left out of the copy"
            tabIndex={0}
            className={mergeClasses(layout.bullets, styles.omissions)}
          >
            {warnings.map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        </Message>
      )}
      {outcome && <Message intent={outcome.intent}>{outcome.text}</Message>}
    </section>
  );
}
