/**
 * The rules of Site design a second time, in plain TypeScript and from the manual alone. It shares
 * only the published curves with the workbook.
 */

import { callRows } from "../../functions/call";

const round = (value) => Number(value.toFixed(9));
const ceil = (value) => Math.ceil(round(value));
const floor = (value) => Math.floor(round(value));
const sum = (items, of) => items.reduce((total, item) => total + of(item), 0);
const key = (name) => name.trim().replace(/ +/g, " ").toLowerCase();
const named = (rows, name) => rows.find((row) => key(row.name) === key(name));
const curve = (name, ...args) => callRows(name, ...args)[0][0] as number;

// Cores, session users and desktops of the lowest published run.
const LAB = {
  "Xeon Gold 5220": [36, 85, 70],
  "Xeon Gold 6342": [48, 135, 120],
  "Xeon Gold 6442Y": [48, 150, 110],
  "Xeon Platinum 8375C": [64, 200, 170],
  "EPYC 9274F": [48, 180, 150],
  "": [1, 3.125, 2.5],
};
const WRITE_PENALTY = { "RAID 0": 1, "RAID 1": 2, "RAID 10": 2, "RAID 5": 4, "RAID 6": 6 };

function densityOf(group, { hostModels, inputs }) {
  const model = named(hostModels, group.hostModel);
  const [cores, sessions, desktops] = LAB[model.cpu];
  const lab = (model.cores * (group.delivery === "session hosts" ? sessions : desktops)) / cores;
  const own = group.vsimax ?? group.usersPerHost;
  const loss = { agentless: 4 / 105, none: 0, "own figure": inputs.antivirusLoss }[
    inputs.antivirus
  ];
  const kept = own !== null && inputs.vsimaxIncludesAntivirus ? 1 : 1 - loss;
  const users = (own ?? lab / group.cpuWeight) * kept * (group.vsimax ? inputs.targetLoad : 1);
  const limits = {
    CPU: floor(users / group.usersPerVm),
    RAM: floor(Math.max(0, model.ramGb - inputs.hostReservedRamGb) / group.ramGb),
    GPU: group.gpuGb ? (model.gpus ?? 0) * floor((model.gpuGb ?? 0) / group.gpuGb) : Infinity,
  };
  const vmsPerHost = Math.min(...Object.values(limits));
  return { model, vmsPerHost, limit: Object.keys(limits).find((l) => limits[l] === vmsPerHost) };
}

function placesOf({ locations, groups, inputs }) {
  const nearest = locations
    .filter(
      ({ role, parent, rttMs }) => role !== "office" && !parent && rttMs !== null && rttMs <= 10,
    )
    .sort((a, b) => a.rttMs - b.rttMs || +!!a.role - +!!b.role || b.users - a.users);
  const primary = locations.find((location) => location.primary) ?? nearest[0];

  const places = locations.map((location) => {
    const { role, rttMs, groupUsers, logonStart } = location;
    const ownOf = (group) =>
      Object.entries<number>(groupUsers).find(([name]) => key(name) === key(group.name))?.[1];
    const rest = location.users - sum(Object.values(groupUsers), (count) => count);
    const openShare = sum(groups, (group) => (ownOf(group) === undefined ? group.share : 0));
    const users = location.users * (1 + inputs.userGrowth);
    const [window, share, peak] = ["logonWindow", "logonShare", "peakFactor"].map(
      (name) => location[name] ?? inputs[name],
    );
    const byRtt = rttMs >= 250 ? "Separate site" : "Zone";
    const byRole = { office: "Office", zone: "Zone", "separate site": "Separate site", "": byRtt };
    return {
      ...location,
      users,
      window,
      topology: location === primary ? "Primary" : byRole[role],
      start: logonStart ? +logonStart.slice(0, 2) * 60 + +logonStart.slice(3) : undefined,
      ownDemand: (users * share * peak) / (window * 60),
      inGroup: groups.map(
        (group) =>
          (ownOf(group) ?? (rest && (rest * group.share) / openShare)) * (1 + inputs.userGrowth),
      ),
    };
  });
  const parentOf = (place) => named(places, place.parent || primary.name);
  for (const place of places) {
    place.host = place.topology === "Office" ? parentOf(place) : place;
    place.partner = place.failoverTo ? named(places, place.failoverTo) : undefined;
  }
  for (const place of places) {
    place.database = place.host.topology === "Zone" ? parentOf(place.host) : place.host;
  }
  return places;
}

