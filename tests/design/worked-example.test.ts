/** Every expected figure is from the worked example in the manual, calculated apart. */

import { readFileSync } from "node:fs";
import path from "node:path";
import { exampleDesign } from "../../src/site/example-design";
import { exampleSite } from "../../src/site/example-site";
import { parseSiteFile } from "../../src/site/site-file";
import { siteOf } from "../support/sites";
import { closeTo, hospitalWith, sizeDesign } from "./designs";
import { referenceDesign } from "./reference";

const near = (value, decimals) => expect.closeTo(value, decimals);
const { site: hospitalFile } = parseSiteFile(
  readFileSync(path.join(__dirname, "hospital.site.json"), "utf8"),
);
const hospital = sizeDesign(hospitalFile);

test("the built-in example is the hospital's format 2 file, with cost lines", () => {
  const example = sizeDesign(exampleDesign());
  expect(example.order).toEqual(hospital.order);
  expect(example).toMatchObject(closeTo(referenceDesign(exampleDesign())));
});

test.each([
  ["North DC", 3100, 5244, 3.733, 0.161, 0.265, 55, 3428, 60.72, 257_515],
  ["South DC", 2900, 5400, 4.089, 0.176, 0.29, 56, 3439, 61.38, 261_446],
])("%s", (name, servedUsers, designUsers, demand, load, outageLoad, hosts, vdas, vmTb, iops) => {
  expect(hospital.locations.find((each) => each.name === name)).toMatchObject({
    ...{ users: 0, servedUsers, designUsers, controllers: 3, hosts, vdas },
    demand: near(demand, 3),
    load: near(load, 3),
    outageLoad: near(outageLoad, 3),
    vmStorageTb: near(vmTb, 9),
    profileStorageTb: near(93.6, 9),
    backEndIops: near(iops, 0),
    peakIops: near(1.4 * iops, -1),
    // Its offices start at different times.
    timeToLaunchS: null,
    maxUsers: null,
  });
});

test("the clusters, with the limit that binds and its basis", () => {
  expect(hospital.clusters.map(Object.values)).toEqual([
    ["North DC", "Office staff", 1956, 140, 14, "CPU", "estimated", 10],
    ["North DC", "Clinicians", 3168, 3168, 92, "RAM", "specification", 3168 / 92],
    ["North DC", "Radiologists", 120, 120, 18, "GPU", "specification", 120 / 18],
    ["South DC", "Office staff", 2112, 151, 14, "CPU", "estimated", 151 / 14],
    ["South DC", "Clinicians", 3168, 3168, 92, "RAM", "specification", 3168 / 92],
    ["South DC", "Radiologists", 120, 120, 18, "GPU", "specification", 120 / 18],
  ]);
});

test("the loss of each data centre", () => {
  const row = ({ lost, to, usersMoved, usersLost, load, verdict, serversLost }) => [
    lost,
    to,
    usersMoved,
    usersLost,
    load,
    verdict,
    serversLost,
  ];
  expect(hospital.failover.map(row)).toEqual([
    ["North DC", "South DC", 2500, 600, near(0.685, 3), "Likely holds", "Director, Licence server"],
    ["South DC", "North DC", 2144, 756, near(0.366, 3), "Fits", null],
  ]);
});

test("an office has a parent and a bandwidth, and no hardware", () => {
  expect(hospital.locations[2]).toEqual({
    ...{ name: "General Hospital", topology: "Office", parent: "North DC" },
    ...{ users: 2100, rttMs: 2, windowMinutes: 15, mbps: 1300 },
    ...{
      latencyVerdict: "Fits",
      failoverRttMs: 2 + hospitalFile.locations[1].rttMs,
      failoverLatencyVerdict: "Fits",
    },
  });
});

