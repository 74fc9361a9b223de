import { InputError, orThrow, quote } from "../../refusal";
import { readField } from "../../site/field";
import { flattenRow, headingOf } from "../../site/input-tables";
import { hostsUsers } from "../../site/kinds";
import {
  LOCATION_FIELD_NAMES,
  LOCATION_FIELDS,
  MAX_LOCATIONS,
  type Location,
  type LocationField,
} from "../../site/tables/locations";
import type { Interview } from "../common/interview";
import { take } from "../common/lines";
import { sum } from "../common/numbers";
import { cellAt, describeCell, repeats, type Row } from "../common/table";
import { shortList } from "../common/wording";
import { locationReader } from "./cells";
import { chooseColumns, columnTitle, type Columns } from "./columns";
import { countsUsers, isOneWay } from "./header";
import { looksNumeric, type ListLayout } from "./layout";
import { checkRowWidth, warnOfSplitNumber } from "./row-shape";
import { findTotals, isOnlyTotal, isRegion, type Certainty } from "./totals";

export interface LocationList {
  kind: "locations";
  locations: Location[];
  /** The fields that the list gives. An update leaves the others alone. */
  fields: LocationField[];
  /** The groups that it has a column for, spelt as the site spells them. */
  groups: string[];
  warnings: string[];
}

/** Leaves room for subtotals and notes, and still stops early in a file that is no list at all. */
const MAX_ROWS = 10 * MAX_LOCATIONS;

