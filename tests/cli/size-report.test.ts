import { sizeReport } from "../../cli/size/report";
import { readSettings } from "../../cli/size/settings";
import { exampleDesign } from "../../src/site/example-design";
import { exampleSite } from "../../src/site/example-site";
import { sizeSite } from "../../sizing/size-site";
import { hospitalWith } from "../design/designs";
import { exampleWith } from "../support/sites";

const reportOf = (template, site) => sizeReport(template, sizeSite(template, site), site.inputs);

test("a design shows its data centres, clusters, failover, order and cost, and its offices in a line", () => {
  const report = reportOf("site-design", exampleDesign());
  for (const line of [
    /^North DC +Primary +3,100 +1 +16\.1% +Fits /m,
    /^Offices: 5, with 6,000 users\. General Hospital needs the most bandwidth, 1,300 Mbps\.$/m,
    /^South DC +5,400 +3 +57 +3,439 +61\.4 +93\.6 +261,446$/m,
    /^North DC +Clinicians +3,168 +3,168 +92 +RAM +\w+ +37$/m,
    /^North DC +South DC +2,500 +600 +68\.5% /m,
    /^North DC +Standard host +48 .* 28,000 +1,344,000$/m,
    /^Purchase: 3,922,520 EUR\. Cost over 5 years: 11,283,780 EUR, or 20\.90 EUR per named user/m,
  ]) {
    expect(report).toMatch(line);
  }
  expect(report).not.toMatch(/^Billing office/m);
});

test("a design without prices shows none, and missing prices are named", () => {
  const bare = reportOf("site-design", exampleSite());
  expect(bare).toContain("Cost: not priced.");
  expect(bare).not.toContain("Unit price");

  const design = exampleDesign();
  const report = reportOf("site-design", {
    ...design,
    inputs: { ...design.inputs, controllerPrice: null, licencePrice: null },
  });
  expect(report).toContain(
    "Purchase: not priced. Cost over 5 years: not priced.\nNo price is given for: Delivery Controller, Citrix licences.",
  );
});

test("a broken design names the row and the cause, and shows no figure that rests on it", () => {
  const report = reportOf(
    "site-design",
    hospitalWith({ locations: { "Billing office": { parent: "Suoth DC" } } }),
  );
  expect(report.split("\n")[1]).toMatch(/Billing office \(row \d+\): .*Suoth DC/);
  expect(report).not.toMatch(/Total:|Purchase|Hosts|Load|Scenario/);
});

test("the worst verdict comes first, and a remedy gives the flags that apply it", () => {
  // 8,000 users in 3 minutes are 44 launches a second, and 23.2 is the most ever measured.
  const site = exampleWith({ logonWindow: 3 });
  const siteWide = [
    { input: "targetLoad", value: 0.9 },
    { input: "densityMethod", value: "per core" },
    { input: "groupsSpanLocations", value: false },
  ];
  const remedies = [
    { location: null, text: "Do this", changes: siteWide },
    { location: null, text: "Do this", changes: siteWide },
    { location: "Madrid", text: "Do that", changes: [{ row: 2, field: "logonWindow", value: 9 }] },
  ];
  const result: any = { ...sizeSite("zone-planner", site), remedies, risks: ["A risk"] };
  const report = sizeReport("zone-planner", result, site.inputs);
  expect(report.split("\n")[1]).toMatch(/^Over capacity/);
  expect(report).toContain(`Remedies:
- Do this: --set targetLoad=0.9 --set densityMethod="per core" --set groupsSpanLocations=false
- Madrid: Do that.

`);
  const set = ["targetLoad=0.9", "densityMethod=per core", "groupsSpanLocations=false"];
  expect(readSettings({ set }).map(({ name, value }) => ({ input: name, value }))).toEqual(
    siteWide,
  );
});
