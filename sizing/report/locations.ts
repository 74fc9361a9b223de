/** The verdicts and the hardware of each location. */

import type { LocationResult, SizingResult } from "../../workbook-templates/source/sizing-result";
import { paragraph, type KeyFigure } from "./model";
import { controllerNoun, controllersHeading } from "./names";
import { figure, main, prose, table, verdict, words } from "./table";
import { counted, hundredths, percent, quantity, tenths, whole } from "./wording";

export const isOffice = ({ topology }: LocationResult) => topology === "Office";

/** The locations for which there is something to buy or rent. */
export const dataCentresOf = ({ locations }: SizingResult) =>
  locations.filter(({ hosts, controllers }) => (hosts ?? 0) + (controllers ?? 0) > 0);

/** One location's rows, or everyone's. */
export const rowsAt = <Row extends { location: string }>(rows: Row[] = [], location?: string) =>
  rows.filter((row) => location === undefined || row.location === location);

export const titleAt = (title: string, location?: string) =>
  location === undefined ? title : `${title} at ${location}`;

export const hasGrowth = ({ totals: { users, usersToday } }: SizingResult) =>
  typeof usersToday === "number" && Math.round(usersToday) !== Math.round(users ?? 0);

export function totalFigures(result: SizingResult): KeyFigure[] {
  const { totals } = result;
  const grows = hasGrowth(result);
  const labelled = {
    "Users today": grows && totals.usersToday,
    [grows ? "Users with growth" : "Users"]: totals.users,
    [controllersHeading(result)]: totals.controllers,
    Hosts: totals.hosts,
    VDAs: totals.vdas,
    "Front-end IOPS": totals.frontEndIops,
    "Back-end IOPS at the peak": totals.peakIops,
  };
  return Object.entries(labelled).flatMap(([label, value]) =>
    typeof value === "number" ? { label, value: whole(value) } : [],
  );
}

export function verdictTable({ locations, clusters }: SizingResult) {
  const isDesign = clusters !== undefined;
  return table(
    isDesign ? "Data centres" : "Locations",
    locations.filter((location) => !isOffice(location)),
    [
      words("Location", "name"),
      isDesign ? figure("Served", "servedUsers") : figure("Users", "users"),
      figure("RTT", "rttMs", quantity),
      words("Topology", "topology"),
      figure("Load", "load", percent),
      verdict("Verdict", "verdict"),
      words("Basis", "basis"),
      !isDesign && figure("Controllers", "controllers"),
      figure("Throttle", "throttle"),
      figure("Outage load", "outageLoad", percent),
      verdict("Outage", "outageVerdict"),
      !isDesign && figure("Hosts", "hosts"),
    ],
  );
}

export const hardwareTable = (result: SizingResult) =>
  table("Hardware", dataCentresOf(result), [
    words("Location", "name"),
    figure("Design users", "designUsers"),
    figure(controllersHeading(result), "controllers"),
    figure("Hosts", "hosts"),
    figure("Logons/host/min", "logonsPerHost", tenths),
    figure("VDAs", "vdas"),
    figure("VM TB", "vmStorageTb", tenths),
    figure("Profile TB", "profileStorageTb", tenths),
    figure("Peak IOPS", "peakIops"),
  ]);

export const poolTable = ({ pools }: SizingResult, location?: string) =>
  table(titleAt("Hosts", location), rowsAt(pools, location), [
    location === undefined && words("Location", "location"),
    words("Host model", "hostModel"),
    figure("For users", "userHosts", hundredths),
    figure("For servers", "managementHosts", hundredths),
    main(figure("Hosts", "hosts")),
    figure("Buy now", "toBuyNow"),
    figure("Room for more users", "spareUsers"),
  ]);

export const groupTable = ({ clusters }: SizingResult, location?: string) =>
  table(titleAt("Groups", location), rowsAt(clusters, location), [
    location === undefined && words("Location", "location"),
    words("Group", "group"),
    main(figure("Users", "users")),
    main(figure("VMs", "vms")),
    figure("VMs per host", "vmsPerHost"),
    words("Limit", "limit"),
    words("Basis", "basis"),
    figure("Share of hosts", ({ limit, hosts }) => limit && hosts, hundredths),
  ]);

/** The offices, and any data centre whose own users would be far away after a failover. */
export const remoteLocationsOf = ({ locations }: SizingResult) =>
  locations.filter((location) => isOffice(location) || location.failoverLatencyVerdict);

export const latencyTable = (result: SizingResult) =>
  table("Latency", remoteLocationsOf(result), [
    words("Location", "name"),
    words("Served from", (location) => (isOffice(location) ? location.parent : location.name)),
    figure("Users", "users"),
    main(figure("RTT", (location) => (isOffice(location) ? location.rttMs : 0), quantity)),
    main(verdict("Verdict", "latencyVerdict")),
    figure("Failover RTT", "failoverRttMs", quantity),
    verdict("After a failover", "failoverLatencyVerdict"),
    figure("Mbps", "mbps", tenths),
  ]);

export function failoverTable({ failover = [] }: SizingResult, location?: string) {
  const losses = failover.filter(({ lost }) => location === undefined || lost === location);
  if (location === undefined && losses.every(({ to }) => to === null)) {
    return paragraph(
      losses.length > 0 && "Failover: none. Losing a data centre leaves its users without service.",
    );
  }
  return table(titleAt("Failover", location), losses, [
    words("If lost", "lost"),
    main(verdict("Verdict", "verdict")),
    prose("What happens", "outcome"),
    words("No standby for", ({ to, serversLost }) => to && serversLost),
  ]);
}

export function sizeInWords(result: SizingResult, location: LocationResult) {
  const { hosts, controllers, servedUsers, designUsers } = location;
  const [served, all] = [Math.round(servedUsers ?? 0), Math.round(designUsers ?? 0)];
  const servers = counted(controllers ?? 0, controllerNoun(result));
  if (all === 0) return `${counted(hosts ?? 0, "host")} and ${servers}, with no users.`;
  const machines = `${hosts ? counted(hosts, "host") : "Rented VMs"} and ${servers}`;
  const standby = all > served ? `, or ${whole(all)} after a failover` : "";
  return `${machines} for ${counted(served, "user")}${standby}.`;
}

export function spannedLoad({ totals: { spannedLoad, spannedVerdict } }: SizingResult) {
  if (typeof spannedLoad !== "number") return undefined;
  const verdict = spannedVerdict === "Information" ? "For information only" : spannedVerdict;
  return paragraph(`All zones together: ${percent(spannedLoad)} (estimated). ${verdict}.`);
}
