/** A design that would not work as ordered never gets a green banner. */

import { sizeSite } from "../../sizing/size-site";
import { KNOWLEDGE_WORKERS } from "../../src/site/tables/groups";
import { siteOf } from "../support/sites";
import { sizeDesign } from "./designs";

const LEEDS = { name: "Leeds", users: 1900, rttMs: 1 };
const withGroups = (site, ...groups) => ({
  ...site,
  groups: groups.map((group) => ({ ...KNOWLEDGE_WORKERS, ...group })),
});
const desktops = { delivery: "pooled desktops", usersPerVm: 1, vcpus: 3, ramGb: 6 };

const PAIR = [
  { ...LEEDS, failoverTo: "York" },
  { name: "York", users: 900, rttMs: 5, failoverTo: "Leeds" },
];

test("a failover partner gets the Gateways and the SQL Server that it needs", () => {
  const { order, worst } = sizeDesign(siteOf(PAIR, { reconnectWindow: 30 }));
  const inYork = Object.fromEntries(
    order
      .filter(({ location }) => location === "York")
      .map(({ item, quantity }) => [item, quantity]),
  );
  expect(inYork).toMatchObject({ Gateway: 2, "SQL Server": 1 });
  expect(worst).toMatchObject({
    tone: "pass",
    banner: expect.stringContaining("Every user has a data centre"),
  });
});

test("a partner in another site has no standby, and the loss says so", () => {
  const { failover } = sizeDesign(siteOf([PAIR[0], { ...PAIR[1], role: "separate site" }]));
  expect(failover.map(({ serversLost }) => serversLost)).toEqual([
    "SQL Server, Gateway, Director, Licence server",
    "SQL Server, Gateway, Director",
  ]);
});

test.each([
  [null, 290, "Slow"],
  [301, 301, "Too far"],
  [150, 150, "Fits"],
])(
  "Leeds failing over to Sydney, with %j entered, is at %d ms: %s",
  (entered, failoverRttMs, failoverLatencyVerdict) => {
    const site = siteOf([
      { ...LEEDS, failoverTo: "Sydney", failoverRttMs: entered },
      { name: "Sydney", users: 3000, rttMs: 290 },
    ]);
    const { locations, worst } = sizeDesign(site);
    expect(locations[0]).toMatchObject({ failoverRttMs, failoverLatencyVerdict });
    expect(worst.verdict === failoverLatencyVerdict).toBe(failoverLatencyVerdict !== "Fits");
  },
);

test.each([
  [150, {}, "Fits", "pass"],
  [300, {}, "Slow", "warn"],
  [600, {}, "Too far", "fail"],
  [61, { maxRttMs: 30 }, "Too far", "fail"],
  [null, {}, "Not checked", "pass"],
])("an office %j ms from its servers, for %j: %s", (rttMs, group, latencyVerdict, status) => {
  const { locations, worst } = sizeDesign(
    withGroups(siteOf([LEEDS, { users: 50, rttMs, role: "office" }]), group),
  );
  expect([locations[1].latencyVerdict, worst.status]).toEqual([latencyVerdict, status]);
  expect(worst.banner.includes("not checked for 1 location")).toBe(rttMs === null);
});

test.each([
  // 48 cores × 9.375 ÷ 16.
  [{ ...desktops, vcpus: 16 }, { antivirus: "agentless" }, [28, "vCPU", "estimated"]],
  [{ ...desktops, vcpus: 16, usersPerHost: 100 }, {}, [100, "CPU", "own test"]],
  [desktops, { antivirus: "agentless" }, [105, "CPU", "measured"]],
  [{ ...desktops, vcpus: 2 }, { antivirus: "agentless" }, [105, "CPU", "estimated"]],
  [desktops, {}, [88, "CPU", "estimated"]],
  [desktops, { antivirus: "none", densityCalibration: 0.5 }, [55, "CPU", "calibrated"]],
])("%j with %j has %j", (group, inputs, expected) => {
  const [{ vmsPerHost, limit, basis }] = sizeDesign(
    withGroups(siteOf([LEEDS], inputs), group),
  ).clusters;
  expect([vmsPerHost, limit, basis]).toEqual(expected);
});

