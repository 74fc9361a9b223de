import path from "node:path";
import { MAX_BYTES } from "../../../src/import/common/limit";
import { readSavedWorkbook } from "../../../src/import/saved-site/workbook";
import { exampleDesign } from "../../../src/site/example-design";
import { exampleSite } from "../../../src/site/example-site";
import { writeSiteFile } from "../../../src/site/site-file";
import { cellAddress } from "../../../src/workbook/address";
import { readXlsx } from "../../../src/workbook/excelts/read-xlsx";
import { fillWorkbook } from "../../../sizing/fill-workbook";
import { planWorkbook } from "../../../workbook-templates/source/build/plan-workbook";
import { HOSPITAL_OPTIONS } from "../../support/hospital-options";
import { Pane, useBrowserWizard } from "../../support/pane";
import { describeWith, ROOT } from "../../support/programs";
import { useWorkbench } from "../../support/workbench";
import { partsOf } from "../../support/xlsx";

function readCopy(bytes) {
  const xlsx = readXlsx(bytes, MAX_BYTES);
  const { site, workbook } = readSavedWorkbook(xlsx);
  return {
    site,
    edition: workbook.edition,
    sheets: xlsx.sheets.map(({ name }) => name),
    value: (name: string) => workbook.values.get(name)[0][0],
    xml: Object.values(partsOf(bytes)).join(),
  };
}

