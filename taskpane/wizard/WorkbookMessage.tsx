import { Button } from "@fluentui/react-components";
import { quote } from "../../src/refusal";
import { needsUpgrade, type Sizing } from "../excel/port";
import { rereadWorkbook, type StepProps, type Wizard } from "../state/use-wizard";
import { hasChanges } from "../state/wizard-state";
import { listed } from "../ui/format";
import { Message } from "../ui/Message";
import { useTask } from "../ui/use-task";

/** What the user has to know of the open workbook, on every step. */
export function WorkbookMessage(props: StepProps) {
  const { workbook, port } = props.wizard;
  const { run, busy, outcome } = useTask();
  const retry = (label: string, first?: () => Promise<void>) => (
    <Button
      size="small"
      disabledFocusable={busy}
      onClick={() =>
        run(async () => {
          await first?.();
          await rereadWorkbook(props.wizard);
          return undefined;
        })
      }
    >
      {label}
    </Button>
  );

  switch (workbook.kind) {
    case "empty":
      return null;
    case "refused":
      return (
        <Message intent="error" actions={retry("Look again")}>
          {outcome?.text ?? workbook.message}
        </Message>
      );
    case "unfinished":
      return (
        <Message
          intent="warning"
          actions={retry("Remove it", async () => port?.discardUnfinished())}
        >
          A build did not finish
          {workbook.sheets.length > 0 && `, and left ${listed(workbook.sheets)}`}. Remove it to
          build again; your other sheets stay. {outcome?.text}
        </Message>
      );
    case "sizing":
      return <SizingMessages {...props} sizing={workbook} />;
  }
}

function SizingMessages({ sizing, wizard, onOpen, onBuild }: StepProps & { sizing: Sizing }) {
  const { isOlder, damage, changedFormulas } = sizing;
  const freshCopy = (
    <Button size="small" onClick={() => onOpen({ kind: "upgrade" })}>
      Upgrade to a fresh copy
    </Button>
  );
  return (
    <>
      {damage.length > 0 ? (
        <Message intent="error" actions={freshCopy}>
          {damage.join(" ")} Undo that in Excel, or upgrade to a fresh copy.
        </Message>
      ) : (
        isOlder && (
          <Message intent="info">
            The rules have changed since this workbook was built. Its sheets keep the old ones, and
            the pane shows today’s. Upgrade puts its inputs, with your changes here, in a new
            workbook.
          </Message>
        )
      )}
      {!needsUpgrade(sizing) && <UnreadEntries sizing={sizing} wizard={wizard} onApply={onBuild} />}
      {changedFormulas.length > 0 && (
        <Message intent="warning" actions={freshCopy}>
          The preview here may differ from the sheet, where a formula was changed in{" "}
          {listed(changedFormulas)}.
        </Message>
      )}
    </>
  );
}

interface UnreadEntriesProps {
  sizing: Sizing;
  wizard: Wizard;
  onApply: () => void;
}

/** What the pane has answers for and the sheet has not, until Apply mends it. */
function UnreadEntries({
  sizing: { saved, needsRows, displaced },
  wizard,
  onApply,
}: UnreadEntriesProps) {
  const untidy = saved.untidy.map(
    ({ label, given, clean }) => `${quote(given)} as ${clean === "" ? "blank" : clean} (${label})`,
  );
  if (untidy.length === 0 && !needsRows && displaced.length === 0) return null;
  const mend = (
    <Button size="small" disabledFocusable={wizard.invalid.length > 0} onClick={onApply}>
      {untidy.length > 0 ? "Write the clean values" : needsRows ? "Add the rows" : "Put them back"}
    </Button>
  );
  return (
    <Message intent="warning" actions={mend}>
      {untidy.length > 0 && `The pane reads ${listed(untidy)}, but the sheet cannot. `}
      {needsRows && "The result sheets need more rows for what was typed in. "}
      {displaced.length > 0 &&
        `Rows of results have moved away from your notes or formulas in ${listed(displaced)}. `}
      {wizard.invalid.length > 0
        ? "Correct the marked fields first."
        : hasChanges(wizard) && "This also applies your changes in the pane."}
    </Message>
  );
}
