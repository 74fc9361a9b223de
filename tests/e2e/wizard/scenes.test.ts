import { writeFileSync } from "node:fs";
import path from "node:path";
import { builtCtxSizer } from "../../support/built-command";
import { enterInRow, EXAMPLE_LIST, Pane } from "../../support/pane";
import { describeWith } from "../../support/programs";
import { scratchFolders } from "../../support/scratch";
import { useWorkbench } from "../../support/workbench";

const WORKED_EXAMPLE = [
  ["Frankfurt", 8000, 1, "Primary", "38.3%"],
  ["Amsterdam", 2500, 10, "Zone", "12.0%"],
  ["Madrid", 1800, 45, "Zone", "11.8%"],
  ["New York", 1200, 90, "Zone", "10.5%"],
  ["Singapore", 700, 160, "Zone", "8.9%"],
  ["Sydney", 300, 280, "Separate site", "1.4%"],
];

const percent = (fraction) => `${(fraction * 100).toFixed(1)}%`;

/** The used rows of a sheet's location table, under the given headings. */
async function columnsOf(workbench, sheet, headings) {
  const rows = await workbench.values(sheet);
  const top = rows.findIndex((row) => headings.every((heading) => row.includes(heading)));
  const body = rows.slice(top + 1).map((row) => headings.map((h) => row[rows[top].indexOf(h)]));
  return body.slice(
    0,
    body.findIndex(([name]) => name === ""),
  );
}

async function zones(workbench) {
  const rows = await columnsOf(workbench, "Zones", ["Location", "Topology", "Load", "Verdict"]);
  return rows.map(([name, topology, load, verdict]) => [name, topology, percent(load), verdict]);
}

describeWith("chromium")("from a list of locations to a sizing", () => {
  const open = useWorkbench();
  const scratch = scratchFolders();

  test("by keyboard alone: six locations, Build, and a Zones sheet that stays live", async () => {
    const workbench = await open();
    const pane = new Pane(workbench.pane);
    await pane.choose("Site sizing");
    const { keyboard } = workbench.page;
    async function tabTo(target) {
      const hasFocus = () => target.evaluate((element) => element === document.activeElement);
      for (let presses = 0; !(await hasFocus()); presses++) {
        expect(presses).toBeLessThan(30);
        await keyboard.press("Tab");
      }
    }

    await pane.frame.getByRole("tab", { name: "Wizard" }).focus();
    for (const title of ["Version", "Locations"]) {
      await tabTo(pane.button("Next"));
      await keyboard.press("Enter");
      expect(await pane.title()).toBe(title);
    }
    for (const [index, [name, users, rtt]] of WORKED_EXAMPLE.entries()) {
      await tabTo(pane.cell(index + 1, "Location"));
      for (const text of [name, users, rtt]) {
        await keyboard.type(String(text));
        await keyboard.press("Tab");
      }
    }
    await tabTo(pane.button("Build"));
    await keyboard.press("Enter");
    await pane.sees("Site sizing is built.");

    expect(await zones(workbench)).toEqual(
      WORKED_EXAMPLE.map(([name, , , topology, load]) => [name, topology, load, "Fits"]),
    );
    expect((await workbench.formulas("Zones")).join()).toContain("CTX.BROKER_LAUNCH_RATE(");

    // 8,000 users in 900 s at 249 ms, where 10,000 launches take 1,582 s.
    await enterInRow(workbench, "location_rttMs", 1, 249);
    expect((await zones(workbench))[0]).toEqual(["Frankfurt", "Zone", "140.6%", "Over capacity"]);
    await pane.sees("Over capacity: 1");
  });

  test("one paste and three clicks; then reopened, changed and applied with nothing lost", async () => {
    const workbench = await open();
    const pane = new Pane(workbench.pane);
    await pane.choose("Site sizing");
    await pane.frame.evaluate(() => {
      window.gestures = [];
      for (const type of ["click", "paste"])
        addEventListener(type, () => gestures.push(type), true);
    });
    await pane.click("Next");
    await pane.click("Next");
    await pane.paste(EXAMPLE_LIST);
    await pane.build();
    expect(await pane.frame.evaluate(() => gestures)).toEqual(["click", "click", "paste", "click"]);
    expect(await workbench.sheetNames()).toEqual(
      expect.arrayContaining(
        "Summary Inputs Zones Controllers Outage Hosts Storage Scenarios Checks Evidence".split(
          " ",
        ),
      ),
    );

    await workbench.addSheet("Notes");
    await workbench.enter("Notes!A1", [["Ask about the WAN", "=logonWindow*60"]]);
    await enterInRow(workbench, "location_notes", 1, "Head office");
    await enterInRow(workbench, "location_users", 1, 9000);
    await workbench.reopenPane();
    await pane.goTo("Locations");
    expect(await pane.cell(1, "Concurrent users").inputValue()).toBe("9000");
    expect(await pane.button("Apply").isDisabled()).toBe(true);

    await pane.cell(7, "Location").fill("Oslo");
    await pane.cell(7, "Concurrent users").fill("1800");
    await pane.cell(7, "RTT").fill("90");
    await pane.goTo("Logon storm");
    await pane.field("Logon window").fill("30");
    await pane.apply();

    const after = await zones(workbench);
    expect(after[0]).toEqual(["Frankfurt", "Primary", "21.6%", "Fits"]);
    expect(after[6]).toEqual(["Oslo", "Zone", "7.9%", "Fits"]);
    expect(await workbench.values("Notes!A1:B1")).toEqual([["Ask about the WAN", 1800]]);
    expect((await workbench.values("location_notes"))[1]).toEqual(["Head office"]);
  });

  test("the pane, the sheet and the command agree, on names that look like formulas", async () => {
    const names = ["=1+1", "+49 Berlin", "007", "1/2", "R&D <EU>", "<img src=x>", "'quoted"];
    const rows = names.map((name, row) => `${name}\t${900 * (row + 1)}\t${40 * row + 5}`);
    const list = ["Location\tUsers\tRTT", ...rows].join("\n");
    const file = path.join(scratch(), "locations.tsv");
    writeFileSync(file, list);
    const flags = ["--template", "site-sizing", "--release", "7.7", "--json"];
    const { locations } = JSON.parse(builtCtxSizer(["size", file, ...flags]).stdout);
    expect(locations.map(({ name }) => name)).toEqual(names);
    expect(new Set(locations.map(({ verdict }) => verdict)).size).toBeGreaterThan(1);

    const workbench = await open();
    const pane = new Pane(workbench.pane);
    await pane.choose("Site sizing");
    await pane.goTo("Version");
    await pane.field("Product version").selectOption("7.7");
    await pane.click("Next");
    await pane.paste(list);
    await pane.build();
    await workbench.reopenPane();

    await pane.goTo("Logon storm");
    expect(await pane.table("Logon storm")).toEqual(
      locations.map(({ name, load, verdict }) => [name, percent(load), verdict]),
    );
    expect(await columnsOf(workbench, "Zones", ["Location", "Load", "Verdict"])).toEqual(
      locations.map(({ name, load, verdict }) => [name, expect.closeTo(load, 9), verdict]),
    );
    const hosts = locations.map(({ name, hosts }) => [name, hosts]);
    await pane.goTo("Hosts");
    const shown = await pane.table("Hosts, with spares");
    expect(shown.map(([name, , count]) => [name, Number(count)])).toEqual(hosts);
    expect(await columnsOf(workbench, "Hosts", ["Location", "Hosts with spares"])).toEqual(hosts);
  });
});
