import { exampleDesign } from "../../../src/site/example-design";
import { useBrowserWizard, type Pane } from "../../support/pane";
import { describeWith } from "../../support/programs";
import { visualFaults } from "../../support/visual-faults";

const NARROWEST = { viewport: { width: 270, height: 700 } };

const unfold = (scope, title) => scope.locator("summary", { hasText: title }).first().click();
const card = (pane: Pane, name) => pane.frame.getByRole("group", { name, exact: true });

async function fill(scope, entries) {
  for (const [label, text] of Object.entries(entries)) {
    await scope.getByLabel(label, { exact: true }).fill(text);
  }
}

async function makeOffices(pane: Pane, parent, names) {
  for (const name of names) await pane.frame.getByRole("checkbox", { name }).check();
  await pane.field("Parent").selectOption(parent);
  await pane.click(`Set ${names.length} locations`);
}

describeWith("chromium")("the editors of a design", () => {
  const open = useBrowserWizard();

  test("the hospital can be entered from a bare list, in the narrowest pane", async () => {
    const pane = await open(NARROWEST);
    const { frame } = pane;
    const { locations } = exampleDesign();
    await pane.goTo("Locations");
    await pane.paste(
      locations.map(({ name, users, rttMs }) => `${name}\t${users}\t${rttMs}`).join("\n"),
    );

    await unfold(frame, "Offices and zones");
    await makeOffices(pane, "North DC", ["General Hospital", "Northern clinics"]);
    await makeOffices(pane, "South DC", [
      "Children's Hospital",
      "Southern clinics",
      "Billing office",
    ]);
    await unfold(frame, "Failover");
    await pane.field("North DC fails over to").selectOption("South DC");
    await pane.field("South DC fails over to").selectOption("North DC");
    await frame
      .getByRole("img", { name: /1 site, 1 satellite zone, 5 offices and 2 failover links/ })
      .waitFor();
    expect(await visualFaults(frame)).toEqual([]);

    await pane.goTo("Groups and hosts");
    const [staff, clinicians, radiologists] = [1, 2, 3].map((row) => card(pane, `Group ${row}`));
    await staff.getByLabel("Preset").selectOption("Task workers");
    await unfold(staff, "Details");
    await fill(staff, {
      "Name of group 1": "Office staff",
      "Share of users": "40",
      "Share that fails over": "50",
      "Profile per user": "10",
    });
    await pane.click("Add group: Pooled desktops");
    await frame.page().keyboard.type("Clinicians");
    await unfold(clinicians, "Details");
    await fill(clinicians, { "RAM per VM": "8" });
    await pane.click("Add group: Graphics");
    await frame.page().keyboard.type("Radiologists");
    await unfold(radiologists, "Details");
    await unfold(radiologists, "Counts by location");
    await fill(radiologists, {
      "GPU memory per VM": "8",
      "General Hospital": "100",
      "Children's Hospital": "20",
    });
    await unfold(staff, "Counts by location");
    await fill(staff, { "Billing office": "600" });
    await unfold(card(pane, "Host model 1"), "Details");
    await pane.field("Runs the servers").uncheck();
    await unfold(frame, "For every host");
    await pane.field("Antivirus").selectOption("agentless");
    const figuresOf = async (name) =>
      (await pane.table(name)).filter((cells) => cells.length > 1).map((cells) => cells.join(" "));
    expect(await figuresOf("Hosts at North DC")).toEqual(["Standard 47", "Graphics 8"]);
    expect(await figuresOf("Groups at North DC")).toEqual([
      "Office staff 1,956 140",
      "Clinicians 3,168 3,168",
      "Radiologists 120 120",
    ]);
    expect(await visualFaults(frame)).toEqual([]);

    await pane.goTo("Logon");
    await fill(frame, { "Share of users who log on in the window": "80", "Peak factor": "2" });
    await unfold(frame, "When logons start");
    for (const { name, logonStart } of locations) {
      if (logonStart) await fill(frame, { [name]: logonStart });
    }
    expect((await pane.table("Logon storm")).map(([, load]) => load)).toEqual(["16.1%", "17.6%"]);
    await pane.goTo("Controllers");
    await pane.field("Pooled desktops are reused in an outage").check();
    await unfold(frame, "Infrastructure servers");
    await unfold(card(pane, "Server 4"), "Details");
    await pane.field("One set per").selectOption("location");
    await pane.goTo("Storage");
    await fill(frame, { "Named users per concurrent user": "1.5" });

    await pane.goTo("Costs");
    await fill(frame.getByRole("main").locator("nav ~ div"), {
      Currency: "EUR",
      "Standard host": "28000",
      "Graphics host": "61000",
      StoreFront: "900",
      "Provisioning server": "1800",
      "SQL Server": "9000",
      Gateway: "15000",
      Director: "900",
      "Delivery Controller": "900",
      Storage: "400",
      "Citrix licences": "120",
      "Yearly support, as a share of the purchase": "10",
    });
    await frame.getByRole("button", { name: /open cost lines to 0$/ }).click();
    expect(await pane.answer()).toMatch(/The whole cost needs every price$/);
    await pane.sees(/Not priced: Licence server\./);
    await fill(frame, { "Licence server": "900" });
    expect(await pane.answer()).toBe("Purchase 3,875,520 · whole cost 11,213,280");
    expect(await visualFaults(frame)).toEqual([]);
  });

  test("ticks and names follow their rows, and a double click removes one", async () => {
    const pane = await open(NARROWEST);
    const { keyboard } = pane.frame.page();
    const names = () =>
      pane.frame.getByLabel(/^Location, row/).evaluateAll((all) => all.map(({ value }) => value));
    await pane.goTo("Locations");
    await pane.paste("North DC\t0\t1\nSouth DC\t0\t3\nLeeds\t90\t5\nYork\t80\t6\nHull\t70\t7");
    await unfold(pane.frame, "Offices and zones");
    await pane.frame.getByRole("checkbox", { name: "York" }).check();
    await pane.field("Parent").selectOption("South DC");
    await pane.click("Details of Leeds");
    await pane.button("Remove location").dblclick();
    await pane.cell(2, "Location").fill("North DC");
    expect(await pane.frame.getByText("Another location has this name").count()).toBe(0);
    await keyboard.type(" 2");
    await pane.click("Set 1 location");
    await pane.sees("Set 1 location to office of North DC 2.");
    expect(await pane.verdict(3)).toContain("North DC 2");

    await pane.cell(4, "Location").fill("Goole");
    await keyboard.press("Escape");
    for (let times = 0; times < 3; times++) await keyboard.press("ControlOrMeta+Z");
    expect(await names()).toEqual(["North DC", "South DC", "Leeds", "York", "Hull", ""]);

    await pane.cell(1, "Location").fill("Wakefield DC");
    await pane.frame.page().reload();
    expect(await pane.cell(1, "Location").inputValue()).toBe("Wakefield DC");
    await pane.goTo("Controllers");
    await unfold(pane.frame, "Infrastructure servers");
    await pane.button("Remove StoreFront").dblclick();
    await pane.sees("Infrastructure servers (5)");
  });

  test("forty clinics become offices by keyboard alone, and the diagram is saved", async () => {
    const pane = await open({ ...NARROWEST, colorScheme: "dark" });
    const { keyboard } = pane.frame.page();
    const clinics = Array.from({ length: 40 }, (_, n) => `Clinic ${n + 1}\t100\t${5 + n}`);
    await pane.goTo("Locations");
    await pane.paste(["North DC\t0\t1", "South DC\t0\t3", ...clinics].join("\n"));

    await pane.frame.locator("summary", { hasText: "Offices and zones" }).press("Enter");
    await pane.frame.getByRole("searchbox").waitFor();
    await keyboard.press("Tab");
    await keyboard.type("cl");
    for (const key of ["Tab", "Tab", "Tab", "S", "Tab", "Enter"]) await keyboard.press(key);
    await pane.sees("Set 40 locations to office of South DC.");
    const diagram = pane.frame.getByRole("img", { name: /40 offices/ });
    await diagram.getByText("40 offices").waitFor();
    expect(await visualFaults(pane.frame)).toEqual([]);

    const { name, bytes } = await pane.download("Save as image");
    expect([name, bytes.toString("latin1", 1, 4)]).toEqual(["diagram.png", "PNG"]);
  });
});
