import path from "node:path";
import { Pane } from "../../support/pane";
import { describeWith, ROOT } from "../../support/programs";
import { useWorkbench } from "../../support/workbench";

describeWith("chromium")("the hand-over copy", () => {
  const open = useWorkbench();

  async function openTemplate(conditions) {
    const workbench = await open(conditions);
    await workbench.openWorkbook(path.join(ROOT, "workbook-templates/zone-planner.xlsx"));
    return { workbench, pane: new Pane(workbench.pane) };
  }

  test("warns of what it will lack, then opens with the sheet's inputs and no CTX call", async () => {
    const { workbench, pane } = await openTemplate();
    const formulas = await workbench.formulas("Zones!A1:H30");
    const row = formulas.findLastIndex((cells) => String(cells[1]).startsWith("="));
    const changed = `Zones!B${row + 1}`;
    await workbench.enter(changed, "=1+1");
    await workbench.addSheet("Notes");
    await workbench.enter("Notes!A1", "Mine");
    await workbench.enter("location_users", 9000);
    await pane.sees(
      `The preview here may differ from the sheet, where a formula was changed in ${changed}.`,
    );
    await pane.goTo("Logon storm");
    await pane.field("Logon window").fill("30");

    await pane.tab("Share");
    await pane.click("Create hand-over copy");
    const warning = await pane.read(pane.frame.getByRole("alert"));
    for (const lacking of [changed, "Notes", "not applied"]) expect(warning).toContain(lacking);
    expect(await workbench.newWorkbooks()).toEqual([]);

    await pane.click("Create it anyway");
    await pane.sees("The copy is open as a new workbook.");
    await workbench.openWorkbook((await workbench.newWorkbooks())[0]);
    expect(await workbench.value("sizerEdition")).toBe("portable");
    expect(await workbench.value("location_users")).toBe(9000);
    expect(await workbench.value("logonWindow")).toBe(15);
    expect((await workbench.formulas("Zones")).join()).not.toMatch(/CTX\.\w+\(/);
  });

  test("is refused while a cell is wrong, and is a download where Excel opens none", async () => {
    const { workbench, pane } = await openTemplate({ refusesNewWorkbooks: true });
    await pane.tab("Share");
    await pane.choose("Values");
    await workbench.enter("logonWindow", "soon");
    await pane.click("Create hand-over copy");
    await pane.sees('Correct the sheet first. Logon window: "soon" is not a number.');

    await workbench.enter("logonWindow", 20);
    const { name, bytes } = await pane.download("Create hand-over copy");
    expect(name).toBe("zone-planner-values.xlsx");
    await workbench.openWorkbook(bytes);
    expect(await workbench.value("logonWindow")).toBe(20);
    expect(await workbench.formulas("Zones")).toEqual(await workbench.values("Zones"));
  });
});
