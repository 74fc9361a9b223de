import { newSite } from "../../../src/site/site";
import { askedInputs, labelOf, stepOf, stepsOf, titleOf } from "../../../taskpane/state/steps";

test("a short template has fewer steps, named after what is left in them", () => {
  const template = "hosts-and-storage";
  expect(stepsOf(template).map((step) => titleOf(template, step))).toEqual([
    "Question and customer",
    "Workload",
    "Locations",
    "Growth and target",
    "Hosts",
    "Storage",
    "Review",
  ]);
});

test("a design asks for its groups straight after the locations", () => {
  const titles = stepsOf("site-design").map((step) => titleOf("site-design", step));
  expect(titles.slice(2, 4)).toEqual(["Locations", "Groups and hosts"]);
  expect(titles.slice(-2)).toEqual(["Costs", "Review"]);
  expect(titles).toHaveLength(9);
});

test("a follow-up is asked when its choice is made, or when it needs correcting", () => {
  const asked = (inputs) => askedInputs("site-sizing", newSite([], inputs), "hosts");
  expect(asked({})).not.toContain("usersPerCore");
  expect(asked({ densityMethod: "per core" })).toContain("usersPerCore");
  expect(asked({ usersPerCore: "lots" })).toContain("usersPerCore");
});

test("every price is asked for on the Costs step, whatever its table", () => {
  const stepAt = (table, field) => stepOf({ table, row: 0, field });
  expect([stepAt("hostModels", "price"), stepAt("groups", "cloudPrice")]).toEqual([
    "prices",
    "prices",
  ]);
  expect([stepAt("hostModels", "cores"), stepAt("infrastructure", "standby")]).toEqual([
    "hosts",
    "controllers",
  ]);
});

test("only a design measures the RTT to a parent", () => {
  const place = { table: "locations", row: 0, field: "rttMs" };
  expect(labelOf("site-design", place)).toBe("RTT to parent");
  expect(labelOf("site-sizing", place)).toBe("RTT to database");
});
