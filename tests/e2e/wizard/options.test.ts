import { writeFileSync } from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { exampleDesign } from "../../../src/site/example-design";
import { newSite } from "../../../src/site/site";
import { fillWorkbook } from "../../../sizing/fill-workbook";
import { builtCtxSizer } from "../../support/built-command";
import { HOSPITAL_OPTIONS } from "../../support/hospital-options";
import { Pane, useBrowserWizard } from "../../support/pane";
import { describeWith } from "../../support/programs";
import { scratchFolders } from "../../support/scratch";
import { branches } from "../../support/sites";
import { visualFaults } from "../../support/visual-faults";
import { useWorkbench, type Workbench } from "../../support/workbench";

const scratch = scratchFolders();

async function loadHospital(pane: Pane) {
  await pane.goTo("Locations");
  await pane.click("Load example");
}

/** The section is busy until the Options sheet is written. */
const written = (pane: Pane) => pane.read(pane.frame.getByRole("main"));

async function keep(pane: Pane, name) {
  await pane.goTo("Review");
  const fold = pane.frame.locator("summary", { hasText: /^Options/ });
  if (!/\(\d\)/.test(await fold.innerText())) await fold.click();
  await pane.field("Name of the option").fill(name);
  await pane.field("Name of the option").press("Enter");
  await pane.sees(`Kept as ${name}.`);
  await written(pane);
}

async function setRoleOfSouth(pane: Pane, role) {
  await pane.goTo("Locations");
  await pane.click("Details of South DC");
  await pane.row(2).getByLabel("Role", { exact: true }).selectOption(role);
}

async function setStandardHost(pane: Pane, ramGb, price) {
  await pane.goTo("Groups and hosts");
  const card = pane.frame.getByRole("group", { name: "Host model 1" });
  await card.locator("summary").click();
  await card.getByLabel("RAM", { exact: true }).fill(ramGb);
  await pane.goTo("Costs");
  await pane.field("Standard host").fill(price);
}

