import fc from "fast-check";
import { anyDesign, closeTo, sizeInLargestTables as sizeDesign } from "./designs";
import { referenceDesign } from "./reference";

const holds = (numRuns, ...parts) =>
  fc.assert(fc.property(anyDesign, ...parts), { numRuns, endOnFailure: true });

const sorted = (rows) =>
  rows
    .map((row) => JSON.stringify(row, (_, v) => (typeof v === "number" ? +v.toFixed(6) : v)))
    .sort();
// Whole people are rounded down the list, and lost servers are named in its order.
const lossOf = ({ peopleMoved, peopleLost, outcome, serversLost, ...figures }) => figures;
const hardwareOf = ({ clusters, pools, order, failover }) =>
  [clusters, pools, order, failover.map(lossOf)].map(sorted);
const total = (rows, key) => rows.reduce((sum, row) => sum + row[key], 0);

test("the workbook agrees with the rules written a second time", () => {
  holds(40, (site) => {
    const result = sizeDesign(site);
    expect(result.problems).toEqual([]);
    expect(result).toMatchObject(closeTo(referenceDesign(site)));
  });
});

test("more users never need fewer hosts", () => {
  holds(12, fc.nat(), fc.integer({ min: 1, max: 3000 }), (site, pick, more) => {
    const row = pick % site.locations.length;
    // A location whose own counts leave no group for the rest cannot take more users.
    site.locations[row] = { ...site.locations[row], groupUsers: {} };
    const grown = site.locations.with(row, {
      ...site.locations[row],
      users: site.locations[row].users + more,
    });
    const [before, after] = [site, { ...site, locations: grown }].map(
      (each) => sizeDesign(each).totals,
    );
    expect(after.users).toBeGreaterThan(before.users);
    expect(after.hosts).toBeGreaterThanOrEqual(before.hosts);
  });
});

test("the order of rows changes nothing", () => {
  holds(12, (site) => {
    const reordered = {
      ...site,
      locations: site.locations.toReversed(),
      groups: site.groups.toReversed(),
      hostModels: site.hostModels.toReversed(),
      infrastructure: site.infrastructure.toReversed(),
    };
    const [before, after] = [site, reordered].map(sizeDesign);
    expect(hardwareOf(after)).toEqual(hardwareOf(before));
    expect(sorted(after.locations)).toEqual(sorted(before.locations));
    expect(after.totals).toEqual({
      ...closeTo(before.totals),
      mostUsersLost: expect.closeTo(before.totals.mostUsersLost, -0.5),
    });
  });
});

test("splitting an office in two changes no hardware", () => {
  holds(12, (site) => {
    const [office, ...others] = site.locations;
    fc.pre(office.role === "office");
    const half = (round, name) => ({
      ...office,
      name,
      users: round(office.users / 2),
      groupUsers: Object.fromEntries(
        Object.entries<number>(office.groupUsers).map(([group, count]) => [
          group,
          round(count / 2),
        ]),
      ),
    });
    const locations = [half(Math.floor, "East"), half(Math.ceil, "West"), ...others];
    const [before, after] = [site, { ...site, locations }].map(sizeDesign);
    expect(after.order.length).toBeGreaterThan(0);
    expect(hardwareOf(after)).toEqual(hardwareOf(before));
  });
});

const TABLES_WITH_PRICES = ["hostModels", "infrastructure", "costs"];

const fullyPriced = (site) => ({
  ...site,
  ...Object.fromEntries(
    TABLES_WITH_PRICES.map((table) => [
      table,
      site[table].map((row) => ({ ...row, price: row.price ?? 7 })),
    ]),
  ),
  groups: site.groups.map((group) => ({ ...group, cloudPrice: group.cloudPrice ?? 1 })),
  inputs: { ...site.inputs, licencePrice: 120 },
});

test("the years add up to the cost, and the order to the purchase", () => {
  holds(12, (site) => {
    const { totals, years, order, bill, charges, failover, locations } = sizeDesign(
      fullyPriced(site),
    );
    const { purchase, replacements, support, cost } = totals;
    expect([
      total(years, "cost"),
      totals.pricedCost,
      purchase + replacements + support + total(charges, "cost"),
    ]).toEqual(closeTo([cost, cost, cost]));
    expect([
      total(order, "price"),
      total(bill, "price"),
      total(years, "purchase") - replacements,
    ]).toEqual(closeTo([purchase, purchase, purchase]));
    expect(total(bill, "priceNow")).toBeCloseTo(years[0].purchase, 4);
    expect(total(failover, "peopleMoved") + total(failover, "peopleLost")).toBe(
      Math.round(total(locations, "users")),
    );
  });
});

test("raising a price never lowers a total", () => {
  const PRICED_INPUTS = [
    "controllerPrice",
    "storagePricePerTb",
    "licencePrice",
    "cloudServerPrice",
    "cloudStoragePrice",
  ];
  holds(15, fc.nat(), (design, pick) => {
    const site = structuredClone(fullyPriced(design));
    const before = sizeDesign(site);
    const prices = [
      ...TABLES_WITH_PRICES.flatMap((table) => site[table].map((row) => [row, "price"])),
      ...site.groups.map((group) => [group, "cloudPrice"]),
      ...PRICED_INPUTS.map((input) => [site.inputs, input]),
    ];
    const [holder, key] = prices[pick % prices.length];
    holder[key] += 10;
    const after = sizeDesign(site);
    const amounts = ({ totals, years }) => [
      totals.purchaseNow,
      totals.purchase,
      totals.cost,
      ...years.map(({ cost }) => cost),
    ];
    const rises = amounts(after).map((amount, index) => amount - amounts(before)[index]);
    expect(Math.min(...rises)).toBeGreaterThan(-1e-6);
  });
});
