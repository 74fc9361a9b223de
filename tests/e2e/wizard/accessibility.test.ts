import { EXAMPLE_LIST, useBrowserWizard } from "../../support/pane";
import { describeWith } from "../../support/programs";
import { visualFaults } from "../../support/visual-faults";

async function faults(pane) {
  await pane.read(pane.frame.getByRole("heading", { level: 1 }));
  return visualFaults(pane.frame);
}

describeWith("chromium")("the pane is accessible", () => {
  const open = useBrowserWizard();

  test.each([
    ["light", 270, { colorScheme: "light" }],
    ["dark", 500, { colorScheme: "dark" }],
    ["high contrast", 270, { colorScheme: "dark", forcedColors: "active" }],
  ])("on every step and tab: %s, %i px", async (_, width, theme) => {
    const pane = await open({ ...theme, viewport: { width, height: 378 } });
    await pane.choose("Site sizing");
    const found = {};
    const check = async (state) => (found[state ?? (await pane.title())] = await faults(pane));

    await check("empty");
    await pane.goTo("Locations");
    // Every kind of verdict, and a name with nowhere to break.
    await pane.paste(
      `${EXAMPLE_LIST}\nLagos\t300000\t200.25\t\nLima\t10000\t90\t\n${"W".repeat(60)}\t5\t\t`,
    );
    await pane.click("Details of Lagos");
    await pane.frame.getByText("Chart as a table").click();
    await check("location details");
    for (const step of await pane.steps().all()) {
      await step.click();
      const title = await pane.title();
      if (title === "Review") await pane.sees("Defaults still in use");
      else if (!title.startsWith("Question")) await pane.frame.getByRole("img").waitFor();
      await check();
    }
    await pane.goTo("Hosts");
    await pane.field("Cores per host").fill("lots");
    await check("an error");
    await pane.tab("Share");
    await pane.click("Save");
    await pane.sees("Correct the marked fields");
    await check();
    await pane.frame.getByRole("tab", { name: "Share" }).press("ArrowRight");
    await pane.frame.getByText("LHC_THROUGHPUT", { exact: true }).click();
    await pane.frame.getByRole("img").waitFor();
    await check();

    expect(Object.keys(found)).toHaveLength(13);
    expect(Object.entries(found).filter(([, list]) => list.length > 0)).toEqual([]);
  });

  test("the narrowest pane keeps ordinary names whole in its tables", async () => {
    const pane = await open({ viewport: { width: 270, height: 378 } });
    await pane.choose("Site sizing");
    await pane.goTo("Locations");
    await pane.paste(`${EXAMPLE_LIST}\nLagos\t30000\t200\t`);
    await pane.goTo("Storage");
    await pane.field("Back-end IOPS of each location's array").fill("500000");
    for (const step of ["Logon storm", "Controllers", "Hosts", "Storage"]) {
      await pane.goTo(step);
      const names = pane.frame.getByRole("rowheader", { name: "Amsterdam" });
      await pane.read(names.first());
      const lines = await names.evaluateAll((cells) =>
        cells.map((cell) => {
          const text = document.createRange();
          text.selectNodeContents(cell);
          return text.getClientRects().length;
        }),
      );
      expect([step, Math.max(...lines)]).toEqual([step, 1]);
    }
  });

  test("a chart has its message in words and its points in a table", async () => {
    const pane = await open();
    await pane.choose("Site sizing");
    await pane.click("Load example");
    await pane.goTo("Locations");
    // 8,000 of the 10,000 launches that took 431 s.
    await pane.frame.getByRole("img", { name: "Frankfurt takes longest: 5.75 min" }).waitFor();
    await pane.frame.getByText("Chart as a table").click();
    expect(await pane.table("Time to launch against RTT")).toEqual(
      expect.arrayContaining([
        ["New York", "90", "1.58"],
        ["Measured", "90", "10.5"],
        ["Logon window", "any", "15"],
      ]),
    );
  });
});
