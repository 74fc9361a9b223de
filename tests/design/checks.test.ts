import { exampleDesign } from "../../src/site/example-design";
import { newSite } from "../../src/site/site";
import { newGroup } from "../../src/site/tables/groups";
import { newLocation } from "../../src/site/tables/locations";
import { planWorkbook } from "../../workbook-templates/source/build/plan-workbook";
import { hospitalWith, sizeDesign } from "./designs";

const location = (name, change) => hospitalWith({ locations: { [name]: change } });
const group = (name, change) => hospitalWith({ groups: { [name]: change } });
const listOf = (...locations) => newSite(locations.map(newLocation));

describe("a failed check names its row and cause, and withholds the totals", () => {
  test.each([
    [
      location("Billing office", { name: " general  HOSPITAL" }),
      /General Hospital \(row \d+\): another location has this name/,
    ],
    [
      group("Clinicians", { name: "office staff" }),
      /Office staff \(row \d+\): another group has this name/,
    ],
    [
      hospitalWith({ hostModels: { Graphics: { name: "Standard" } } }),
      /Standard .*another host model has this name/,
    ],
    [
      hospitalWith({ infrastructure: { Director: { name: "Gateway" } } }),
      /Gateway .*another server has this name/,
    ],
    [
      location("Billing office", { parent: "West DC" }),
      /^Billing office \(row \d+\): its parent “West DC” is not in the list/,
    ],
    [location("Billing office", { parent: "*" }), /parent “\*” is not in the list/],
    [location("Billing office", { parent: "Billing office" }), /its own parent/],
    [
      location("Billing office", { parent: "General Hospital" }),
      /is an office, which has no servers/,
    ],
    [location("Billing office", { role: "zone" }), /“South DC” is a zone, which has no database/],
    [location("North DC", { parent: "South DC" }), /^North DC .*the primary has no parent/],
    [
      location("North DC", { failoverTo: "West DC" }),
      /^North DC .*“West DC”, which is not in the list/,
    ],
    [location("North DC", { failoverTo: "north dc" }), /fails over to itself/],
    [location("North DC", { failoverTo: "Billing office" }), /is an office and has no servers/],
    [
      location("Billing office", { failoverTo: "North DC" }),
      /an office fails over with its parent/,
    ],
    [
      location("North DC", { role: "office", failoverTo: "" }),
      /^North DC .*an office cannot be the primary/,
    ],
    [location("South DC", { primary: true }), /only one location can be marked primary/],
    [location("North DC", { rttMs: 11 }), /its RTT is 10 ms or less/],
    [location("South DC", { rttMs: 250 }), /^South DC .*a zone must be under 250 ms/],
    [location("South DC", { users: null }), /^South DC .*Concurrent users is blank/],
    [location("Billing office", { name: "Total" }), /Total looks like a total/],
    [listOf({ name: "Mumbai", users: 1400, rttMs: 135 }), /No location is the primary/],
    [
      location("Billing office", { groupUsers: { Nurses: 5 } }),
      /^Billing office .*there is no group “Nurses”/,
    ],
    [
      location("Billing office", { groupUsers: { Clinicians: 601 } }),
      /add up to 601, and it has only 600 users/,
    ],
    [
      location("Billing office", { groupUsers: { Clinicians: 1, "Office staff": 1 } }),
      /598 of its users are in no group/,
    ],
    [group("Clinicians", { share: 0.5 }), /shares add up to 90%/],
    [
      group("Clinicians", { hostModel: "Large" }),
      /^Clinicians .*host model “Large” is not in the list/,
    ],
    [group("Clinicians", { hostModel: "" }), /^Clinicians .*Host model is blank/],
    [group("Clinicians", { usersPerVm: 2 }), /^Clinicians .*must be 1, not 2/],
    [
      group("Clinicians", { ramGb: 740 }),
      /^Clinicians .*736 GB of RAM for VMs, and a VM needs 740/,
    ],
    [group("Radiologists", { hostModel: "Standard" }), /^Radiologists .*no GPU of 8 GB or more/],
    [group("Office staff", { usersPerVm: 300 }), /^Office staff .*CPU carries 206.1 users/],
    [hospitalWith({ hostModels: { Standard: { cores: null } } }), /^Standard .*Cores is blank/],
    [{ ...exampleDesign(), groups: [] }, /Enter a group/],
    [{ ...exampleDesign(), hostModels: [] }, /there is no host model/],
  ])("case %#", (site, message) => {
    const { problems, totals, worst, order, locations } = sizeDesign(site);
    expect(problems).toContainEqual(expect.stringMatching(message));
    expect(totals).toMatchObject({ hosts: null, controllers: null, purchase: null, cost: null });
    expect(worst.status).toBe("fail");
    expect(order).toEqual([]);
    expect(locations).toHaveLength(site.locations.length);
  });
});

