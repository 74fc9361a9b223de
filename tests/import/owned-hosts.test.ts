import { readFileSync } from "node:fs";
import path from "node:path";
import { worthOf } from "../../src/import/inventory/worth";
import { newSite } from "../../src/site/site";
import { newLocation } from "../../src/site/tables/locations";
import { sizeSite } from "../../sizing/size-site";
import { preview } from "../support/input-files";

const STANDARD = { cpu: "Xeon Gold 6442Y", cores: 48, ramGb: 768 } as const;

test.each([
  // 135 of 150 session users.
  ["an older CPU", { ...STANDARD, cpu: "Xeon Gold 6342" }, 0.9],
  // 352 of 736 GB.
  ["less RAM", { ...STANDARD, ramGb: 384 }, 0.47],
  ["as many cores that are faster", { ...STANDARD, cpu: "EPYC 9274F", ramGb: 2048 }, 1],
  // As the Xeon Gold 5220: 16 × 85 ÷ 36 of 150 users.
  ["a CPU that was not measured", { cpu: null, cores: 16, ramGb: 768 }, 0.25],
] as const)("a host with %s is worth its scarcest share", (_, owned, worth) => {
  expect(worthOf(owned, STANDARD, 32).worth).toBe(worth);
});

const LIVE_OPTICS = readFileSync(path.join(__dirname, "fixtures", "live-optics.xlsx"));

const site = newSite([
  newLocation({ name: "North", users: 1000, rttMs: 1 }),
  newLocation({ name: "South", users: 500, rttMs: 8 }),
  newLocation({ name: "Shop", users: 10, rttMs: 20, role: "office" }),
  newLocation({ name: "Azure", users: 0, rttMs: 20, cloud: true }),
]);

const importInto = (into, answers = {}) =>
  preview(LIVE_OPTICS, into, { hostsAs: "owned", ...answers });

test("an inventory's hosts become owned hosts, and fewer are bought", () => {
  const { fill } = importInto(site, { location: "North", untilYear: "2" });
  expect(fill.site.ownedHosts).toMatchObject([
    {
      name: "Citrix",
      location: "North",
      hostModel: "Standard",
      count: 2,
      worth: 0.9,
      untilYear: 2,
    },
  ]);
  expect(fill.site).toMatchObject({ groups: site.groups, hostModels: site.hostModels });
  expect(site.ownedHosts).toEqual([]);

  // ⌊2 × 0.9⌋ stand in for new ones, until year 2.
  const [{ hosts, toBuyNow, toBuy }] = sizeSite("site-design", fill.site).pools;
  expect([toBuyNow, toBuy]).toEqual([hosts - 1, hosts]);
});

test("it asks where they stand, among the data centres that have hosts", () => {
  const { fill, fillQuestions } = importInto(site);
  expect(fill).toBeUndefined();
  expect(fillQuestions.at(-1).choices.map(({ value }) => value)).toEqual(["North", "South"]);
  expect(importInto(newSite()).problem).toMatch(/give the site its locations first/);
});

test("a second import updates its row, and one elsewhere says that it counts them again", () => {
  const first = importInto(site, { location: "North" }).fill.site;
  const again = importInto(first, { location: "North", worth: "0.5" }).fill.site;
  expect(again.ownedHosts).toMatchObject([{ count: 2, worth: 0.5, untilYear: null }]);

  const { fill, warnings } = importInto(first, { location: "South" });
  expect(fill.site.ownedHosts.map(({ name }) => name)).toEqual(["Citrix", "Citrix (South)"]);
  expect(warnings).toEqual([expect.stringContaining("also counted at North")]);
});

test("a worth out of bounds is refused", () => {
  expect(importInto(site, { location: "North", worth: "90" }).problem).toMatch(/0\.01 to 10/);
});
