/** The data centres, whom each serves, and where their users go if one is lost. */

import type { LocationResult } from "../../../workbook-templates/source/sizing-result";
import { dataCentresOf, isOffice } from "../locations";
import { present, type Diagram, type DiagramBox, type Sized } from "../model";
import { counted, listed, sum } from "../wording";
import { isRented, officesOf } from "./equipment";

/** What fits across a page. */
const MAX_COLUMNS = 5;
const MAX_NAMED_OFFICES = 4;

export function diagramOf(sized: Sized): Diagram | undefined {
  const all = dataCentresOf(sized.result);
  if (all.length < 2) return undefined;
  const bySize = [...all].sort((a, b) => (b.designUsers ?? 0) - (a.designUsers ?? 0));
  const folded = all.length > MAX_COLUMNS ? bySize.slice(MAX_COLUMNS - 1) : [];
  const named = all.filter((place) => !folded.includes(place));
  const columns = [...named.map((place) => [place]), ...(folded.length > 0 ? [folded] : [])].map(
    (places) => ({ dataCentre: dataCentreBox(sized, places), served: servedBox(sized, places) }),
  );

  const columnOf = (name: string | null) => named.findIndex((place) => place.name === name);
  const failovers = (sized.result.failover ?? [])
    .map(({ lost, to }) => ({ from: columnOf(lost), to: columnOf(to) }))
    .filter(({ from, to }) => from >= 0 && to >= 0);
  // A few of many data centres, with nothing between them, would show less than their table.
  if (folded.length > 0 && failovers.length === 0 && !sized.result.locations.some(isOffice))
    return undefined;
  const key = failovers.length > 0 ? " A dashed arrow shows where users go if one is lost." : "";
  const sentences = columns.map(({ dataCentre, served }) => {
    const serving = served ? `, serving ${listed(served.lines)}` : "";
    return `${dataCentre.title}: ${dataCentre.lines.join(", ")}${serving}.`;
  });
  return {
    kind: "diagram",
    title: `The data centres and the users that they serve.${key}`,
    description: sentences.join(" "),
    columns,
    failovers,
  };
}

function dataCentreBox({ site }: Sized, places: LocationResult[]): DiagramBox {
  const hosts = sum(places.map((place) => place.hosts));
  return {
    title: places.length > 1 ? `${places.length} other data centres` : (places[0]?.name ?? ""),
    lines: present([
      hosts > 0 && counted(hosts, "host"),
      places.some((place) => isRented(site, place)) && "Rented in the cloud",
    ]),
  };
}

function servedBox({ result }: Sized, places: LocationResult[]): DiagramBox | undefined {
  const served = sum(places.map((place) => place.servedUsers));
  if (served === 0) return undefined;
  const offices = places.flatMap((place) => officesOf(result, place));
  const names = offices.map(({ name }) => name);
  return {
    title: counted(served, "user"),
    lines: present([
      places.some(({ users }) => users) && "On site",
      ...(offices.length > MAX_NAMED_OFFICES ? [counted(offices.length, "office")] : names),
    ]),
  };
}
