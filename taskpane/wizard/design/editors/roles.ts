import type { FlatRow } from "../../../../src/site/input-tables";
import type { Draft, RowId } from "../../../state/draft";

export interface RoleChange {
  /** "" leaves the role to the RTT. */
  role: string;
  /** "" is the primary. */
  parent: string;
  /** "" leaves each location's own. */
  logonStart: string;
}

export const hasParent = (role: string) => role !== "separate site";

/** Also clears what a location of that role cannot have. */
export function withRoles(draft: Draft, ids: RowId[], change: RoleChange): Draft {
  const { role, parent, logonStart } = change;
  const changed: FlatRow = {
    role,
    parent: hasParent(role) ? parent : "",
    ...(role === "office" && { failoverTo: "" }),
    ...(logonStart !== "" && { logonStart }),
  };
  const locations = draft.locations.map((location) =>
    ids.includes(location.id)
      ? { ...location, entries: { ...location.entries, ...changed } }
      : location,
  );
  return { ...draft, locations };
}
