import fc from "fast-check";
import { latinHypercube, percentilesOf } from "../../sizing/range/draws";
import { rangeOf } from "../../sizing/range/range";
import { study } from "../../sizing/range/study";
import { along, UNKNOWNS, unknownsOf } from "../../sizing/range/unknowns";
import { newSite } from "../../src/site/site";
import { parseSiteFile, writeSiteFile } from "../../src/site/site-file";
import { DEFAULT_INFRASTRUCTURE } from "../../src/site/tables/infrastructure";
import { newLocation } from "../../src/site/tables/locations";
import { manufacturerWith, sizeDesign } from "../design/designs";
import { withInputs } from "../support/sites";

/** The lowest published run of session hosts on the Standard host. */
const LAB_USERS = 150;

const named = (site, name = "Design", template = "site-design") => ({ name, template, site });
const rangeOfOne = (site) => rangeOf([named(site)]).designs[0];

/** One data centre and one group, which is quick to size. Only its hosts cost anything. */
function smallSite({ host = {}, group = {}, inputs = {}, users = 5000 } = {}) {
  const free = { controllerPrice: 0, storagePricePerTb: 0, licencePrice: 0, supportRate: 0 };
  const site = newSite([newLocation({ name: "DC", users, rttMs: 1, primary: true })], {
    ...{ currency: "EUR", years: 1, logonWindow: 120, ...free },
    ...inputs,
  });
  return {
    ...site,
    groups: [{ ...site.groups[0], ...group }],
    hostModels: [{ ...site.hostModels[0], price: 10_000, ...host }],
    infrastructure: [{ ...DEFAULT_INFRASTRUCTURE[0], price: 0 }],
    costs: [],
  };
}

/** The default ranges, written a second time. `pick` takes low, entered and high. */
function varied(site, pick) {
  const [density, users] = [pick.density(0.67, 1, 1.33), pick.users(0.9, 1, 1.1)];
  const scaled = (count) => Math.round(count * users);
  const hours = (entered) => pick.cloudHours(0.66 * entered, entered, 730);
  return {
    ...withInputs(site, {
      densityCalibration: density,
      ...(site.inputs.antivirus === "in-guest" && {
        antivirus: "own figure",
        antivirusLoss: pick.antivirus(0.038, 0.2, 0.4),
      }),
      brokerCalibration: pick.brokering(0.82, 1, 1.18),
      peakFactor: site.inputs.peakFactor * pick.peakFactor(1, 1, 2),
    }),
    locations: site.locations.map((location) => ({
      ...location,
      users: scaled(location.users),
      groupUsers: Object.fromEntries(
        Object.entries(location.groupUsers).map(([group, count]) => [group, scaled(count)]),
      ),
    })),
    groups: site.groups.map((group) => ({
      ...group,
      iopsPerUser: group.iopsPerUser * pick.iops(0.7, 1, 1.45),
      cloudHours: hours(group.cloudHours ?? 300),
    })),
  };
}

const INPUTS = ["density", "antivirus", "users", "brokering", "peakFactor", "iops", "cloudHours"];
const pickEach = (pickOf) => Object.fromEntries(INPUTS.map((input) => [input, pickOf(input)]));

/** Plain Monte Carlo for the small site, whose hosts are worked out here from the rules. */
function monteCarloHosts(runs) {
  const uniform = fc.sample(fc.noBias(fc.nat(1e9)), 6 * runs).map((n) => n / 1e9);
  // This mix of the smaller and larger of two uniform numbers is triangular.
  function triangular(low, peak, high) {
    const [a, b] = [uniform.pop(), uniform.pop()];
    return low + (high - peak) * Math.min(a, b) + (peak - low) * Math.max(a, b);
  }
  return Array.from({ length: runs }, () => {
    const perHost = LAB_USERS * triangular(0.67, 1, 1.33) * (1 - triangular(0.038, 0.2, 0.4));
    const vms = Math.ceil(Math.round(20_000 * triangular(0.9, 1, 1.1)) / 4);
    // 736 GB of RAM hold 46 VMs of 16 GB, and 48 cores 54 VMs of 2 vCPUs.
    const working = Math.ceil(vms / Math.min(46, Math.floor(perHost / 4)));
    return working + Math.ceil(working / 32);
  }).sort((a, b) => a - b);
}

