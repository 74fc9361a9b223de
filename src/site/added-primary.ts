/** A design needs a primary, and a list of branches often leaves it out. */

import { hostsUsers } from "./kinds";
import type { Site } from "./site";
import { MAX_LOCATIONS, MAX_PRIMARY_RTT_MS, newLocation, type Location } from "./tables/locations";
import { nameKey } from "./tables/table";
import type { Carried } from "./workload";

/**
 * Adds the data centre that the RTTs were measured to, as the first location. Where no data centre
 * has an RTT, nothing points to another place, so the largest is marked instead. A site that has a
 * primary is returned as it is. Only Site design needs this.
 */
export function withPrimaryAdded(site: Site): Carried {
  const { locations } = site;
  const candidates = locations.filter(({ role, parent }) => hostsUsers(role) && !nameKey(parent));
  const isNear = ({ rttMs }: Location) => rttMs !== null && rttMs <= MAX_PRIMARY_RTT_MS;
  const hasPrimary = locations.some(({ primary }) => primary) || candidates.some(isNear);
  if (locations.length === 0 || hasPrimary) return { site };

  const [largest] = [...candidates].sort((a, b) => (b.users ?? 0) - (a.users ?? 0));
  if (largest && candidates.every(({ rttMs }) => rttMs === null)) {
    const marked = locations.map((row) => (row === largest ? { ...row, primary: true } : row));
    const reason = candidates.length > 1 ? "the largest location" : "the only data centre";
    return {
      site: { ...site, locations: marked },
      said: `“${largest.name}” is now the primary, as ${reason}. If another place holds the site database, mark that as the primary.`,
    };
  }
  if (locations.length >= MAX_LOCATIONS) return { site };

  const added = newLocation({ name: unusedName(locations), users: 0, rttMs: 1, primary: true });
  return {
    site: { ...site, locations: [added, ...locations] },
    said: `No data centre in the list is within ${MAX_PRIMARY_RTT_MS} ms of the site database, so “${added.name}” was added as the primary, with no users. It is the place that the RTTs were measured to.`,
  };
}

function unusedName(locations: Location[]): string {
  const taken = new Set(locations.map(({ name }) => nameKey(name)));
  let name = "Data centre";
  for (let number = 2; taken.has(nameKey(name)); number++) name = `Data centre ${number}`;
  return name;
}
