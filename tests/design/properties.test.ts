import fc from "fast-check";
import { anyDesign, closeTo, sizeInLargestTables as sizeDesign } from "./designs";
import { referenceDesign } from "./reference";

const holds = (numRuns, ...parts) =>
  fc.assert(fc.property(anyDesign, ...parts), { numRuns, endOnFailure: true });

const sorted = (rows) =>
  rows
    .map((row) => JSON.stringify(row, (_, v) => (typeof v === "number" ? +v.toFixed(6) : v)))
    .sort();
const hardwareOf = ({ clusters, order, failover }) => [clusters, order, failover].map(sorted);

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
    expect(after.totals).toEqual(closeTo(before.totals));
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
