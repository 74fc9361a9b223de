import { Button } from "@fluentui/react-components";
import { useState, type FormEvent } from "react";
import { hostsUsers } from "../../../../src/site/kinds";
import { LOCATION_FIELDS } from "../../../../src/site/tables/locations";
import {
  isEmptyRow,
  nameOf,
  referredNameOf,
  titleOfRow,
  type Row,
  type RowId,
} from "../../../state/draft";
import { errorOf } from "../../../state/entry-text";
import { primaryOf } from "../../../state/primary";
import type { Wizard } from "../../../state/use-wizard";
import { Fold } from "../../../ui/Fold";
import { counted, listed } from "../../../ui/format";
import { useLayout } from "../../../ui/layout";
import { entryProps } from "../../fields/entry-props";
import { Setting } from "../../fields/Setting";
import { LocationPicker } from "./LocationPicker";
import { hasParent, withRoles, type RoleChange } from "./roles";

const ROLE_HINTS: Record<string, string> = {
  office: "Users but no servers: it uses its parent's.",
  zone: "Its own servers, on its parent's database.",
  "separate site": "Its own servers and database.",
  "": "Its own servers. The RTT decides between zone and separate site.",
};

type NumberedRow = [row: number, location: Row];

/** What makes a list of locations a design: who has servers, and who stands in for whom. */
export function RoleSetter({ wizard }: { wizard: Wizard }) {
  const locations = [...wizard.draft.locations.entries()].filter(([, row]) => !isEmptyRow(row));
  const hosting = locations.filter(([, { entries }]) => hostsUsers(entries.role));
  const offices = locations.length - hosting.length;
  if (locations.length < 2) return null;
  return (
    <div>
      <Fold
        title="Offices and zones"
        detail={
          offices > 0
            ? `${counted(offices, "office")}, and ${counted(hosting.length, "location")} with servers.`
            : "Every location gets servers, until you make it an office."
        }
      >
        <RoleForm wizard={wizard} locations={locations} hosting={hosting} />
      </Fold>
      {hosting.length > 1 && <Failover wizard={wizard} hosting={hosting} />}
    </div>
  );
}

interface RoleFormProps {
  wizard: Wizard;
  locations: NumberedRow[];
  hosting: NumberedRow[];
}

function RoleForm({ wizard, locations, hosting }: RoleFormProps) {
  const layout = useLayout();
  const [ticked, setTicked] = useState<RowId[]>([]);
  const [role, setRole] = useState("office");
  const [logonStart, setLogonStart] = useState("");
  // The row and not its name, which may change while the form is open.
  const [parentId, setParentId] = useState<RowId>();
  const parents = hosting.map(([, location]) => location).filter(referredNameOf);
  const parentRow = parents.find(({ id }) => id === parentId);
  const parent = parentRow ? referredNameOf(parentRow) : "";
  const setParent = (name: string) =>
    setParentId(parents.find((location) => referredNameOf(location) === name)?.id);
  const change = { role, parent, logonStart };
  const bind = (key: keyof RoleChange, set: (text: string) => void) => ({
    id: `many-${key}`,
    entry: change[key],
    onEnter: (entry: unknown) => set(String(entry)),
  });

  const primary = primaryOf(wizard);
  const isPrimary = (location: Row) => location === primary;
  const isParent = (location: Row) => hasParent(role) && location === parentRow;
  // Ticking all is the quickest way to forty offices, and must not take the data centre with it.
  const mustStay = (location: Row) => isPrimary(location) || isParent(location);
  const chosen = locations.filter(([, { id }]) => ticked.includes(id));
  const targets = chosen.filter(([, location]) => !mustStay(location));
  const spared = chosen.filter(([, location]) => mustStay(location));
  const namesOf = (rows: NumberedRow[]) => rows.map(([, location]) => nameOf(location));
  const canApply = targets.length > 0 && !errorOf(LOCATION_FIELDS.logonStart, logonStart);

  function apply(event: FormEvent) {
    event.preventDefault();
    if (!canApply) return;
    const ids = targets.map(([, { id }]) => id);
    wizard.dispatch({
      type: "replace",
      change: (draft) => withRoles(draft, ids, change),
      text: `Set ${counted(ids.length, "location")} to ${describeRole(change) || "a role by RTT"}.`,
    });
    setTicked([]);
  }
  return (
    <form className={layout.stack} onSubmit={apply}>
      <LocationPicker
        locations={locations.map(([, location]) => ({
          id: location.id,
          name: titleOfRow(wizard.draft, "locations", location),
          role: isPrimary(location) ? "primary" : describeRole(location.entries),
        }))}
        ticked={ticked}
        onTick={setTicked}
      />
      <Setting
        {...bind("role", setRole)}
        field={LOCATION_FIELDS.role}
        hint={<p className={layout.note}>{ROLE_HINTS[role]}</p>}
      />
      {hasParent(role) && (
        <Setting
          {...bind("parent", setParent)}
          field={LOCATION_FIELDS.parent}
          nameChoices={{ names: parents.map(referredNameOf), blank: "the primary" }}
        />
      )}
      <Setting
        {...bind("logonStart", setLogonStart)}
        field={LOCATION_FIELDS.logonStart}
        hint={<p className={layout.note}>Left blank, each keeps its own.</p>}
      />
      <div className={layout.row}>
        <Button type="submit" appearance="primary" disabledFocusable={!canApply}>
          Set {counted(targets.length, "location")}
        </Button>
        {spared.length > 0 && (
          <p className={layout.note}>Left as it is: {listed(namesOf(spared))}.</p>
        )}
      </div>
    </form>
  );
}

function describeRole({ role, parent }: Partial<Record<"role" | "parent", unknown>>): string {
  if (typeof role !== "string" || role === "") return "";
  return hasParent(role) && typeof parent === "string" && parent ? `${role} of ${parent}` : role;
}

function Failover({ wizard, hosting }: { wizard: Wizard; hosting: NumberedRow[] }) {
  const layout = useLayout();
  const links = hosting
    .filter(([, { entries }]) => entries.failoverTo)
    .map(([, location]) => `${nameOf(location)} → ${location.entries.failoverTo}`);
  return (
    <Fold
      title="Failover"
      detail={links.length > 0 ? `${listed(links)}.` : "No location stands in for another yet."}
    >
      <p className={layout.note}>
        Where each location's users go when it is lost. Hosts are added there for them.
      </p>
      {hosting.map(([row, location]) => (
        <Setting
          key={location.id}
          {...entryProps(wizard, { table: "locations", row, field: "failoverTo" })}
          // The grid's own control for this cell may be open too.
          id={`failover-of-${row}`}
          label={`${titleOfRow(wizard.draft, "locations", location)} fails over to`}
        />
      ))}
    </Fold>
  );
}
