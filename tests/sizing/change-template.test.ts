import { writeFileSync } from "node:fs";
import path from "node:path";
import { readSite } from "../../cli/read-site";
import { designOf } from "../../cli/size/design";
import { exampleDesign } from "../../src/site/example-design";
import { exampleSite } from "../../src/site/example-site";
import { newSite } from "../../src/site/site";
import { writeDefaultsFile, writeSiteFile } from "../../src/site/site-file";
import { changeTemplate } from "../../sizing/change-template";
import { importAction } from "../../taskpane/wizard/imported";
import { pasteAction } from "../../taskpane/wizard/paste/paste-action";
import { ctxSizer } from "../support/command";
import { preview } from "../support/input-files";
import { scratchFolders } from "../support/scratch";
import { Session } from "../taskpane/state/session";

const toDesign = (site) => changeTemplate(site, "site-sizing", "site-design");
const toSizing = (site) => changeTemplate(site, "site-design", "site-sizing");
const desktops = () => newSite(exampleSite().locations, { workload: "dedicated desktops" });

test.each([
  [
    { workload: "pooled desktops" },
    { delivery: "pooled desktops", usersPerVm: 1, iopsPerUser: 35 },
  ],
  [
    { workload: "dedicated desktops", iopsPerUser: 12 },
    { delivery: "dedicated desktops", iopsPerUser: 12 },
  ],
  [
    { iopsPerUser: 12, vsimax: 200 },
    { name: "Knowledge workers", iopsPerUser: 12, vsimax: null },
  ],
])("%j becomes the group %j", (inputs, group) => {
  expect(toDesign(newSite([], inputs)).site.groups).toMatchObject([{ share: 1, ...group }]);
});

test("the user's own groups stay, and so does a site with nothing to carry", () => {
  const design = { ...desktops(), groups: exampleDesign().groups };
  expect(toDesign(design)).toEqual({ site: design });
  expect(toDesign(newSite())).toEqual({ site: newSite() });
  expect(changeTemplate(desktops(), "site-sizing", "outage-check")).toEqual({ site: desktops() });
});

test("the workload becomes what most users have, own counts included", () => {
  // Clinicians and Radiologists are 3,288 of the hospital's 6,000.
  expect(toSizing(exampleDesign())).toMatchObject({
    site: { inputs: { workload: "pooled desktops" } },
    said: expect.stringContaining("as most do"),
  });
  const site = exampleDesign();
  site.locations[2].groupUsers = { "Office staff": 2000 };
  expect(toSizing(site).site.inputs.workload).toBe("session hosts");
});

test("a workload that is changed between two visits to Site design arrives both times", () => {
  const back = toSizing(toDesign(desktops()).site).site;
  expect(back.inputs).toEqual(desktops().inputs);
  const again = toDesign({ ...back, inputs: { ...back.inputs, workload: "pooled desktops" } });
  expect(again.site.groups).toMatchObject([{ delivery: "pooled desktops" }]);
});

const ROLES = "Location,Users,RTT,Role,Parent\nDC,0,1,,\nShop,500,20,office,DC\n";

describe.each([
  ["a list with roles", ROLES],
  ["defaults with groups", writeDefaultsFile(exampleDesign())],
])("%s, imported into Site sizing", (_, file) => {
  const answered = (design?) => preview(file, desktops(), { design }, "site-sizing");

  test("asks for the template", () => {
    expect(answered().fill).toBeUndefined();
    expect(answered().fillQuestions.at(-1)).toMatchObject({ id: "design", answer: undefined });
    expect(answered("stay").fill.wantsDesign).toBeUndefined();
    expect(answered("stay").warnings.join()).toContain("Site sizing does not use");
  });

  test("takes the desktops along into Site design", () => {
    const { fill, fillQuestions } = answered("switch");
    expect(fill.wantsDesign).toBe(true);
    expect(fill.site.groups[0]).toMatchObject({ delivery: "dedicated desktops", share: 1 });
    expect(fillQuestions.filter(({ id }) => id === "design")).toHaveLength(1);
  });
});