const FOOTNOTE = /^([#*]|\/\/|(source|notes?|generated|exported|end of|page \d)\b)|: |^.{61}/i;

export function readLocationList(layout: ListLayout, interview: Interview): LocationList {
  const { columns, warnings: columnWarnings } = chooseColumns(layout, interview);
  const { locations, warnings } = readRows(layout, columns, interview);
  const groups = [...columns.keys()].flatMap((key) => headingOf(key) ?? []);
  const given = new Set(columns.keys());
  if (locations.some(({ primary }) => primary)) given.add("primary");

  if (!given.has("users") && groups.length > 0 && groups.length === layout.groups.length) {
    for (const location of locations) addUpGroups(location);
    given.add("users");
    warnings.push("The list has no column of all users, so its groups are added up.");
  }
  const isSwapped = ({ users, rttMs }: Location) => (users ?? Infinity) < (rttMs ?? 0);
  if (!layout.header && locations.every(isSwapped)) {
    warnings.push("Check the order: without a header it is name, users, RTT.");
  }
  warnings.push(...columnWarnings, ...doubleOneWayTimes(locations, layout, columns, interview));
  const fields = [...given].flatMap(
    (key) => LOCATION_FIELD_NAMES.find((name) => name === key) ?? [],
  );
  warnings.push(...describeGaps(locations));
  return { kind: "locations", locations, fields, groups, warnings };
}

function readRows(layout: ListLayout, columns: Columns, interview: Interview) {
  const { table, header, titles, body } = layout;
  const rows = take(table.rowsBelow(header?.number ?? (body[0]?.number ?? 0) - 1), MAX_ROWS);
  const read = locationReader(rows, columns, header, interview);
  const skipped = new Map(titles.map((row) => [row.number, "title"]));
  const candidates = new Map<Location, Row>();
  for (const row of rows) {
    const reason = whyNotALocation(row, layout, columns);
    if (reason) {
      skipped.set(row.number, reason);
      continue;
    }
    checkRowWidth(row, layout);
    candidates.set(read(row), row);
    // Even with a subtotal for each location, there would be too many.
    if (candidates.size > 2 * MAX_LOCATIONS) break;
  }

  const totals = findTotals([...candidates.keys()]);
  const skipsDoubtful = areSubtotals(totals, interview);
  const locations: Location[] = [];
  const warnings: string[] = [];
  for (const [location, row] of candidates) {
    if (totals.get(location) === "sure" || (skipsDoubtful && totals.has(location))) {
      skipped.set(row.number, "total");
      continue;
    }
    if (location.name === "") {
      throw new InputError(
        `${describeCell(row, columns.get("name") ?? 0, header)}: the name is blank`,
      );
    }
    if (locations.push(location) > MAX_LOCATIONS) throw tooMany(row);
    if (totals.has(location) && !interview.answers.subtotals) {
      warnings.push(`Row ${row.number} is kept as a location, but may be a total.`);
    }
    warnings.push(
      ...warnOfRounding(row, location, columns),
      ...warnOfSplitNumber(row, layout, columns),
    );
  }
  const last = candidates.size > 2 * MAX_LOCATIONS ? rows.at(-1) : rows[MAX_ROWS - 1];
  if (last) throw tooMany(last);
  if (locations.length === 0) throw new InputError("the list has a header but no locations");

  const inOrder = [...skipped].sort(([a], [b]) => a - b);
  const described = inOrder.map(([number, reason]) => `row ${number} (${reason})`);
  if (described.length > 0) warnings.push(`Skipped ${shortList(described)}.`);
  return { locations, warnings };
}

/** Whether the rows that may be totals are. */
function areSubtotals(totals: Map<Location, Certainty>, interview: Interview): boolean {
  const doubtful = [...totals].filter(([, certainty]) => certainty !== "sure");
  if (doubtful.length === 0) return false;
  const names = shortList(doubtful.map(([{ name }]) => quote(name)).sort());
  const prompt = `${doubtful.length > 1 ? "Do these rows" : "Does this row"} add up other rows: ${names}?`;
  const choices = [
    { value: "keep", label: "No: keep as locations" },
    { value: "skip", label: "Yes: skip as subtotals" },
  ];
  const isLikely = doubtful.some(([, certainty]) => certainty === "likely");
  return (
    interview.choose("subtotals", prompt, choices, isLikely ? undefined : "keep").value === "skip"
  );
}

const tooMany = (row: Row) =>
  new InputError(`row ${row.number}: a site has at most ${MAX_LOCATIONS} locations`);

function whyNotALocation(row: Row, { header }: ListLayout, columns: Columns): string | undefined {
  if (header && repeats(row, header)) return "header";
  const [first = "", ...others] = row.cells.filter((cell) => cell !== "");
  const name = String(cellAt(row, columns.get("name")));
  if (isOnlyTotal(name || String(first))) return "total";
  if (row.cells.every((cell) => /^[-=_:]*$/.test(String(cell)))) return "rule";
  if (others.some(looksNumeric) || (name === "" && looksNumeric(first))) return undefined;
  if (others.length === 0 && columns.size > 1 && isRegion(name)) return "heading";
  const isProse = (row.cells.length === 1 && columns.size > 1) || FOOTNOTE.test(String(first));
  return name === "" || isProse ? "note" : undefined;
}

function warnOfRounding(row: Row, location: Location, columns: Columns): string[] {
  const values = flattenRow("locations", location);
  return [...columns].flatMap(([key, column]) => {
    const cell = cellAt(row, column);
    const isRounded = countsUsers(key) && typeof cell === "number" && cell !== values[key];
    return isRounded ? [`Row ${row.number}: ${cell} users are read as ${values[key]}.`] : [];
  });
}

function addUpGroups(location: Location): void {
  const counts = Object.values(location.groupUsers);
  if (counts.length === 0) return;
  location.users = orThrow(readField(LOCATION_FIELDS.users, sum(counts)), location.name);
}

function doubleOneWayTimes(
  locations: Location[],
  layout: ListLayout,
  columns: Columns,
  interview: Interview,
): string[] {
  const oneWay = (["rttMs", "failoverRttMs"] as const).flatMap((key) => {
    const column = columns.get(key);
    const title = column === undefined ? "" : columnTitle(layout, column);
    return isOneWay(title) ? [{ key, title: quote(title) }] : [];
  });
  if (oneWay.length === 0) return [];
  const choices = [
    { value: "one-way", label: "One way: double it" },
    { value: "round-trip", label: "The round trip" },
  ];
  const titles = oneWay.map(({ title }) => title).join(" and ");
  const prompt = `What ${oneWay.length > 1 ? "do" : "does"} ${titles} measure?`;
  if (interview.choose("latency", prompt, choices, "one-way").value !== "one-way") return [];
  for (const location of locations) {
    for (const { key } of oneWay) {
      const doubled = location[key] === null ? null : 2 * location[key];
      location[key] = orThrow(readField(LOCATION_FIELDS[key], doubled), location.name);
    }
  }
  return [`Doubled ${titles}, because the RTT is the time there and back.`];
}

function describeGaps(locations: Location[]): string[] {
  const namesOf = (fits: (location: Location) => boolean) =>
    locations.filter(fits).map(({ name }) => name);
  const noUsers = namesOf(({ users }) => users === null);
  const noRtt = namesOf(({ rttMs, role }) => rttMs === null && hostsUsers(role));
  const primaries = namesOf(({ primary }) => primary);
  return [
    noUsers.length > 0 && `No users are given for ${shortList(noUsers)}.`,
    noRtt.length > 0 && `No RTT is given for ${shortList(noRtt)}.`,
    primaries.length > 1 && `Several are marked as primary: ${shortList(primaries)}.`,
  ].filter((warning) => warning !== false);
}
