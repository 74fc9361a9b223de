/** Summary is never better than the worst verdict, for random sites and for broken workbooks. */

import fc from "fast-check";
import { exampleDesign } from "../../src/site/example-design";
import { templateFields } from "../../workbook-templates/source/template-fields";
import { anyDesign, sizeInLargestTables } from "../design/designs";
import { fixedWorkbook, overwrite } from "../support/fixed-workbook";
import { anySmallSite, siteOf, SMALL_SITE_ROWS } from "../support/sites";

const FAILING = [
  "Check inputs",
  "Over capacity",
  "Falls behind",
  "No Local Host Cache",
  "No pooled desktops",
  "VM too small",
  "Too far",
];
const DOUBTFUL = [
  "Needs RTT",
  "Tight",
  "Warning",
  "Unproven",
  "Slow logons",
  "Slow",
  "VMs stay off",
];
const BADNESS = { pass: 0, warn: 1, fail: 2 };
const badnessOf = (verdict) => (FAILING.includes(verdict) ? 2 : DOUBTFUL.includes(verdict) ? 1 : 0);

const PASSING_WORDS =
  /fit the window|likely to survive|verdict passes|tested fails|None of the listed/;
const SENTENCES = ["headline", "banner", "risksInWords"];
const ERROR = { formula: "1/0" };

describe.each([
  ["site-sizing", 60],
  ["zone-planner", 15],
  ["outage-check", 15],
  ["hosts-and-storage", 15],
] as const)("%s", (template, numRuns) => {
  const calculate = fixedWorkbook(template, SMALL_SITE_ROWS);

  test("the headline and the banner are no better than the worst verdict", () => {
    const property = fc.property(anySmallSite, (site) => {
      const { headline, worst, locations, totals, problems } = calculate(site).result();
      const worstOf = (key, ...more) =>
        Math.max(0, ...[...locations.map((each) => each[key]), ...more].map(badnessOf));
      const logons = worstOf("verdict", totals.spannedVerdict);
      const isOver = [...locations.map((each) => each.verdict), totals.spannedVerdict].includes(
        "Over capacity",
      );
      const outage = worstOf("outageVerdict");
      const storage = Math.max(worstOf("arrayVerdict"), worstOf("cacheVerdict"));
      const overall = Math.max(logons, outage, storage, problems.length > 0 ? 2 : 0);

      expect(BADNESS[worst.status]).toBeGreaterThanOrEqual(overall);
      expect(worst.banner.startsWith("Every verdict passes")).toBe(worst.status === "pass");
      const untrue = [
        logons > 0 && /fit the window/.test(headline),
        isOver && !/exceed/.test(headline),
        outage > 0 && /likely to survive/.test(headline),
        outage === 2 && !/fall behind|unavailable|stops all logons/.test(headline),
        storage > 0 && !/array|write cache/.test(headline),
        problems.length > 0 && !/provisional|no answer/.test(headline),
      ];
      expect({ headline, untrue }).toEqual({ headline, untrue: untrue.map(() => false) });
    });
    fc.assert(property, { numRuns });
  });

  test("an error in any input gives no answer", () => {
    const anyInput = fc.constantFrom(...templateFields(template).inputs);
    const property = fc.property(anySmallSite, anyInput, (site, input) => {
      const { cell } = calculate(site, overwrite(input, ERROR));
      expect(cell("headline")).toMatch(/^There is no answer\. /);
      expect(SENTENCES.map(cell).join()).not.toMatch(PASSING_WORDS);
    });
    fc.assert(property, { numRuns: numRuns / 3 });
  });
});

describe("site-design", () => {
  test("the headline and the banner are no better than the worst verdict", () => {
    const property = fc.property(anyDesign, (site) => {
      const { headline, worst, locations, failover, groups } = sizeInLargestTables(site);
      const worstOf = (rows, ...keys) =>
        Math.max(0, ...rows.flatMap((row) => keys.map((key) => badnessOf(row[key]))));
      const [logons, outage, latency] = ["verdict", "outageVerdict", "latencyVerdict"].map((key) =>
        worstOf(locations, key),
      );
      const losses = worstOf(failover, "verdict");
      const others = [worstOf(locations, "failoverLatencyVerdict"), worstOf(groups, "vmVerdict")];
      const usersLost = Math.max(0, ...failover.map((loss) => loss.usersLost));
      const isSlow = [...locations, ...failover].some(
        ({ logonsPerHost }) => logonsPerHost > 12.000001,
      );

      expect(BADNESS[worst.status]).toBeGreaterThanOrEqual(
        Math.max(logons, outage, latency, losses, ...others),
      );
      const untrue = [
        (worst.tone === "pass") !== worst.banner.startsWith("Every verdict passes"),
        worst.tone === "pass" && (usersLost >= 0.5 || worst.status !== "pass"),
        usersLost >= 0.5 && !/leaves [\d,]+ users? without service/.test(worst.banner),
        worst.status === "pass" && (isSlow || site.inputs.release === "7.15"),
        logons > 0 && /fit the window/.test(headline),
        outage > 0 && /likely to survive/.test(headline),
        latency > 0 && !/Sessions lag/.test(headline),
        losses === 2 && !/Failover does not work/.test(headline),
      ];
      expect({ headline, worst, untrue }).toEqual({
        headline,
        worst,
        untrue: untrue.map(() => false),
      });
    });
    fc.assert(property, { numRuns: 25, endOnFailure: true });
  });

  test("an error in any input gives no answer", () => {
    const site = exampleDesign();
    const calculate = fixedWorkbook("site-design", site);
    for (const input of templateFields("site-design").inputs) {
      const { cell } = calculate(site, overwrite(input, ERROR));
      expect([input, cell("headline")]).toEqual([
        input,
        expect.stringMatching(/^There is no answer\. /),
      ]);
      expect(SENTENCES.map(cell).join()).not.toMatch(PASSING_WORDS);
    }
  });
});

describe("an error typed over a cell of Site sizing", () => {
  const calculate = fixedWorkbook("site-sizing", 2);
  const withZone = (users, inputs = {}) =>
    siteOf(
      [
        { users: 800, rttMs: 1 },
        { users, rttMs: 160 },
      ],
      inputs,
    );

  test("never lets an overloaded site pass, whichever cell it is", () => {
    const overloaded = withZone(14_000);
    const homes = [...calculate(overloaded).plan.homes].filter(
      ([name]) => !SENTENCES.includes(name),
    );
    const property = fc.property(fc.constantFrom(...homes), ([name, { rows }]) => {
      const { cell } = calculate(overloaded, overwrite(name, ERROR, Math.min(1, rows - 1)));
      expect(SENTENCES.map(cell).join()).not.toMatch(PASSING_WORDS);
    });
    fc.assert(property, { numRuns: 100 });
  });

  test.each([
    ...["users", "demand", "topology", "load", "verdict", "controllers", "loadOneDown"],
    ...["outageLoad", "outageVerdict", "hosts", "backEndIops", "arrayVerdict", "peakZoneLoad"],
    ...["checkStatus", "listedVerdict", "listedRank"],
  ])("in %s takes the pass from a sound one", (name) => {
    const sound = withZone(900, { arrayIops: 1e6 });
    expect(calculate(sound).cell("worstStatus")).toBe("pass");
    const { cell } = calculate(sound, overwrite(name, ERROR, 1));
    expect(cell("headline")).toMatch(/^There is no answer\. .*error/);
    expect(cell("banner")).toMatch(/error/);
  });
});