test("roles alone do not turn a file's desktops into session hosts", () => {
  const site = desktops();
  site.locations = site.locations.with(1, { ...site.locations[1], role: "office" });
  expect(changeTemplate(site, undefined, "site-design").site.groups).toMatchObject([
    { delivery: "dedicated desktops" },
  ]);
});

describe("the pane", () => {
  const deliveries = (session) => session.column("delivery", "groups");
  const choose = (template) => ({ type: "chooseTemplate", template });

  test("keeps desktops when another template is chosen, says so, and undoes it in one step", () => {
    const session = Session.inBrowser(desktops(), "site-sizing").do(choose("site-design"));
    expect(deliveries(session)).toEqual(["dedicated desktops"]);
    expect(session.said).toMatch(/^The users are now the group .* on dedicated desktops/);
    expect(session.undo().design).toEqual({ template: "site-sizing", site: desktops() });
  });

  test("keeps a design's desktops in a quick template", () => {
    const design = { ...toDesign(desktops()).site, inputs: newSite().inputs };
    const { site } = Session.inBrowser(design).do(choose("hosts-and-storage"));
    expect(site.inputs.workload).toBe("dedicated desktops");
  });

  test("keeps the desktops of a quick file that is loaded into a built design", () => {
    const session = Session.inWorkbook(exampleDesign());
    session.do(
      importAction(session.state, desktops(), { template: "site-sizing", site: desktops() }),
    );
    expect(deliveries(session)).toEqual(["dedicated desktops"]);
  });

  test("takes a file with groups and no template for a design", () => {
    const [session, site] = [Session.inBrowser(newSite(), "site-sizing"), exampleDesign()];
    expect(importAction(session.state, site, { site }).template).toBe("site-design");
  });

  test("leaves a pasted list with roles to the import panel, which asks for the template", () => {
    const paste = (template) => pasteAction(ROLES, Session.inBrowser(newSite(), template).state);
    expect(paste("site-sizing")).toBeUndefined();
    expect(paste("site-design")).toMatchObject({ type: "replace" });
  });
});

describe("the command", () => {
  const newFolder = scratchFolders();
  const size = async (input, ...flags) =>
    JSON.parse((await ctxSizer(["size", "-", "--json", ...flags], { input })).stdout);

  test("keeps the site's own inputs under --defaults, and names what it holds back", async () => {
    const firm = path.join(newFolder(), "firm.json");
    const inputs = { ...exampleDesign().inputs, spareHosts: 3 };
    writeFileSync(firm, writeDefaultsFile({ ...exampleDesign(), inputs }));
    const { locations } = exampleSite();
    const input = writeSiteFile(newSite(locations, { workload: "pooled desktops", spareHosts: 2 }));
    const { stdout, stderr } = await ctxSizer(["size", "-", "--json", "--defaults", firm], {
      input,
    });
    expect(JSON.parse(stdout)).toMatchObject({ template: "site-design", totals: { vdas: 14_500 } });
    expect(stderr).toMatch(/Not taken from the defaults: Spare hosts.*2 stays, not 3/);
  });

  test("fills what a format 2 file leaves out from --defaults, and sizes their groups", async () => {
    const [file, defaults] = ["site.json", "firm.json"].map((name) => path.join(newFolder(), name));
    const firm = exampleDesign();
    firm.inputs.antivirus = "none";
    writeFileSync(defaults, writeDefaultsFile(firm));
    writeFileSync(file, '{"formatVersion": 2, "locations": [{"name": "Oslo", "users": 500}]}');
    const reading = await readSite(file, { defaults });
    const { hostModels, costs } = firm;
    expect(reading.site).toMatchObject({ hostModels, costs, inputs: { antivirus: "none" } });
    expect(designOf(reading, []).template).toBe("site-design");
    expect(designOf(await readSite(file), []).template).toBe("site-sizing");
  });

  test("keeps desktops as desktops under --template", async () => {
    const { totals } = await size(
      writeSiteFile(desktops(), "site-sizing"),
      "--template",
      "site-design",
    );
    expect(totals.vdas).toBe(14_500);
    expect(
      (await size(writeSiteFile(exampleDesign(), "site-design"), "--template", "site-sizing"))
        .totals.vdas,
    ).toBe(6000);
  });
});
