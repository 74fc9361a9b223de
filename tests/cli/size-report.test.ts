import { sizeReport } from "../../cli/size/report";
import { readSettings } from "../../cli/size/settings";
import { exampleDesign } from "../../src/site/example-design";
import { exampleManufacturer } from "../../src/site/example-manufacturer";
import { exampleSite } from "../../src/site/example-site";
import { sizeSite } from "../../sizing/size-site";
import { hospitalWith } from "../design/designs";
import { exampleWith } from "../support/sites";

const reportOf = (template, site) => sizeReport(template, sizeSite(template, site), site);

// The figures are those of the manufacturer's worked example.
test("a design shows its pools, failover, latency, order and cost by year", () => {
  const report = reportOf("site-design", exampleManufacturer());
  for (const line of [
    /^Stuttgart DC +Standard +22\.08 +0\.65 +24 +2 /m,
    /^Ohio DC +Graphics +1\.45 +0\.00 +3 +3 /m,
    /^Stuttgart DC +Shop floor +2,160 +155 +12 +CPU +estimated +12\.92$/m,
    /^Singapore cloud +Shop floor +476 +35 +– +– +– +–$/m,
    /^Singapore cloud +No failover +Its 793 users have no service\. /m,
    /^Dayton +Ohio DC +[\d,]+ +6 +Fits +116 /m,
    /^Leipzig DC +Standard host .* 18 +24 +28,000 +672,000$/m,
    /^Year 1 +55 +1,528,307 +197,631 +1,037,160 +276,870 +2,580,813 +5,620,781$/m,
    /^Total +2,476,163 .* 16,591,869$/m,
    /^Purchase now +1,528,307$/m,
    /^Per named user per month +27\.27$/m,
  ]) {
    expect(report).toMatch(line);
  }
});

test("a design without prices shows none, and names what is not priced or not included", () => {
  const bare = reportOf("site-design", exampleSite());
  expect(bare).toMatch(/^Not priced: Standard host, .*Citrix licences, Hypervisor/m);
  expect(bare).not.toMatch(/Unit price|Cost by year/);

  const design = exampleDesign();
  const report = reportOf("site-design", {
    ...design,
    costs: design.costs.filter(({ name }) => name !== "Hypervisor"),
    inputs: { ...design.inputs, controllerPrice: null, licencePrice: null },
  });
  expect(report).toMatch(/^Cost over 5 years +not priced\nPriced so far +[\d,]+$/m);
  expect(report).toContain(
    "Not priced: Delivery Controller and Citrix licences.\nNot included: Hypervisor.",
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
  const report = sizeReport("zone-planner", result, site);
  expect(report.split("\n")[1]).toMatch(/^Over capacity/);
  expect(report).toContain(`Remedies:
- Do this: --set targetLoad=0.9 --set densityMethod="per core" --set groupsSpanLocations=no
- Madrid: Do that.

`);
  const set = ["targetLoad=0.9", "densityMethod=per core", "groupsSpanLocations=no"];
  expect(readSettings({ set }).map(({ name, value }) => ({ input: name, value }))).toEqual(
    siteWide,
  );
});
