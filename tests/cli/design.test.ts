import { writeFileSync } from "node:fs";
import path from "node:path";
import { readSite } from "../../cli/read-site";
import { idleFlagWarnings } from "../../cli/size/copy";
import { designOf } from "../../cli/size/design";
import { readSettings } from "../../cli/size/settings";
import { sizeSite } from "../../sizing/size-site";
import { GROUP_PRESETS } from "../../src/site/tables/groups";
import { scratchFolders } from "../support/scratch";

const LIST = "Location,Users,RTT\nLeeds,1000,1\n";
const locations = [{ name: "Leeds", users: 1000, rttMs: 1 }];
const scratch = scratchFolders();

function fileOf(content) {
  const file = path.join(scratch(), typeof content === "string" ? "list.csv" : "site.json");
  writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content));
  return file;
}

async function open(content, { set = [], template = undefined, defaults = undefined } = {}) {
  const reading = await readSite(fileOf(content), { defaults: defaults && fileOf(defaults) });
  return designOf(reading, readSettings({ set }), template);
}

const usersPerHost = ({ template, site }) => sizeSite(template, site).locations[0].usersPerHost;

describe("the template", () => {
  test.each([
    [LIST, "site-design"],
    [{ formatVersion: 3, locations }, "site-design"],
    [{ formatVersion: 2, locations }, "site-sizing"],
    [{ formatVersion: 1, locations }, "site-sizing"],
    [{ formatVersion: 3, locations, template: "zone-planner" }, "zone-planner"],
  ])("of %j is %s", async (content, template) => {
    expect(await open(content)).toMatchObject({ template, warnings: [] });
  });

  test("stays Site design for a workload and IOPS, which its group takes", async () => {
    const design = await open(LIST, { set: ["workload=desktops", "iopsPerUser=12"] });
    expect(design).toMatchObject({
      template: "site-design",
      site: { groups: [{ delivery: "pooled desktops", iopsPerUser: 12 }] },
    });
    expect(design.warnings).toHaveLength(1);
  });

  test("may be Site design for an older file, which keeps its only group", async () => {
    const { name, delivery, usersPerVm, vcpus, ramGb, diskGb, iopsPerUser } =
      GROUP_PRESETS[2].group;
    const groups = [{ name, delivery, usersPerVm, vcpus, ramGb, diskGb, iopsPerUser }];
    const design = await open({ formatVersion: 2, locations, groups }, { template: "site-design" });
    expect(design).toMatchObject({ site: { groups }, warnings: [] });
  });
});

describe("a density of the user's own counts", () => {
  // ⌊200 × 80%⌋, with no antivirus taken off a second time.
  test.each([
    ["a flag", LIST, { set: ["vsimax=200"] }],
    ["a list's column", "Location,Users,RTT,VSImax\nLeeds,1000,1,200\n", {}],
    ["a site file", { formatVersion: 3, locations, inputs: { vsimax: 200 } }, {}],
    ["older defaults", LIST, { defaults: { formatVersion: 2, inputs: { vsimax: 200 } } }],
  ])("as a VSImax in %s", async (_, content, flags) => {
    const design = await open(content, flags);
    expect(usersPerHost(design)).toBe(160);
    expect(design.warnings).toEqual([expect.stringMatching(/is Site sizing, because.*vsimax/)]);
  });

  test("as a VSImax that equals the default", async () => {
    expect(usersPerHost(await open(LIST, { set: ["vsimax=105"] }))).toBe(84);
  });

  test("as users per core, on 48 cores or on an older default's 24", async () => {
    expect(usersPerHost(await open(LIST, { set: ["usersPerCore=5"] }))).toBe(192);
    const defaults = { formatVersion: 2, inputs: { densityMethod: "per core", usersPerCore: 5 } };
    expect(usersPerHost(await open(LIST, { defaults }))).toBe(96);
  });

  test("or else a warning says what it takes", async () => {
    const overruled = await open(LIST, { set: ["densityMethod=published", "vsimax=200"] });
    expect(overruled.warnings.at(-1)).toMatch(/only with --set densityMethod="own VSImax"/);
    expect(sizeSite(overruled.template, overruled.site).risks.join()).toContain("is not used");
    const grown = await open(LIST, { set: ["vsimax=200", "yearlyGrowth=8%"] });
    expect(grown.template).toBe("site-design");
    expect(grown.warnings).toEqual([expect.stringMatching(/vsimax for each of the site file's/)]);
  });
});

test("a list of branches gains its primary in Site design alone", async () => {
  const branches = "Location,Users,RTT\nLeeds,400,15\nYork,300,22\n";
  const { site, warnings } = await open(branches);
  expect(site.locations.map(({ name }) => name)).toEqual(["Data centre", "Leeds", "York"]);
  expect(warnings).toEqual([expect.stringContaining("was added as the primary")]);
  expect((await open(branches, { template: "site-sizing" })).site.locations).toHaveLength(2);
});

test.each([
  "Location,Concurrent users,RTT to parent,RTT after failover,In the cloud,Window at least",
  "Site,Users,Latency (ms),Failover latency (ms),Cloud,Minimum window",
  "name,users,rttMs,failoverRttMs,cloud,minLogonWindow",
])("a list headed %s gives each column", async (header) => {
  const { site } = await open(`${header}\nLeeds,900,1,,on-prem,\nDublin,0,18,35,Azure,45\n`);
  expect(site.locations).toMatchObject([
    { users: 900, rttMs: 1, failoverRttMs: null, cloud: false, minLogonWindow: null },
    { users: 0, rttMs: 18, failoverRttMs: 35, cloud: true, minLogonWindow: 45 },
  ]);
});

test("a column's name in --set is sent to the site file", () => {
  expect(() => readSettings({ set: ["cloudPrice=1"] })).toThrow(/a site file's groups/);
});

test("a flag for the workbook says what it needs", () => {
  expect(idleFlagWarnings({ edition: "values" })).toEqual([
    "--edition has no effect without --out.",
  ]);
  expect(idleFlagWarnings({ out: "a.xlsx", withNotes: true, force: true })).toEqual([
    "--with-notes has no effect without --edition portable or values.",
  ]);
  expect(idleFlagWarnings({ out: "a.xlsx", withNotes: true, edition: "values" })).toEqual([]);
});
