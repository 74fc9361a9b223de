import { existsSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import path from "node:path";
import { readSite } from "../../cli/read-site";
import { exampleDesign } from "../../src/site/example-design";
import { exampleSite } from "../../src/site/example-site";
import { newLocation } from "../../src/site/tables/locations";
import { readSiteFile, writeDefaultsFile } from "../../src/site/site-file";
import { fillWorkbook } from "../../sizing/fill-workbook";
import { ctxSizer, refusalOf } from "../support/command";
import { fixture, fixturePath, RVTOOLS_TABS } from "../support/input-files";
import { scratchFolders } from "../support/scratch";

const scratch = scratchFolders();
const json = async (name: string, ...flags: string[]) =>
  JSON.parse((await ctxSizer(["read", fixturePath(name), "--json", ...flags])).stdout);

function saved(name: string, content: string | Uint8Array) {
  const file = path.join(scratch(), name);
  writeFileSync(file, content);
  return file;
}

test("it prints every run unrounded, and the flag that picks one", async () => {
  const { status, stdout } = await ctxSizer(["read", fixturePath("iometer.csv")]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Iometer results: 3 runs\n[^]*30000\.5\n.*10000\.25\n[^]*Give --run /);
  expect((await json("iometer.csv", "--run", "2", "--target", "cache-disk")).fills).toEqual([
    { name: "cacheDiskIops", value: 10000.25 },
  ]);
});

test("--json holds all that was read", async () => {
  expect((await json("perfmon-disk.csv")).counters[3]).toMatchObject({ samples: 3, mean: 240 });
  expect((await json("logons.csv", "--window", "5")).zones[0].busiestWindow).toMatchObject({
    logons: 4,
  });
  const piped = await ctxSizer(["read", "-", "--json"], { input: fixture("ping.txt") });
  expect(JSON.parse(piped.stdout)).toMatchObject({ kind: "ping", meanMs: 44.75, loss: 0.2 });
});

test("imports add up in a site file, which names their files and no user", async () => {
  const out = path.join(scratch(), "site.json");
  const into = (site: string) => ["--site", site, "--out", out, "--force"];
  await json("ping.txt", ...into(fixturePath("locations.csv")), "--location", "Oslo");
  await json("logons.csv", ...into(out), "--zone", "Madrid=Zürich");
  const text = readFileSync(out, "utf8");
  const [zurich, , madrid, oslo] = readSiteFile(text).locations;
  expect(oslo).toMatchObject({ rttMs: 44.75, importedFrom: "locations.csv; ping.txt; logons.csv" });
  expect([zurich.peakFactor, madrid.peakFactor]).toEqual([7.5, null]);
  expect(text).not.toMatch(/corp/i);
});

test("an open question or a flag that fits nothing is one line, and writes no file", async () => {
  const dates = saved("dates.csv", "BrokeringTime\n3/4/2026 08:01");
  expect(await refusalOf(["read", dates])).toMatch(
    /dates\.csv: .*--date-order .*dmy .*3 April.*mdy/,
  );
  const out = path.join(scratch(), "site.json");
  expect(await refusalOf(["read", fixturePath("iometer.csv"), "--out", out])).toContain("--run");
  expect(await refusalOf(["read", fixturePath("iometer.csv"), "--run", "10"])).toContain('"10"');
  expect(await refusalOf(["read", fixturePath("logons.csv"), "--zone", "Bern=1"])).toContain(
    "no zone Bern",
  );
  expect(existsSync(out)).toBe(false);
});

test("a flag that selects nothing is refused, and one that is merely not needed is pointed out", async () => {
  const list = fixturePath("locations.csv");
  expect(await refusalOf(["read", fixturePath("ping.txt"), "--host", "db9"])).toContain(
    '"db9" does not',
  );
  expect(await refusalOf(["read", list, "--host", "db9"])).toContain(
    '--host "db9" selects nothing',
  );
  await expect(readSite(list, { sheet: "Sites" })).rejects.toThrow(
    '--sheet "Sites" selects nothing',
  );
  expect((await json("iometer.csv", "--host", "db9")).warnings.join()).toContain(
    '--host "db9" is not used',
  );
  expect((await json("ping.txt", "--date-order", "dmy")).warnings).toContain(
    '--date-order "dmy" has no effect on this file.',
  );
});

test("RVTools' CSV tabs print their totals and clusters, and fill a Site design", async () => {
  const tabs = Object.entries(RVTOOLS_TABS).map(([tab, rows]) =>
    saved(`RVTools_tab${tab}.csv`, rows.join("\n")),
  );
  const out = path.join(scratch(), "site.json");
  const choices = ["--cluster", "Citrix", "--vm-size", "8x32", "--out", out];
  const { stdout } = await ctxSizer(["read", ...tabs, "--json", ...choices]);
  expect(JSON.parse(stdout)).toMatchObject({
    totals: { hosts: 4, cores: 128, poweredOnVms: 4, vcpus: 21 },
    clusters: [{ name: "Citrix", hosts: 2 }, { name: "Servers" }],
    fills: expect.arrayContaining([{ name: "vcpus", group: "Knowledge workers", value: 8 }]),
  });
  const written = readFileSync(out, "utf8");
  expect(JSON.parse(written).template).toBe("site-design");
  expect(stdout + written).not.toContain("secret");
});

describe("the site that `size` takes", () => {
  test.each(["addin", "portable", "values"] as const)(
    "comes back from our %s workbook",
    async (edition) => {
      const site = exampleSite();
      site.locations.push(
        newLocation({ name: "007", users: 0, peakFactor: 2, importedFrom: "a.csv" }),
      );
      Object.assign(site.inputs, { release: "7.7", customer: "R&D <EU>", iopsPerUser: 12.5 });
      site.imports.iopsPerUser = { file: "disk.csv", value: 12.5 };
      const { bytes } = await fillWorkbook("site-sizing", site, { edition });
      const reading = await readSite(saved("site.xlsx", bytes));
      expect(reading.site).toEqual(site);
      expect(reading.template).toBe("site-sizing");
    },
  );

  test("takes a firm's defaults, whose groups head the list's columns", async () => {
    const defaults = saved("firm.json", writeDefaultsFile(exampleDesign()));
    const list = saved("sites.csv", "Site,Users,RTT,Clinicians\nOslo,300,1,120");
    const { site, warnings } = await readSite(list, { defaults });
    expect([site.locations[0].groupUsers, warnings]).toEqual([
      { Clinicians: 120 },
      [expect.stringContaining("Office staff has a share of 100%")],
    ]);
    expect(site.groups).toMatchObject(exampleDesign().groups.map(({ share, ...group }) => group));
    expect((await readSite(list)).warnings.join()).toContain('numbers under "Clinicians"');
    await expect(readSite(list, { defaults: list })).rejects.toThrow("--defaults takes");
  });

  test("takes the flags for what is ambiguous", async () => {
    const file = saved("sites.csv", "Site;Users;RTT\nOslo;300;1,200");
    await expect(readSite(file)).rejects.toThrow(/^sites\.csv: .*row 2, column C.*--decimal-mark/);
    expect((await readSite(file, { decimalMark: "comma" })).site.locations[0].rttMs).toBe(1.2);
  });

  test("is refused for a file without locations, a folder, or a file over the limit", async () => {
    await expect(readSite(fixturePath("ping.txt"))).rejects.toThrow("Ping output");
    const defaults = saved("firm.json", writeDefaultsFile(exampleSite()));
    await expect(readSite(defaults)).rejects.toThrow("no locations");
    await expect(readSite(scratch())).rejects.toThrow("a folder");
    const huge = saved("huge.csv", "");
    truncateSync(huge, 200_000_001);
    await expect(readSite(huge)).rejects.toThrow("over 200 MB");
  });
});
