/**
 * The rules of Site design a second time, in plain TypeScript and from the manual alone. It shares
 * only the published curves with the workbook.
 */

import { callRows } from "../../functions/call";
import { ceil, floor, key, named, round, sum } from "./arithmetic";
import { referenceCost } from "./reference-cost";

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
  const loss = { "in-guest": 0.2, agentless: 4 / 105, none: 0, "own figure": inputs.antivirusLoss }[
    inputs.antivirus
  ];
  const kept = own !== null && inputs.vsimaxIncludesAntivirus ? 1 : 1 - loss;
  const users =
    (own ?? (lab * inputs.densityCalibration) / group.cpuWeight) *
    kept *
    (group.vsimax ? inputs.targetLoad : 1);
  const limits = {
    CPU: floor(users / group.usersPerVm),
    RAM: floor(Math.max(0, model.ramGb - inputs.hostReservedRamGb) / group.ramGb),
    GPU: group.gpuGb ? (model.gpus ?? 0) * floor((model.gpuGb ?? 0) / group.gpuGb) : Infinity,
    vCPU:
      own === null
        ? floor((model.cores * (group.delivery === "session hosts" ? 2.25 : 9.375)) / group.vcpus)
        : Infinity,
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

  const growth = (1 + inputs.userGrowth) * (1 + inputs.yearlyGrowth) ** inputs.years;
  const places = locations.map((location) => {
    const { role, rttMs, groupUsers, logonStart } = location;
    const ownOf = (group) =>
      Object.entries<number>(groupUsers).find(([name]) => key(name) === key(group.name))?.[1];
    const rest = location.users - sum(Object.values(groupUsers), (count) => count);
    const openShare = sum(groups, (group) => (ownOf(group) === undefined ? group.share : 0));
    const users = location.users * growth;
    const [ownWindow, share, peak] = ["logonWindow", "logonShare", "peakFactor"].map(
      (name) => location[name] ?? inputs[name],
    );
    const window = Math.max(ownWindow, location.minLogonWindow ?? 0);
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
        (group) => (ownOf(group) ?? (rest && (rest * group.share) / openShare)) * growth,
      ),
    };
  });
  const parentOf = (place) => named(places, place.parent || primary.name);
  for (const place of places) {
    place.host = place.topology === "Office" ? parentOf(place) : place;
    place.partner = place.failoverTo ? named(places, place.failoverTo) : undefined;
  }
  for (const place of places) {
    place.roleDatabase = place.host.topology === "Zone" ? parentOf(place.host) : place.host;
    place.database = place.roleDatabase;
  }
  for (const place of inputs.controlPlane === "DaaS" ? places : []) {
    place.database = named(places, primary.name);
    if (place.topology === "Separate site") place.topology = "Zone";
  }
  return places;
}

function latencyOf(place, groups) {
  const limitOf = (counts) =>
    Math.min(
      ...groups
        .filter((group, index) => round(place.inGroup[index]) > 0 && counts(group))
        .map(({ maxRttMs, gpuGb }) => maxRttMs ?? (gpuGb ? 60 : 150)),
    );
  const judge = (rtt, limit, canFail = true) => {
    if (limit === Infinity) return null;
    if (rtt === null) return "Not checked";
    return rtt <= limit ? "Fits" : canFail && rtt > 2 * limit ? "Too far" : "Slow";
  };
  const { host, failoverRttMs: entered } = place;
  const rtt = host === place ? 0 : place.rttMs;
  const ends = host.partner ? [host, host.partner] : [];
  const databases = ends.map((end) => end.roleDatabase);
  const legs = [
    rtt,
    ...ends.map((end) => (end.roleDatabase === end ? 0 : end.rttMs)),
    ...(databases[0] === databases[1] ? [] : databases).map((each) =>
      each.topology === "Primary" ? 0 : each.rttMs,
    ),
  ];
  const after = entered ?? (legs.includes(null) ? null : sum(legs, (leg) => leg));
  const limitAfter = limitOf((group) => host.partner && group.failoverShare > 0);
  return {
    latencyVerdict: judge(
      rtt,
      limitOf(() => true),
    ),
    failoverRttMs: limitAfter === Infinity ? null : after,
    failoverLatencyVerdict: judge(after, limitAfter, entered !== null),
  };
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
    const hosts = place.cloud ? 0 : vms / density.vmsPerHost;
    const ratio = group.namedUserRatio ?? inputs.namedUserRatio;
    const unlimited = place.cloud && { vmsPerHost: null, limit: null };
    return { ...density, ...unlimited, group, ratio, served, users, profiles, vms, hosts };
  });
  const over = (of) => sum(clusters, of);
  const designUsers = over(({ users }) => users);
  const isActive = place.database === place || designUsers > 0;
  const perController = Math.min(
    inputs.enumerationCap,
    curve("XML_MAX_CONCURRENCY", inputs.controllerVcpus, inputs.release),
  );
  const isDaas = inputs.controlPlane === "DaaS";
  const loads = isDaas
    ? [over(({ vms, group }) => vms / (group.delivery === "session hosts" ? 250 : 2500))]
    : [
        designUsers / inputs.usersPerController,
        (designUsers * inputs.enumerationsPerUser) / perController,
      ];
  const working = Math.max(1, ...loads.map(ceil));
  const frontEndIops =
    over(({ users, group }) => users * group.iopsPerUser) * (1 - inputs.ramCacheOffload);
  const copies = ({ group, ratio }) => (group.delivery === "dedicated desktops" ? ratio : 1);
  const backEndIops =
    frontEndIops * (1 + (WRITE_PENALTY[inputs.raidLevel] - 1) * inputs.writeShare);
  const rttMs = place.topology === "Separate site" ? 1 : place.rttMs || 1;
  return {
    place,
    clusters,
    isActive,
    designUsers,
    servedUsers: over(({ served }) => served),
    demand: peakOf(places.filter((each) => each.host === place)),
    launchRate: isDaas
      ? null
      : curve("BROKER_LAUNCH_RATE", rttMs, 48, inputs.release, inputs.brokerCalibration),
    controllers: isActive ? working + inputs.spareControllers : 0,

    vdas: over(({ vms }) => vms),
    frontEndIops,
    backEndIops,
    peakIops: backEndIops * inputs.iopsPeak,
    vmStorageTb: over((each) => each.vms * each.group.diskGb * copies(each)) / 1000,
    profileStorageTb:
      over(({ profiles, group, ratio }) => profiles * group.profileGb * ratio) / 1000,
  };
}