describeWith("chromium")("in a browser", () => {
  const open = useBrowserWizard();

  test("the hospital's options show beside it, and go into the download", async () => {
    const pane = await open({ viewport: { width: 270, height: 700 } });
    await loadHospital(pane);
    await keep(pane, "First");
    await setRoleOfSouth(pane, "separate site");
    await keep(pane, "Two sites");
    await pane.click("Restore First");
    await setStandardHost(pane, "1024", "30500");
    await keep(pane, "More RAM");
    await pane.click("Restore First");

    await pane.click("Rename First");
    await pane.field("New name for First").fill("two sites");
    await pane.click("Rename");
    await pane.sees('The name "two sites" is taken.');
    await pane.field("New name for First").fill("Hospital");
    await pane.click("Rename");
    await pane.click("Remove Two sites");
    await pane.click("Undo");
    await pane.sees("Undone: Removed Two sites.");

    await pane.frame.page().reload();
    expect(await pane.table("Cost of each design")).toEqual([
      ["Hospital (current)", "18,524,625", "437,955 more"],
      ["Two sites", "18,539,475", "452,805 more"],
      ["More RAM", "18,086,670", "Cheapest"],
    ]);
    expect(await visualFaults(pane.frame)).toEqual([]);

    const file = path.join(scratch(), "download.xlsx");
    writeFileSync(file, (await pane.download("Download")).bytes);
    const { designs } = JSON.parse(builtCtxSizer(["compare", file, "--json"]).stdout);
    expect(designs.map(({ name }) => name)).toEqual(["Hospital", "Two sites", "More RAM"]);
  });

  test("the manufacturer is tried with DaaS and in the cloud, which ask for their prices", async () => {
    const pane = await open({ viewport: { width: 270, height: 700 }, colorScheme: "dark" });
    const askedBy = async (name) => {
      const form = pane.frame.getByRole("form", { name: `Prices for ${name}` });
      await pane.read(form);
      return form.locator("label").allInnerTexts();
    };
    await loadHospital(pane);
    await pane.click("Load the manufacturer");
    await pane.goTo("Review");
    await pane.frame.locator("summary", { hasText: /^Options/ }).click();
    await pane.button("Try with DaaS").dblclick();
    expect(await askedBy("With DaaS")).toEqual(["Citrix licences"]);
    await pane.field("Citrix licences").fill("120");
    await pane.goTo("Logon");
    await pane.goTo("Review");
    await pane.read(pane.frame.getByRole("form", { name: "Prices for With DaaS" }));
    await pane.click("Save prices");
    expect((await pane.table("Cost of each design")).map(([, cost]) => cost)).toEqual([
      "16,591,869",
      "16,412,096",
    ]);

    await pane.click("Try in the cloud");
    expect(await askedBy("In the cloud")).toEqual([
      "Cloud VMs of Engineers",
      "Hours a month in the cloud",
    ]);
    await pane.sees(/Cloud prices are your own/);
    expect(await visualFaults(pane.frame)).toEqual([]);
  });

  test("a price that is not saved stays out of another draft with the same option", async () => {
    const pane = await open();
    async function tryDaas() {
      await loadHospital(pane);
      await pane.goTo("Review");
      await pane.frame.locator("summary", { hasText: /^Options/ }).click();
      await pane.click("Try with DaaS");
    }
    async function switchDraft(button) {
      await pane.goTo("Question");
      await pane.frame.getByText(/^Other drafts/).click();
      await pane.click(button);
    }
    await tryDaas();
    await pane.click("Later");
    await switchDraft("Start another");
    await pane.sees("Other drafts (1)");
    await tryDaas();
    await pane.field("Citrix licences").fill("99");

    await switchDraft("Open Example Health");
    await pane.sees("Draft restored.");
    await pane.goTo("Review");
    await pane.sees("With DaaS has no price for: Citrix licences.");
    expect(await pane.field("Citrix licences").count()).toBe(0);
  });

  test("a form follows its option, Restore asks, and the next customer gets none", async () => {
    const pane = await open({ viewport: { width: 270, height: 700 } });
    await loadHospital(pane);
    await keep(pane, "First");
    await setRoleOfSouth(pane, "separate site");
    await keep(pane, "Two sites");
    await pane.click("Rename Two sites");
    await pane.field("New name for Two sites").fill("Apart");
    await pane.button("Remove First").dblclick();
    await pane.click("Rename");
    await pane.sees("Renamed Two sites to Apart.");

    await setRoleOfSouth(pane, "zone");
    await pane.goTo("Review");
    await pane.click("Restore Apart");
    expect(await visualFaults(pane.frame)).toEqual([]);
    await pane.click("Keep it and restore");
    await pane.sees("Kept the design as Option 2, and restored Apart.");

    await pane.goTo("Locations");
    await pane.click("Clear example");
    await pane.paste("Oslo\t900\t1");
    await pane.sees("Pasted 1 location");
    const parts = Object.values(unzipSync((await pane.download("Download")).bytes));
    const text = parts.map((part) => strFromU8(part)).join();
    // The example's location names are no proof: every workbook checks for them.
    expect([/Oslo/.test(text), /Apart|name="Options"/.test(text)]).toEqual([true, false]);
  });

  test("a fifth is refused but can replace one, and a design that fails is not ranked", async () => {
    const pane = await open({ viewport: { width: 270, height: 700 } });
    const setPeak = async (factor) => {
      await pane.goTo("Logon");
      await pane.field("Peak factor").fill(factor);
    };
    await loadHospital(pane);
    for (const [name, factor] of Object.entries({ A: "2", B: "1.9", C: "1.8", D: "1.7" })) {
      await setPeak(factor);
      await keep(pane, name);
    }
    await setStandardHost(pane, "1024", "30500");
    await setPeak("4");
    await pane.goTo("Review");
    await pane.click("Keep as option");
    await pane.sees("Up to 4 options can be kept.");

    await pane.field("Name of the option").fill("d");
    await pane.click("Replace option");
    await pane.sees("Replaced D.");
    expect(await pane.table("Cost of each design")).toEqual([
      ...["A", "B", "C"].map((name) => [name, "18,524,625", "Cheapest"]),
      ["D (current)", "18,086,670", "Fails"],
    ]);
    expect(await visualFaults(pane.frame)).toEqual([]);
  });
});

