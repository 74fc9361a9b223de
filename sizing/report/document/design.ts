/** Where the equipment goes, and what was checked. */

import type { LocationResult } from "../../../workbook-templates/source/sizing-result";
import { quantityColumns } from "../cost";
import { dataCentresOf, hasGrowth, isOffice, rowsAt } from "../locations";
import { paragraph, present, section, type Block, type Sized } from "../model";
import { figure, prose, table, totalled, words } from "../table";
import { counted, listed, quantity, sum, tenths, whole } from "../wording";
import { checkTable } from "./checks";
import { diagramOf } from "./diagram";
import { isRented, sortLines, storageSpeed } from "./equipment";

/** More data centres than these share one table. */
const MAX_OWN_TABLES = 4;

export function designSection(sized: Sized) {
  const { site, result } = sized;
  const places = dataCentresOf(result);
  return section<Block>("The design", [
    paragraph(
      groupsInWords(sized),
      !!result.totals.hosts &&
        site.inputs.spareHosts > 0 &&
        "The hosts include spares, so that one can fail without loss of service.",
      ownedInWords(sized),
      hasGrowth(result) && "Numbers of users in this section include the growth.",
    ),
    diagramOf(sized),
    checkTable(result),
    // The order says the same of a single data centre.
    ...(places.length > MAX_OWN_TABLES
      ? [overviewTable(sized)]
      : places.length > 1
        ? places.map((place) => dataCentreTable(sized, place))
        : []),
    officeTable(sized),
  ]);
}

const DELIVERY_IN_WORDS = {
  "session hosts": "who share virtual machines",
  "pooled desktops": "who each get a virtual desktop from a pool",
  "dedicated desktops": "who each have their own virtual desktop",
};

function groupsInWords({ site, result: { groups = [] } }: Sized) {
  const kinds = Object.entries(DELIVERY_IN_WORDS).flatMap(([delivery, phrase]) => {
    const names = site.groups
      .filter((group) => group.delivery === delivery)
      .flatMap(({ name }) => (groups.find((group) => group.name === name)?.users ? name : []));
    return names.length > 0 ? `${listed(names)}, ${phrase}` : [];
  });
  return kinds.length > 0 && `The users are ${kinds.join("; and ")}.`;
}

function ownedInWords({ result: { years = [], pools = [] } }: Sized) {
  const saved = (years[0]?.hosts ?? 0) - sum(pools.map(({ toBuyNow }) => toBuyNow));
  return (
    saved > 0 &&
    `Hosts that you already own stand in for ${counted(saved, "new one")} in the first year.`
  );
}

function dataCentreTable(sized: Sized, place: LocationResult) {
  const { site, result } = sized;
  const { hosts, servers, storage } = sortLines(result, rowsAt(result.order, place.name));
  const together = (item: string, specification: string, lines: typeof servers) =>
    lines.length > 0 && {
      item,
      specification,
      quantity: sum(lines.map((line) => line.quantity)),
      quantityNow: sum(lines.map((line) => line.quantityNow)),
    };
  const rows = present([
    ...hosts,
    together(
      "Supporting servers",
      servers.map(({ item, quantity }) => `${quantity}\u00A0×\u00A0${item}`).join(", "),
      servers,
    ),
    together("Storage, TB", `Usable, with ${storageSpeed(place)}`, storage),
  ]);
  const [served, all] = [whole(place.servedUsers ?? 0), whole(place.designUsers ?? 0)];
  const facts = present([
    `${place.name}: ${counted(place.servedUsers ?? 0, "user")}`,
    all !== served && `or ${all} after a failover`,
    isRented(site, place) && `on ${whole(place.vdas ?? 0)} rented virtual machines`,
  ]);
  return table(facts.join(", "), rows, [
    words("Item", "item"),
    prose("What it is", "specification"),
    ...quantityColumns<(typeof rows)[number]>(sized),
  ]);
}

function overviewTable({ result }: Sized) {
  const { failover = [], totals } = result;
  const lossOf = ({ name }: LocationResult) => failover.find(({ lost }) => lost === name);
  const storageOf = (of: Pick<LocationResult, "vmStorageTb" | "profileStorageTb">) =>
    sum([of.vmStorageTb, of.profileStorageTb]);
  const serversOf = (place: LocationResult) => sum([place.controllers, place.otherServers]);
  const hasPartners = failover.some(({ to }) => to);
  return table("Every data centre", dataCentresOf(result), [
    words("Data centre", "name"),
    hasPartners && words("Partner", (place) => lossOf(place)?.to),
    totalled(figure("Users", "servedUsers"), totals.users),
    totalled(figure("Hosts", "hosts"), totals.hosts),
    totalled(figure("Supporting servers", serversOf), sum(dataCentresOf(result).map(serversOf))),
    totalled(figure<LocationResult>("Storage, TB", storageOf, tenths), storageOf(totals)),
    hasPartners && figure("Without service if lost", (place) => lossOf(place)?.peopleLost),
  ]);
}

const officeTable = ({ result }: Sized) =>
  table("The network link that each office needs", result.locations.filter(isOffice), [
    words("Office", "name"),
    words("Served from", "parent"),
    figure("Users", "users"),
    figure("Bandwidth, Mbps", ({ mbps }) => mbps && Math.ceil(Number(mbps.toFixed(6)))),
    figure("Delay, ms", "rttMs", quantity),
    figure("Delay after a failover, ms", "failoverRttMs", quantity),
  ]);
