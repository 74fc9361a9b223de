import { useBrowserWizard } from "../../support/pane";
import { describeWith } from "../../support/programs";

describeWith("chromium")("sharing inputs", () => {
  const open = useBrowserWizard();

  async function shareContoso() {
    const pane = await open({ permissions: ["clipboard-read", "clipboard-write"] });
    await pane.choose("Site sizing");
    await pane.click("Load example");
    await pane.field("Customer").fill("Contoso");
    await pane.goTo("Hosts");
    await pane.field("Density method").selectOption("own VSImax");
    await pane.field("VSImax per host").fill("210");
    await pane.field("Spare hosts per location").fill("2");
    await pane.tab("Share");
    return pane;
  }

  test("a saved site, dropped on any step of another wizard, gives the same answer", async () => {
    const { name, bytes } = await (await shareContoso()).download("Save");
    expect(name).toBe("contoso-site.json");

    const other = await open();
    await other.goTo("Storage");
    await other.drop(name, String(bytes));
    await other.click("Apply");
    await other.goTo("Question");
    expect(await other.field("Customer").inputValue()).toBe("Contoso");
    // 168 users a host: 48 + 15 + 11 + 8 + 5 + 2 hosts, and 12 spares.
    expect(await other.answer()).toBe("Fits: 6 13 controllers · 101 hosts");
  });

  test("a firm's defaults travel by the clipboard, without what was measured at a customer", async () => {
    const pane = await shareContoso();
    await pane.choose("Firm's defaults");
    await pane.click("Copy");
    await pane.sees("Copied.");
    const text = await pane.frame.evaluate(() => navigator.clipboard.readText());
    expect(text).not.toMatch(/Contoso|Frankfurt/);

    const other = await open();
    await other.field("Customer").fill("Fabrikam");
    await other.choose("Site sizing");
    await other.paste(text);
    expect(await other.table("Changes")).toEqual([
      ["Density method", "published", "own VSImax"],
      ["Spare hosts per location", "1", "2"],
    ]);
    await other.click("Apply");
    expect(await other.field("Customer").inputValue()).toBe("Fabrikam");
    await other.goTo("Hosts");
    expect(await other.field("Spare hosts per location").inputValue()).toBe("2");
    expect(await other.field("VSImax per host").inputValue()).toBe("105");
  });

  test("an imported value names its file until it is typed over", async () => {
    const pane = await open();
    await pane.choose("Site sizing");
    const imports = { iopsPerUser: { file: "disk.csv", value: 12 } };
    await pane.drop(
      "site.json",
      JSON.stringify({ formatVersion: 1, locations: [], inputs: { iopsPerUser: 12 }, imports }),
    );
    await pane.click("Apply");
    await pane.goTo("Storage");
    const about = pane.frame.locator("#input-iopsPerUser-about");
    expect(await pane.read(about)).toMatch(/^Imported From disk\.csv\./);
    await pane.field("IOPS per user").fill("13");
    expect(await pane.read(about)).toMatch(/^Entered Reset to 20 IOPS/);
  });
});