/** Tries every minute of the day, where the workbook tries only the starts. */
function peakOf(places) {
  const isOpen = ({ start, window }, minute) =>
    start === undefined || (minute - start + 1440) % 1440 < window;
  const at = (minute) => sum(places, (place) => (isOpen(place, minute) ? place.ownDemand : 0));
  return Math.max(...Array.from({ length: 1440 }, (_, minute) => at(minute)));
}

function sizeHosting(place, places, site) {
  const { groups, inputs } = site;
  const servedAt = (host, index) =>
    sum(places, (each) => (each.host === host ? each.inGroup[index] : 0));
  const senders = places.filter((each) => each.partner === place);
  const clusters = groups.map((group, index) => {
    const served = servedAt(place, index);
    const incoming = senders.map((sender) => servedAt(sender, index));
    const users = served + Math.max(0, ...incoming) * group.failoverShare;
    const profiles = served + (group.failoverShare ? sum(incoming, (count) => count) : 0);
    const density = densityOf(group, site);
    const vms = ceil(users / group.usersPerVm);
    const working = ceil(vms / density.vmsPerHost);
    const hosts = working + inputs.spareHosts * Math.ceil(working / 32);
    return { ...density, group, served, users, profiles, vms, hosts };
  });
  const over = (of) => sum(clusters, of);
  const designUsers = over(({ users }) => users);
  const isActive = place.database === place || designUsers > 0;
  const perController = Math.min(
    inputs.enumerationCap,
    curve("XML_MAX_CONCURRENCY", inputs.controllerVcpus, inputs.release),
  );
  const working = Math.max(
    1,
    ceil(designUsers / inputs.usersPerController),
    ceil((designUsers * inputs.enumerationsPerUser) / perController),
  );
  const frontEndIops =
    over(({ users, group }) => users * group.iopsPerUser) * (1 - inputs.ramCacheOffload);
  const copies = (group) => (group.delivery === "dedicated desktops" ? inputs.namedUserRatio : 1);
  const rttMs = place.topology === "Separate site" ? 1 : place.rttMs || 1;
  return {
    place,
    clusters,
    isActive,
    designUsers,
    servedUsers: over(({ served }) => served),
    demand: peakOf(places.filter((each) => each.host === place)),
    launchRate: curve("BROKER_LAUNCH_RATE", rttMs, 48, inputs.release, inputs.brokerCalibration),
    controllers: isActive ? working + inputs.spareControllers : 0,
    hosts: over(({ hosts }) => hosts),
    vdas: over(({ vms }) => vms),
    frontEndIops,
    backEndIops: frontEndIops * (1 + (WRITE_PENALTY[inputs.raidLevel] - 1) * inputs.writeShare),
    vmStorageTb: over(({ vms, group }) => vms * group.diskGb * copies(group)) / 1000,
    profileStorageTb:
      (over(({ profiles, group }) => profiles * group.profileGb) * inputs.namedUserRatio) / 1000,
  };
}

function serversAt(here, hosting, server) {
  const members = {
    location: here.isActive ? [here] : [],
    site: hosting.filter(({ place }) => place.database === here.place),
    design: here.place.topology === "Primary" ? hosting : [],
  }[server.per];
  if (members.length === 0) return 0;
  const users = sum(members, (each) =>
    server.per === "location" ? each.designUsers : each.servedUsers,
  );
  const forLoad = (load, capacity) => (capacity ? ceil(load / capacity) + 1 : 0);
  const vms = sum(members, ({ vdas }) => vdas);
  return Math.max(
    server.minimum,
    forLoad(users, server.usersPerServer),
    forLoad(vms, server.vmsPerServer),
  );
}