describeWith("chromium")("the hand-over copy", () => {
  const open = useWorkbench();

  async function openFile(file: string | Uint8Array, conditions = {}) {
    const workbench = await open(conditions);
    await workbench.openWorkbook(file);
    // The pane starts once the workbook is calculated, which for a design can outlast a locator.
    await workbench.value("headline");
    const pane = new Pane(workbench.pane);
    const list = pane.frame.getByRole("list", { name: "Left out of the copy" });
    async function omissions() {
      await list.waitFor();
      return list.getByRole("listitem").allInnerTexts();
    }
    async function createWith(button: string) {
      const count = (await workbench.newWorkbooks()).length;
      await pane.click(button);
      await workbench.page.waitForFunction((n) => window.workbench.newWorkbooks.length > n, count);
      return readCopy((await workbench.newWorkbooks())[count]);
    }
    return { workbench, pane, omissions, createWith };
  }
  const zonePlanner = async () => (await fillWorkbook("zone-planner", exampleSite())).bytes;

  test("lists all that it will lack, then opens with the sheet's inputs and no CTX call", async () => {
    const { workbench, pane, omissions, createWith } = await openFile(await zonePlanner());
    const { sheet, row, column } = planWorkbook("zone-planner", exampleSite()).names.get(
      "all_load",
    );
    const changed = `${sheet}!${cellAddress(row, column)}`;
    await workbench.enter(changed, "=1+1");
    await workbench.enter("Zones!Z7", [["Ask about the WAN", "=B7*2"]]);
    await workbench.addComment("Summary!A1", "Agreed on Monday");
    await workbench.addSheet("Notes");
    await workbench.enter("Notes!A1", "Mine");
    await workbench.enter("location_users", [["Concurrent users"], [9000]]);
    await workbench.enter("location_notes", [["Notes"], ["Head office"]]);
    await workbench.enter("peakFactor", "=3/2");
    await pane.sees(`where a formula was changed in ${changed}.`);
    await pane.goTo("Logon storm");
    await pane.field("Logon window").fill("30");

    await pane.tab("Share");
    await pane.click("Create hand-over copy");
    expect(await omissions()).toEqual([
      "the changes in the wizard that you have not applied",
      "your own sheets: Notes",
      `your changes to the formulas in ${changed}`,
      'your note in Zones!Z7: "Ask about the WAN"',
      "your formula in Zones!AA7: =B7*2",
      expect.stringMatching(/^the formula behind the value in Inputs!B\d+: =3\/2$/),
      'the comment on Summary!A1: "Agreed on Monday"',
    ]);
    expect(await workbench.newWorkbooks()).toEqual([]);

    // What is added after the list was shown has not been agreed to.
    await workbench.enter("Zones!Z8", "And the VPN");
    await pane.click("Create it anyway");
    await pane.sees('your note in Zones!Z8: "And the VPN"');
    expect(await workbench.newWorkbooks()).toEqual([]);

    const { site, edition, xml } = await createWith("Create it anyway");
    await pane.sees(/The copy is open as a new workbook.*On a Mac it may be behind this window/);
    expect(edition).toBe("portable");
    expect(site.locations[0]).toMatchObject({ users: 9000, notes: "" });
    expect(site.inputs).toMatchObject({ logonWindow: 15, peakFactor: 1.5 });
    expect(xml).not.toMatch(/<f[^>]*>[^<]*CTX/);
  });

  test("is refused while a cell is wrong, and is a download where Excel opens none", async () => {
    const conditions = { refusesNewWorkbooks: true };
    const { workbench, pane } = await openFile(await zonePlanner(), conditions);
    await pane.tab("Share");
    await pane.choose("Values");
    await workbench.enter("location_users", [["Concurrent users"], ["many"]]);
    await pane.click("Create hand-over copy");
    await pane.sees('Correct the sheet first. Concurrent users of "Frankfurt": "many" is not');

    await workbench.enter("location_users", [["Concurrent users"], [20]]);
    const { name, bytes } = await pane.download("Create hand-over copy");
    const { value, xml } = readCopy(bytes);
    expect(name).toBe("zone-planner-values.xlsx");
    expect(value("totalUsers")).toBe(6520);
    expect(xml).not.toMatch(/<f[ >]/);
  });

  test("of a design has the options and their prices only when asked", async () => {
    const keptOptions = HOSPITAL_OPTIONS;
    const { bytes } = await fillWorkbook("site-design", exampleDesign(), { keptOptions });
    const { workbench, pane, omissions, createWith } = await openFile(bytes);
    await pane.tab("Share");

    const plain = await createWith("Create hand-over copy");
    expect(plain.site).toEqual(exampleDesign());
    expect(["totalHosts", "totalCost"].map(plain.value)).toEqual([111, 18_524_625]);
    expect(plain.sheets).not.toContain("Options");
    expect(plain.xml).not.toMatch(/More RAM|30500/);

    await workbench.enter("Order!Z20", "Ask for 10% off");
    await pane.frame.getByRole("checkbox", { name: "Include the options" }).check();
    await pane.click("Create hand-over copy");
    expect(await omissions()).toEqual(['your note in Order!Z20: "Ask for 10% off"']);
    const full = await createWith("Create it anyway");
    expect(full.sheets).toContain("Options");
    for (const cost of [18_539_475, 18_086_670]) expect(full.xml).toContain(`<v>${cost}</v>`);
  });

  test("of an older workbook says that its figures may differ", async () => {
    const older = path.join(ROOT, "tests/contract/fixtures/zone-planner-format-1.xlsx");
    const { pane, omissions, createWith } = await openFile(older);
    await pane.tab("Share");
    await pane.click("Create hand-over copy");
    expect(await omissions()).toEqual([
      expect.stringContaining("older rules, so figures may differ"),
      expect.stringContaining("anything else that you typed outside the input cells"),
    ]);
    expect((await createWith("Create it anyway")).value("totalUsers")).toBe(5720);
  });
});

describeWith("chromium")("the hand-over copy in a plain browser", () => {
  const open = useBrowserWizard();

  test("has notes only when ticked, never a file's name, and says so", async () => {
    const site = exampleSite();
    Object.assign(site.locations[0], { notes: "Slow to pay", importedFrom: "acme.csv" });
    const pane = await open();
    await pane.drop("site.json", writeSiteFile(site, "outage-check"));
    await pane.click("Apply");
    await pane.tab("Share");
    const privateInCopy = async () => {
      const { xml } = readCopy((await pane.download("Create hand-over copy")).bytes);
      return ["Slow to pay", "acme.csv"].filter((text) => xml.includes(text));
    };
    expect(await privateInCopy()).toEqual([]);
    await pane.sees("It leaves out the Notes column; the names of imported files.");
    await pane.frame.getByRole("checkbox", { name: "Include the Notes column" }).check();
    expect(await privateInCopy()).toEqual(["Slow to pay"]);
  });
});
