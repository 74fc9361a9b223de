/** Each remedy is applied, and must lead to a verdict that passes. */

import fc from "fast-check";
import { applyRemedy } from "../../workbook-templates/source/remedy";
import { hospitalWith, sizeDesign } from "../design/designs";
import { fixedWorkbook } from "../support/fixed-workbook";
import { anySmallSite, siteOf, SMALL_SITE_ROWS } from "../support/sites";

const calculate = fixedWorkbook("site-sizing", SMALL_SITE_ROWS);
const size = (site) => calculate(site).result();

const PASSES = { verdict: "Fits", outageVerdict: "Likely holds", arrayVerdict: "Fits" };
const withZone = (zone, inputs = {}) => siteOf([{ users: 100, rttMs: 1 }, zone], inputs);

/** What is offered for a location's verdict: its own remedies, or else those of the whole site. */
function remediesFor({ remedies }, key, name) {
  const whose = (location) =>
    remedies.filter((each) => each.mends === key && each.location === location);
  return whose(name).length > 0 ? whose(name) : whose(null);
}

// Three throttled controllers have 16 launches each. With one down, 9,000 users take 26.6 minutes.
const ONE_DOWN = { users: 9000, rttMs: 160 };
// 14,000 users in 15 minutes make 31.1 requests a second, against 28.17: 110%.
const BEHIND = { users: 14_000, rttMs: 5 };
const SMALL = { users: 100, rttMs: 5 };
const REUSE = "allow pooled desktops to be reused in an outage";
const FASTER_CPU = "use controllers as fast as the E5-2690v4 (56% load)";

test.each([
  ["verdict", "Over capacity", ONE_DOWN, {}, ["spread logons over 27 min"]],
  [
    "verdict",
    "Tight",
    { ...ONE_DOWN, logonWindow: 24 },
    {},
    ["spread logons over 27 min", "add a spare controller at each location"],
  ],
  [
    "verdict",
    "Tight",
    { users: 10, rttMs: 160 },
    { spareControllers: 0 },
    ["add a spare controller at each location"],
  ],
  ["verdict", "Tight", { users: 10, rttMs: 90 }, { longestWait: 3 }, ["accept a wait of 4 s"]],
  [
    "verdict",
    "Over capacity",
    { users: 6000, rttMs: 90 },
    { release: "7.7" },
    ["spread logons over 34 min", "upgrade to release 2507 (53% load)"],
  ],
  ["outageVerdict", "Falls behind", BEHIND, {}, ["spread logons over 21 min", FASTER_CPU]],
  ["outageVerdict", "No pooled desktops", SMALL, { workload: "pooled desktops" }, [REUSE]],
  ["outageVerdict", "Unproven", SMALL, { controllerVcpus: 2 }, ["give controllers 4 vCPUs"]],
  [
    "outageVerdict",
    "No Local Host Cache",
    BEHIND,
    { release: "7.11", workload: "pooled desktops" },
    [
      `upgrade to release 2507 and ${REUSE} and spread logons over 21 min`,
      `upgrade to release 2507 and ${REUSE} and ${FASTER_CPU}`,
    ],
  ],
  [
    "arrayVerdict",
    "Over capacity",
    SMALL,
    { arrayIops: 3000 },
    ["use arrays of 6,300 back-end IOPS"],
  ],
])("the %s %s of %j with %j", (key, verdict, zone, inputs, texts) => {
  const site = withZone(zone, inputs);
  const result = size(site);
  const offered = remediesFor(result, key, "L2");
  expect(result.locations[1][key]).toBe(verdict);
  expect(offered.map(({ text }) => text[0].toLowerCase() + text.slice(1))).toEqual(texts);
  expect(offered.map((remedy) => size(applyRemedy(site, remedy)).locations[1][key])).toEqual(
    texts.map(() => PASSES[key]),
  );
});

test("the window that is offered is the shortest that fits", () => {
  expect(size(withZone({ ...ONE_DOWN, logonWindow: 26 })).locations[1].verdict).toBe("Tight");
});

test("a separate site, which these templates can only advise, has the load that is promised", () => {
  expect(size(withZone(ONE_DOWN)).locations[1].reason).toContain(
    "make it a separate site (43% load)",
  );
  expect(size(withZone({ ...ONE_DOWN, rttMs: 250 })).locations[1]).toMatchObject({
    ...{ topology: "Separate site", verdict: "Fits" },
    load: expect.closeTo(0.43, 2),
  });
});

test("a shared lock is mended by either of its remedies", () => {
  const zone = { users: 2000, rttMs: 90 };
  const site = siteOf([zone, zone], { release: "7.7", groupsSpanLocations: true });
  const result = size(site);
  const after = remediesFor(result, "spannedVerdict", null).map((each) =>
    size(applyRemedy(site, each)),
  );
  expect(result.totals.spannedVerdict).toBe("Over capacity");
  expect(after.map(({ totals }) => totals.spannedVerdict)).toEqual(["Not shared", "Information"]);
});

test("where no input would help, the advice is to split the location", () => {
  const { locations, remedies } = size(siteOf([{ users: 1_000_000, rttMs: 1 }], { peakFactor: 3 }));
  expect(remedies).toEqual([]);
  expect(locations[0]).toMatchObject({
    reason: expect.stringContaining("split it into smaller zones"),
    outageReason: expect.stringContaining("split it into smaller zones"),
  });
});

test("a design's overloaded data centre has a reason, though its offices' windows differ", () => {
  const site = hospitalWith({ inputs: { brokerCalibration: 0.1, logonWindow: 2 } });
  site.locations.find(({ role }) => role === "office").logonWindow = 1;
  const overloaded = sizeDesign(site).locations.filter(
    ({ verdict, windowMinutes }) => verdict === "Over capacity" && windowMinutes === null,
  );
  expect(overloaded).not.toEqual([]);
  for (const { reason } of overloaded) expect(reason).toMatch(/Logons take \d+%.*To fix it/);
});

test("in random sites, every verdict that fails or is tight has remedies, and each one works", () => {
  const property = fc.property(anySmallSite, (site) => {
    const result = size(site);
    for (const [index, location] of result.locations.entries()) {
      for (const [key, pass] of Object.entries(PASSES)) {
        if ([pass, "Needs RTT", "No users", "Unknown"].includes(location[key])) continue;
        const after = remediesFor(result, key, location.name).map(
          (remedy) => size(applyRemedy(site, remedy)).locations[index][key],
        );
        expect({ key, index, after: new Set(after) }).toEqual({
          key,
          index,
          after: new Set([pass]),
        });
      }
    }
  });
  fc.assert(property, { numRuns: 30 });
});
