import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { exampleDesign } from "../../src/site/example-design";
import { writeSiteFile } from "../../src/site/site-file";
import { fillWorkbook } from "../../sizing/fill-workbook";
import { referenceDesign } from "../design/reference";
import { ctxSizer, refusalOf } from "../support/command";
import { HOSPITAL_OPTIONS, moreRam, twoSites } from "../support/hospital-options";
import { scratchFolders } from "../support/scratch";

const cwd = scratchFolders()();
const compare = (...args) => ctxSizer(["compare", ...args], { cwd });

function write(file, site) {
  mkdirSync(path.dirname(path.join(cwd, file)), { recursive: true });
  writeFileSync(path.join(cwd, file), writeSiteFile(site, "site-design"));
  return file;
}

const hospital = write("hospital.site.json", exampleDesign());

const totals = [exampleDesign(), twoSites, moreRam].map((site) => referenceDesign(site).totals);
const costs = totals.map(({ cost }) => cost);
const whole = (amount) => Math.round(amount).toLocaleString("en-GB");

test("sets the hospital beside its two options", async () => {
  const files = [hospital, write("two-sites.json", twoSites), write("more-ram.json", moreRam)];
  const { status, stdout, stderr } = await compare(...files);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout.split("\n").map((line) => line.split(/ {2,}/).join("|"))).toEqual(
    expect.arrayContaining([
      `more-ram is the cheapest: ${whole(costs[2])} EUR over 5 years, ${whole(costs[0] - costs[2])} EUR less than the next.`,
      "|hospital|two-sites|more-ram",
      "South DC: Role|zone|separate site|zone",
      "Standard: RAM|768 GB|768 GB|1,024 GB",
      `Hosts|111|${totals[1].hosts}|${totals[2].hosts}`,
      `Cost over 5 years (EUR)|${costs.map(whole).join("|")}`,
      "Most users lost in one failure|756|756|756",
    ]),
  );
});

test("counts the options that a workbook stores", async () => {
  const keptOptions = HOSPITAL_OPTIONS;
  const { bytes } = await fillWorkbook("site-design", exampleDesign(), { keptOptions });
  writeFileSync(path.join(cwd, "design.xlsx"), bytes);
  expect(JSON.parse((await compare("design.xlsx", "--json")).stdout).designs).toMatchObject([
    { name: "design", purchase: 3_875_520, cost: expect.closeTo(costs[0]), standing: "dearer" },
    { name: "Two sites", costAboveCheapest: expect.closeTo(costs[1] - costs[2], 1) },
    { name: "More RAM", cost: expect.closeTo(costs[2]), standing: "cheapest" },
  ]);
});

test("tells files of one name apart, and says why a design has no figures", async () => {
  const site = exampleDesign();
  site.groups[0].share = 0.1;
  const broken = write(path.join("new", hospital), site);
  const { stdout, stderr } = await compare(hospital, broken, "--json");
  expect(JSON.parse(stdout).designs).toMatchObject([
    { name: hospital, standing: "cheapest" },
    { name: broken, standing: "fails", worstVerdict: "Check inputs", cost: null },
  ]);
  expect(stderr).toMatch(/^warning: new.hospital\.site\.json: .*70%/);
});

test("refuses one design, and names a file that is missing", async () => {
  expect(await refusalOf(["compare", hospital], { cwd })).toMatch(/only one design/);
  expect(await refusalOf(["compare", hospital, "gone.json"], { cwd })).toMatch(/gone\.json/);
});