describeWith("chromium")("in Excel", () => {
  const open = useWorkbench();
  const HOSPITAL_COSTS = {
    "Current design": 18_524_625,
    "Two sites": 18_539_475,
    "More RAM": 18_086_670,
  };

  /** The Figures table of the sheet. */
  async function costsOn(workbench: Workbench, sheet = "Options") {
    const rows = await workbench.values(sheet);
    const header = rows.findIndex(([first]) => first === "Design");
    const end = rows.findIndex(([, hosts], row) => row > header && typeof hosts !== "number");
    const cost = rows[header].findIndex((title) => /^Cost over/.test(String(title)));
    return Object.fromEntries(rows.slice(header + 1, end).map((row) => [row[0], row[cost]]));
  }

  /** Written elsewhere, so that the pane knows the options only from the workbook. */
  async function openWithOptions(template, site) {
    const { bytes } = await fillWorkbook(template, site, { keptOptions: HOSPITAL_OPTIONS });
    const workbench = await open({ apiLevel: "1.20" }, undefined, { file: bytes });
    const pane = new Pane(workbench.pane);
    await pane.sees("Options (2)");
    return { workbench, pane };
  }
  const openSmallWorkbook = () => openWithOptions("hosts-and-storage", newSite(branches(2)));

  test("options kept before and after Build are in the workbook, which Apply renews", async () => {
    const workbench = await open();
    const pane = new Pane(workbench.pane);
    await loadHospital(pane);
    await setRoleOfSouth(pane, "separate site");
    await keep(pane, "Two sites");
    await setRoleOfSouth(pane, "zone");
    await pane.build();
    await pane.read(pane.frame.getByRole("region", { name: "Comparison" }));
    await setStandardHost(pane, "1024", "30500");
    await keep(pane, "More RAM");
    expect(await costsOn(workbench)).toEqual(HOSPITAL_COSTS);
    expect((await workbench.sheetNames()).filter((name) => /Options/.test(name))).toEqual([
      "Options",
    ]);
    expect((await workbench.values("Options")).flat()).toContainEqual(
      expect.stringMatching(/^Snapshot of \d+ \w+ 20\d\d\./),
    );

    await workbench.reopenPane();
    await pane.click("Restore Two sites");
    await pane.apply();
    await pane.frame.getByRole("progressbar").waitFor({ state: "detached" });
    expect(await costsOn(workbench)).toEqual({
      "Two sites (current)": 18_539_475,
      "More RAM": 18_086_670,
    });
    expect(await workbench.value("totalCost")).toBeCloseTo(18_539_475);
  });

  test("Clear takes the options off the sheet with the next Apply", async () => {
    const { workbench, pane } = await openSmallWorkbook();
    await pane.goTo("Locations");
    await pane.click("Clear everything");
    await pane.paste("Oslo\t900\nBergen\t300");
    await pane.sees("Pasted 2 locations");
    await pane.apply();
    await pane.frame.getByRole("progressbar").waitFor({ state: "detached" });
    expect(await workbench.sheetNames()).not.toContain("Options");
  });

  test("neither Apply nor keeping an option clears Excel's undo history", async () => {
    const { workbench, pane } = await openSmallWorkbook();
    const before = await workbench.contents();
    await pane.goTo("Hosts");
    await pane.field("Spare hosts per location").fill("3");
    await pane.apply();
    await pane.frame.getByRole("progressbar").waitFor({ state: "detached" });
    const applied = await workbench.contents();
    await keep(pane, "Spares");
    expect(await workbench.contents()).not.toEqual(applied);

    await workbench.undo();
    expect(await workbench.contents()).toEqual(applied);
    await workbench.undo();
    expect(await workbench.contents()).toEqual(before);
  });

  test("a renamed sheet is renewed in place, and goes with the last option", async () => {
    const { workbench, pane } = await openSmallWorkbook();
    await workbench.renameSheet("Options", "Variants");
    const sheets = await workbench.sheetNames();
    await pane.click("Rename Two sites");
    await pane.field("New name for Two sites").fill("=1+1");
    await pane.click("Rename");
    await pane.sees("Renamed Two sites to =1+1.");
    await written(pane);
    expect(await workbench.sheetNames()).toEqual(sheets);
    expect((await workbench.charts()).filter(({ sheet }) => sheet === "Variants")).toHaveLength(1);
    expect(await costsOn(workbench, "Variants")).toMatchObject({ "=1+1": 18_539_475 });

    for (const name of ["=1+1", "More RAM"]) {
      await pane.click(`Remove ${name}`);
      await pane.sees(`Removed ${name}.`);
      await written(pane);
    }
    expect(await workbench.sheetNames()).toEqual(sheets.filter((name) => name !== "Variants"));
  });

  test("no option is lost wherever Excel fails while the sheet is replaced", async () => {
    const { workbench, pane } = await openSmallWorkbook();
    const sheets = await workbench.sheetNames();
    const outcome = pane.frame.getByText(/is renewed|Excel could not finish/);
    async function renew() {
      await pane.click("Renew now");
      await outcome.waitFor();
    }
    const roundTrips = await workbench.roundTripsOf(renew);
    for (let roundTrip = 1; roundTrip <= roundTrips.length; roundTrip++) {
      await workbench.fail({ roundTrip, after: 0.5 });
      await renew();
      await workbench.fail();
      expect(await workbench.sheetNames()).toEqual(sheets);
      const stored = (await workbench.values("sizerOptions")).map(([name]) => name);
      expect([...new Set(stored)]).toEqual(["Two sites", "More RAM"]);
    }
  });

  test("a discarded draft and an upgrade lose no option", async () => {
    const { workbench, pane } = await openWithOptions("site-design", exampleDesign());
    await pane.click("Restore More RAM");
    await pane.click("Restore anyway");
    await workbench.reopenPane();
    await pane.click("Discard");
    await pane.goTo("Review");
    await pane.sees("Options (2)");

    const order = await workbench.values("Order");
    const row = order.findIndex((cells) => cells.includes("StoreFront")) + 1;
    await workbench.deleteRows(`Order!A${row}`);
    await pane.click("Upgrade to a fresh copy");
    await pane.click("Create new workbook");
    await pane.sees("The new workbook is open.");
    await workbench.openWorkbook((await workbench.newWorkbooks())[0]);
    await pane.sees("Options (2)");
    expect(await costsOn(workbench)).toEqual(HOSPITAL_COSTS);
  });
});
