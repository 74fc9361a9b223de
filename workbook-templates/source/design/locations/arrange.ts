/** Puts the offices, which the shared rules never see, into a design's result. */

import { FIRST_POSITION } from "../../common/input-table";
import type { Remedy, RemedyChange } from "../../remedy";
import type { LocationResult, SizingResult } from "../../sizing-result";

/** An entered location, and its position in the input table. */
type Place = LocationResult & { position: number };

const isOffice = ({ topology }: Place) => topology === "Office";

/** The result lists every entered location, and the hosting ones have more keys. */
export function withOffices({ places = [], ...result }: SizingResult & { places?: Place[] }) {
  const hosting = [...result.locations];
  const merge = (place: Place) => {
    const index = isOffice(place) ? -1 : hosting.findIndex(({ name }) => name === place.name);
    const [sized] = index < 0 ? [] : hosting.splice(index, 1);
    const { mbps, windowMinutes, position, ...entered } = place;
    return sized ? { ...sized, ...entered } : { ...entered, windowMinutes, mbps };
  };
  return {
    ...result,
    locations: places.map(merge),
    remedies: result.remedies.map((remedy) => reachingOffices(remedy, places)),
  };
}

/** An office does not take its parent's window, so a longer one goes to each that has a shorter. */
function reachingOffices(remedy: Remedy, places: Place[]): Remedy {
  const servedAt = (row: number) => {
    const host = places.find(({ position }) => position - FIRST_POSITION === row);
    return places.filter(
      (place) => (isOffice(place) ? place.parent === host?.name : place === host) && place.users,
    );
  };
  const spread = (change: RemedyChange) =>
    "field" in change && change.field === "minLogonWindow"
      ? servedAt(change.row)
          .filter(({ windowMinutes }) => Number(windowMinutes) < Number(change.value))
          .map(({ position }) => ({ ...change, row: position - FIRST_POSITION }))
      : [change];
  return { ...remedy, changes: remedy.changes.flatMap(spread) };
}
