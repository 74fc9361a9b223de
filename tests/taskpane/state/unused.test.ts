import { exampleDesign } from "../../../src/site/example-design";
import { exampleSite } from "../../../src/site/example-site";
import { unusedBy } from "../../../taskpane/state/unused";

test("each example is used whole by its own template, and a bare list by a design", () => {
  expect(unusedBy("site-design", exampleDesign())).toEqual([]);
  expect(unusedBy("site-sizing", exampleSite())).toEqual([]);
  expect(unusedBy("site-design", exampleSite())).toEqual([]);
});

test("a design says which single-workload inputs it leaves", () => {
  const site = exampleSite();
  Object.assign(site.inputs, { workload: "pooled desktops", logonWindow: 30 });
  Object.assign(site.inputs, { densityMethod: "own VSImax", vsimax: 200 });
  site.locations[1].vsimax = 150;
  expect(unusedBy("site-design", site)).toEqual([
    "Own VSImax",
    "Workload",
    "Density method",
    "VSImax per host",
  ]);
});

test("Site sizing says what it leaves of a design", () => {
  expect(unusedBy("site-sizing", exampleDesign())).toEqual(
    expect.arrayContaining([
      "Role",
      "Parent",
      "Users in group",
      "Groups",
      "Host models",
      "Currency",
    ]),
  );
});

test("an input that no template would read, or that a group has taken, is not listed", () => {
  const site = exampleSite();
  Object.assign(site.inputs, { usersPerCore: 10 });
  expect(unusedBy("zone-planner", site)).toEqual([]);
  Object.assign(site.inputs, { iopsPerUser: 12 });
  site.groups = [{ ...site.groups[0], iopsPerUser: 12 }];
  expect(unusedBy("site-design", site)).toEqual([]);
});
