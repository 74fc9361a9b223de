import fc from "fast-check";
import { sizeSite } from "../../sizing/size-site";
import { exampleSite } from "../../src/site/example-site";
import { newSite } from "../../src/site/site";
import { SITE_INPUTS } from "../../src/site/site-inputs";
import { newLocation } from "../../src/site/tables/locations";
import { CPUS } from "../../src/values/cpu";

export const HOSTILE_NAMES = [
  "=1+1",
  "+49 Berlin",
  "007",
  "7",
  "1/2",
  "R&D <EU>",
  "*",
  '"A" $& _x0041_',
  "#N/A",
  "'x",
  "@x",
  "-5",
  "TRUE",
];

export const siteOf = (locations, inputs = {}) =>
  newSite(
    locations.map((location, index) => newLocation({ name: `L${index + 1}`, ...location })),
    inputs,
  );

/** The blade of 2013, which carries 80 users: ⌊(105 − 4) × 80%⌋. */
export const BLADE = {
  densityMethod: "own VSImax",
  antivirus: "agentless",
  vsimaxIncludesAntivirus: false,
};

export const exampleWith = (inputs) => siteOf(exampleSite().locations, inputs);

export const sized = (locations, inputs = {}) => sizeSite("site-sizing", siteOf(locations, inputs));

/** The result for one satellite location beside a small primary. */
export const satellite = (location, inputs = {}) =>
  sized([{ users: 1, rttMs: 1 }, location], inputs).locations[1];

/** Branches of varied size and distance, some of them too far to be zones. */
export const branches = (count, from = 0) =>
  Array.from({ length: count }, (_, index) => from + index).map((n) =>
    newLocation({
      name: `Branch ${n + 1}`,
      users: 150 + ((n * 737) % 9000),
      rttMs: 1 + ((n * 37) % 290),
    }),
  );

export const branchSite = (count) => newSite(branches(count));

export const withInputs = (site, inputs) => ({
  ...site,
  inputs: { ...site.inputs, ...inputs },
});

const one = fc.constantFrom;
const sometimes = (arbitrary) => fc.oneof({ weight: 4, arbitrary: one(null) }, arbitrary);

/** Round figures, so that many sites land exactly on a threshold or a whole host. */
export const anySite = fc
  .record({
    locations: fc.array(
      fc.record({
        users: fc.oneof(fc.integer({ min: 0, max: 20_000 }), one(0, 800, 5000, 10_000)),
        rttMs: fc.oneof(
          fc.integer({ min: 0, max: 300 }),
          one(10, 45, 90, 160, 200, 249.5, 250, null),
        ),
        primary: one(false, false, false, true),
        logonWindow: sometimes(one(5, 30)),
        peakFactor: sometimes(one(1.5, 3)),
        vsimax: sometimes(one(50, 240)),
      }),
      { minLength: 1, maxLength: 12, size: "max" },
    ),
    inputs: fc.record({
      release: one("7.6", "7.6 CU3", "7.7", "7.9", "7.11", "7.12", "7.15", "2402", "2603"),
      workload: one(...SITE_INPUTS.workload.choices),
      reuseInOutage: fc.boolean(),
      groupsSpanLocations: fc.boolean(),
      logonWindow: one(10, 15, 60),
      logonShare: one(0.87, 1),
      userGrowth: one(0, 0.1),
      targetLoad: one(0.7, 0.8, 1),
      longestWait: sometimes(one(3.7, 10)),
      brokerCalibration: one(1, 1, 1.5),
      controllerVcpus: one(2, 6, 8, 32),
      spareControllers: one(0, 1, 2),
      controllerCpu: one(...CPUS),
      lhcCalibration: one(1, 0.8),
      densityMethod: one(...SITE_INPUTS.densityMethod.choices),
      vsimax: one(90, 105),
      antivirus: one(...SITE_INPUTS.antivirus.choices),
      raidLevel: one(...SITE_INPUTS.raidLevel.choices),
      arrayIops: one(null, 180_000),
      cacheDiskIops: one(null, 5400, 27_000),
      buffering: fc.boolean(),
      pvsHotfix16: fc.boolean(),
    }),
  })
  .map(({ locations, inputs }) => siteOf(locations, inputs));

export const SMALL_SITE_ROWS = 3;

export const anySmallSite = anySite.map((site) => ({
  ...site,
  locations: site.locations.slice(0, SMALL_SITE_ROWS),
}));
