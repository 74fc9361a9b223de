/** Every expected figure is from the manufacturer's worked example, calculated apart. */

import { siteOf } from "../support/sites";
import { manufacturerWith, sizeDesign } from "./designs";

const near = (value, decimals = 0) => expect.closeTo(value, decimals);
const result = sizeDesign(manufacturerWith());
const locationOf = ({ locations }, name) => locations.find((each) => each.name === name);

test("the pools", () => {
  expect(result.pools).toMatchObject(
    [
      ["Stuttgart DC", "Standard", 22.083, 0.646, 24, 2],
      ["Stuttgart DC", "Graphics", 5.71, 0, 7, 6],
      ["Leipzig DC", "Standard", 21.833, 0.542, 24, 18],
      ["Ohio DC", "Standard", 10.75, 0.417, 13, 10],
      ["Ohio DC", "Graphics", 1.452, 0, 3, 3],
    ].map(([location, hostModel, users, servers, hosts, toBuyNow]) => ({
      ...{ location, hostModel, hosts, toBuyNow, toBuy: hosts },
      ...{ userHosts: near(users, 3), managementHosts: near(servers, 3) },
    })),
  );
});

test("the years", () => {
  const columns = [
    "year",
    "namedUsers",
    "hosts",
    "purchase",
    "support",
    "licences",
    "cloud",
    "other",
    "cost",
  ];
  expect(result.years.map((year) => columns.map((key) => Math.round(year[key])))).toEqual([
    [1, 8643, 55, 1_528_307, 197_631, 1_037_160, 276_870, 2_580_813, 5_620_781],
    [2, 9335, 58, 88_185, 206_449, 1_120_200, 296_217, 630_504, 2_341_555],
    [3, 10_081, 62, 564_519, 218_101, 1_209_720, 317_111, 660_566, 2_970_017],
    [4, 10_888, 67, 177_881, 235_889, 1_306_560, 339_677, 708_340, 2_768_347],
    [5, 11_759, 71, 117_271, 247_616, 1_411_080, 364_047, 751_154, 2_891_169],
  ]);
  expect(result.totals).toMatchObject({
    ...{ usersToday: 4190, purchase: near(2_476_163), cost: near(16_591_869) },
    costPerUserMonth: near(27.27, 2),
  });
  expect(result.headline).toMatch(/4,190 users of today, who grow to 6,156, need 71 hosts/);
});

test("the failovers", () => {
  const standby = result.order.filter(({ remark }) => /standby/.test(remark));
  expect(standby).toMatchObject([
    { location: "Leipzig DC", item: "SQL Server", quantity: 1 },
    { location: "Leipzig DC", item: "Gateway", quantity: 2 },
  ]);
  expect(result.failover[0]).toMatchObject({ lost: "Stuttgart DC", logonsPerHost: near(8.15, 2) });
  expect(locationOf(result, "Dayton").failoverRttMs).toBe(116);
});

test("the cloud has no hosts, no array and no storage to buy", () => {
  const rented = sizeDesign(manufacturerWith({ inputs: { arrayIops: 1 } }));
  expect(locationOf(rented, "Singapore cloud")).toMatchObject({
    hosts: 0,
    logonsPerHost: null,
    arrayVerdict: null,
  });
  expect(rented.clusters.at(-1)).toMatchObject({ hosts: 0, vmsPerHost: null, limit: null });
  const items = rented.order.filter(({ location }) => location === "Singapore cloud");
  expect(items.map(({ item }) => item)).toEqual([
    "Delivery Controller",
    "StoreFront",
    "Provisioning server",
  ]);
});

test("a cloud partner that loses its database too never holds", () => {
  const { failover } = sizeDesign(
    manufacturerWith({ locations: { "Stuttgart DC": { failoverTo: "Singapore cloud" } } }),
  );
  expect(failover[0]).toMatchObject({ verdict: "VMs stay off", logonsPerHost: null });
});

