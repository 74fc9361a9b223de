import { enterInRow, Pane } from "../../support/pane";
import { describeWith } from "../../support/programs";
import { useWorkbench } from "../../support/workbench";

const FOUR_LOCATIONS = "Leeds\t6000\t1\nPorto\t1800\t45\nBoston\t2500\t95\nPune\t900\t120";

describeWith("chromium")("a location is known by its name, in the pane and in the sheet", () => {
  const open = useWorkbench();

  async function buildFour() {
    const workbench = await open();
    const pane = new Pane(workbench.pane);
    await pane.choose("Site sizing");
    await pane.goTo("Locations");
    await pane.paste(FOUR_LOCATIONS);
    await pane.build();
    await pane.goTo("Locations");
    return { workbench, pane };
  }

  /** The first rows of the sheet's table, as they were typed. */
  async function rowsOf(workbench, count, fields) {
    const columns = await Promise.all(fields.map((key) => workbench.formulas(`location_${key}`)));
    return Array.from({ length: count }, (_, row) => columns.map((cells) => cells[row + 1][0]));
  }

  test("a reordered list keeps rows, notes and formulas, and a removal leaves no hole", async () => {
    const { workbench, pane } = await buildFour();
    await enterInRow(workbench, "location_users", 1, "=4000+2000");
    await enterInRow(workbench, "location_primary", 1, "yes");
    await enterInRow(workbench, "location_notes", 2, "Closing");
    await enterInRow(workbench, "location_notes", 3, "New WAN");
    await pane.click("Details of Boston");
    await pane.frame.waitForFunction(() =>
      [...document.querySelectorAll("input")].some(({ value }) => value === "New WAN"),
    );

    await pane.paste("Pune\t900\t110\nOslo\t3000\t30\nBoston\t2500\t95\nLeeds\t6000\t1");
    await pane.sees(/^Added: Oslo\. Changed: Pune \(.*120 ms → 110 ms\)\. Removed: Porto\./);
    await pane.apply();
    expect(await rowsOf(workbench, 5, ["name", "users", "rttMs", "primary", "notes"])).toEqual([
      ["Leeds", "=4000+2000", 1, "yes", ""],
      ["Boston", 2500, 95, "", "New WAN"],
      ["Pune", 900, 110, "", ""],
      ["Oslo", 3000, 30, "", ""],
      ["", "", "", "", ""],
    ]);
    // 51 + 22 + 9 + 26 hosts.
    expect(await workbench.value("totalHosts")).toBe(108);
  });

  test("a rename in the pane joins a change in the sheet, and untidy cells are cleaned", async () => {
    const { workbench, pane } = await buildFour();
    await pane.cell(2, "Location").fill("Lisbon");
    await pane.cell(2, "Location").press("Enter");
    await enterInRow(workbench, "location_notes", 2, "Moves in May");
    await enterInRow(workbench, "location_rttMs", 2, "15 ms");
    await enterInRow(workbench, "location_primary", 1, "Y");
    await workbench.enter("release", "7.15 LTSR CU3");
    await pane.sees(/"7\.15 LTSR CU3" as 7\.15 .*"Y" as yes .*"15 ms" as 15 /);
    await pane.sees("This also applies your changes in the pane.");

    await pane.click("Write the clean values");
    await pane.sees("The workbook is up to date.");
    expect(await rowsOf(workbench, 2, ["name", "rttMs", "primary", "notes"])).toEqual([
      ["Leeds", 1, "yes", ""],
      ["Lisbon", 15, "", "Moves in May"],
    ]);
    expect(await workbench.value("totalUsers")).toBe(11_200);
  });
});
