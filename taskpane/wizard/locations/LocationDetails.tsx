import { Button, Link } from "@fluentui/react-components";
import { Delete20Regular } from "@fluentui/react-icons/svg/delete";
import { useState } from "react";
import { flushSync } from "react-dom";
import type { FlatRow } from "../../../src/site/input-tables";
import { holdsDatabase, hostsUsers } from "../../../src/site/kinds";
import { LOCATION_FIELD_NAMES } from "../../../src/site/tables/locations";
import { isBlank } from "../../../src/site/tables/table";
import { idOf } from "../../state/cell-ids";
import type { Draft } from "../../state/draft";
import { removalOf } from "../../state/removal";
import { columnsOf } from "../../state/steps";
import { useWizardContext } from "../../state/use-wizard";
import { useLayout } from "../../ui/layout";
import { entryProps, type EntryProps } from "../fields/entry-props";
import { MoreSettings } from "../fields/MoreSettings";
import { Setting } from "../fields/Setting";
import { GroupCounts } from "./GroupCounts";

const table = "locations";

interface DetailsProps {
  row: number;
  /** The fields that the grid already shows. */
  columns: string[];
  reason?: string | null;
}

const HINTS: Record<string, string> = {
  failoverRttMs: "To the servers that it then uses. Left blank, it is an upper estimate.",
  cloud: "Its VMs are rented, so no hosts or storage are bought for it.",
};

/** An office has no servers to lose, and a location with a database has no parent. */
function appliesTo({ role, primary, users }: FlatRow, field: string, draft: Draft): boolean {
  switch (field) {
    case "primary":
    case "failoverTo":
    case "cloud":
      return hostsUsers(role);
    case "parent":
      return !holdsDatabase(role) && primary !== true;
    case "failoverRttMs":
      return users !== 0 && draft.locations.some(({ entries }) => entries.failoverTo);
    default:
      // An import and a remedy set these.
      return field !== "importedFrom" && field !== "minLogonWindow";
  }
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
    columnsOf(template, table).includes(field) && appliesTo(entries, field, draft);
  const fields = LOCATION_FIELD_NAMES.filter(
    (field) =>
      !columns.includes(field) &&
      field !== "importedValues" &&
      (isAsked(field) || heldAtFirst.includes(field) || !isBlank(entries[field])),
  );

  const onRequest: string[] = fields.filter((field) => field === "cloud");

  function settingOf(field: string) {
    const props = entryProps(wizard, { table, row, field });
    const hint = field === "minLogonWindow" ? <MinimumWindow {...props} /> : HINTS[field];
    return <Setting key={field} {...props} hint={hint && <p className={layout.note}>{hint}</p>} />;
  }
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
      {fields.filter((field) => !onRequest.includes(field)).map(settingOf)}
      <GroupCounts wizard={wizard} row={row} />
      <MoreSettings wizard={wizard} places={onRequest.map((field) => ({ table, row, field }))}>
        {onRequest.map(settingOf)}
      </MoreSettings>
      <div className={layout.row}>
        <Button size="small" icon={<Delete20Regular />} onClick={remove}>
          Remove location
        </Button>
      </div>
    </>
  );
}

function MinimumWindow({ id, entry, onEnter }: EntryProps) {
  function remove() {
    onEnter(null);
    document.getElementById(id)?.focus();
  }
  return (
    <>
      Set by a remedy. A longer window, here or for the site, still counts.{" "}
      {entry !== null && (
        <Link inline onClick={remove}>
          Remove the minimum
        </Link>
      )}
    </>
  );
}
