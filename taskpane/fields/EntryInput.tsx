import { Input, type InputProps } from "@fluentui/react-components";
import { useState } from "react";
import type { Field, FieldValue } from "../../src/inputs/field";
import { entryOf, errorOf, textOf } from "../draft/entry-text";

export interface EntryProps {
  id: string;
  field: Field;
  entry: FieldValue;
  onEnter: (entry: FieldValue) => void;
}

/** A text box for an entry. Only typing stores anything, so showing it rounded changes nothing. */
export function EntryInput({ field, entry, onEnter, ...props }: EntryProps & InputProps) {
  // "2." and "New " are stored as 2 and "New", but must stay as typed for the next key.
  const [typed, setTyped] = useState<{ text: string; entry: FieldValue }>();
  const isNumber = field.kind === "number";
  return (
    <Input
      autoComplete="off"
      spellCheck={false}
      placeholder={isNumber ? field.blank : undefined}
      input={{ style: isNumber ? { textAlign: "right" } : undefined }}
      {...props}
      value={typed && typed.entry === entry ? typed.text : textOf(field, entry)}
      aria-invalid={errorOf(field, entry) !== undefined}
      onChange={(_, { value }) => {
        const next = { text: value, entry: entryOf(field, value) };
        setTyped(next);
        onEnter(next.entry);
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}
