import { describeWith } from "../support/programs";
import { useWorkbench } from "../support/workbench";

const BLANKS = [null, 0, ""] as const;
const cell = (value) => [[value]];

describeWith("chromium")("the built functions under the real office.js", () => {
  const openWorkbench = useWorkbench();

  test("typing a call into the grid shows the published 44:55", async () => {
    const workbench = await openWorkbench();
    const { keyboard } = workbench.page;
    await workbench.page.locator("#grid").click({ position: { x: 90, y: 60 } });
    await keyboard.type('=CTX.BROKER_TIME_TO_LAUNCH(10000, 90, 48, "7.7")');
    await keyboard.press("Enter");
    await workbench.page.waitForFunction(
      () => !window.workbench.host.grid.workbook.isCellEditing(),
    );
    expect(await workbench.values("Sheet1")).toEqual([[44 * 60 + 55]]);
  });

  test("each form of a blank is an omission where optional, and refused where required", async () => {
    const workbench = await openWorkbench();
    const launchTime = (...args) => workbench.callFunction("BROKER_TIME_TO_LAUNCH", args);
    for (const blank of BLANKS) {
      // From 7.11, at the planning concurrency of 48, the published time at 90 ms is 13:10.
      const optional = await launchTime(cell(10_000), cell(90), cell(blank), cell(blank), null);
      expect(optional).toEqual({ value: [[13 * 60 + 10]] });

      const required = await launchTime(cell(10_000), cell(blank), null, null, null);
      expect(required).toEqual({ error: "#VALUE!", message: expect.stringContaining("rtt_ms") });

      const column = await launchTime(cell(10_000), [[90], [blank]], null, null, null);
      expect(column).toEqual({ value: [[790], [expect.objectContaining({ code: "#VALUE!" })]] });
    }
  });

  test("missing data is #N/A with its reason, and an error passes through", async () => {
    const workbench = await openWorkbench();
    const rate = (rtt) =>
      workbench.callFunction("BROKER_LAUNCH_RATE", [cell(rtt), null, null, null]);
    expect(await rate(300)).toEqual({ error: "#N/A", message: expect.stringContaining("250") });
    const divisionByZero = { type: "CustomFunctionError", code: "#DIV/0!" };
    expect(await rate(divisionByZero)).toMatchObject({ error: "#DIV/0!" });
  });

  test("a blank cell in the grid never gets an answer, and a range spills", async () => {
    const workbench = await openWorkbench();
    await workbench.enter("Sheet1!A1", [
      [90, '=CTX.BROKER_TIME_TO_LAUNCH(10000,A1:A3,,"7.15",D1)'],
      [250, ""],
    ]);
    for (const blank of BLANKS) {
      await workbench.set({ blank });
      expect(await workbench.values("Sheet1!B1:B3")).toEqual([[790], [1587], ["#VALUE!"]]);
    }
  });
});
