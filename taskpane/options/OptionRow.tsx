import { Button } from "@fluentui/react-components";
import { Delete16Regular } from "@fluentui/react-icons/svg/delete";
import { Edit16Regular } from "@fluentui/react-icons/svg/edit";
import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useLayout } from "../ui/layout";
import { ListRow } from "../ui/ListRow";
import { NameForm } from "./NameForm";

interface OptionRowProps {
  name: string;
  /** The wizard holds this design now. */
  isCurrent: boolean;
  busy: boolean;
  onRestore: () => void;
  /** A row is keyed by its name, so the form closes once that has changed. */
  onRename: (name: string) => void;
  onRemove: () => void;
}

export function OptionRow(props: OptionRowProps) {
  const { name, isCurrent, busy, onRestore, onRename, onRemove } = props;
  const layout = useLayout();
  const [isRenaming, setRenaming] = useState(false);
  const renameButton = useRef<HTMLButtonElement>(null);

  function stopRenaming() {
    flushSync(() => setRenaming(false));
    renameButton.current?.focus();
  }
  if (isRenaming) {
    return (
      <ListRow>
        <NameForm
          label={`New name for ${name}`}
          action={() => "Rename"}
          suggestion={name}
          busy={busy}
          onSubmit={(newName) => (newName === name ? stopRenaming() : onRename(newName))}
          onCancel={stopRenaming}
        />
      </ListRow>
    );
  }
  const tool = { appearance: "subtle", size: "small", disabledFocusable: busy } as const;
  return (
    <ListRow>
      <span>
        {name} {isCurrent && <span className={layout.note}>(current)</span>}
      </span>
      <Button
        size="small"
        aria-label={`Restore ${name}`}
        disabledFocusable={busy || isCurrent}
        onClick={onRestore}
      >
        Restore
      </Button>
      <Button
        {...tool}
        ref={renameButton}
        icon={<Edit16Regular />}
        title="Rename"
        aria-label={`Rename ${name}`}
        onClick={() => setRenaming(true)}
      />
      <Button
        {...tool}
        icon={<Delete16Regular />}
        title="Remove"
        aria-label={`Remove ${name}`}
        onClick={onRemove}
      />
    </ListRow>
  );
}
