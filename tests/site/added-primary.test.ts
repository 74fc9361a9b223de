import { sizeSite } from "../../sizing/size-site";
import { withPrimaryAdded } from "../../src/site/added-primary";
import { newSite } from "../../src/site/site";
import { newLocation } from "../../src/site/tables/locations";

const siteOf = (...rows) =>
  newSite(rows.map((row, at) => newLocation({ name: `Place ${at + 1}`, users: 400, ...row })));
const withRtts = (...rtts) => siteOf(...rtts.map((rttMs) => ({ rttMs })));
const primaries = ({ locations }) => locations.filter(({ primary }) => primary);

test("a list of branches gains the data centre that they were measured to, and is sized", () => {
  const { site, said } = withPrimaryAdded(withRtts(15, 22, 28, 80, 130));
  expect(site.locations).toHaveLength(6);
  expect(primaries(site)).toMatchObject([{ name: "Data centre", users: 0 }]);
  expect(said).toContain("“Data centre” was added as the primary, with no users");

  const result = sizeSite("site-design", site);
  expect(result.problems).toEqual([]);
  expect(result.totals.users).toBe(2000);
  expect(result.locations[0]).toMatchObject({ name: "Data centre", topology: "Primary" });
  expect(withPrimaryAdded(site)).toEqual({ site });
});

test.each([
  ["has a row at 10 ms", withRtts(22, 10)],
  ["marks a primary", siteOf({ rttMs: 40, primary: true }, { rttMs: 22 })],
  ["is empty", siteOf()],
  ["is full", withRtts(...Array(100).fill(20))],
])("a list that %s is left alone", (_, site) => {
  expect(withPrimaryAdded(site)).toEqual({ site });
});

test("an office or a zone near its own parent is no primary", () => {
  const { site } = withPrimaryAdded(
    siteOf(
      { name: "data  Centre", rttMs: 300, role: "separate site" },
      { rttMs: 3, parent: "Data centre" },
      { rttMs: 2, role: "office" },
    ),
  );
  expect(primaries(site)).toMatchObject([{ name: "Data centre 2" }]);
});

test("where no data centre has an RTT, the largest is the primary, and none is added", () => {
  const { site, said } = withPrimaryAdded(
    siteOf({}, { users: 900 }, { users: 2000, rttMs: 20, role: "office" }),
  );
  expect(site.locations).toHaveLength(3);
  expect(primaries(site)).toMatchObject([{ name: "Place 2" }]);
  expect(said).toContain("“Place 2” is now the primary");
  expect(sizeSite("site-design", site).totals.hosts).toBeGreaterThan(0);
});
