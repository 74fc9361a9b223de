import { exampleDesign } from "../../../src/site/example-design";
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
  const totals = { users, hosts: 10, purchase: cost && cost / 2, cost, costPerUserMonth: cost };
  const worst = { status, verdict: status === "fail" ? "Over capacity" : "Fits" };
  const result = { totals, worst, problems: [], failover: [{ usersLost: 0 }, { usersLost: lost }] };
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

  test("says when the cheapest serves fewer users, or loses more", () => {
    const { designs, notes } = compareDesigns([
      design("Lean", 10, { users: 90, lost: 90 }),
      design("Safe", 20, { lost: 5 }),
    ]);
    expect(designs.map(({ mostUsersLost }) => mostUsersLost)).toEqual([90, 5]);
    expect(notes).toEqual([
      "The designs serve different numbers of users: compare the cost per user.",
      "Fewer users lose service in one failure with Safe.",
    ]);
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
