import { exampleDesign } from "../../../src/site/example-design";
import { writeSiteFile } from "../../../src/site/site-file";
import { newHostModel } from "../../../src/site/tables/host-models";
import { Pane, useBrowserWizard } from "../../support/pane";
import { describeWith } from "../../support/programs";
import { visualFaults } from "../../support/visual-faults";

const unfold = (pane: Pane, title) => pane.frame.locator("summary", { hasText: title }).click();
const region = (pane: Pane, name) => pane.read(pane.frame.getByRole("region", { name }));

describeWith("chromium")("in a browser", () => {
  const open = useBrowserWizard();

  test("a cheaper design is kept, used and undone, and no answer outlives an edit", async () => {
    const pane = await open({ viewport: { width: 270, height: 700 }, colorScheme: "dark" });
    const site = exampleDesign();
    const large = { name: "Large", cpu: "Xeon Gold 6442Y", cores: 48, ramGb: 1024, price: 30_500 };
    site.hostModels.push(newHostModel(large));
    await pane.goTo("Locations");
    await pane.drop("hospital.site.json", writeSiteFile(site, "site-design"));
    await pane.click("Apply");
    await pane.goTo("Review");

    await unfold(pane, "Find a cheaper design");
    await pane.click("Search");
    await pane.sees("No suggestion makes a verdict worse.");
    const [, fewer] = /on Large hosts: (\d+) fewer hosts/.exec(
      await region(pane, "Cheaper designs"),
    );
    await pane.button("Keep as option").first().click();
    await pane.button("Kept as Option 1").waitFor();
    await pane.frame
      .getByRole("button", { name: /^Use: / })
      .first()
      .click();
    expect(await region(pane, "Cheaper designs")).toMatch(/^The design has changed/);
    expect(await pane.answer()).toContain(`${111 - Number(fewer)} hosts`);
    await pane.click("Undo");
    await pane.sees("No suggestion makes a verdict worse.");

    await unfold(pane, "How sure is this?");
    await pane.click("Work out the range");
    await pane.click("Cancel");
    await pane.click("Work out the range");
    await pane.sees(/^Most likely 11\d hosts; 8 times in 10, between 10\d and 12\d\.$/);
    await pane.sees("Option 1 costs least");
    await pane.frame.getByRole("img", { name: /^What matters most/ }).waitFor();
    await unfold(pane, "Hosts, cost and verdict at each end");
    expect(await visualFaults(pane.frame)).toEqual([]);

    await unfold(pane, "Change the ranges");
    await pane.field("Number of users, highest").fill("0.5");
    expect(await region(pane, "Likely range")).toContain("Correct the marked fields first.");
    await pane.field("Number of users, highest").fill("1.5");
    expect(await region(pane, "Likely range")).toMatch(/^The design has changed/);
  });
});
