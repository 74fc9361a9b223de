/** A workbook that a release saved must open in every later pane. */

import path from "node:path";
import savedSite from "../contract/fixtures/site-format-1.json";
import savedDesign from "../contract/fixtures/site-format-2.json";
import { describeWith } from "../support/programs";
import { withInputs } from "../support/sites";
import { useExcelPort } from "../support/workbench-port";

const WORKBOOK = path.join(__dirname, "../contract/fixtures/workbook-format-1.xlsx");

const { locations, inputs, imports } = savedSite;
// Only Zone planner has this input.
const workbookInputs = Object.fromEntries(
  Object.entries(inputs).filter(([name]) => name !== "whatIfStep"),
);

describeWith("chromium")("format version 1 in the pane", () => {
  const open = useExcelPort();

  test("a workbook opens whole, and is never written to", async () => {
    const { workbench, excel } = await open();
    await workbench.openWorkbook(WORKBOOK);
    const before = await workbench.contents();
    const sizing = await excel.open();
    const { site } = sizing.saved;
    expect(site).toMatchObject({
      locations,
      inputs: { ...workbookInputs, workload: "pooled desktops" },
      imports,
    });
    expect(sizing).toMatchObject({
      isOlder: true,
      damage: [],
      changedFormulas: [],
      additions: [],
      addedSheets: [],
      saved: { problems: [], untidy: [] },
    });
    expect((await excel.readSavedResults()).totalHosts).toEqual([[46 + 15 + 6]]);

    await expect(excel.update(sizing, withInputs(site, { spareHosts: 0 }))).rejects.toThrow(
      "Upgrade it first. Nothing was changed.",
    );
    expect(await workbench.contents()).toEqual(before);
  });
});

describeWith("chromium")("format version 2 in the pane", () => {
  const open = useExcelPort();

  test("a design opens whole, with its options", async () => {
    const { workbench, excel } = await open();
    await workbench.openWorkbook(path.join(WORKBOOK, "../site-design-format-2.xlsx"));
    const sizing = await excel.open();
    const { locations, groups, hostModels, infrastructure, imports } = savedDesign;
    expect(sizing).toMatchObject({
      damage: [],
      changedFormulas: [],
      options: [{ name: "Two sites" }, { name: "More RAM" }],
      saved: { problems: [], site: { locations, groups, hostModels, infrastructure, imports } },
    });
  });
});
