import { Pane } from "../../support/pane";
import { describeWith } from "../../support/programs";
import { useWorkbench } from "../../support/workbench";

describeWith("chromium")("the Functions tab", () => {
  const open = useWorkbench();

  async function openTab() {
    const workbench = await open();
    const pane = new Pane(workbench.pane);
    await pane.tab("Functions");
    return { workbench, pane };
  }

  test("finds a function, draws it, and inserts its example without overwriting unasked", async () => {
    const { workbench, pane } = await openTab();
    await pane.field("Search functions").fill("time_to launch");
    const found = pane.frame.getByRole("list", { name: "Functions" }).getByRole("listitem");
    expect(await found.count()).toBe(1);
    await found.click();
    await pane.frame.getByRole("img", { name: "between 431 and 4,826 s" }).waitFor();

    await workbench.enter("Sheet1!B2", "Mine");
    await workbench.select("Sheet1!B2");
    await pane.click("Insert in cell");
    await pane.sees("Sheet1!B2 is not empty.");
    expect(await workbench.value("Sheet1!B2")).toBe("Mine");
    await pane.click("Replace");
    await pane.sees("Inserted in Sheet1!B2.");
    expect(await workbench.value("Sheet1!B2")).toBe(2695);
  });

  test("explains the selected cell, its error, or that it has no CTX formula", async () => {
    const { workbench, pane } = await openTab();
    await workbench.enter("Sheet1!A1", [
      [90, "=CTX.BROKER_RESPONSE_TIME(A1)*2", "=CTX.BROKER_LAUNCH_RATE(300)"],
    ]);
    async function explain(address) {
      await workbench.select(address);
      await pane.click("Explain this cell");
      await pane.sees(new RegExp(`^${address}`));
      return pane.read(pane.frame.getByRole("main"));
    }
    expect(await explain("Sheet1!B1")).toContain("Value 3.7 Unit s Basis measured");
    await workbench.enter("Sheet1!A1", 250);
    await pane.sees("The workbook has changed since Sheet1!B1 was explained.");
    expect(await pane.read(pane.frame.getByRole("main"))).not.toContain("Value 3.7");
    expect(await explain("Sheet1!B1")).toContain("Value 7.6 Unit s Basis measured");
    expect(await explain("Sheet1!C1")).toMatch(/#N\/A.*separate site/);
    await workbench.enter("Sheet1!A3", "=CTX.BROKER_RESPONSE_TIME({90;250})");
    expect(await explain("Sheet1!A4")).toContain(
      "row 2 of 2. Same as =CTX.BROKER_RESPONSE_TIME(250) Value 7.6 Unit s",
    );
    expect(await explain("Sheet1!A1")).toContain("Sheet1!A1 has no CTX formula.");
  });

  test("repairs a formula that Excel no longer recognises, and no text", async () => {
    const { workbench, pane } = await openTab();
    const stored = "_xldudf_CTX_BROKER_RESPONSE_TIME(90)";
    await workbench.enter("Sheet1!A1", [[`=${stored}`, `'=${stored}`]]);
    await pane.click("Repair formulas");
    await pane.sees("Entered 1 formula again.");
    expect(await workbench.values("Sheet1!A1:B1")).toEqual([[3.7, `=${stored}`]]);
  });
});
