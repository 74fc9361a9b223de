/** The parts of the report that only a Site design has. */

import { upToDecimals, withDecimals } from "../../src/readable";
import { plural } from "../../src/import/common/wording";
import type { SiteInputs } from "../../src/site/site-inputs";
import type {
  ClusterResult,
  FailoverResult,
  LocationResult,
  OrderLine,
  SizingResult,
} from "../../workbook-templates/source/sizing-result";
import { percent, section, table, totalsLine, whole, tenths, type Column } from "./report-parts";

const BROKERING_COLUMNS: Column<LocationResult>[] = [
  ["Location", "name"],
  ["Topology", "topology"],
  ["Served", "servedUsers", whole],
  ["RTT", "rttMs", String],
  ["Load", "load", percent],
  ["Verdict", "verdict"],
  ["Basis", "basis"],
  ["Throttle", "throttle", whole],
  ["Outage load", "outageLoad", percent],
  ["Outage", "outageVerdict"],
];

const HARDWARE_COLUMNS: Column<LocationResult>[] = [
  ["Location", "name"],
  ["Design users", "designUsers", whole],
  ["Controllers", "controllers", whole],
  ["Hosts", "hosts", whole],
  ["VDAs", "vdas", whole],
  ["VM TB", "vmStorageTb", tenths],
  ["Profile TB", "profileStorageTb", tenths],
  ["Back-end IOPS", "backEndIops", whole],
];

const CLUSTER_COLUMNS: Column<ClusterResult>[] = [
  ["Location", "location"],
  ["Group", "group"],
  ["Users", "users", whole],
  ["VMs", "vms", whole],
  ["VMs per host", "vmsPerHost", whole],
  ["Limit", "limit"],
  ["Basis", "basis"],
  ["Hosts", "hosts", whole],
];

const FAILOVER_COLUMNS: Column<FailoverResult>[] = [
  ["Lost", "lost"],
  ["Fails over to", "to"],
  ["Users moved", "usersMoved", whole],
  ["Without service", "usersLost", whole],
  ["Load", "load", percent],
  ["Verdict", "verdict"],
];

const upToTwoDecimals = (value: number) => upToDecimals(value, 2);

const ORDER_COLUMNS: Column<OrderLine>[] = [
  ["Location", "location"],
  ["Item", "item"],
  ["Quantity", "quantity", upToTwoDecimals],
  ["Specification", "specification"],
];

const PRICE_COLUMNS: Column<OrderLine>[] = [
  ["Unit price", "unitPrice", upToTwoDecimals],
  ["Price", "price", whole],
];

const isOffice = ({ topology }: LocationResult) => topology === "Office";

export function designParagraphs(result: SizingResult, inputs: SiteInputs): string[] {
  const { locations, clusters = [], failover = [], order = [] } = result;
  const dataCentres = locations.filter((location) => !isOffice(location));
  const hasFailover = failover.some(({ to }) => to !== null);
  const hasPrices = order.some(({ unitPrice }) => unitPrice !== null);
  return [
    section("Data centres", table(dataCentres, BROKERING_COLUMNS)),
    officesLine(locations.filter(isOffice)),
    clusters.length > 0 ? section("Hardware", table(dataCentres, HARDWARE_COLUMNS)) : "",
    totalsLine(result.totals),
    section("Clusters", table(clusters, CLUSTER_COLUMNS)),
    hasFailover || failover.length === 0
      ? section("Failover", table(failover, FAILOVER_COLUMNS))
      : "Failover: none. Losing a data centre leaves its users without service.",
    section("Order", table(order, [...ORDER_COLUMNS, ...(hasPrices ? PRICE_COLUMNS : [])])),
    costLines(result, inputs),
  ];
}

function officesLine(offices: LocationResult[]): string {
  const [busiest] = [...offices].sort((a, b) => (b.mbps ?? 0) - (a.mbps ?? 0));
  if (!busiest) return "";
  const isCounted = offices.every(({ users }) => typeof users === "number");
  const users = offices.reduce((sum, office) => sum + (office.users ?? 0), 0);
  const count = `Offices: ${offices.length}${isCounted ? `, with ${plural(users, "user")}` : ""}.`;
  if (typeof busiest.mbps !== "number") return count;
  const bandwidth = offices.length > 1 ? "the most bandwidth, " : "";
  return `${count} ${busiest.name} needs ${bandwidth}${upToTwoDecimals(busiest.mbps)} Mbps.`;
}

function costLines({ totals, order = [] }: SizingResult, inputs: SiteInputs): string {
  const { currency, years, licencePrice } = inputs;
  const { purchase, cost, costPerUserMonth } = totals;
  const money = (amount: string) => `${amount} ${currency}`.trim();
  const unpriced = new Set(order.filter(({ price }) => price === null).map(({ item }) => item));
  if (licencePrice === null) unpriced.add("Citrix licences");
  if (order.length === 0) return "";
  if (order.every(({ price }) => price === null)) return "Cost: not priced.";

  const perUser =
    typeof costPerUserMonth === "number"
      ? `, or ${money(withDecimals(costPerUserMonth, 2))} per named user per month`
      : "";
  const total = (value?: number | null) =>
    typeof value === "number" ? money(whole(value)) : "not priced";
  return [
    `Purchase: ${total(purchase)}. Cost over ${plural(years, "year")}: ${total(cost)}${perUser}.`,
    unpriced.size > 0 ? `No price is given for: ${[...unpriced].join(", ")}.` : "",
    "Left out, unless you added rows for them: management hosts, and Windows, RDS, hypervisor and vGPU licences.",
  ]
    .filter(Boolean)
    .join("\n");
}
