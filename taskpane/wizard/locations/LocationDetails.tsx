import { Button } from "@fluentui/react-components";
import { Delete20Regular } from "@fluentui/react-icons/svg/delete";
import { useState } from "react";
import { flushSync } from "react-dom";
import type { FlatRow } from "../../../src/site/input-tables";
import { LOCATION_FIELD_NAMES } from "../../../src/site/tables/locations";
import { isBlank } from "../../../src/site/tables/table";
import { idOf } from "../../state/cell-ids";
import { removalOf } from "../../state/removal";
import { columnsOf } from "../../state/steps";
import { useWizardContext } from "../../state/use-wizard";
import { useLayout } from "../../ui/layout";
import { entryProps } from "../fields/entry-props";
import { Setting } from "../fields/Setting";
import { GroupCounts } from "./GroupCounts";

const table = "locations";

interface DetailsProps {
  row: number;
  /** The fields that the grid already shows. */
  columns: string[];
  reason?: string | null;
}

/** An office has no servers to lose, and a location with a database has no parent. */
function appliesTo({ role, primary }: FlatRow, field: string): boolean {
  if (field === "primary" || field === "failoverTo") return role !== "office";
  if (field === "parent") return role !== "separate site" && primary !== true;
  return field !== "importedFrom";
}

export function LocationDetails({ row, columns, reason }: DetailsProps) {
  const wizard = useWizardContext();
  const { template, draft, dispatch } = wizard;
  const layout = useLayout();
  const location = draft.locations[row];
  const entries = location?.entries ?? {};
  // A field that does not apply is shown if it holds something, and stays once emptied.
  const [heldAtFirst] = useState(() =>
    Object.keys(entries).filter((key) => !isBlank(entries[key])),
  );
  const isAsked = (field: string) =>
    columnsOf(template, table).includes(field) && appliesTo(entries, field);
  const fields = LOCATION_FIELD_NAMES.filter(
    (field) =>
      !columns.includes(field) &&
      field !== "importedValues" &&
      (isAsked(field) || heldAtFirst.includes(field) || !isBlank(entries[field])),
  );

  const remove = () => {
    if (location) flushSync(() => dispatch(removalOf(draft, table, location)));
    document.getElementById(idOf({ table, row, field: "name" }))?.focus();
  };
  return (
    <>
      {reason && (
        <p className={layout.note} data-answer>
          {reason}
        </p>
      )}
      {fields.map((field) => (
        <Setting key={field} {...entryProps(wizard, { table, row, field })} />
      ))}
      <GroupCounts wizard={wizard} row={row} />
      <div className={layout.row}>
        <Button size="small" icon={<Delete20Regular />} onClick={remove}>
          Remove location
        </Button>
      </div>
    </>
  );
}
