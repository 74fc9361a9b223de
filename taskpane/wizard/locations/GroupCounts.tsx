import { useState } from "react";
import { headingOf, namedColumnKey } from "../../../src/site/input-tables";
import { isBlank, nameKey } from "../../../src/site/tables/table";
import { referredNameOf } from "../../state/draft";
import { usesTable } from "../../state/steps";
import type { Wizard } from "../../state/use-wizard";
import { useLayout } from "../../ui/layout";
import { entryProps } from "../fields/entry-props";
import { Setting } from "../fields/Setting";

const table = "locations";

interface GroupCountsProps {
  wizard: Wizard;
  row: number;
}

/** A location's own count of users in each group. With one group there is nothing to ask. */
export function GroupCounts({ wizard, row }: GroupCountsProps) {
  const { draft } = wizard;
  const layout = useLayout();
  const entries = draft.locations[row]?.entries ?? {};
  // A count for a group that is gone has to be seen, and stays in view once emptied.
  const [heldAtFirst] = useState(() =>
    Object.keys(entries).filter((key) => !isBlank(entries[key])),
  );
  const held = Object.keys(entries).filter(
    (key) => headingOf(key) !== undefined && (heldAtFirst.includes(key) || !isBlank(entries[key])),
  );
  const groups =
    usesTable(wizard.template, "groups") && draft.groups.length > 1
      ? draft.groups.map(referredNameOf)
      : [];
  const keyOf = (group: string) =>
    held.find((key) => nameKey(headingOf(key) ?? "") === nameKey(group)) ??
    namedColumnKey(table, group);
  const fields = [...new Set([...groups.filter(Boolean).map(keyOf), ...held])];
  if (fields.length === 0) return null;
  return (
    <>
      {fields.map((field) => (
        <Setting key={field} {...entryProps(wizard, { table, row, field })} />
      ))}
      <p className={layout.note}>
        Its other users go to the groups left blank, in proportion to their shares.
      </p>
    </>
  );
}
