import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { writeSiteFile } from "../../src/site/site-file";
import { ctxSizer, refusalOf } from "../support/command";
import { scratchFolders } from "../support/scratch";
import { exampleWith } from "../support/sites";
import { openXlsx, partsOf } from "../support/xlsx";

const EXAMPLE = `Location,Users,RTT (ms),Primary
Frankfurt,8000,1,yes
Amsterdam,2500,10,
Madrid,1800,45,
New York,1200,90,
Singapore,700,160,
Sydney,300,280,
`;
const scratch = scratchFolders();

function folderWith(content = EXAMPLE, name = "locations.csv") {
  const cwd = scratch();
  writeFileSync(path.join(cwd, name), content);
  const size = (...args) => ctxSizer(["size", name, ...args], { cwd });
  return {
    cwd,
    size,
    json: async (...args) => JSON.parse((await size("--json", ...args)).stdout),
    refusal: (...args) => refusalOf(["size", name, ...args], { cwd }),
  };
}

test("prints the worked example and writes its workbook, which sizes the same again", async () => {
  const { cwd, size, json } = folderWith();
  const { status, stdout, stderr } = await size("--release", "7.15", "--out", "site.xlsx");
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/^Site design.*136 hosts/s);

  expect(readdirSync(cwd).sort()).toEqual(["locations.csv", "site.xlsx"]);
  const { worksheets } = await openXlsx(readFileSync(path.join(cwd, "site.xlsx")));
  expect(worksheets.map(({ name }) => name)).toEqual(expect.arrayContaining(["Summary", "Order"]));
  const result = await json("--release", "7.15");
  expect(result.pools.map(({ hosts }) => hosts)).toEqual([71, 23, 17, 12, 8, 5]);
  expect(JSON.parse((await ctxSizer(["size", "site.xlsx", "--json"], { cwd })).stdout)).toEqual(
    result,
  );
});

test("--json is unrounded, with loads as fractions, and the flags reach the workbook", async () => {
  const result = await folderWith().json(
    "--release",
    "XenDesktop 7.7",
    "--window",
    "0.5 h",
    "--set",
    "user-growth=10%",
    "--set",
    "raidLevel=5",
  );
  expect(result.release).toBe("7.7");
  expect(result.locations[3]).toMatchObject({
    name: "New York",
    topology: "Zone",
    verdict: "Fits",
  });
  expect(result.locations[3].load).toBeCloseTo((1320 / 1800) * 0.2669, 12);
  expect(result.totals.backEndIops).toBeCloseTo(14_500 * 1.1 * 20 * 3.4, 6);
});

test("a site file brings its inputs, and --template and --edition choose the workbook", async () => {
  const site = exampleWith({ densityMethod: "own VSImax", vsimax: 210 });
  const { cwd, json } = folderWith(writeSiteFile(site), "site.json");
  const { totals } = await json(
    "--template",
    "hosts-and-storage",
    "--edition",
    "portable",
    "--out",
    "hosts.xlsx",
  );
  // 168 users a host, and a spare at each location.
  expect(totals.hosts).toBe(49 + 16 + 12 + 9 + 6 + 3);
  expect(totals).not.toHaveProperty("controllers");
  expect(partsOf(readFileSync(path.join(cwd, "hosts.xlsx")))["xl/workbook.xml"]).toContain(
    'name="Workings"',
  );
});

test("a site file chooses the template, which says what it does not use", async () => {
  const { stdout, stderr } = await folderWith(
    writeSiteFile(exampleWith({ vsimax: 210 }), "site-design"),
    "site.json",
  ).size();
  expect(stdout).toMatch(/^Site design.*136 hosts/s);
  expect(stderr).toMatch(/^warning: Site design does not use these inputs: vsimax\./);
});

test("an existing workbook is overwritten only with --force", async () => {
  const { cwd, size, refusal } = folderWith();
  const out = path.join(cwd, "site.xlsx");
  writeFileSync(out, "mine");
  expect(await refusal("--out", "site.xlsx")).toContain("--force");
  expect(readFileSync(out, "utf8")).toBe("mine");
  expect((await size("--out", "site.xlsx", "--force", "--template", "outage-check")).status).toBe(
    0,
  );
  expect(readFileSync(out, "latin1")).toMatch(/^PK/);
});

test("a blank RTT and a repeated name are warned of, not guessed at", async () => {
  const { stdout, stderr } = await folderWith("Location,Users,RTT\nOslo,100,1\nOslo,100,\n").size(
    "--template",
    "site-sizing",
    "--json",
  );
  expect(JSON.parse(stdout).locations[1]).toMatchObject({ verdict: "Needs RTT", load: null });
  expect(stderr).toMatch(/warning: A name is used twice.*warning: No RTT/s);
});

test.each([
  [EXAMPLE.replace("1800", "many"), [], /row 4.*Users.*"many"/i],
  [`Location,Users,RTT\n${"Oslo,1,1\n".repeat(101)}`, [], /100/],
  [EXAMPLE, ["--release", "DaaS"], /--release: "DaaS" cannot be sized/],
  [EXAMPLE, ["--window", "0"], /--window: "0" is not a number from 1 to 1,440/],
  [EXAMPLE, ["--set", "growth=10%"], /did you mean userGrowth or yearlyGrowth or scenarioGrowth/],
  [EXAMPLE, ["--set", "userGrowth=10"], /ambiguous.*10%/],
  [EXAMPLE, ["--set", "vsimax"], /name=value/],
  [EXAMPLE, ["--out", "locations.csv", "--force"], /must end in .xlsx/],
  [EXAMPLE, ["--out", "missing/site.xlsx"], /folder missing does not exist/],
])("bad input gets one line and no file (%#)", async (content, args, message) => {
  const { cwd, refusal } = folderWith(content);
  expect(await refusal("--out", "site.xlsx", ...args)).toMatch(message);
  expect(existsSync(path.join(cwd, "site.xlsx"))).toBe(false);
});
