import { exampleDesign } from "../../../src/site/example-design";
import { exampleManufacturer } from "../../../src/site/example-manufacturer";
import { SITE_INPUTS } from "../../../src/site/site-inputs";
import { newLocation } from "../../../src/site/tables/locations";
import { sizeSite } from "../../../sizing/size-site";
import { newSite } from "../../../src/site/site";
import { newHostModel } from "../../../src/site/tables/host-models";
import { compareDesigns } from "../../../sizing/options/comparison";
import { chartData, designLabels, figureColumns } from "../../../sizing/options/comparison-table";
import { differencesAmong } from "../../../sizing/options/differences";
import { hasExamplePrices } from "../../../src/site/example-prices";
import { moreRam } from "../../support/hospital-options";
import { branches } from "../../support/sites";

/** A design whose result is given, so that only the ranking is under test. */
function design(name, cost, { status = "pass", users = 100, lost = 0, ...inputs }: any = {}): any {
  const totals = {
    users,
    hosts: 10,
    purchase: cost && cost / 2,
    cost,
    costPerUserMonth: cost,
    mostUsersLost: lost,
  };
  const worst = { status, verdict: status === "fail" ? "Over capacity" : "Fits" };
  const result = { totals, worst };
  return {
    name,
    template: "site-design",
    site: newSite([], { currency: "EUR", ...inputs }),
    result,
  };
}

const standings = ({ designs }) => designs.map(({ standing }) => standing);
const column = (comparison, key) => figureColumns(comparison).find((each) => each.key === key);

describe("ranking", () => {
  test("names the cheapest design, and how much more each other costs", () => {
    const comparison = compareDesigns([design("A", 1200), design("B", 1000), design("C", 5000)]);
    expect(column(comparison, "standing").values).toEqual(["200 more", "Cheapest", "4,000 more"]);
    expect(comparison.headline).toBe(
      "B is the cheapest: 1,000 EUR over 5 years, 200 EUR less than the next.",
    );
    expect(comparison.notes).toEqual([]);
  });

  test("never ranks a design that fails or is not priced", () => {
    const comparison = compareDesigns([
      design("Broken", 1, { status: "fail" }),
      design("Blank", null),
      design("Tight", 900, { status: "warn" }),
    ]);
    expect(standings(comparison)).toEqual(["fails", "not priced", "cheapest"]);
    expect(comparison.headline).toBe(
      "Tight is the only design that does not fail and is fully priced: 900 EUR over 5 years.",
    );
    expect(column(comparison, "cost").values).toEqual([1, "not priced", 900]);
    expect(chartData(comparison).names).toEqual(["Fails: Broken", "Tight"]);
  });

  test("ranks nothing when nothing is sound, and charts hosts when nothing is priced", () => {
    const comparison = compareDesigns([design("A", null), design("B", null, { status: "fail" })]);
    expect(comparison.headline).toBe("No design is ranked: each one fails or is not fully priced.");
    expect(chartData(comparison).series).toEqual([{ name: "Hosts", values: [10, 10] }]);
  });

  test("takes 0 as a price, and a tie as a tie", () => {
    const comparison = compareDesigns([design("A", 0), design("B", 0), design("C", 7)]);
    expect(standings(comparison)).toEqual(["cheapest", "cheapest", "dearer"]);
    expect(comparison.headline).toMatch(/^A and B cost the same, 0 EUR over 5 years/);
  });

  test.each([
    [{ currency: "USD" }, "currencies", ["A (EUR)", "B (USD)"], "Cost over 5 years"],
    [{ currency: "" }, "currencies", ["A (EUR)", "B (no currency)"], "Cost over 5 years"],
    [{ years: 3 }, "years", ["A (5 years)", "B (3 years)"], "Cost (EUR)"],
  ])("does not rank against %j", (inputs, term, labels, title) => {
    const comparison = compareDesigns([design("A", 1000), design("B", 10, inputs)]);
    expect(standings(comparison)).toEqual(["not ranked", "not ranked"]);
    expect(comparison.headline).toBe(`No design is ranked, because their ${term} differ.`);
    expect(designLabels(comparison)).toEqual(labels);
    expect(column(comparison, "cost").title).toBe(title);
    expect(chartData(comparison).valueTitle).toBe("Hosts");
  });

  test("names a cheaper design with what it gives up, in any order", () => {
    const designs = [
      design("Lean", 10, { users: 90, lost: 90 }),
      design("Safe", 20, { lost: 5 }),
      design("Exposed", 20, { lost: 6 }),
    ];
    const comparison = compareDesigns(designs);
    expect(column(comparison, "standing").values).toEqual([
      "Saves 10, gives less",
      "Cheapest",
      "Same cost, gives less",
    ]);
    expect(chartData(comparison).names[0]).toBe("Gives less: Lean");
    expect(comparison.headline).toBe(
      "Safe is the only design that serves 100 users and loses at most 5 users in one failure: 20 EUR over 5 years. " +
        "Lean costs 10 EUR less, but serves 10 users fewer and leaves 85 more users without service in its worst failure. " +
        "Exposed costs the same, but leaves 1 more user without service in its worst failure.",
    );
    expect(standings(compareDesigns(designs.toReversed())).reverse()).toEqual(
      standings(comparison),
    );
  });

  test("sets no bar by a design that fails or is not priced", () => {
    const comparison = compareDesigns([
      design("Plain", 10, { lost: 50 }),
      design("Huge", 5, { users: 900, lost: 50, status: "fail" }),
      design("Safe", null),
    ]);
    expect(standings(comparison)).toEqual(["cheapest", "fails", "not priced"]);
    expect(comparison.notes).toContain("Fewer users lose service in one failure with Safe.");
  });
});