test("a blank host model stands for the only one", () => {
  const site = listOf({ name: "Leeds", users: 140, rttMs: 1 });
  const groups = site.groups.map((each) => ({ ...each, hostModel: "" }));
  expect(sizeDesign({ ...site, groups }).totals.hosts).toBe(sizeDesign(site).totals.hosts);
  expect(sizeDesign({ ...site, groups }).problems).toEqual([]);
});

test("a table past its limit is refused", () => {
  const groups = Array.from({ length: 9 }, (_, index) => newGroup({ name: `G${index}` }));
  expect(() => planWorkbook("site-design", { ...exampleDesign(), groups })).toThrow(
    "There are 9 groups, and a workbook holds up to 8.",
  );
});

test("without an RTT or a role a location has hosts, but the order waits", () => {
  const { totals, problems } = sizeDesign(
    listOf({ name: "Leeds", users: 140, rttMs: 1 }, { name: "Pune", users: 140 }),
  );
  expect(totals).toMatchObject({ hosts: 6, purchase: null });
  expect(problems).toContainEqual(
    expect.stringContaining("no order until Pune has an RTT or a role"),
  );
});

test.each([
  ["the lowest RTT", [{ rttMs: 8, users: 900 }, { rttMs: 2 }]],
  ["no role", [{ role: "zone", users: 900 }, {}]],
  ["the most users", [{}, { users: 900 }]],
  ["the first name", [{ name: "Z" }, {}]],
  ["its own servers", [{ role: "office", rttMs: 0 }, { rttMs: 5 }]],
])("unmarked, the primary is the location with %s", (_, rows) => {
  const site = listOf(
    ...rows.map((row, index) => ({ name: "AB"[index], users: 100, rttMs: 1, ...row })),
  );
  expect(sizeDesign(site).locations[1]).toMatchObject({ name: "B", topology: "Primary" });
});

describe("failover verdicts", () => {
  const lossOfNorth = (inputs) => sizeDesign(hospitalWith({ inputs }));

  test.each([
    // (4.089 + 2,500 × 2 ÷ 300) × 2 ÷ 28.17
    [{ reconnectWindow: 5 }, "Falls behind"],
    [{ reconnectWindow: 11 }, "Tight"],
    // (4.089 + 2,500 × 2 ÷ 900) × 60 ÷ 56 hosts = 10.3
    [{ maxLogonsPerHost: 10 }, "Slow logons"],
    [{ reuseInOutage: false }, "No pooled desktops"],
    [{ release: "7.11" }, "No Local Host Cache"],
  ])("%j gives %s, which the banner does not better", (inputs, verdict) => {
    const { failover, worst } = lossOfNorth(inputs);
    expect([failover[0].verdict, worst.verdict]).toEqual([verdict, verdict]);
  });
});

describe("risks", () => {
  const small = { name: "Branch", users: 110, rttMs: 20 };

  test.each([
    [exampleDesign(), /would reach the partner too: North DC and South DC/],
    [exampleDesign(), /Losing North DC .*Keep the standby VMs switched on/],
    [exampleDesign(), /published lab.*Office staff, Clinicians and Radiologists/],
    [
      group("Clinicians", { delivery: "dedicated desktops" }),
      /dedicated desktops that stay on.*: Clinicians/,
    ],
    // 13 VMs of 8 vCPUs on 48 cores.
    [group("Office staff", { vcpus: 8 }), /over 2 vCPUs for each core.*Office staff/],
    [location("Billing office", { rttMs: 151 }), /will lag in Billing office/],
    // Together South DC's offices take 2,900 × 0.8 × 5 ÷ 900 × 2 ÷ 28.17 = 92%, and staggered 73%.
    [hospitalWith({ inputs: { peakFactor: 5 } }), /started together.*South DC/],
    [listOf({ name: "Leeds", users: 10, rttMs: 1 }, small), /one host carries: Branch\./],
  ])("case %#", (site, risk) => {
    expect(sizeDesign(site).risks).toContainEqual(expect.stringMatching(risk));
  });

  test("none is raised that does not apply", () => {
    const tested = { usersPerHost: 100 };
    const site = hospitalWith({
      locations: { "South DC": { role: "separate site" } },
      groups: { "Office staff": tested, Clinicians: tested, Radiologists: tested },
    });
    expect(sizeDesign(site).risks.join()).not.toMatch(
      /partner too|switched on|lab|dedicated|for each core|lag|together|an office/,
    );
  });
});

test("offices with a wrong input are not taken for hosting locations", () => {
  const site = exampleDesign();
  const locations = site.locations.map((row) => (row.parent ? { ...row, users: null } : row));
  expect(sizeDesign({ ...site, locations }).problems).toEqual([
    expect.stringMatching(/^General Hospital \(row \d+\): Concurrent users is blank/),
  ]);
});
