import { Pane } from "../../support/pane";
import { describeWith } from "../../support/programs";
import { useWorkbench } from "../../support/workbench";

describeWith("chromium")("a first visit to the workbench", () => {
  const open = useWorkbench();
  const visit = () => open({}, undefined, { isBlank: false });

  test("a newcomer sees five functions, builds the hospital, reloads and still has it", async () => {
    const workbench = await visit();
    const answers = async () =>
      (await workbench.values("Functions!F7:G23")).filter((_, row) => row % 4 === 0);
    // 10,000 users in 15 minutes lies between the published 790 s at 90 ms and 1,587 s at 250 ms.
    const maxRtt = 90 + (160 * (900 - 790)) / (1587 - 790);
    expect(await answers()).toEqual([
      [44 * 60 + 55, "measured"],
      [expect.closeTo(maxRtt), "interpolated"],
      [expect.closeTo(104.88), "measured"],
      [4, "measured"],
      [20_520, "measured"],
    ]);

    const pane = new Pane(workbench.pane);
    await pane.click("Load example");
    await pane.build();
    const totals = () =>
      Promise.all(["totalHosts", "totalPurchase", "totalCost"].map(workbench.value));
    expect(await totals()).toEqual([111, 3_875_520, 18_524_625]);
    const built = await workbench.describe();

    await workbench.reload();
    expect(await workbench.describe()).toEqual(built);
    await workbench.select("all_hosts");
    await workbench.page.getByRole("img", { name: "Hosts by group" }).waitFor();
    const reloaded = new Pane(workbench.pane);
    await reloaded.goTo("Locations");
    expect(await reloaded.cell(3, "Concurrent users").inputValue()).toBe("2100");
    await reloaded.cell(3, "Concurrent users").fill("3100");
    await reloaded.apply();
    expect(await workbench.value("totalUsers")).toBe(7000);
  });

  test("a read waits for the first calculation when the pane loads before the grid is drawn", async () => {
    // Univer draws the grid on a timer of 300 ms.
    const drawLate = () => {
      if (window !== top) return;
      const schedule = window.setTimeout;
      Object.assign(window, {
        setTimeout: (action, ms, ...rest) => schedule(action, ms === 300 ? 5000 : ms, ...rest),
      });
    };
    const workbench = await open({}, (page) => page.addInitScript(drawLate), { isBlank: false });
    expect(await workbench.value("Functions!F7")).toBe(44 * 60 + 55);
  });

  test("F6 reaches every part, an error gives its reason, and a long number is rounded", async () => {
    const workbench = await visit();
    const { page } = workbench;
    const { keyboard } = page;
    await workbench.pane.getByRole("tab", { name: "Wizard" }).waitFor();
    await workbench.select("Functions!C7");
    await keyboard.press("F6");
    expect(await workbench.pane.locator(":focus").innerText()).toMatch(/^Wizard/);
    await keyboard.press("F6");
    expect(await page.locator(":focus").innerText()).toBe("New workbook");
    await keyboard.press("Shift+F6");
    expect(await page.evaluate(() => document.activeElement.id)).toBe("pane");
    await keyboard.press("Shift+F6");
    await keyboard.type("300\n");
    expect(await workbench.values("Functions!F7:G7")).toEqual([["#N/A", "no data"]]);
    await workbench.select("Functions!F7");
    await page.getByText(/^rtt_ms 300 is over 250/).waitFor();

    await workbench.enter("Functions!I1", [["=CTX.BROKER_LAUNCH_RATE(90)"], [10_000 / 790]]);
    await workbench.select("Functions!I2");
    await keyboard.press("F2");
    await keyboard.press("Enter");
    const exact = expect.closeTo(10_000 / 790, 10);
    expect(await workbench.values("Functions!I1:I2")).toEqual([[exact], [exact]]);
    const shown = await page.evaluate(() =>
      window.workbench.range("Functions!I1").cells.getDisplayValue(),
    );
    expect(shown).toMatch(/^12\.658\d{0,3}$/);
  });

  test("a reload keeps what only the add-in sees, and tells of a store that fails", async () => {
    const workbench = await visit();
    const { page } = workbench;
    const parts = () => page.evaluate(() => window.workbench.host.grid.parts);
    await workbench.pane.evaluate(async () => {
      await Excel.run(async ({ workbook }) => workbook.customXmlParts.add('<a xmlns="urn:a"/>'));
      Office.context.document.settings.set("kept", 1);
      await new Promise((saved) => Office.context.document.settings.saveAsync(saved));
    });
    await workbench.reload();
    expect(await parts()).toMatchObject({
      customXml: [{ xml: '<a xmlns="urn:a"/>' }],
      settings: { kept: "1" },
    });

    await page.evaluate(() => localStorage.setItem("ctx-sizer-workbench:workbook", "damaged"));
    await workbench.reload();
    expect(await page.locator("#notice").innerText()).toMatch(/last visit could not be read/);
    expect(await workbench.value("Functions!F7")).toBe(2695);

    await workbench.enter("Functions!C7", 45);
    const asksBeforeLeaving = await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
      return !window.dispatchEvent(new Event("beforeunload", { cancelable: true }));
    });
    expect(asksBeforeLeaving).toBe(true);
    expect(await page.locator("#notice").innerText()).toMatch(/cannot store the workbook/);
  });
});