describe("sized designs", () => {
  const compare = (sites) =>
    compareDesigns(
      Object.entries<any>(sites).map(([name, site]) => {
        return { name, template: "site-design", site, result: sizeSite("site-design", site) };
      }),
    );
  const maker = exampleManufacturer();
  const withInputs = (inputs) => ({ ...maker, inputs: { ...maker.inputs, ...inputs } });
  const labels = ({ differences }) => differences.map(({ label }) => label);

  test("an office 600 ms from its servers does not win", () => {
    const withSydney = (role) => ({
      ...maker,
      locations: [
        newLocation({ name: "London", users: 2000, rttMs: 1 }),
        newLocation({ name: "Sydney", users: 200, rttMs: 600, role }),
      ],
      ownedHosts: [],
    });
    const { designs } = compare({
      Office: withSydney("office"),
      Site: withSydney("separate site"),
    });
    expect(designs[0].cost).toBeLessThan(designs[1].cost);
    expect(designs).toMatchObject([
      { standing: "fails", worstVerdict: "Too far" },
      { standing: "cheapest" },
    ]);
  });

  test("DaaS, growth and owned hosts compare as options", () => {
    const comparison = compare({
      Own: maker,
      DaaS: withInputs({ controlPlane: "DaaS" }),
      Flat: withInputs({ yearlyGrowth: 0 }),
      New: { ...maker, ownedHosts: [] },
    });
    expect(standings(comparison)).toEqual(["dearer", "cheapest", "gives less", "dearer"]);
    expect(comparison.designs.slice(0, 2).map(({ cost }) => Math.round(cost))).toEqual([
      16_591_869, 16_412_096,
    ]);
    expect(labels(comparison)).toEqual([
      ...maker.ownedHosts.map(({ name }) => `Owned hosts ${name}`),
      "Control plane",
      SITE_INPUTS.yearlyGrowth.label,
    ]);
  });

  test("a cost line or a cloud price that one design lacks is named", () => {
    const comparison = compare({
      Whole: maker,
      Trimmed: { ...maker, costs: maker.costs.slice(1) },
      Rented: {
        ...withInputs({ cloudServerPrice: null }),
        locations: maker.locations.map((row) => ({
          ...row,
          cloud: row.cloud || row.name === "Ohio DC",
        })),
        ownedHosts: maker.ownedHosts.filter(({ location }) => location !== "Ohio DC"),
      },
    });
    expect(comparison.designs[2].standing).toBe("not priced");
    expect(labels(comparison)).toEqual(
      expect.arrayContaining(["Ohio DC: In the cloud", "Cost Hypervisor"]),
    );
    expect(comparison.notes).toEqual(
      expect.arrayContaining([
        "Trimmed leaves out costs that another counts: Hypervisor.",
        expect.stringMatching(/^Rented has no price for: .*Cloud servers/),
      ]),
    );
  });
});

describe("differences", () => {
  const among = (...sites) =>
    differencesAmong(sites.map((site) => ({ template: "site-design", site })));

  test("include a row that only later designs have", () => {
    const withBig = (cores) => ({
      ...newSite(),
      hostModels: [...newSite().hostModels, newHostModel({ name: "Big", cores })],
    });
    expect(among(newSite(), withBig(64), withBig(96))).toEqual([
      { label: "Host model Big", values: ["absent", "present", "present"] },
      { label: "Big: Cores", values: ["–", "64", "96"] },
    ]);
  });

  test("fold one change to forty locations into one line", () => {
    const offices = branches(40).map((location) => ({ ...location, role: "office" }));
    expect(among(newSite(branches(40)), newSite(offices))).toEqual([
      { label: "Branch 1 and 39 more locations: Role", values: ["by RTT", "office"] },
    ]);
  });

  test("show a group that lands on another host because the first one changed", () => {
    const hostModels = [...newSite().hostModels, newHostModel({ name: "Big" })];
    const sites = [hostModels, hostModels.toReversed()].map((each) => ({
      ...newSite(),
      groups: [{ ...newSite().groups[0], hostModel: "" }],
      hostModels: each,
    }));
    expect(among(...sites)).toEqual([
      { label: "Knowledge workers: Host model", values: ["Standard", "Big"] },
    ]);
  });

  test("leave out the title page, notes and the order of rows", () => {
    const noted = branches(3).map((location) => ({ ...location, notes: "Visited" }));
    expect(among(newSite(branches(3)), newSite(noted.reverse(), { revision: "B" }))).toEqual([]);
  });
});

test("calls prices made up while several are the example's, and not for one that happens to be", () => {
  expect([exampleDesign(), moreRam].map(hasExamplePrices)).toEqual([true, true]);
  const quoted = {
    ...newSite([], { licencePrice: 120 }),
    hostModels: [newHostModel({ name: "Standard", price: 28_000 })],
  };
  expect(hasExamplePrices(quoted)).toBe(false);
});
