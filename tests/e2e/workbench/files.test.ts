import { writeFileSync } from "node:fs";
import path from "node:path";
import { Workbook } from "@cj-tech-master/excelts";
import { Pane } from "../../support/pane";
import { describeWith } from "../../support/programs";
import { scratchFolders } from "../../support/scratch";
import { useWorkbench } from "../../support/workbench";
import { openXlsx, validationErrors } from "../../support/xlsx";

describeWith("chromium")("the workbench's files", () => {
  const open = useWorkbench();
  const scratch = scratchFolders();

  test("a built sizing and the user's own cells come back from a valid download", async () => {
    const workbench = await open();
    const pane = new Pane(workbench.pane);
    await pane.choose("Site sizing");
    await pane.click("Load example");
    await pane.build();
    await workbench.page.evaluate(() => void window.workbench.book.names.add("spare", "=1+0.5"));
    await workbench.enter("Sheet1!A1", [
      [90, "=CTX.BROKER_RESPONSE_TIME(A1:A2)", "=totalHosts*spare", "'=not a formula", true],
      [300, "", '=TEXTJOIN("-",TRUE,A1:A2)', "'007", "<a> & _x0041_"],
    ]);
    const before = await workbench.describe();

    const bytes = await workbench.download();
    const file = path.join(scratch(), "download.xlsx");
    writeFileSync(file, bytes);
    expect(validationErrors(file)).toEqual([]);
    const own = (await openXlsx(bytes)).getWorksheet("Sheet1");
    expect(["B1", "B2", "C1", "C2"].map((address) => own.getCell(address).value)).toMatchObject([
      { formula: "_xldudf_CTX_BROKER_RESPONSE_TIME(A1:A2)", ref: "B1:B2", result: 3.7 },
      { error: "#N/A" },
      { result: Number(await workbench.value("totalHosts")) * 1.5 },
      { formula: '_xlfn.TEXTJOIN("-",TRUE,A1:A2)', result: "90-300" },
    ]);

    await workbench.openWorkbook(bytes);
    expect(await workbench.describe()).toEqual(before);
    await pane.goTo("Locations");
    expect(await pane.cell(3, "Location").inputValue()).toBe("Madrid");
  });

  test("Open asks before it discards work, survives a wrong file and reads Excel's forms", async () => {
    const workbench = await open();
    const { page } = workbench;
    async function choose(buffer: Buffer, answer: "accept" | "dismiss") {
      const chooser = page.waitForEvent("filechooser");
      await page.getByRole("button", { name: "Open .xlsx" }).click();
      const answered = page.waitForEvent("dialog").then((dialog) => dialog[answer]());
      await (await chooser).setFiles({ name: "mine.xlsx", mimeType: "", buffer });
      await answered;
    }
    const mine = new Workbook();
    const sheet = mine.addWorksheet("Mine");
    sheet.addRows([[1], [2], [new Date(Date.UTC(2000, 0, 1))]]);
    sheet.fillFormula("B1:B2", "A1*2");
    sheet.getCell("A3000").value = { richText: [{ text: "far " }, { text: "down" }] };
    const bytes = Buffer.from(await mine.xlsx.writeBuffer());

    await workbench.enter("Sheet1!A1", "Work");
    await choose(bytes, "dismiss");
    await choose(Buffer.from("Location,Users"), "accept");
    await page.getByText("That file is not an .xlsx workbook").waitFor();
    expect(await workbench.values("Sheet1")).toEqual([["Work"]]);

    await choose(bytes, "accept");
    await page.getByRole("tab", { name: "Mine" }).waitFor();
    expect(await workbench.formulas("Mine!A1:B3")).toEqual([
      [1, "=A1*2"],
      [2, "=A2*2"],
      [36_526, ""],
    ]);
    expect(await workbench.value("Mine!A3000")).toBe("far down");
  });
});
