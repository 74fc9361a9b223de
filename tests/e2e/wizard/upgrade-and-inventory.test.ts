import { readFileSync } from "node:fs";
import path from "node:path";
import { exampleSite } from "../../../src/site/example-site";
import { writeSiteFile } from "../../../src/site/site-file";
import { read } from "../../support/input-files";
import { useBrowserWizard } from "../../support/pane";
import { describeWith, ROOT } from "../../support/programs";
import { visualFaults } from "../../support/visual-faults";

const file = (name) => readFileSync(path.join(ROOT, "tests", name));

describeWith("chromium")("what a customer already has", () => {
  const open = useBrowserWizard();
  const viewport = { width: 270, height: 700 };

  test("an upgrade takes a newer default in one click, and keeps the others", async () => {
    const pane = await open({ viewport });
    await pane.drop("old.xlsx", file("contract/fixtures/site-design-format-2.xlsx"));
    await pane.click("Apply");
    const changes = await pane.table("Figures that change");
    expect(changes).toContainEqual(["Hosts", "131", "127"]);

    const offer = pane.frame.getByRole("button", { name: /^Use: Antivirus/ });
    await offer.dblclick();
    await offer.waitFor({ state: "detached" });
    expect(await visualFaults(pane.frame)).toEqual([]);
    const { bytes } = await pane.download("Download new workbook");
    expect(read(bytes).site).toMatchObject({
      inputs: { antivirus: "in-guest", vsimaxIncludesAntivirus: false, hardwareLife: 20 },
      costs: [],
    });
  });

  test("an inventory's hosts become owned hosts, at a worth that can be changed", async () => {
    const pane = await open({ viewport });
    await pane.drop("site.json", Buffer.from(writeSiteFile(exampleSite(), "site-design")));
    await pane.click("Apply");
    await pane.sees("Imported as Site design.");
    await pane.drop("optics.xlsx", file("import/fixtures/live-optics.xlsx"));
    await pane.frame.getByLabel("Owned hosts that stay in service").check();
    await pane.frame.getByLabel("In which data centre").selectOption("Madrid");
    const worth = pane.frame.getByLabel("How much of a new Standard host");
    expect(await worth.inputValue()).toBe("0.9");
    await worth.fill("0.75");
    await pane.frame.getByRole("cell", { name: "0.75" }).waitFor();
    expect(await visualFaults(pane.frame)).toEqual([]);
    await pane.click("Apply");
    await pane.tab("Share");
    await pane.frame.getByText("Show the text").click();
    expect(
      read(await pane.frame.getByLabel("Site file text").inputValue()).site.ownedHosts,
    ).toMatchObject([
      { name: "Citrix", location: "Madrid", hostModel: "Standard", count: 2, worth: 0.75 },
    ]);
  });
});
