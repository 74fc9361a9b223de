import { EXAMPLE_LIST, Pane, useBrowserWizard } from "../../support/pane";
import { describeWith } from "../../support/programs";
import { visualFaults } from "../../support/visual-faults";
import { useWorkbench } from "../../support/workbench";

/** Name, users, RTT, parent and start. */
const HOSPITAL = [
  ["North DC", 0, 1],
  ["South DC", 0, 3],
  ["General Hospital", 2100, 2, "North DC", "7:00"],
  ["Northern clinics", 1000, 14, "North DC", "8am"],
  ["Children's Hospital", 1420, 4, "South DC", "7:00"],
  ["Southern clinics", 880, 22, "South DC", "7.10"],
  ["Billing office", 600, 9, "South DC", "8:30"],
];

describeWith("chromium")("Site design in the wizard", () => {
  const open = useBrowserWizard();
  const narrow = { viewport: { width: 270, height: 378 } };

  test("the hospital, entered by hand at 270 px, gives the worked example", async () => {
    const pane = await open(narrow);
    const { keyboard } = pane.frame.page();
    const card = (name) => pane.frame.getByRole("group", { name, exact: true });
    async function enter(within, entries) {
      for (const [label, entry] of Object.entries(entries)) {
        const control = within.getByLabel(label, { exact: true });
        const isList = await control.evaluate((element) => element.tagName === "SELECT");
        await (isList ? control.selectOption(entry) : control.fill(String(entry)));
      }
    }
    async function enterDetails(name, entries) {
      await card(name).getByText("Details").click();
      await enter(card(name), entries);
    }

    await pane.goTo("Locations");
    await pane.cell(1, "Location").focus();
    for (const [name, users, rtt] of HOSPITAL) {
      for (const [text, key] of [
        [name, "Tab"],
        [users, "Tab"],
        [rtt, "Enter"],
      ]) {
        await keyboard.type(String(text));
        await keyboard.press(key);
      }
    }
    for (const [row, [name, , , parent, start]] of HOSPITAL.entries()) {
      await pane.click(`Details of ${name}`);
      const office = { Role: "office", Parent: parent, "Logons start": start };
      await enter(pane.row(row + 1), parent ? office : { "Fails over to": HOSPITAL[1 - row][0] });
    }

    await pane.click("Next");
    await enter(card("Group 1"), { Preset: "Task workers", "Name of group 1": "Office staff" });
    await enterDetails("Group 1", { "Share that fails over": 50, "Profile per user": 10 });
    await pane.click("Add group: Pooled desktops");
    await keyboard.type("Clinicians");
    await enterDetails("Group 2", { "RAM per VM": 8 });
    await pane.click("Add group: Graphics");
    await keyboard.type("Radiologists");
    await enterDetails("Group 3", { "GPU memory per VM": 8 });
    await card("Host model 1").getByText("Details").click();
    await card("Host model 1").getByLabel("Runs the servers").uncheck();
    await pane.frame.getByText("For every host").click();
    await enter(pane.frame, { Antivirus: "agentless" });
    await card("Group 1").getByLabel("Share of users").focus();
    await pane.paste("40%\n60%\n0%");
    await pane.sees(/^Changed: Office staff/);
    await card("Group 1")
      .getByText(/^Counts by location/)
      .click();
    await enter(card("Group 1"), { "Billing office": 600 });
    await card("Group 3")
      .getByText(/^Counts by location/)
      .click();
    await enter(card("Group 3"), { "General Hospital": 100, "Children's Hospital": 20 });
    expect(await pane.answer()).toMatch(/^Outage: No pooled desktops .*111 hosts · 6,867 VDAs/);

    await pane.click("Next");
    await enter(pane.frame, { "Share of users who log on in the window": 80, "Peak factor": 2 });
    expect(await pane.table("Logon storm")).toEqual([
      ["North DC", "16.1%", "Fits"],
      ["South DC", "17.6%", "Fits"],
    ]);
    await pane.click("Next");
    await pane.frame
      .getByRole("button", { name: /^Use for .*outage/ })
      .first()
      .click();
    expect(await pane.field("Pooled desktops are reused in an outage").isChecked()).toBe(true);
    expect(await pane.answer()).toBe("Likely holds: 2 6 controllers");
  });

  test("a bare list gets its primary and sees no more than it needs, until it asks", async () => {
    const pane = await open(narrow);
    const { keyboard } = pane.frame.page();
    await pane.sees(/paste a list/);
    await pane.paste("Site\tUsers\tRTT\nLeeds\t300\t15\nYork\t200\t22");
    await pane.click("Apply");
    await pane.sees(/“Data centre” was added as the primary/);
    for (const step of (await pane.steps().all()).slice(1)) {
      await step.click();
      await pane.frame.getByRole("region", { name: "Live answer" }).waitFor();
      expect(await pane.read(pane.frame.getByRole("main"))).not.toMatch(/growth|owned|DaaS|cloud/i);
    }

    await pane.goTo("Costs");
    const hypervisor = pane.frame.getByRole("group", { name: "Price of Hypervisor" });
    await pane.field("Hypervisor").focus();
    // "1 0" is no number, and the box has to outlast the time without an answer.
    await keyboard.type("1 000");
    // 3 hosts for the servers and 4 for each branch, of 48 cores.
    expect(await pane.read(hypervisor)).toContain("528 cores: 2,640,000 over 5 years.");
    await pane.paste("Standard host\t28,000\nRDS licence\t130");
    await pane.sees("Pasted 2 prices.");
    await pane.click("Set 2 open cost lines to 0");
    await pane.sees(/Not included: Windows Server and Power and cooling/);

    await pane.click("Add cost line: New cost");
    await keyboard.type("Migration\n");
    await pane.field("Paid").selectOption("once");
    await pane.field("Migration").fill("50000");
    // 11 × 28,000 + 2,640,000 + 500 × 130 + 50,000.
    expect(await pane.answer()).toMatch(/^Priced so far 3,063,000/);
    expect(await visualFaults(pane.frame)).toEqual([]);

    await pane.goTo("Logon");
    await pane.frame.getByText("More settings").click();
    await pane.field("Yearly growth").fill("8");
    await pane.field("Logon window").fill("2");
    await pane.frame
      .getByRole("button", { name: /^Use for Leeds, logons/ })
      .first()
      .click();
    await pane.goTo("Locations");
    await pane.click("Details of Leeds");
    await pane.click("Remove the minimum");
    expect(await pane.verdict(2)).toMatch(/^Slow logons/);
  });

  test("every step is accessible, and a failed check leads to its cell", async () => {
    const pane = await open(narrow);
    const found = {};
    const check = async (state) => {
      await pane.frame.getByRole("progressbar").first().waitFor({ state: "detached" });
      await pane.answer();
      found[state] = await visualFaults(pane.frame);
    };
    await pane.click("Load example");
    for (const step of (await pane.steps().all()).slice(1)) {
      await step.click();
      await pane.frame.getByRole("region", { name: "Live answer" }).waitFor();
      await check(await pane.title());
    }

    await pane.goTo("Locations");
    await pane.click("Details of South DC");
    await pane.field("Role").selectOption("office");
    expect(await pane.answer()).toMatch(/^\d failed checks? Show$/);
    await check("a failed check");
    await pane.click("Show");
    await pane.button("Correct it").first().click();
    expect(await pane.title()).toBe("Locations");
    expect(await pane.frame.locator(":focus").getAttribute("id")).toMatch(
      /^locations-\d-(parent|failoverTo)$/,
    );
    expect(await pane.cell(3, "Concurrent users").inputValue()).toBe("2100");

    expect(Object.keys(found)).toHaveLength(9);
    expect(Object.entries(found).filter(([, faults]) => faults.length > 0)).toEqual([]);
  });
});

describeWith("chromium")("Site design in Excel", () => {
  const open = useWorkbench();

  test("a bare list goes from one paste to a built design, which takes a new group", async () => {
    const workbench = await open();
    const pane = new Pane(workbench.pane);
    await pane.click("Next");
    await pane.click("Next");
    await pane.paste(EXAMPLE_LIST);
    await pane.build();
    const totals = () => Promise.all(["totalControllers", "totalHosts"].map(workbench.value));
    expect(await totals()).toEqual([13, 136]);

    await pane.goTo("Groups and hosts");
    await pane.click("Add group: Task workers");
    await pane.field("Share of users").first().focus();
    await pane.paste("50\n50");
    await pane.sees(/^Changed: /);
    const [, hosts] = /(\d+) hosts/.exec(await pane.answer());
    await pane.apply();
    expect(await totals()).toEqual([13, Number(hosts)]);
    expect(Number(hosts)).not.toBe(136);
  });
});
