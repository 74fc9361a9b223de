/** The order and the cost by year a second time, from the manual alone. A missing price is NaN. */

import { ceil, floor, named, round, sum } from "./arithmetic";

const times = (quantity, price) => (round(quantity) === 0 ? 0 : quantity * (price ?? NaN));
const orNull = (value) => (Number.isNaN(value) ? null : value);
const withNulls = (row) =>
  Object.fromEntries(Object.entries(row).map(([name, value]) => [name, orNull(value)]));

function fleetIn(year, { ownedHosts, inputs }, hosting) {
  const fraction = (1 + inputs.yearlyGrowth) ** (year - inputs.years);
  const pools = hosting
    .flatMap((here) => here.pools)
    .map((pool) => {
      const inService = ownedHosts.filter(
        ({ location, hostModel, untilYear }) =>
          named([pool.place], location) &&
          named([pool.model], hostModel) &&
          year <= (untilYear ?? inputs.hardwareLife),
      );
      const hosts = pool.hostsAt(fraction);
      const bought = Math.max(
        0,
        hosts - sum(inService, ({ count, worth }) => floor(count * (worth ?? 1))),
      );
      return { ...pool, hosts, bought, running: bought + sum(inService, ({ count }) => count) };
    });
  const lines = hosting.flatMap(({ place, servers, vmStorageTb, profileStorageTb }) =>
    [
      ...pools
        .filter((pool) => pool.place === place)
        .map(({ model, bought }) => [`${model.name} host`, bought, model.price]),
      ...servers.map(({ name, count, price }) => [name, count, price]),
      ["VM storage", place.cloud ? 0 : vmStorageTb * fraction, inputs.storagePricePerTb],
      ["Profile storage", place.cloud ? 0 : profileStorageTb * fraction, inputs.storagePricePerTb],
    ].map(([item, quantity, unitPrice]) => ({
      location: place.name,
      item,
      quantity,
      unitPrice,
      price: times(quantity, unitPrice),
    })),
  );
  return { year, fraction, pools, lines, bought: sum(lines, ({ price }) => price) };
}

function quantityOf({ per, only = "" }, { fraction, pools }, hosting, officeMbps) {
  const isChosen = (row) => !only || named([row], only);
  const ofHosts = (of) => sum(pools, (pool) => (isChosen(pool.model) ? of(pool) : 0));
  const clusters = hosting.flatMap(({ place, clusters }) =>
    clusters.map((each) => ({ ...each, place })),
  );
  const ofUsers = (weight) =>
    ceil(
      fraction * sum(clusters, (each) => (isChosen(each.group) ? each.served * weight(each) : 0)),
    );
  const isSession = (group) => group.delivery === "session hosts";
  return {
    design: 1,
    "data centre": hosting.filter(({ isActive }) => isActive).length,
    office: officeMbps.length,
    host: ofHosts(({ hosts }) => hosts),
    core: ofHosts(({ hosts, model }) => hosts * model.cores),
    kWh: ofHosts(({ running, model }) => running * (model.watts ?? 750) * 8.76),
    Mbps: sum(officeMbps, (mbps) => mbps * fraction),
    "concurrent user": ofUsers(() => 1),
    "named user": ofUsers(({ ratio }) => ratio),
    "session user": ofUsers(({ ratio, group }) => (isSession(group) ? ratio : 0)),
    "desktop user": ofUsers(({ ratio, group }) => (isSession(group) ? 0 : ratio)),
    "GPU user": ofUsers(({ group }) => (group.gpuGb ? 1 : 0)),
    "cloud user": ofUsers(({ place }) => (place.cloud ? 1 : 0)),
  }[per];
}

function monthlyRent({ clusters, vcpus, vmStorageTb, profileStorageTb }, fraction, inputs) {
  const vms = sum(clusters, ({ served, group }) =>
    times(ceil(served / group.usersPerVm) * (group.cloudHours ?? 300), group.cloudPrice),
  );
  const storage = times(vmStorageTb + profileStorageTb, inputs.cloudStoragePrice);
  return fraction * (vms + storage) + times(730 * vcpus, inputs.cloudServerPrice);
}

export function referenceCost(site, hosting, officeMbps) {
  const { inputs, costs } = site;
  const fleets = Array.from({ length: inputs.years }, (_, index) =>
    fleetIn(index + 1, site, hosting),
  );
  const [first, last] = [fleets[0], fleets.at(-1)];
  const quantity = (line, fleet) => (fleet ? quantityOf(line, fleet, hosting, officeMbps) : 0);
  const amount = (line, index) => {
    const paidFor = line.when === "once" ? quantity(line, fleets[index - 1]) : 0;
    return times(Math.max(0, quantity(line, fleets[index]) - paidFor), line.price);
  };
  const purchaseIn = (index) =>
    index < 0
      ? 0
      : fleets[index].bought -
        (fleets[index - 1]?.bought ?? 0) +
        purchaseIn(index - inputs.hardwareLife);

  const years = fleets.map((fleet, index) => {
    const { year, fraction, pools, bought } = fleet;
    const namedUsers = quantity({ per: "named user" }, fleet);
    const stoodIn = sum(pools, (pool) => times(pool.hosts - pool.bought, pool.model.price));
    const parts = {
      purchase: purchaseIn(index),
      support: times(inputs.supportRate, bought + stoodIn),
      licences: times(namedUsers, inputs.licencePrice),
      cloud:
        12 * sum(hosting, (here) => (here.place.cloud ? monthlyRent(here, fraction, inputs) : 0)),
      other: sum(costs, (line) => amount(line, index)),
    };
    const cost = sum(Object.values(parts), (part) => part);
    return { year, namedUsers, hosts: sum(pools, ({ hosts }) => hosts), ...parts, cost };
  });
  const cost = sum(years, (year) => year.cost);
  const userMonths = 12 * sum(years, ({ namedUsers }) => namedUsers);

  return {
    pools: last.pools.map(({ place, model, userHosts, managementHosts, hosts, bought }, index) => ({
      ...{ location: place.name, hostModel: model.name, userHosts, managementHosts, hosts },
      ...{ toBuyNow: first.pools[index].bought, toBuy: bought },
    })),
    order: last.lines
      .map((line, index) => withNulls({ ...line, quantityNow: first.lines[index].quantity }))
      .filter((line) => line.quantity > 0),
    // A part that lacks a price in any year is given in none.
    years: years.map((row) =>
      withNulls(
        Object.fromEntries(
          Object.keys(row).map((part) => [part, row[part] + 0 * sum(years, (each) => each[part])]),
        ),
      ),
    ),
    costs: costs.map((line) =>
      withNulls({
        name: line.name,
        quantity: quantity(line, last),
        cost: sum([...fleets.keys()], (index) => amount(line, index)),
      }),
    ),
    totals: withNulls({
      purchase: last.bought,
      cost,
      costPerUserMonth: userMonths ? cost / userMonths : NaN,
    }),
  };
}
