import { strFromU8, unzipSync } from "fflate";
import { EXAMPLE_LIST, useBrowserWizard } from "../../support/pane";
import { describeWith } from "../../support/programs";

const worksheets = (bytes) =>
  Object.entries(unzipSync(bytes))
    .filter(([part]) => part.startsWith("xl/worksheets/sheet"))
    .map(([, xml]) => strFromU8(xml))
    .join("");

describeWith("chromium")("the wizard in a plain browser", () => {
  const open = useBrowserWizard();

  async function openExample(step) {
    const pane = await open();
    await pane.choose("Site sizing");
    await pane.click("Load example");
    await pane.goTo(step);
    return pane;
  }

  test("downloads a filled workbook that needs no add-in, and asks only its own host", async () => {
    const requested = [];
    const pane = await open({}, (page) => page.on("request", (r) => requested.push(r.url())));
    await pane.choose("Site sizing");
    await pane.field("Customer").fill("Müller & Söhne / EU");
    expect(requested.filter((url) => url.includes("/chunks/"))).toEqual([]);

    await pane.goTo("Locations");
    await pane.paste(EXAMPLE_LIST);
    await pane.sees("Pasted 6 locations");
    // 120 users a host: 67 + 21 + 15 + 10 + 6 + 3 hosts, and 6 spares.
    expect(await pane.answer()).toBe("Fits: 6 13 controllers · 128 hosts");
    const { name, bytes } = await pane.download("Download");

    expect(name).toBe("müller-söhne-eu-site-sizing.xlsx");
    expect(worksheets(bytes)).toContain("<v>522000</v>");
    expect(worksheets(bytes)).not.toContain("_xldudf_");
    const { origin } = new URL(pane.frame.url());
    expect(requested.filter((url) => new URL(url).origin !== origin)).toEqual([]);
  });

  test("shows only the steps of the chosen question", async () => {
    const pane = await open();
    const steps = () => pane.steps().evaluateAll((all) => all.map(({ title }) => title));
    await pane.choose("Site sizing");
    expect(await steps()).toHaveLength(8);
    await pane.choose("Zone planner");
    expect(await steps()).not.toContain("Storage");
    await pane.choose("Hosts and storage");
    expect(await steps()).toEqual(expect.arrayContaining(["Locations", "Hosts", "Storage"]));
    expect(await steps()).not.toContain("Controllers and outage");
  });

  test("keeps text that is not valid, says why, and withholds answers and the workbook", async () => {
    const pane = await openExample("Logon storm");
    await pane.field("Logon window").fill("soon");
    await pane.sees('"soon" is not a number.');
    await pane.goTo("Review");
    expect(await pane.answer()).toBe("1 field to correct Show");
    expect(await pane.frame.getByText("128").count()).toBe(0);
    expect(await pane.button("Download").isDisabled()).toBe(true);

    await pane.click("Show");
    expect(await pane.frame.locator(":focus").inputValue()).toBe("soon");
    await pane.field("Logon window").fill("0.5 h");
    // Frankfurt: 8,000 users in 1,800 s, against 10,000 launches in 431 s.
    expect(await pane.answer()).toBe("Fits: 6 highest load 19.2%");
  });

  test("never reads a blank RTT as 0 ms", async () => {
    const pane = await openExample("Locations");
    await pane.cell(3, "RTT").clear();
    expect(await pane.verdict(3)).toBe("Needs RTT");
  });

  test("marks an answer as out of date from the key press until its successor arrives", async () => {
    const pane = await openExample("Locations");
    await pane.answer();
    const [worker] = pane.frame.page().workers();
    await worker.evaluate(() => {
      const answer = self.postMessage.bind(self);
      const released = new Promise((release) => (self.release = release));
      self.postMessage = (reply) => void released.then(() => answer(reply));
    });

    await pane.cell(1, "Concurrent users").pressSequentially("12");
    await pane.cell(1, "Concurrent users").fill("24000");
    expect(await pane.row(1).locator("xpath=..").getAttribute("aria-busy")).toBe("true");
    await worker.evaluate(() => self.release());
    expect(await pane.verdict(1)).toBe("Over capacity 114.9% · Primary");
  });

  test("says where each value came from, and lists the defaults still in use", async () => {
    const pane = await openExample("Logon storm");
    await pane.field("Target load").fill("70");
    await pane.goTo("Review");
    expect(await pane.table("Entered")).toEqual([["Target load", "70%"]]);
    const defaults = await pane.table("Defaults still in use");
    expect(defaults).toContainEqual(["Logon window", "15 min"]);
    expect(defaults.flat()).not.toContain("Target load");

    await pane.click("Target load");
    await pane.click("Reset to 80%");
    expect(await pane.field("Target load").inputValue()).toBe("80");
  });

  test("showing a value rounded leaves the stored one whole", async () => {
    const pane = await openExample("Controllers");
    const field = pane.field("Peak concurrent enumerations per user");
    expect(await field.inputValue()).toBe("0.0413793");
    await field.focus();
    await field.press("Tab");
    await pane.tab("Share");
    const { inputs } = JSON.parse((await pane.download("Save")).bytes);
    expect(inputs.enumerationsPerUser).toBe(600 / 14_500);
  });

  test("a location has figures of its own, and its removal can be undone", async () => {
    const pane = await openExample("Locations");
    await pane.click("Details of Frankfurt");
    await pane.field("Own window").fill("30");
    expect(await pane.verdict(1)).toBe("Fits 19.2% · Primary");
    await pane.click("Remove location");
    expect(await pane.cell(1, "Location").inputValue()).toBe("Amsterdam");
    await pane.click("Undo");
    expect(await pane.read(pane.row(1))).toContain("Own window 30 min");
  });

  test("takes 100 locations, and offers no row for another", async () => {
    const pane = await open();
    await pane.choose("Site sizing");
    await pane.goTo("Locations");
    const rows = Array.from({ length: 100 }, (_, row) => `Office ${row + 1}\t80\t45`);
    await pane.paste(["Location\tUsers\tRTT", ...rows].join("\n"));
    await pane.sees("Pasted 100 locations");
    expect(await pane.answer()).toBe("Fits: 100 200 controllers · 200 hosts");
    expect(await pane.row(101).count()).toBe(0);
  });

  test("clears the example, and keeps a draft over a reload", async () => {
    const pane = await openExample("Locations");
    await pane.click("Clear example");
    await pane.cell(1, "Location").fill("Oslo");
    await pane.cell(1, "Concurrent users").fill("many");
    await pane.frame.page().reload();
    await pane.sees("Draft restored.");
    expect(await pane.cell(1, "Concurrent users").inputValue()).toBe("many");
    expect(await pane.cell(2, "Location").inputValue()).toBe("");
  });

  test("a second tab has a draft of its own, and a closed tab's draft is found again", async () => {
    const first = await open();
    await first.choose("Zone planner");
    await first.field("Customer").fill("Contoso");
    const second = await open.besides(first);
    expect(await second.field("Customer").inputValue()).toBe("");
    await second.field("Customer").fill("Fabrikam");
    await first.frame.page().reload();
    expect(await first.field("Customer").inputValue()).toBe("Contoso");

    await first.frame.page().close();
    const third = await open.besides(second);
    await third.click("Discard");
    expect(await third.field("Customer").inputValue()).toBe("");
    await third.click("Undo");
    expect(await third.field("Customer").inputValue()).toBe("Contoso");
    expect(await third.frame.getByRole("radio", { name: /^Zone planner/ }).isChecked()).toBe(true);
  });

  test("lists the other drafts, to open or delete, but not while a tab has one", async () => {
    const pane = await open({ viewport: { width: 270, height: 700 } });
    const showList = () => pane.frame.getByText(/^Other drafts/).click();
    const list = () => pane.read(pane.frame.getByRole("list", { name: "Other drafts" }));
    await pane.click("Load example");
    expect((await pane.button("Download").boundingBox()).height).toBeLessThan(40);
    await showList();
    await pane.click("Start another");
    await pane.sees("Other drafts (1)");
    await pane.field("Customer").fill("Fabrikam");
    await showList();
    expect(await list()).toMatch(/^Example Health Site design · 7 locations \d+ \w+ 20\d\d, \d\d:/);

    await pane.click("Open Example Health");
    await pane.sees("Draft restored.");
    expect(await pane.field("Customer").inputValue()).toBe("Example Health");
    await showList();
    await pane.click("Delete Fabrikam");
    await pane.click("Bring it back");
    await pane.sees("Other drafts (1)");

    const second = await open.besides(pane);
    expect(await second.field("Customer").inputValue()).toBe("Fabrikam");
    // Every tab of a headless browser has the focus, so none is told that it is back.
    await pane.frame.evaluate(() => dispatchEvent(new Event("focus")));
    await pane.sees("Open in another tab");
    expect(await pane.button("Delete Fabrikam").count()).toBe(0);
  });

  test("pastes on a row, and updates the list by name", async () => {
    const pane = await openExample("Locations");
    await pane.cell(2, "Concurrent users").focus();
    await pane.paste("2600\t11\n1900\tn/a");
    await pane.sees("Changed: Amsterdam and Madrid.");
    expect(await pane.verdict(3)).toBe("Needs RTT");
    await pane.frame.getByRole("heading", { level: 1 }).focus();
    await pane.paste("Site\tUsers\tRTT\nOslo\t900\t30\nFrankfurt\t8000\t1");
    await pane.sees(/^Added: Oslo\. Removed: Amsterdam/);
    expect(await pane.verdict(1)).toBe("Fits 38.3% · Primary");
  });

  test("offers remedies where a verdict fails, and one click mends it", async () => {
    const pane = await openExample("Locations");
    await pane.cell(5, "Concurrent users").fill("9000");
    await pane.goTo("Logon storm");
    const verdict = async () => (await pane.table("Logon storm"))[4][2];
    expect(await verdict()).toBe("Over capacity");
    await pane.frame
      .getByRole("button", { name: /^Use for Singapore, logons/ })
      .first()
      .click();
    expect(await verdict()).toBe("Fits");
    await pane.click("Undo");
    expect(await verdict()).toBe("Over capacity");
  });

  test("says so when the engine does not load, and recovers with the next change", async () => {
    const pane = await open();
    const context = pane.frame.page().context();
    await pane.choose("Site sizing");
    await context.route("**/chunks/*", (route) => route.abort());
    await pane.click("Load example");
    expect(await pane.answer()).toMatch(/^No answer\. The workbook engine did not load\./);
    await context.unrouteAll();
    await pane.field("Customer").fill("Contoso");
    expect(await pane.answer()).toMatch(/^Fits: 6/);
  });
});