test.each([
  [{ usersPerVm: 50, vcpus: 16, ramGb: 8 }, "fail"],
  [{ usersPerVm: 49, vcpus: 8, ramGb: 64 }, "fail"],
  [{ usersPerVm: 48, vcpus: 8, ramGb: 16 }, "pass"],
  [{ usersPerVm: 50, vcpus: 16, ramGb: 8, usersPerHost: 100 }, "pass"],
])("a VM of %j: %s", (group, status) => {
  const { worst } = sizeDesign(withGroups(siteOf([LEEDS]), group));
  expect([worst.status, worst.verdict === "VM too small"]).toEqual([status, status === "fail"]);
});

test("600 logons a minute on 7 hosts are slow, though the broker takes them", () => {
  const site = siteOf([{ ...LEEDS, users: 600 }], { logonWindow: 1 });
  const { locations, headline, remedies } = sizeDesign(site);
  expect(locations[0]).toMatchObject({
    hosts: 7,
    logonsPerHost: expect.closeTo(600 / 7),
    verdict: "Slow logons",
  });
  expect(headline).not.toContain("Logons fit");
  // 600 logons at 12 a minute on each of 7 hosts take 7.1 minutes.
  expect(remedies.map(({ text }) => text)).toEqual(["Spread logons over 8 min"]);
});

test("twice the users do not fit the hosts that are ordered", () => {
  // 190 VMs at 12 a host and 0.6 hosts of servers need 17 + 1. Twice the VMs need 33 + 2.
  const { scenarios, totals } = sizeDesign(siteOf([LEEDS], { scenarioGrowth: 1 }));
  expect([totals.hosts, scenarios[2].failing]).toEqual([18, "17 hosts short"]);
});

test.each([
  ["1912", "warn"],
  ["2311", "warn"],
  ["2203", "pass"],
  ["2402", "pass"],
])("release %s: %s", (release, status) => {
  expect(sizeDesign(siteOf([LEEDS], { release })).worst.status).toBe(status);
});

test("a loss that leaves users without service is on the banner, which is not green", () => {
  expect(sizeDesign(siteOf([LEEDS])).worst).toMatchObject({
    ...{ status: "pass", tone: "neutral" },
    banner: expect.stringMatching(
      /^Nothing that was tested fails\. Losing Leeds leaves 1,900 users without service/,
    ),
  });
});

test("180 users in three groups share one pool, and have nothing to fix", () => {
  const thirds = [0.3, 0.3, 0.4].map((share, index) => ({ share, name: `Group ${index}` }));
  const result = sizeDesign(withGroups(siteOf([{ ...LEEDS, users: 180 }]), ...thirds));
  // 20 VMs at 12 a host, and 62 vCPUs of servers on 96. That leaves 0.69 hosts and 20 seats.
  expect(result.pools).toMatchObject([
    {
      userHosts: expect.closeTo(20 / 12),
      managementHosts: expect.closeTo(62 / 96),
      hosts: 4,
      spareUsers: 102,
    },
  ]);
  expect(result.remedies).toEqual([]);
  expect(JSON.stringify(result)).not.toMatch(/to fix/i);
});

test("storage is specified for the peak", () => {
  const { order } = sizeDesign(siteOf([LEEDS]));
  // 1,900 × 20 × 1.8 × 1.4, and 1,900 × 10 + 40 × 1,900 ÷ 15.
  expect(order.slice(-2).map(({ specification }) => specification)).toEqual([
    expect.stringContaining("95,760 IOPS"),
    expect.stringContaining("24,067 IOPS"),
  ]);
  expect(order[1].specification).toBe("8 vCPUs on one socket, 8 GB");
});

test("a bare list gets the same users per host in every template", () => {
  const site = siteOf([LEEDS]);
  const designed = sizeDesign(site).clusters[0].vmsPerHost * site.groups[0].usersPerVm;
  expect([designed, sizeSite("site-sizing", site).locations[0].usersPerHost]).toEqual([120, 120]);
});
