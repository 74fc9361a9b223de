import type { FlatRow } from "../../../../src/site/input-tables";
import { holdsDatabase, hostsUsers } from "../../../../src/site/kinds";
import type { Draft, RowId } from "../../../state/draft";

export interface RoleChange {
  /** "" leaves the role to the RTT. */
  role: string;
  /** "" is the primary. */
  parent: string;
  /** "" leaves each location's own. */
  logonStart: string;
}

export const hasParent = (role: unknown) => !holdsDatabase(role);

/** Also clears what a location of that role cannot have. */
export function withRoles(draft: Draft, ids: RowId[], change: RoleChange): Draft {
  const { role, parent, logonStart } = change;
  const changed: FlatRow = {
    role,
    parent: hasParent(role) ? parent : "",
    ...(!hostsUsers(role) && { failoverTo: "", cloud: false }),
    ...(logonStart !== "" && { logonStart }),
  };
  const locations = draft.locations.map((location) =>
    ids.includes(location.id)
      ? { ...location, entries: { ...location.entries, ...changed } }
      : location,
  );
  return { ...draft, locations };
}
