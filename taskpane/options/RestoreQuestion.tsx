import { Button } from "@fluentui/react-components";
import { Message } from "../ui/Message";

interface RestoreQuestionProps {
  /** Of the option to restore. */
  name: string;
  canKeep: boolean;
  onRestore: (keepsDesign: boolean) => void;
  onCancel: () => void;
}

/** Asked before a design that no option holds is replaced. */
export function RestoreQuestion({ name, canKeep, onRestore, onCancel }: RestoreQuestionProps) {
  const actions = (
    <>
      {canKeep && (
        <Button size="small" appearance="primary" autoFocus onClick={() => onRestore(true)}>
          Keep it and restore
        </Button>
      )}
      <Button size="small" onClick={() => onRestore(false)}>
        Restore anyway
      </Button>
      <Button size="small" autoFocus={!canKeep} onClick={onCancel}>
        Cancel
      </Button>
    </>
  );
  return (
    <Message intent="warning" actions={actions}>
      The current design is not kept, and {name} would replace it.
    </Message>
  );
}