function standbyAt({ place, isActive }, hosting, server) {
  const { place: primary } = hosting.find((each) => each.place.topology === "Primary");
  const backedUp = { site: place.database, design: primary }[server.per];
  return isActive && backedUp?.partner === place ? (server.standby ?? 0) : 0;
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

function poolsAt({ place, clusters, vcpus, ramGb }, { hostModels, inputs }) {
  const pools = hostModels.map((model) => ({
    place,
    model,
    userHosts: round(sum(clusters, (each) => (each.model === model ? each.hosts : 0))),
    managementHosts: 0,
    hostsAt(fraction) {
      const working = ceil(this.userHosts * fraction + this.managementHosts);
      return Math.max(model.minimum ?? 0, working + inputs.spareHosts * Math.ceil(working / 32));
    },
  }));
  const marked = pools.find(({ model }) => model.management);
  const [busiest] = pools.toSorted((a, b) => b.userHosts - a.userHosts);
  if (marked && !place.cloud) {
    const pool = marked.userHosts === 0 && busiest.userHosts > 0 ? busiest : marked;
    const { cores, ramGb: hostRam } = pool.model;
    pool.managementHosts = Math.max(
      vcpus / (2 * cores),
      ramGb / (hostRam - inputs.hostReservedRamGb),
    );
  }
  return pools.filter(({ userHosts, managementHosts }) => userHosts + managementHosts > 0);
}

function withHardware(here, hosting, site) {
  const { infrastructure, inputs } = site;
  const isDaas = inputs.controlPlane === "DaaS";
  const controller = {
    name: isDaas ? "Cloud Connector" : "Delivery Controller",
    ...{ vcpus: inputs.controllerVcpus, ramGb: 8, price: inputs.controllerPrice },
  };
  const servers = [
    { ...controller, count: here.controllers },
    ...infrastructure
      .filter(({ withDaas }) => withDaas || !isDaas)
      .map((server) => ({
        ...server,
        count: serversAt(here, hosting, server) + standbyAt(here, hosting, server),
      })),
  ];
  const [vcpus, ramGb] = ["vcpus", "ramGb"].map((size) =>
    sum(servers, (each) => each.count * each[size]),
  );
  const pools = poolsAt({ ...here, vcpus, ramGb }, site);
  return { ...here, servers, vcpus, pools, hosts: sum(pools, (pool) => pool.hostsAt(1)) };
}

const perHost = (demand, { hosts }) => (hosts ? (demand * 60) / hosts : null);

/** For a valid design on release 7.15 or later. */
export function referenceDesign(site) {
  const { groups, inputs } = site;
  const places = placesOf(site);
  const hosting = places
    .filter((place) => place.host === place)
    .map((place) => sizeHosting(place, places, site))
    .map((here, _, all) => withHardware(here, all, site));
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
      const load = !partner?.launchRate
        ? null
        : isOutage
          ? outageLoad(demand)
          : demand / partner.launchRate;
      return {
        lost: place.name,
        to: partner?.place.name ?? null,
        usersMoved,
        usersLost: servedUsers - usersMoved,
        load,
        logonsPerHost: partner ? perHost(demand, partner) : null,
      };
    });

  const offices = places.filter(({ topology }) => topology === "Office");
  const mbpsOf = ({ inGroup }) =>
    sum([...groups.keys()], (index) => inGroup[index] * groups[index].kbps) / 1000;
  const { totals, ...costed } = referenceCost(site, hosting, offices.map(mbpsOf));

  return {
    locations: places.map((place) => {
      const { name, topology, users } = place;
      const entered = { name, topology, users, ...latencyOf(place, groups) };
      if (topology === "Office") return { ...entered, mbps: mbpsOf(place) };

      const {
        place: _,
        clusters,
        isActive,
        launchRate,
        servers,
        vcpus,
        pools,
        ...figures
      } = sized(place);
      const { demand } = figures;
      const loads = { load: launchRate && demand / launchRate, outageLoad: outageLoad(demand) };
      return { ...entered, ...figures, ...loads, logonsPerHost: perHost(demand, figures) };
    }),
    clusters: hosting.flatMap(({ place, clusters }) =>
      clusters
        .filter((cluster) => round(cluster.users) > 0)
        .map(({ group, users, vms, vmsPerHost, limit, hosts }) => {
          return { location: place.name, group: group.name, users, vms, vmsPerHost, limit, hosts };
        }),
    ),
    failover,
    ...costed,
    totals: {
      ...totals,
      users: sum(places, ({ users }) => users),
      usersToday: sum(site.locations, ({ users }) => users),
      demand: Math.max(
        ...hosting.map(({ place }) => peakOf(places.filter((each) => each.database === place))),
      ),
      hosts: sum(hosting, ({ hosts }) => hosts),
      controllers: sum(hosting, ({ controllers }) => controllers),
    },
  };
}