test("the percentiles are within 2% of a long plain Monte Carlo run", () => {
  const group = { usersPerVm: 4, vcpus: 2, ramGb: 16 };
  const range = rangeOfOne(smallSite({ users: 20_000, group, host: { management: false } }));
  const hosts = monteCarloHosts(20_000);
  for (const [name, share] of Object.entries({ p10: 0.1, p50: 0.5, p90: 0.9 })) {
    const right = hosts[hosts.length * share];
    expect(Math.abs(range.hosts[name] / right - 1)).toBeLessThanOrEqual(0.02);
    expect(Math.abs(range.cost[name] / (10_000 * right) - 1)).toBeLessThanOrEqual(0.02);
  }
});

test("each end is a full sizing with that input alone changed, and the widest comes first", () => {
  const site = manufacturerWith();
  const drivers = study(site).findDrivers();
  expect(drivers.map(({ input }) => input).sort()).toEqual([...INPUTS].sort());
  for (const driver of drivers) {
    for (const [end, place] of Object.entries({ low: 0, high: 2 })) {
      const pick = pickEach(
        (input) =>
          (...range) =>
            range[input === driver.input ? place : 1],
      );
      const { totals, worst } = sizeDesign(varied(site, pick));
      expect(driver[end]).toMatchObject({
        hosts: totals.hosts,
        cost: expect.closeTo(totals.cost, 2),
        verdict: worst.verdict,
      });
    }
  }
  const swings = drivers.map(({ low, high }) => Math.abs(high.cost - low.cost));
  expect(swings).toEqual(swings.toSorted((a, b) => b - a));
});

describe("the unknowns", () => {
  const site = manufacturerWith();
  const everyGroup = (change) => ({
    ...site,
    groups: site.groups.map((g) => ({ ...g, ...change(g) })),
  });
  const importedPeak = { ...site, imports: { peakFactor: { file: "logons.csv", value: 1.5 } } };

  test.each([
    ["density", everyGroup(() => ({ usersPerHost: 90 }))],
    ["antivirus", withInputs(site, { antivirus: "agentless" })],
    ["brokering", withInputs(site, { brokerCalibration: 1.2 })],
    ["brokering", withInputs(site, { controlPlane: "DaaS" })],
    ["peakFactor", importedPeak],
    ["iops", everyGroup((g) => ({ importedValues: `iopsPerUser=${g.iopsPerUser} from disk.csv` }))],
    ["cloudHours", manufacturerWith({ locations: { "Singapore cloud": { cloud: false } } })],
  ])("%s is left out once it is known", (input, known) => {
    expect(unknownsOf(known)).toEqual(INPUTS.filter((each) => each !== input));
  });

  test("a location's own peak is varied beside an imported one, which is not", () => {
    const own = importedPeak.locations.map((each) =>
      each.name === "Brno" ? { ...each, peakFactor: 3 } : each,
    );
    const partly = { ...importedPeak, locations: own };
    const { inputs, locations } = UNKNOWNS.peakFactor.vary(partly, along(1), site.inputs);
    expect(unknownsOf(partly)).toContain("peakFactor");
    expect([inputs.peakFactor, ...locations.flatMap((each) => each.peakFactor ?? [])]).toEqual([
      1.5, 6,
    ]);
  });

  test("scaled own counts are whole, and leave a rest only where there was one", () => {
    const counts = fc.array(fc.nat(50), { maxLength: 4 });
    const way = fc.double({ min: -1, max: 1, noNaN: true });
    const property = fc.property(counts, fc.nat(3), way, (own, rest, way) => {
      const sum = (values) => values.reduce((total, each) => total + each, 0);
      const location = newLocation({ users: sum(own) + rest, groupUsers: { ...own } });
      const [scaled] = UNKNOWNS.users.vary(newSite([location]), along(way), site.inputs).locations;
      const parts = [...Object.values(scaled.groupUsers)];
      const left = scaled.users - sum(parts);
      expect([...parts, left].every((each) => Number.isInteger(each) && each >= 0)).toBe(true);
      if (rest === 0) expect(left).toBe(0);
    });
    fc.assert(property);
  });
});