describe("with DaaS", () => {
  const withDaas = (changes = {}, inputs = {}) =>
    sizeDesign(manufacturerWith({ ...changes, inputs: { ...inputs, controlPlane: "DaaS" } }));

  test("it has connectors, and Citrix brokers", () => {
    const { totals, locations, failover, bill, risks, assumptions } = withDaas();
    expect(totals).toMatchObject({ controllers: 10, hosts: 70, cost: near(16_412_096) });
    expect([locations[0], failover[0]]).toMatchObject(
      Array(2).fill({ verdict: "Run by Citrix", load: null }),
    );
    expect(bill.map(({ item }) => item).slice(2, 5)).toEqual([
      "Cloud Connector",
      "StoreFront",
      "Gateway",
    ]);
    expect([...risks, ...assumptions].join()).toMatch(/licence is priced differently.*MCS/);
  });

  test("no RTT is too high for a zone, and an old release keeps its cache", () => {
    const { problems, locations } = withDaas(
      { locations: { "Ohio DC": { rttMs: 400 } } },
      { release: "7.6" },
    );
    expect(problems).toEqual([]);
    expect(locations[2]).toMatchObject({ topology: "Zone", outageVerdict: "Likely holds" });
  });

  test.each([
    [25_000, "pass"],
    [25_001, "warn"],
  ])("%d users at one location: %s", (users, status) => {
    const site = siteOf([{ users, rttMs: 1 }], { controlPlane: "DaaS", logonWindow: 120 });
    expect(sizeDesign(site).worst.status).toBe(status);
  });
});

test("hardware is bought again at the end of its life", () => {
  const { years, totals } = sizeDesign(manufacturerWith({ inputs: { hardwareLife: 2 } }));
  // Years 3, 4 and 5 repeat years 1, 2 and 3.
  expect(years.map(({ replacements }) => replacements)).toEqual(
    [0, 0, 1_528_307, 88_185, 1_528_307 + 564_519].map((each) => near(each, -1)),
  );
  expect(totals.purchase).toEqual(near(2_476_163));
});

test("an open cost line withholds the total, and a zeroed one is named", () => {
  const withPrice = (price) => sizeDesign(manufacturerWith({ costs: { Hypervisor: { price } } }));
  const [open, zeroed] = [withPrice(null), withPrice(0)];
  // 48 cores on 55 + 58 + 62 + 67 + 71 hosts, at 60 a year.
  const rest = near(16_591_869 - 48 * 313 * 60);
  expect(open).toMatchObject({ totals: { cost: null, pricedCost: rest }, notIncluded: [] });
  expect(zeroed).toMatchObject({ totals: { cost: rest }, notIncluded: [{ name: "Hypervisor" }] });
});

test("owned hosts without a pool save nothing, and are a risk", () => {
  const { pools, risks } = sizeDesign(
    manufacturerWith({
      ownedHosts: { "Old cluster": { location: "Leipzig DC", hostModel: "Graphics" } },
    }),
  );
  expect(pools[0].toBuyNow).toBe(2 + 16);
  expect(risks).toContainEqual(expect.stringContaining("save nothing: Old cluster"));
});

test.each([
  [
    { hostModels: { Graphics: { management: true } } },
    /^Standard \(row \d+\): only one host model/,
  ],
  [
    { costs: { Hypervisor: { only: "Engineers" } } },
    /^Hypervisor \(row \d+\): .*only for a host model, and “Engineers”/,
  ],
  [
    { costs: { "RDS licence": { only: "Standard" } } },
    /^RDS licence .*only for a group, and “Standard”/,
  ],
  [{ costs: { "Office links": { only: "Standard" } } }, /^Office links .*leave Only for blank/],
  [{ costs: { Hypervisor: { price: -1 } } }, /^Hypervisor .*Price is not valid/],
  [{ costs: { Hypervisor: { name: "RDS licence" } } }, /another cost line has this name/],
  [{ locations: { Brno: { cloud: true } } }, /^Brno .*cannot be in the cloud/],
  [
    { ownedHosts: { "Old cluster": { location: "Bonn" } } },
    /^Old cluster .*“Bonn” is not in the list/,
  ],
  [{ ownedHosts: { "Old cluster": { location: "Brno" } } }, /^Old cluster .*Brno is an office/],
  [
    { ownedHosts: { "Old cluster": { location: "Singapore cloud" } } },
    /^Old cluster .*is in the cloud/,
  ],
  [
    { ownedHosts: { "Old cluster": { hostModel: "Large" } } },
    /^Old cluster .*“Large” is not in the list/,
  ],
  [{ inputs: { yearlyGrowth: 1.5 } }, /“Yearly growth” is blank or wrong/],
  [{ inputs: { years: 0 } }, /“Years to cost” is blank or wrong/],
])("%j fails a check, and withholds the totals", (changes, message) => {
  expect(sizeDesign(manufacturerWith(changes))).toMatchObject({
    problems: [expect.stringMatching(message)],
    totals: { hosts: null, purchase: null, cost: null, pricedCost: null },
    years: [],
  });
});
