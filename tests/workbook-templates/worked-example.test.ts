import { sizeSite } from "../../sizing/size-site";
import { exampleSite } from "../../src/site/example-site";
import { exampleWith } from "../support/sites";

const percent = (value) => expect.closeTo(value / 100, 3);
const size = (inputs) => sizeSite("site-sizing", exampleWith(inputs));

// Location, topology, load on 7.15 and 7.7, controllers, throttle on both, outage load, recovery, and
// hosts of 120 users with one spare.
const EXPECTED = [
  ["Frankfurt", "Primary", [38.3, 50.1], 3, [null, null], 63.1, 154.0, 68],
  ["Amsterdam", "Zone", [12.0, 15.7], 2, [null, null], 19.7, 22.1, 22],
  ["Madrid", "Zone", [11.8, 25.6], 2, [null, null], 14.2, 14.9, 16],
  ["New York", "Zone", [10.5, 35.6], 2, [null, null], 9.5, 9.4, 11],
  ["Singapore", "Zone", [8.9, 37.1], 2, [24, 12], 5.5, 5.3, 7],
  ["Sydney", "Separate site", [1.4, 1.9], 2, [null, null], 2.4, 2.2, 4],
] as const;

describe.each([
  ["7.15", 0],
  ["7.7", 1],
])("on %s", (release, column) => {
  const result = size({ release });

  test("every location has its topology, load, controllers, throttle and hosts", () => {
    expect(result.locations).toMatchObject(
      EXPECTED.map(([name, topology, loads, controllers, throttles, , , hosts]) => ({
        ...{ name, topology, controllers, hosts, verdict: "Fits" },
        ...{ load: percent(loads[column]), throttle: throttles[column] },
      })),
    );
  });

  test("the totals hold, and every check passes", () => {
    expect(result.totals).toMatchObject({
      controllers: 13,
      hosts: 128,
      vdas: 768,
      frontEndIops: 290_000,
    });
    expect(result.totals.backEndIops).toBeCloseTo(522_000, 6);
    expect(result.problems).toEqual([]);
  });
});

test("on 7.15 an outage likely holds, but not at double the peak", () => {
  const { locations, scenarios } = size({ release: "7.15" });
  expect(locations).toMatchObject(
    EXPECTED.map(([, , , , , load, recovery]) => ({
      outageVerdict: "Likely holds",
      outageLoad: percent(load),
      recoveryS: expect.closeTo(recovery, 1),
    })),
  );
  expect(locations[4].loadOneDown).toEqual(percent(17.7));
  expect(scenarios[1]).toMatchObject({
    name: "Peak × 2",
    worstOutageLoad: percent(126.2),
    failing: "Frankfurt",
  });
});

test("on 7.7 there is no Local Host Cache, and so no outage figure", () => {
  expect(size({ release: "7.7" }).locations[0]).toMatchObject({
    outageVerdict: "No Local Host Cache",
    outageLoad: null,
  });
});

test("groups that span locations overload 7.7, although every zone passes alone", () => {
  const result = size({ release: "7.7", groupsSpanLocations: true });
  expect(result.totals).toMatchObject({
    spannedLoad: percent(164.0),
    spannedVerdict: "Over capacity",
  });
  expect(result.headline).toMatch(/Together the zones exceed/);
  expect(result.scenarios[0].failing).toBe("All zones together");
  expect(size({ release: "7.15", groupsSpanLocations: true }).totals.spannedVerdict).toBe(
    "Information",
  );
});

test.each([
  ["zone-planner", ["load", "verdict", "throttle"], "hosts"],
  ["outage-check", ["outageLoad", "outageVerdict"], "load"],
  ["hosts-and-storage", ["hosts", "backEndIops"], "outageLoad"],
] as const)("%s answers its own question as Site sizing does", (template, keys, foreign) => {
  const pick = ({ locations }) => locations.map((location) => keys.map((key) => location[key]));
  const result = sizeSite(template, exampleSite());
  expect(pick(result)).toEqual(pick(size({})));
  expect(result.locations[0]).not.toHaveProperty(foreign);
});
