import { Button, Input, makeStyles } from "@fluentui/react-components";
import { useState, type FormEvent } from "react";
import { OPTION_NAME } from "../../sizing/options/design";
import { useLayout } from "../ui/layout";

const useStyles = makeStyles({ name: { flex: "1 1 96px", minWidth: 0 } });

interface NameFormProps {
  label: string;
  /** The button's text, for the name that is typed. */
  action: (name: string) => string;
  /** Stands for a name that is left blank. */
  suggestion: string;
  busy: boolean;
  onSubmit: (name: string) => void;
  /** Makes it an edit of the suggestion, which Esc leaves. */
  onCancel?: () => void;
}

export function NameForm({ label, action, suggestion, busy, onSubmit, onCancel }: NameFormProps) {
  const [styles, layout] = [useStyles(), useLayout()];
  const [name, setName] = useState(onCancel ? suggestion : "");

  function submit(event: FormEvent) {
    event.preventDefault();
    if (!busy) onSubmit(name.trim() || suggestion);
  }
  return (
    <form
      className={layout.row}
      onSubmit={submit}
      onKeyDown={({ key }) => key === "Escape" && onCancel?.()}
    >
      <Input
        className={styles.name}
        aria-label={label}
        placeholder={suggestion}
        autoComplete="off"
        autoFocus={onCancel !== undefined}
        maxLength={OPTION_NAME.maxLength}
        value={name}
        onFocus={({ target }) => target.select()}
        onChange={(_, { value }) => setName(value)}
      />
      <Button type="submit" disabledFocusable={busy}>
        {action(name)}
      </Button>
      {onCancel && <Button onClick={onCancel}>Cancel</Button>}
    </form>
  );
}
