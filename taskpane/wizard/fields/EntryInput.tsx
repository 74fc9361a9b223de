import { Input, type InputProps } from "@fluentui/react-components";
import { useEffect, useEffectEvent, useState, type CSSProperties } from "react";
import { flushSync } from "react-dom";
import type { FieldValue } from "../../../src/site/field";
import { entryOf, errorOf, textOf } from "../../state/entry-text";
import type { EntryProps } from "./entry-props";

const WIDEST_NUMBER = 10;

/** A box widens to fit its number, because 600 cut short reads as 60. */
const roomFor = (text: string): CSSProperties => ({
  boxSizing: "content-box",
  width: `calc(${Math.min(text.length, WIDEST_NUMBER)}ch + 2px)`,
  textAlign: "right",
});

interface EntryInputProps extends Omit<EntryProps, "nameChoices"> {
  /** It holds a row's name. A rename is stored when the box is left, and Esc takes it back. */
  isName?: boolean;
}

interface Typed {
  text: string;
  /** The entry for as long as this text stands. */
  entry: FieldValue;
  isRename: boolean;
}

/** A text box for an entry. Only typing stores anything, so showing it rounded changes nothing. */
export function EntryInput({
  field,
  entry,
  isName,
  onEnter,
  ...props
}: EntryInputProps & InputProps) {
  // "2." and "New " are stored as 2 and "New", but must stay as typed for the next key.
  const [typed, setTyped] = useState<Typed>();
  if (typed && typed.entry !== entry) setTyped(undefined);
  const isNumber = field.kind === "number";
  const text = typed?.text ?? textOf(field, entry);
  const isRenaming = typed?.isRename === true;

  function type(text: string) {
    const isRename = typed?.isRename ?? (isName === true && entry !== "");
    const next = { text, isRename, entry: isRename ? entry : entryOf(field, text) };
    setTyped(next);
    if (!isRename) onEnter(next.entry, typed !== undefined);
  }
  function leave() {
    if (isRenaming) onEnter(entryOf(field, text));
    setTyped(undefined);
  }
  // A page that is closed or reloaded leaves no box, and has no time for a later render.
  const leaveAtOnce = useEffectEvent(() => flushSync(leave));
  useEffect(() => {
    if (!isRenaming) return;
    const listener = () => leaveAtOnce();
    addEventListener("pagehide", listener);
    return () => removeEventListener("pagehide", listener);
  }, [isRenaming]);

  return (
    <Input
      autoComplete="off"
      spellCheck={false}
      placeholder={field.kind === "clock" ? "hh:mm" : isNumber ? field.blank : undefined}
      input={{ style: { textOverflow: "ellipsis", ...(isNumber && roomFor(text)) } }}
      style={isNumber ? { minWidth: "min-content" } : undefined}
      {...props}
      value={text}
      aria-invalid={props["aria-invalid"] || errorOf(field, entry) !== undefined}
      data-stored={isRenaming ? undefined : ""}
      onChange={(_, { value }) => type(value)}
      onKeyDown={({ key, nativeEvent }) => {
        if (!isRenaming || nativeEvent.isComposing) return;
        // At once, since Enter also moves the cursor on, which leaves the box a second time.
        if (key === "Enter") flushSync(leave);
        if (key === "Escape") setTyped(undefined);
      }}
      onBlur={leave}
    />
  );
}
