import path from "node:path";
import { exampleDesign } from "../../src/site/example-design";
import { exampleSite } from "../../src/site/example-site";
import { describeWith, ROOT } from "../support/programs";
import { cellIn, expectSheetsToSize, useExcelPort } from "../support/workbench-port";
import { BLADE, branches, branchSite, withInputs } from "../support/sites";

const SMALLEST = "hosts-and-storage";
const shipped = (name) => path.join(ROOT, `workbook-templates/${name}.xlsx`);

const HOSTS_TABLE = "rows_Hosts1";

/** The first cell of the row that holds some text. */
const rowWith = async (workbench, sheet, text) =>
  (await workbench.values(sheet)).find((row) => row.includes(text))[0];

async function startWatching(workbench) {
  await workbench.pane.evaluate(async () => {
    (await window.port).watch((status) => (window["reported"] = status));
  });
  await workbench.page.waitForFunction(() => window.workbench.host.reportsChanges);
}

/** An update reads, and looks for filters. Growing takes two trips to insert, one to fill and one to commit. */
async function tripsOfUpdate(workbench, excel) {
  const toFirstWrite = (await workbench.roundTripsOf(() => excel.open())).length + 1;
  return { toFirstWrite, toLastWrite: toFirstWrite + 4 };
}

describeWith("chromium")("reopening and applying changes, through office.js", () => {
  const open = useExcelPort();

  async function built(site = exampleSite(), template = SMALLEST) {
    const { workbench, excel } = await open();
    return { workbench, excel, sizing: await excel.build(template, site) };
  }

  test("an update keeps the user's formulas, notes, sheets and references", async () => {
    const { workbench, excel } = await built();
    // Madrid is the third location.
    const users = await cellIn(workbench, "location_users", 3);
    const overtyped = await cellIn(workbench, HOSTS_TABLE, 1, "C");
    await workbench.enter("Sheet1!A1", [[1800, `=${users}*2`]]);
    await workbench.enter(users, "=Sheet1!A1");
    await workbench.enter(await cellIn(workbench, HOSTS_TABLE, 2, "T"), "Ask about Madrid");
    await workbench.enter(overtyped, 99);
    await workbench.addComment(users, "From HR");
    await workbench.enter("userGrowth", "10%");
    await workbench.reopenPane();

    const base = await excel.open();
    expect(base).toMatchObject({ changedFormulas: [overtyped], addedSheets: ["Sheet1"] });
    expect(base.additions.map(({ text }) => text)).toEqual([
      "Ask about Madrid",
      "=Sheet1!A1",
      "From HR",
    ]);
    expect(base.saved.site).toEqual(withInputs(exampleSite(), { userGrowth: 0.1 }));

    const site = withInputs(base.saved.site, { userGrowth: 0.5 });
    site.locations = [...site.locations.filter(({ name }) => name !== "Frankfurt"), ...branches(1)];
    const { applied, sizing, warning } = await excel.update(base, site);
    expect(applied).toBe(true);
    expect(sizing).toMatchObject({ saved: { site }, changedFormulas: [overtyped] });
    expect(warning).toContain(`Check ${overtyped}.`);
    expect((await workbench.formulas("location_users"))[2]).toEqual(["=Sheet1!A1"]);
    expect(await rowWith(workbench, "Hosts", "Ask about Madrid")).toBe("Madrid");
    expect(await workbench.value("Sheet1!B1")).toBe(3600);
  });

  test.each([{ language: "German" }, { referenceStyle: "R1C1" }] as const)(
    "names are found with %j, dead ones too",
    async (conditions) => {
      const site = withInputs(exampleSite(), BLADE);
      const { workbench, excel, sizing } = await built(site);
      await workbench.set(conditions);
      expect(await excel.open()).toEqual(sizing);
      await excel.update(sizing, withInputs(site, { spareHosts: 2 }));
      expect(await workbench.value("totalHosts")).toBe(189 + 6);
      await workbench.deleteRows("totalVdas");
      expect((await excel.open()).damage).toEqual([expect.stringMatching(/deleted from "Hosts"/)]);
    },
  );

  test("showing the pane again reads the workbook again", async () => {
    const { workbench, excel } = await open();
    await excel.open();
    await startWatching(workbench);
    await workbench.hidePane();
    // The pane does not follow edits to a workbook without a sizing.
    await workbench.page.evaluate(
      () => void window.workbench.book.names.add("sizerFormat", "=Sheet1!$A$1"),
    );
    await workbench.enter("Sheet1!A1", 99);
    await workbench.showPane();
    const reported = await workbench.pane.waitForFunction(() => window["reported"]);
    expect((await reported.jsonValue()).message).toMatch(/format version 99/);
  });

  test("an edit in the sheet is reported, and never overwritten by an older draft", async () => {
    const { workbench, excel, sizing } = await built();
    await startWatching(workbench);
    await workbench.enter("vsimax", 140);
    const reported = await workbench.pane.waitForFunction(() => window["reported"]);
    expect((await reported.jsonValue()).saved.site.inputs.vsimax).toBe(140);

    const before = await workbench.contents();
    const outcome = await excel.update(sizing, withInputs(exampleSite(), { spareHosts: 2 }));
    expect(outcome).toEqual({ applied: false, sizing: await reported.jsonValue() });
    expect(await workbench.contents()).toEqual(before);
  });

  test("an edit between the first read and the first listener is reported", async () => {
    const { workbench } = await built();
    await workbench.pane.evaluate(async () => {
      const port = await window.port;
      port.startWatching();
      window["edited"] = new Promise((resolve) => port.watchEdits(() => resolve(true)));
    });
    await workbench.page.waitForFunction(() => window.workbench.host.reportsChanges);
    await workbench.enter("vsimax", 140);
    await workbench.pane.evaluate(() => window["edited"]);

    await startWatching(workbench);
    const reported = await workbench.pane.waitForFunction(() => window["reported"]);
    expect((await reported.jsonValue()).saved.site.inputs.vsimax).toBe(140);
  });

  test("growing from 20 rows sizes the new locations everywhere", async () => {
    const { workbench, excel, sizing } = await built(exampleSite(), "site-sizing");
    const [first, last] = [
      await cellIn(workbench, "location_users", 1),
      await cellIn(workbench, "location_users", 20),
    ];
    await workbench.enter("Sheet1!A1", `=SUM(${first}:${last.split("!")[1]})`);
    const [largest] = branches(1, 27).map((branch) => ({ ...branch, users: 40_000, rttMs: 247 }));
    const locations = [...exampleSite().locations, ...branches(27), largest];
    const site = { ...exampleSite(), locations };
    const { sizing: grown, warning } = await excel.update(sizing, site);

    expect(warning).toBeUndefined();
    expect(grown).toMatchObject({
      saved: { site, tables: { locations: { rows: 40 } } },
      changedFormulas: [],
    });
    await expectSheetsToSize(workbench, "site-sizing", site);
    const users = locations.reduce((sum, location) => sum + location.users, 0);
    expect(await workbench.value("Sheet1!A1")).toBe(users);

    const looksOf = async (row) =>
      workbench.page.evaluate(
        (places) => {
          const [count, choice, verdict] = places.map((at) => window.workbench.range(at).cells);
          return {
            users: count.getDisplayValue(),
            choices: choice.getDataValidation()?.getCriteriaType(),
            highlights: verdict.getConditionalFormattingRules().length,
          };
        },
        [
          await cellIn(workbench, "location_users", row),
          await cellIn(workbench, "location_primary", row),
          await cellIn(workbench, "rows_Zones2", row - 1, "E"),
        ],
      );
    const { highlights } = await looksOf(1);
    expect(highlights).toBeGreaterThan(0);
    expect(await looksOf(33)).toEqual({ users: "1,312", choices: "list", highlights });
    const mostLoaded = (await workbench.charts())
      .flatMap(({ series }) => series)
      .find(({ name }) => name === "Demand of the most loaded location");
    expect(mostLoaded.x).toContain(largest.rttMs);
  });

  test("it grows with renamed sheets, inserted rows and columns, and a full table", async () => {
    const { workbench, excel } = await built(branchSite(15));
    const typed = branches(5, 15).map(({ name, users, rttMs }) => [name, users, rttMs]);
    await workbench.enter(await cellIn(workbench, "location_name", 16), typed);
    await workbench.enter(await cellIn(workbench, HOSTS_TABLE, 19, "T"), "Note on the last row");
    await workbench.renameSheet("Inputs", "What we know");
    await workbench.renameSheet("Hosts", "Servers");
    await workbench.insertRows("Servers!A3:A4");
    await workbench.insertRows("Calculations!A4");
    await workbench.page.evaluate(
      () => void window.workbench.range("Servers").sheet.insertColumns(2),
    );

    const base = await excel.open();
    expect(base).toMatchObject({
      saved: { site: branchSite(20) },
      changedFormulas: [],
      addedSheets: [],
    });
    const site = withInputs(branchSite(23), BLADE);
    const { sizing } = await excel.update(base, site);
    expect(sizing).toMatchObject({ saved: { site }, changedFormulas: [] });
    expect(await rowWith(workbench, "Servers", "Note on the last row")).toBe("Branch 20");
    // 105 users less 4 for antivirus, at 80%, is 80 a host; each location has one spare.
    const hosts = branches(23).reduce((sum, { users }) => sum + Math.ceil(users / 80) + 1, 0);
    expect(await workbench.value("totalHosts")).toBe(hosts);
  });

  test("a design takes new, renamed and removed rows in all four tables, and grows", async () => {
    const hospital = exampleDesign();
    const { workbench, excel, sizing } = await built(hospital, "site-design");
    const [group, ...groups] = hospital.groups;
    const site = {
      ...hospital,
      locations: [...hospital.locations.slice(0, -1), ...branches(4)],
      groups: [
        { ...group, share: group.share / 2 },
        ...groups,
        { ...group, name: "Agency", share: group.share / 2 },
      ],
      hostModels: [...hospital.hostModels, { ...hospital.hostModels[0], name: "Spare model" }],
      infrastructure: hospital.infrastructure.slice(1),
    };
    const outcome = await excel.update(sizing, site);
    expect(outcome.warning).toBeUndefined();
    expect(outcome.sizing).toMatchObject({ saved: { site }, damage: [], changedFormulas: [] });
    expect(await workbench.value("totalHosts")).toEqual(expect.any(Number));
    await expectSheetsToSize(workbench, "site-design", site);
  });

  test("a failure in any round trip undoes the update, or comes after it and is told", async () => {
    const { workbench, excel } = await built();
    await workbench.enter("spareHosts", "=3-2");
    await workbench.enter(await cellIn(workbench, "location_name", 1), "'=old name");
    const [base, before] = [await excel.open(), await workbench.contents()];
    const site = withInputs(branchSite(21), { spareHosts: 4 });

    const trips = await tripsOfUpdate(workbench, excel);
    const failures = Array.from({ length: trips.toLastWrite }, (_, trip) => trip + 1).flatMap(
      (roundTrip) =>
        (roundTrip === trips.toLastWrite ? [0.5, 1] : [0.5]).map((after) => ({
          roundTrip,
          after,
        })),
    );
    for (const failure of failures) {
      await workbench.fail(failure);
      await expect(excel.update(base, site)).rejects.toThrow(/Nothing was changed\.$/);
      expect(await workbench.contents()).toEqual(before);
    }

    await workbench.fail({ roundTrip: trips.toLastWrite + 1, after: 0 });
    expect(await excel.update(base, site)).toMatchObject({
      applied: true,
      sizing: { saved: { site }, damage: [], changedFormulas: [], needsRows: false },
      warning: expect.stringMatching(/did not finish tidying up/),
    });
    await expectSheetsToSize(workbench, SMALLEST, site);
  });

  test("an update that a reload cuts short is rolled back at the next start", async () => {
    const { workbench, excel, sizing } = await built();
    const before = await workbench.contents();
    const site = branchSite(21);
    const { toFirstWrite, toLastWrite } = await tripsOfUpdate(workbench, excel);
    for (const roundTrip of [toFirstWrite + 2, toLastWrite]) {
      // The pane can do nothing more from there on.
      await workbench.fail({ roundTrip, after: 0, lasting: true });
      await expect(excel.update(sizing, site)).rejects.toThrow(/could not be undone/);
      await workbench.fail();
      expect(await workbench.contents()).not.toEqual(before);
      await workbench.reopenPane();
      expect(await excel.open()).toEqual({ ...sizing, wasRolledBack: true });
      expect(await workbench.contents()).toEqual(before);
    }
    await expectSheetsToSize(workbench, SMALLEST, exampleSite());
  });

  test("one Undo takes back a whole update, or with an older Excel none of it", async () => {
    const { workbench, excel } = await open({ apiLevel: "1.20" });
    const sizing = await excel.build(SMALLEST, exampleSite());
    const before = await workbench.contents();
    await excel.update(sizing, branchSite(27));
    const after = await workbench.contents();
    await workbench.undo();
    expect(await workbench.contents()).toEqual(before);
    expect(await excel.open()).toEqual(sizing);
    await expectSheetsToSize(workbench, SMALLEST, exampleSite());

    await workbench.set({ apiLevel: "1.14" });
    await workbench.reopenPane();
    await excel.update(sizing, branchSite(27));
    await workbench.undo();
    expect(await workbench.contents()).toEqual(after);
  });

  test("references and notes return to their rows after a deletion with the pane closed", async () => {
    const { workbench, excel } = await open({ apiLevel: "1.18" });
    await excel.build(SMALLEST, exampleSite());
    // Madrid is the third location, and has 1,800 users.
    const users = await cellIn(workbench, HOSTS_TABLE, 2, "B");
    await workbench.enter("Sheet1!A1", `=${users}`);
    await workbench.enter(await cellIn(workbench, HOSTS_TABLE, 2, "T"), "Ask Ana");
    await workbench.page.evaluate(
      () => void window.workbench.book.notes.add(window.workbench.range("vsimax"), "Measured"),
    );
    expect((await excel.open()).additions.map(({ text }) => text)).toEqual(["Ask Ana", "Measured"]);

    await workbench.deleteRows(await cellIn(workbench, "location_name", 2));
    await workbench.reopenPane();
    const base = await excel.open();
    expect(base.displaced).toHaveLength(2);
    expect((await excel.update(base, base.saved.site)).sizing.displaced).toEqual([]);
    expect(await workbench.value("Sheet1!A1")).toBe(1800);
    expect(await rowWith(workbench, "Hosts", "Ask Ana")).toBe("Madrid");
  });

  test("it says what stands in the way, and writes nothing", async () => {
    const { workbench, excel, sizing } = await built();
    const refusal = async (site, message) => {
      const before = await workbench.contents();
      await expect(excel.update(sizing, site)).rejects.toThrow(message);
      expect(await workbench.contents()).toEqual(before);
    };
    await workbench.set({ protectedSheets: ["Storage"] });
    await refusal(branchSite(25), /"Storage" is protected/);
    await workbench.set({ protectedSheets: ["Inputs"] });
    await refusal(branchSite(3), /"Inputs" is protected/);
    const second = await workbench.page.evaluate(
      () => window.workbench.range("location_name").rowIndex + 2,
    );
    await workbench.set({ protectedSheets: [], filteredRows: { Inputs: [second] } });
    await refusal(branchSite(3), /filter hides rows on the sheet "Inputs"/);
    await workbench.set({ filteredRows: {}, editingCell: true });
    await refusal(branchSite(3), /being edited/);
    await workbench.set({ editingCell: false });
    await workbench.deleteRows(await cellIn(workbench, HOSTS_TABLE, 1));
    await refusal(branchSite(12), /"Hosts" was deleted\. Undo that, or upgrade to a fresh copy/);

    await workbench.enter("sizerFormat", 99);
    await refusal(branchSite(3), /format version 99/);
    expect(await excel.open()).toEqual({
      kind: "refused",
      message: expect.stringMatching(/Update CTX Sizer/),
    });
  });

  test("a shipped template opens with its example and takes changes; a portable one is refused", async () => {
    const { workbench, excel } = await open();
    await workbench.openWorkbook(shipped("zone-planner"));
    const base = await excel.open();
    expect(base).toMatchObject({ template: "zone-planner", changedFormulas: [], addedSheets: [] });
    expect(base.saved.site.locations).toEqual(exampleSite().locations);

    const site = withInputs(base.saved.site, { release: "7.7" });
    await excel.update(base, site);
    await expectSheetsToSize(workbench, "zone-planner", site);

    await workbench.openWorkbook(shipped("outage-check-portable"));
    expect(await excel.open()).toEqual({
      kind: "refused",
      message: expect.stringMatching(/hand-over copy/),
    });
  });
});