test("the draws are the same each time, with one in each stratum of each unknown", () => {
  const draws = latinHypercube(200);
  expect(latinHypercube(200)).toEqual(draws);
  for (const input of INPUTS) {
    expect(new Set(draws.map((draw) => Math.floor(draw[input] * 200))).size).toBe(200);
  }
});

test("cases without a figure count as the highest, and are not dropped", () => {
  expect(percentilesOf([null, 8, 7, 6, 5, null, 4, 3, 2, 1])).toEqual({
    p10: 1,
    p50: 5,
    p90: null,
  });
});

test("a changed range is kept by the site file, and used", () => {
  const certain = { densityLow: 1, densityHigh: 1, antivirusLow: 0.2, antivirusHigh: 0.2 };
  const changed = smallSite({ inputs: { ...certain, usersLow: 1, usersHigh: 1 } });
  const { site } = parseSiteFile(writeSiteFile(changed, "site-design"));
  // 500 VMs at 12 a host, with the servers, fill 42 hosts, and those have 2 spares.
  expect(rangeOfOne(site).words).toMatchObject({
    hosts: "Most likely 44 hosts, and the same at least 8 times in 10.",
    cost: "Most likely 440,000 EUR over 1 year, and the same at least 8 times in 10.",
  });
});

test("an unpriced design gets its hosts, and is told what to price", () => {
  const { hosts, cost, cheapestShare, words } = rangeOfOne(smallSite({ host: { price: null } }));
  expect({ cost, cheapestShare }).toEqual({ cost: percentilesOf([]), cheapestShare: null });
  expect(words).toMatchObject({
    hosts: `Most likely ${hosts.p50} hosts; 8 times in 10, between ${hosts.p10} and ${hosts.p90}. The design as entered has 44.`,
    cost: null,
    needs: "For a range of cost, price Standard host.",
    measureFirst: expect.stringMatching(/^Measure users per host first: run a load test/),
  });
});

test("a design that has no answer is told why", () => {
  const { designs, basis } = rangeOf([
    named(smallSite({ group: { ramGb: 5000 } })),
    named(smallSite(), "Quick", "site-sizing"),
  ]);
  expect(designs.map(({ words }) => words.needs)).toEqual([
    expect.stringMatching(/^Correct the design first\. .*no VM fits/),
    expect.stringContaining("needs the Site design template"),
  ]);
  expect([...designs.flatMap(({ drivers }) => drivers), ...basis]).toEqual([]);
});

test("options meet the same draws, and the flip is where full sizings change places", () => {
  const lab = smallSite();
  // Its density is its own, so that it wins once the lab's proves too high.
  const tested = smallSite({ group: { usersPerHost: 100 } });
  const failing = smallSite({ host: { price: 1 }, inputs: { logonWindow: 1 } });
  const { designs, flip, choice } = rangeOf([
    named(lab, "Lab"),
    named(tested, "Tested"),
    named(failing, "Rushed"),
  ]);
  const [first, second, third] = designs;
  expect(first.cheapestShare + second.cheapestShare).toBeCloseTo(1);
  expect(first.cheapestShare).toBeGreaterThan(0.5);
  expect(second.cheapestShare).toBeGreaterThan(0);
  expect(third).toMatchObject({ cheapestShare: null, hosts: first.hosts });
  expect(third.words.needs).toMatch(/^The design fails as entered/);

  const costAt = (site, densityCalibration) =>
    sizeDesign(withInputs(site, { densityCalibration })).totals.cost;
  expect(flip).toMatchObject({ input: "density", from: "Lab", to: "Tested" });
  expect(costAt(lab, flip.value)).toBeGreaterThan(costAt(tested, 1));
  expect(costAt(lab, flip.value + 0.002)).toBeLessThanOrEqual(costAt(tested, 1));
  expect(choice).toEqual([
    expect.stringMatching(/^Lab costs least in \d+% of cases; Tested in \d+% of cases\.$/),
    `As entered, Lab costs least. Tested takes over with users per host ${Math.round(100 - 100 * flip.value)}% lower.`,
    "Only a Site design that is fully priced and does not fail is ranked, so not Rushed.",
  ]);
});

test("a design that is cheaper for serving fewer users is named as such", () => {
  const { choice } = rangeOf([
    named(smallSite(), "All"),
    named(smallSite({ users: 3000 }), "Some"),
  ]);
  expect(choice).toContain("This is not like for like: Some serves 2,000 fewer users.");
});
