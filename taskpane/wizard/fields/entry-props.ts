import type { Field, FieldValue } from "../../../src/site/field";
import { entryAt, fieldAt, type Place } from "../../state/draft";
import { nameChoicesAt, type NameChoices } from "../../state/references";
import { idOf } from "../../state/cell-ids";
import type { Wizard } from "../../state/use-wizard";

export interface EntryProps {
  id: string;
  field: Field;
  entry: FieldValue;
  /** For an entry that names a row, such as a location's parent. */
  nameChoices?: NameChoices;
  /** `continues` is set from the second key on, until the box is left. */
  onEnter: (entry: FieldValue, continues?: boolean) => void;
}

/** Binds a control to one input or cell: `<Setting {...entryProps(wizard, place)} />`. */
export const entryProps = ({ draft, dispatch }: Wizard, place: Place): EntryProps => ({
  id: idOf(place),
  field: fieldAt(place),
  entry: entryAt(draft, place),
  nameChoices: "table" in place ? nameChoicesAt(draft, place) : undefined,
  onEnter: (entry, continues) => dispatch({ type: "enter", place, entry, continues }),
});