test("the order and the cost", () => {
  expect(hospital.totals).toMatchObject({
    ...{ users: 6000, hosts: 111, vdas: 6867, namedUsers: 9000 },
    purchase: near(3_875_520, 4),
    cost: near(11_213_280, 4),
    costPerUserMonth: near(20.77, 2),
  });
  expect(hospital.order.reduce((sum, { price }) => sum + price, 0)).toBeCloseTo(3_875_520, 4);
  const provisioning = hospital.order.filter(({ item }) => item === "Provisioning server");
  expect(provisioning.map(({ quantity }) => quantity)).toEqual([5, 5]);
  expect(hospital.pools.map(({ hosts }) => hosts)).toEqual([47, 8, 48, 8]);
  expect(hospital.order).toContainEqual(
    expect.objectContaining({
      location: "South DC",
      item: "SQL Server",
      quantity: 1,
      remark: "1 on standby",
    }),
  );
  expect(hospital.problems).toEqual([]);
});

test("the option of two sites", () => {
  const { totals, failover } = sizeDesign(
    hospitalWith({ locations: { "South DC": { role: "separate site" } } }),
  );
  // South DC gets two SQL Servers in place of the standby, and a Director.
  expect(totals.purchase).toBeCloseTo(3_875_520 + 9000 + 900, 4);
  expect(failover[0]).toMatchObject({ load: near(0.416, 3), verdict: "Fits" });
});

test("the option of more RAM", () => {
  const { totals, clusters } = sizeDesign(
    hospitalWith({ hostModels: { Standard: { ramGb: 1024, price: 30_500 } } }),
  );
  // 10 + 3,168 ÷ 105 and 10.8 + 30.2 hosts are 41 each, and 43 with spares.
  expect(totals).toMatchObject({ hosts: 2 * (43 + 8) });
  expect(clusters[1]).toMatchObject({ vmsPerHost: 105, limit: "CPU", basis: "estimated" });
});

test("a bare list gets one group, the Standard host and no prices", () => {
  const { totals, pools, failover, problems, locations } = sizeDesign(exampleSite());
  expect(pools.map(({ hosts }) => hosts)).toEqual([71, 23, 17, 12, 8, 5]);
  expect(totals).toMatchObject({ controllers: 13, hosts: 136, purchase: null, cost: null });
  expect(new Set(failover.map(({ verdict }) => verdict))).toEqual(new Set(["No failover"]));
  expect(problems).toEqual([]);
  // With one window, the figures that need one are those of Site sizing: 8,000 users at 23.2 a second.
  expect(locations[0].timeToLaunchS).toBeCloseTo(344.8, 1);
});

test.each([
  [180, 4],
  [5000, 45],
])("one location of %d users gets %d hosts", (users, hosts) => {
  expect(sizeDesign(siteOf([{ users, rttMs: 1 }])).totals.hosts).toBe(hosts);
});

describe("a line without a price", () => {
  test.each([
    [{ hostModels: { Graphics: { price: null } } }, "Graphics host"],
    [{ infrastructure: { Director: { price: null } } }, "Director"],
    [{ inputs: { controllerPrice: null } }, "Delivery Controller"],
    [{ inputs: { storagePricePerTb: null } }, "VM storage"],
  ])("%j leaves every total unpriced", (changes, item) => {
    const { totals, order, headline } = sizeDesign(hospitalWith(changes));
    expect(totals).toMatchObject({ purchase: null, cost: null, costPerUserMonth: null });
    expect(order.find((line) => line.item === item)).toMatchObject({
      unitPrice: null,
      price: null,
    });
    expect(headline).not.toContain("purchase");
  });

  test("unpriced licences leave the purchase, and 0 is a price", () => {
    const costOf = (licencePrice) => sizeDesign(hospitalWith({ inputs: { licencePrice } })).totals;
    expect(costOf(null)).toMatchObject({ purchase: near(3_875_520, 4), cost: null });
    expect(costOf(0).cost).toBe(costOf(null).pricedCost);
    expect(costOf(120).cost - costOf(0).cost).toBeCloseTo(9000 * 120 * 5, 4);
  });
});