function orderAt(here, hosting, { hostModels, infrastructure, inputs }) {
  const hostsOf = (model) => sum(here.clusters, (each) => (each.model === model ? each.hosts : 0));
  return [
    ...hostModels.map((model) => [`${model.name} host`, hostsOf(model), model.price]),
    ["Delivery Controller", here.controllers, inputs.controllerPrice],
    ...infrastructure.map((server) => [
      server.name,
      serversAt(here, hosting, server),
      server.price,
    ]),
    ["VM storage", here.vmStorageTb, inputs.storagePricePerTb],
    ["Profile storage", here.profileStorageTb, inputs.storagePricePerTb],
  ]
    .filter(([, quantity]) => quantity > 0)
    .map(([item, quantity, unitPrice]) => {
      const price = unitPrice === null ? null : quantity * unitPrice;
      return { location: here.place.name, item, quantity, unitPrice, price };
    });
}

/** For a valid design on release 7.15 or later. */
export function referenceDesign(site) {
  const { groups, inputs } = site;
  const places = placesOf(site);
  const hosting = places
    .filter((place) => place.host === place)
    .map((place) => sizeHosting(place, places, site));
  const cacheRate = curve("LHC_THROUGHPUT", 100, inputs.controllerCpu, inputs.lhcCalibration);
  const outageLoad = (demand) => (demand * inputs.requestsPerLogon) / cacheRate;
  const sized = (place) => hosting.find((each) => each.place === place);

  const failover = hosting
    .filter(({ servedUsers }) => servedUsers > 0)
    .map(({ place, clusters, servedUsers }) => {
      const partner = sized(place.partner);
      const usersMoved = partner
        ? sum(clusters, ({ served, group }) => served * group.failoverShare)
        : 0;
      const demand =
        partner?.demand + (usersMoved * inputs.peakFactor) / (inputs.reconnectWindow * 60);
      const isOutage = partner?.place.database === place;
      const load = !partner ? null : isOutage ? outageLoad(demand) : demand / partner.launchRate;
      return {
        lost: place.name,
        to: partner?.place.name ?? null,
        usersMoved,
        usersLost: servedUsers - usersMoved,
        load,
      };
    });

  const order = hosting.flatMap((here) => orderAt(here, hosting, site));
  const users = sum(places, (place) => place.users);
  const namedUsers = ceil(users * inputs.namedUserRatio);
  const purchase = order.some(({ price }) => price === null)
    ? null
    : sum(order, ({ price }) => price);
  const cost =
    purchase === null || inputs.licencePrice === null
      ? null
      : purchase * (1 + inputs.supportRate * inputs.years) +
        namedUsers * inputs.licencePrice * inputs.years;

  return {
    locations: places.map((place) => {
      const { name, topology, users } = place;
      if (topology === "Office") {
        const kbps = sum([...groups.keys()], (index) => place.inGroup[index] * groups[index].kbps);
        return { name, topology, users, mbps: kbps / 1000 };
      }
      const { place: _, clusters, isActive, launchRate, ...figures } = sized(place);
      const loads = { load: figures.demand / launchRate, outageLoad: outageLoad(figures.demand) };
      return { name, topology, users, ...figures, ...loads };
    }),
    clusters: hosting.flatMap(({ place, clusters }) =>
      clusters
        .filter((cluster) => round(cluster.users) > 0)
        .map(({ group, users, vms, vmsPerHost, limit, hosts }) => {
          return { location: place.name, group: group.name, users, vms, vmsPerHost, limit, hosts };
        }),
    ),
    failover,
    order,
    totals: {
      users,
      demand: Math.max(
        ...hosting.map(({ place }) => peakOf(places.filter((each) => each.database === place))),
      ),
      hosts: sum(hosting, ({ hosts }) => hosts),
      controllers: sum(hosting, ({ controllers }) => controllers),
      purchase,
      cost,
      costPerUserMonth: cost === null || !namedUsers ? null : cost / namedUsers / inputs.years / 12,
    },
  };
}
