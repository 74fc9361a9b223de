import { readFileSync } from "node:fs";
import path from "node:path";
import { exampleSite } from "../../../src/site/example-site";
import { fillWorkbook } from "../../../sizing/fill-workbook";
import { keepOption } from "../../../sizing/options/design";
import { planWorkbook } from "../../../workbook-templates/source/build/plan-workbook";
import { cellAddress } from "../../../src/workbook/address";
import { textIn } from "../../support/docx";
import { Pane, useBrowserWizard } from "../../support/pane";
import { describeWith, ROOT } from "../../support/programs";
import { exampleWith } from "../../support/sites";
import { visualFaults } from "../../support/visual-faults";
import { useWorkbench } from "../../support/workbench";
import { partsOf } from "../../support/xlsx";

describeWith("chromium")("the Word report in a plain browser", () => {
  const open = useBrowserWizard();

  test("refuses a bad logo by name, can be cancelled, and has the hospital's figures", async () => {
    const pane = await open({ viewport: { width: 270, height: 600 } });
    await pane.click("Load example");
    await pane.tab("Share");
    const choose = (name, buffer) =>
      pane.frame.getByLabel("Logo").setInputFiles({ name, mimeType: "image/png", buffer });
    await choose("ours.png", Buffer.from("<svg/>"));
    await pane.sees("ours.png is not a PNG or JPEG picture");
    await choose("ours.png", readFileSync(path.join(ROOT, "taskpane/icons/icon-80.png")));
    await pane.button("Remove the logo").waitFor();

    await pane.click("Word report");
    await pane.click("Cancel");
    const { name, bytes } = await pane.download("Word report");
    expect(name).toBe("example-health-report.docx");
    expect(textIn(bytes)).toMatch(/buying 111 host.*18,524,625.*needs between \d+ and \d+ hosts/s);
    expect(Object.keys(partsOf(bytes)).filter((part) => part.endsWith(".png"))).toHaveLength(1);
    await pane.sees("This design still has 5 of the example's offices.");
    expect(await visualFaults(pane.frame)).toEqual([]);
  });
});

describeWith("chromium")("the Word report in Excel", () => {
  const open = useWorkbench();

  test("has options only when ticked, and warns of a changed formula", async () => {
    const template = "zone-planner";
    const keptOptions = keepOption([], "Plan B", {
      template,
      site: exampleWith({ peakFactor: 2 }),
    });
    const workbench = await open();
    await workbench.openWorkbook(
      (await fillWorkbook(template, exampleSite(), { keptOptions })).bytes,
    );
    const { sheet, row, column } = planWorkbook(template, exampleSite()).names.get("all_load");
    await workbench.value("headline");
    await workbench.enter(`${sheet}!${cellAddress(row, column)}`, "=1+1");
    const pane = new Pane(workbench.pane);
    await pane.tab("Share");

    const text = async () => textIn((await pane.download("Word report")).bytes);
    expect(await text()).not.toContain("Plan B");
    await pane.sees(`It is made without your changes to the formulas in ${sheet}!`);
    await pane.frame.getByRole("checkbox", { name: "Compare the options" }).check();
    expect(await text()).toContain("“Plan B”");
  });
});
