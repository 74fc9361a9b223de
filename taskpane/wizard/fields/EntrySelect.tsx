import { Select, type SelectProps } from "@fluentui/react-components";
import type { Field } from "../../../src/site/field";
import { nameKey } from "../../../src/site/tables/table";
import { errorOf, textOf } from "../../state/entry-text";
import type { NameChoices } from "../../state/references";
import { capitalised } from "../../ui/format";
import type { EntryProps } from "./entry-props";

export const choicesOf = (field: Field, nameChoices?: NameChoices) =>
  nameChoices?.names ?? (field.kind === "choice" ? field.choices : []);

/** A list for a choice, or for an entry that names a row. */
export function EntrySelect(props: EntryProps & SelectProps) {
  const { field, entry, nameChoices, onEnter, ...selectProps } = props;
  const offered = choicesOf(field, nameChoices);
  const blank = nameChoices?.blank ?? ("blank" in field ? field.blank : undefined);
  const held = textOf(field, entry) || (nameChoices?.implied ?? "");
  const chosen = offered.find((choice) => nameKey(choice) === nameKey(held)) ?? held;
  // What the list lacks, such as a former choice or a later release, is shown only while it is held.
  const values = new Set([...(blank === undefined ? [] : [""]), ...offered, chosen]);
  const titleOf = (value: string) =>
    nameChoices && value !== "" ? value : capitalised(value || (blank ?? "choose one"));
  return (
    <Select
      select={{ style: { textOverflow: "ellipsis" } }}
      {...selectProps}
      value={chosen}
      aria-invalid={errorOf(field, entry) !== undefined}
      onChange={(_, { value }) => onEnter(value)}
    >
      {[...values].map((value) => (
        <option key={value} value={value}>
          {titleOf(value)}
        </option>
      ))}
    </Select>
  );
}
