import { hostsUsers } from "../../../../src/site/kinds";
import { nameOf, referredNameOf, usedRows, type Draft } from "../../../state/draft";
import { withRow } from "../../../state/edits";
import { primaryOf } from "../../../state/primary";
import type { Wizard } from "../../../state/use-wizard";
import { Fold } from "../../../ui/Fold";
import { listed } from "../../../ui/format";
import { useLayout } from "../../../ui/layout";
import { AddButtons } from "./AddButtons";
import { ordinaryHost } from "./group-edits";
import { cellsToShow, RowCard, RowSettings } from "./RowCard";
import { freeName } from "./rows";

const table = "ownedHosts";

const FIELDS = {
  location: undefined,
  hostModel: undefined,
  count: undefined,
  worth: "0.5 if it takes two to do the work of a new one.",
  untilYear: "New hosts replace them in the year after. Blank is the life of the hardware.",
};

export function OwnedHostCards({ wizard }: { wizard: Wizard }) {
  const { draft } = wizard;
  const layout = useLayout();

  function add(now: Draft, { name }: { name: string }) {
    const home = [primaryOf(wizard), ...usedRows(now, "locations")].find(
      (row) => row && hostsUsers(row.entries.role) && !row.entries.cloud,
    );
    return withRow(now, table, {
      name: freeName(now, table, name),
      location: home ? referredNameOf(home) : "",
      hostModel: ordinaryHost(now),
    });
  }
  return (
    <Fold
      title="Reuse existing hosts"
      detail={listed(draft[table].map(nameOf))}
      startsOpen={draft[table].length > 0}
      staysOpen={cellsToShow(wizard, table).length > 0}
    >
      <p className={layout.note}>Until their last year, fewer new hosts are bought.</p>
      {draft[table].map(({ id }, row) => (
        <RowCard key={id} {...{ wizard, table, row }}>
          <RowSettings {...{ wizard, table, row }} fields={FIELDS} />
        </RowCard>
      ))}
      <AddButtons wizard={wizard} table={table} presets={[{ name: "Owned hosts" }]} add={add} />
    </Fold>
  );
}
