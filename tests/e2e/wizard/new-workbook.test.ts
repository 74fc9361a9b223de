import { readFileSync } from "node:fs";
import path from "node:path";
import { Pane, useBrowserWizard } from "../../support/pane";
import { describeWith, ROOT } from "../../support/programs";
import { visualFaults } from "../../support/visual-faults";
import { useWorkbench } from "../../support/workbench";

const released = (name) => path.join(ROOT, `tests/contract/fixtures/${name}-format-1.xlsx`);

describeWith("chromium")("a workbook that the pane cannot simply update", () => {
  const open = useWorkbench();

  test("an older one upgrades with the pane's changes, and stays as it is", async () => {
    const workbench = await open();
    const pane = new Pane(workbench.pane);
    await workbench.openWorkbook(released("workbook"));
    await pane.sees("The rules have changed since this workbook was built.");
    await workbench.addSheet("Notes");
    await workbench.enter("Notes!A1", "Mine");

    await pane.goTo("Controllers");
    await pane.field("Pooled desktops are reused in an outage").check();
    await pane.field("Failover time").fill("75");
    expect(await pane.button("Apply").count()).toBe(0);

    const [before, users] = [await workbench.contents(), await workbench.value("totalUsers")];
    // The pane gets no event for a comment.
    await workbench.addComment("failoverTime", "From the network team");
    await pane.click("Upgrade");
    await pane.sees("Your own sheets: Notes");
    await pane.sees(/^The comment on .*From the network team/);
    await pane.read(pane.frame.getByRole("region", { name: "Live answer" }));
    expect(await visualFaults(pane.frame)).toEqual([]);
    await pane.click("Create new workbook");
    await pane.sees("The new workbook is open.");
    expect(await workbench.contents()).toEqual(before);

    await workbench.openWorkbook((await workbench.newWorkbooks())[0]);
    await pane.sees("Defaults still in use");
    expect(await pane.button("Upgrade").count()).toBe(0);
    const names = ["failoverTime", "reuseInOutage", "totalUsers"];
    expect(await Promise.all(names.map(workbench.value))).toEqual([75, "yes", users]);
  });

  test("untidy cells are offered clean, damage a fresh copy, and another question a new one", async () => {
    const workbench = await open();
    const pane = new Pane(workbench.pane);
    await pane.choose("Zone planner");
    await pane.click("Load example");
    await pane.build();

    await workbench.paste("logonWindow", "0.5 h");
    await pane.sees('"0.5 h" as 30 (Logon window)');
    expect(await pane.frame.getByText(/is built|up to date/).count()).toBe(0);
    await pane.click("Write the clean values");
    await pane.sees("The workbook is up to date.");
    expect(await workbench.value("logonWindow")).toBe(30);

    const row = (await workbench.values("Zones")).findIndex(([name]) => name === "Madrid") + 1;
    await workbench.deleteRows(`Zones!A${row}`);
    await pane.click("Upgrade to a fresh copy");
    await pane.click("Create new workbook");
    await pane.sees("The new workbook is open.");
    await workbench.openWorkbook((await workbench.newWorkbooks())[0]);
    expect(await workbench.value("totalUsers")).toBe(14_500);

    await pane.goTo("Question");
    await pane.click("Ask another in a new workbook");
    await pane.choose("Hosts and storage");
    await pane.sees("Hosts and storage does not use: RTT to database; Primary; Logon window.");
    await pane.click("Create new workbook");
    await pane.sees("The new workbook is open.");
    await workbench.openWorkbook((await workbench.newWorkbooks()).at(-1));
    expect(await workbench.value("totalHosts")).toBe(128);
  });
});

describeWith("chromium")("an older workbook in a plain browser", () => {
  const open = useBrowserWizard();

  test("keeps its template, and shows the figures that today's rules change", async () => {
    const pane = await open({ viewport: { width: 270, height: 378 } });
    await pane.drop("old.xlsx", readFileSync(released("outage-check")));
    await pane.click("Apply");
    await pane.sees("The rules have changed since that workbook was built.");
    const changes = await pane.table("Figures that change");
    expect(changes.map(([, , verdict]) => verdict)).toContain("No pooled desktops");
    expect(await visualFaults(pane.frame)).toEqual([]);
    expect((await pane.download("Download new workbook")).name).toMatch(/outage-check\.xlsx$/);
    await pane.click("Back to the inputs");
    expect(await pane.frame.getByRole("radio", { name: /^Outage check/ }).isChecked()).toBe(true);
  });
});
