/** Finds the rows of a list that add up other rows, and would count their users twice. */

import type { Location } from "../../site/tables/locations";
import { sum } from "../common/numbers";
import { headerWords } from "./header";

/** A likely total is asked about. A possible one is kept as a location, unless the user objects. */
export type Certainty = "sure" | "likely" | "possible";

const TOTAL =
  "(grand |sub ?)?totals?|sum|summe|gesamt(summe|ergebnis)?|totale|totaal|total general|итого|всего|合計|合计";
const ONLY_TOTAL = new RegExp(
  `^((${TOTAL}|all|overall|average|avg|mean)( (of|all|\\d+|users|sites|locations|offices|zones))*)$`,
);
const NAMES_TOTAL = new RegExp(`(^| )(${TOTAL})( |$)`);
const NAMES_REGION =
  /^(emea|apac|apj|amer|(the )?americas|(north|south|latin) america|latam|europe|asia( pacific)?|africa|dach|nordics|benelux|anz|global|world(wide)?)$|\bregion\b/;

const NAMES_DIRECTION = /^((north|south|east|west)(ern)? ?){1,2}$|^central$/;

export const isOnlyTotal = (name: string) => ONLY_TOTAL.test(headerWords(name));
export const isRegion = (name: string) => NAMES_REGION.test(headerWords(name));

export function findTotals(rows: Location[]): Map<Location, Certainty> {
  const totals = new Map<Location, Certainty>();
  const places = () => rows.filter((row) => totals.get(row) !== "sure");
  for (const [index, row] of rows.entries()) {
    const above = rows.slice(0, index).filter((other) => totals.get(other) !== "sure");
    const certainty = judgeNamedTotal(row, above);
    if (certainty) totals.set(row, certainty);
  }
  // A subtotal stands above its members or below them.
  for (const arrange of [(some: Location[]) => some, (some: Location[]) => some.reverse()]) {
    for (const [row, certainty] of findHeadings(arrange(places()))) totals.set(row, certainty);
    for (const row of findBlockHeads(arrange(places())))
      totals.set(row, totals.get(row) ?? "possible");
  }
  return totals;
}

/** "EMEA Total" is one if it adds up the rows above. "Total Energies" with an RTT is a place. */
function judgeNamedTotal({ name, users, rttMs }: Location, above: Location[]) {
  const words = headerWords(name);
  if (name !== "" && !NAMES_TOTAL.test(words)) return undefined;
  const counts = above.map((location) => location.users ?? 0);
  const addsUp = counts.some((_, from) => sum(counts.slice(from)) === users);
  if (addsUp && (rttMs === null || !words.startsWith("total "))) return "sure";
  return addsUp || rttMs === null ? "possible" : undefined;
}

/**
 * The rows whose users are those of the rows that follow, up to the next such row. Round numbers
 * add up by chance, so only names such as "EMEA" or "West" make it sure.
 */
function findHeadings(rows: Location[]): Map<Location, Certainty> {
  const hasRtts = rows.some(({ rttMs }) => rttMs !== null);
  const isLabelled = ({ name, rttMs }: Location) =>
    name === "" || isRegion(name) || (rttMs === null && NAMES_TOTAL.test(headerWords(name)));
  const isBare = ({ rttMs, role, parent, primary }: Location) =>
    rttMs === null && role === "" && parent === "" && !primary;

  const memberCounts = new Map<Location, number>();
  // From the last row up, so that a country's subtotal is known before its region's.
  for (const [index, row] of [...rows.entries()].reverse()) {
    if (!row.users || !(isLabelled(row) || isBare(row))) continue;
    const below = rows.slice(index + 1);
    let members = membersOf(row.users, below, (other) => memberCounts.has(other));
    if (members.length === 0 && isLabelled(row)) {
      // A row that its region counts is a place, even if it also adds up its neighbours.
      members = membersOf(
        row.users,
        below,
        (other) => memberCounts.has(other) && isLabelled(other),
      );
      for (const member of members) memberCounts.delete(member);
    }
    const standsOut = hasRtts ? !members.some(isBare) : members.length > 1;
    if (members.length > 0 && (isLabelled(row) || standsOut)) memberCounts.set(row, members.length);
  }

  const headings = [...memberCounts.keys()];
  const sums = [...memberCounts.values()].filter((count) => count > 1).length;
  const hasSum = sums > 0;
  const isPattern =
    hasSum && headings.length > 1 && rows[0] !== undefined && memberCounts.has(rows[0]);
  const namesArea = (row: Location) =>
    isLabelled(row) || NAMES_DIRECTION.test(headerWords(row.name));
  const isByArea = isPattern && hasRtts && headings.filter(namesArea).length > 1;
  const found = new Map<Location, Certainty>();
  for (const [row, count] of memberCounts) {
    if (isLabelled(row) ? hasSum || row.rttMs === null : isByArea) found.set(row, "sure");
    else if (isPattern && hasRtts && sums > 1) found.set(row, "likely");
    else if (isPattern || (hasRtts && count > 1)) found.set(row, "possible");
  }
  return found;
}

/** Subtotals with an RTT of their own show only in that they divide the whole list into blocks. */
function findBlockHeads(rows: Location[]): Location[] {
  const heads: Location[] = [];
  let left = 0;
  for (const row of rows) {
    if (left === 0) heads.push(row);
    left += (row === heads.at(-1) ? 1 : -1) * (row.users ?? NaN);
  }
  const isDivided = left === 0 && heads.length > 1 && rows.length > 2 * heads.length;
  return isDivided && heads.every(({ users, role }) => users && role === "") ? heads : [];
}

/** The first rows that add up to `users` and end where a subtotal or the list does. */
function membersOf(users: number, below: Location[], isSubtotal: (row: Location) => boolean) {
  const members: Location[] = [];
  let left = users;
  for (const row of below) {
    if (left <= 0 && (isSubtotal(row) || left < 0)) break;
    if (isSubtotal(row)) continue;
    members.push(row);
    left -= row.users ?? 0;
  }
  return left === 0 ? members : [];
}
