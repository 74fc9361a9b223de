import { describeWith } from "../support/programs";
import { useExcelPort } from "../support/workbench-port";

describeWith("chromium")("cells, drafts and new workbooks, through office.js", () => {
  const open = useExcelPort();

  test("reading the selection and inserting a formula", async () => {
    const { workbench, excel } = await open();
    const rows = [
      ["Location", "Users"],
      ["Oslo", ""],
      ["Bern", 300],
    ];
    await workbench.enter("Sheet1!B2", rows);
    await workbench.select("Sheet1!A1:D900");
    expect(await excel.readSelection()).toEqual({ address: "Sheet1!B2:C4", rows });
    await workbench.select("Sheet1!F1:F9");
    await expect(excel.readSelection()).rejects.toThrow("The selected cells are empty.");

    const formula = "=CTX.XML_MAX_CONCURRENCY(4)";
    await workbench.select("Sheet1!C4");
    expect(await excel.insertFormula(formula)).toEqual({ address: "Sheet1!C4", inserted: false });
    expect(await workbench.value("Sheet1!C4")).toBe(300);
    await excel.insertFormula(formula, { overwrite: true });
    expect(await workbench.value("Sheet1!C4")).toBe(380);

    await workbench.select("Sheet1!B1");
    expect(await excel.insertFormula('=CTX.MEASUREMENTS("pvs")')).toEqual({
      address: "Sheet1!B1",
      inserted: true,
      error: "#SPILL!",
    });
  });

  test("explaining a cell resolves every kind of argument and leaves nothing behind", async () => {
    const { workbench, excel } = await open();
    await workbench.addSheet("My data");
    await workbench.enter("'My data'!A1", [[45], [90], ["=1/0"]]);
    await workbench.enter("Sheet1!B1", 5000);
    await workbench.page.evaluate(
      () => void window.workbench.book.names.add("far", "='My data'!$A$2"),
    );
    const explain = async (formula) => {
      await workbench.enter("Sheet1!E1", formula);
      await workbench.select("Sheet1!E1");
      // Waits for the calculation, which may spill.
      await workbench.value("Sheet1!E1");
      const before = await workbench.contents();
      const { calls } = await excel.explainSelection();
      expect(await workbench.contents()).toEqual(before);
      return calls.map((call) => [call.name, call.args ?? call.problem]);
    };

    expect(
      await explain('=IF(B1>0,CTX.BROKER_TIME_TO_LAUNCH(MAX(B1,2)*2,far,,"7,7 ""(x",C1))'),
    ).toEqual([["BROKER_TIME_TO_LAUNCH", [10_000, 90, null, '7,7 "(x', null]]]);
    expect(await explain("=CTX.BROKER_LAUNCH_RATE('My data'!A1:A2,-B1/-500)")).toEqual([
      ["BROKER_LAUNCH_RATE", [45, 10]],
    ]);
    expect(
      await explain('=CTX.CALIBRATE("LHC_THROUGHPUT",{"concurrency","observed";10,50})'),
    ).toEqual([
      [
        "CALIBRATE",
        [
          "LHC_THROUGHPUT",
          [
            ["concurrency", "observed"],
            [10, 50],
          ],
        ],
      ],
    ]);
    expect(await explain(`=CTX.BROKER_LAUNCH_RATE(IF(B1>0,far,1),,IF(B1>0,"7.7",B1))`)).toEqual([
      ["BROKER_LAUNCH_RATE", [90, null, "7.7"]],
    ]);
    expect(await explain("=CTX.VSIMAX_AV_PENALTY(CTX.XML_MAX_CONCURRENCY(2))")).toEqual([
      ["VSIMAX_AV_PENALTY", [180]],
      ["XML_MAX_CONCURRENCY", [2]],
    ]);
    expect(await explain("=CTX.LHC_THROUGHPUT('My data'!A3)")).toEqual([
      ["LHC_THROUGHPUT", "'My data'!A3 gives #DIV/0!."],
    ]);
    expect(await explain("=CTX.LHC_THROUGHPUT(ROW()*10)")).toEqual([
      ["LHC_THROUGHPUT", expect.stringContaining("a cell of its own")],
    ]);
    expect(await explain("'=CTX.LHC_THROUGHPUT(10)")).toEqual([]);

    await explain("=CTX.LHC_THROUGHPUT(B1/100)");
    await workbench.fail({ roundTrip: 3, after: 1 });
    await expect(excel.explainSelection()).rejects.toThrow(/could not finish/);
    expect(Object.keys((await workbench.contents()).names)).toEqual(["far"]);
  });

  test("functions that return references are never evaluated as a name", async () => {
    const { workbench, excel } = await open();
    await workbench.enter("Sheet1!A1", [[45], [90]]);
    const explain = async (argument) => {
      await workbench.enter("Sheet1!C1", `=CTX.LHC_THROUGHPUT(${argument})`);
      await workbench.select("Sheet1!C1");
      const [{ args, problem }] = (await excel.explainSelection()).calls;
      return args ?? problem;
    };
    expect(await explain("INDEX(A1:A2,A2/45)")).toEqual([90]);
    expect(await explain("INDEX(A1:A2,3)")).toBe("INDEX(A1:A2,3) gives #REF!.");
    expect(await explain("INDEX(A1:A2,0)")).toContain("a cell of its own");
    expect(await explain("OFFSET(A1,1,0)")).toContain("a cell of its own");
  });

  test("each cell of a spill is explained by its own arguments", async () => {
    const { workbench, excel } = await open();
    await workbench.enter(
      "Sheet1!A1",
      [
        ["", 1000, 2000],
        [45, "=ROUND(CTX.BROKER_TIME_TO_LAUNCH(B1:C1,A2:A4*1),0)"],
        ["=1/0"],
        [250],
      ].map((row) => [...row, "", ""].slice(0, 3)),
    );
    await workbench.enter("Sheet1!E1", [
      [
        "=SUM(CTX.LHC_THROUGHPUT({10,20}))",
        "=CTX.VSIMAX_AV_PENALTY(CTX.XML_MAX_CONCURRENCY({2;4}))",
        "",
        "=CTX.BROKER_TIME_TO_LAUNCH({1;2},A2:A4)",
      ],
    ]);
    const explain = async (address) => {
      await workbench.value(`Sheet1!${address}`);
      await workbench.select(`Sheet1!${address}`);
      return (await excel.explainSelection()).calls;
    };
    const part = (row, column) => ({ row, column, rows: 3, columns: 2, isThisCell: true });

    expect(await explain("B2")).toMatchObject([{ args: [1000, 45], part: part(1, 1) }]);
    expect(await explain("C4")).toMatchObject([{ args: [2000, 250], part: part(3, 2) }]);
    expect(await explain("C3")).toMatchObject([{ problem: "A2:A4*1 gives #DIV/0!." }]);
    expect(await explain("E1")).toMatchObject([{ args: [10], part: { isThisCell: false } }]);
    expect(await explain("F2")).toMatchObject([
      { args: [380], part: { row: 2, rows: 2 } },
      { args: [4] },
    ]);
    await workbench.enter("Sheet1!G1", "=CTX.VSIMAX_AV_PENALTY(F1#)");
    // F1 is the agentless penalty, 4 users in 105, of 180.
    expect(await explain("G1")).toMatchObject([
      { args: [expect.closeTo((180 * 4) / 105)], part: { row: 1, rows: 2 } },
    ]);
    expect(await explain("H1")).toMatchObject([{ problem: expect.stringContaining("do not fit") }]);
  });

  test("repair enters our broken formulas again, and nothing else", async () => {
    const { workbench, excel } = await open();
    await workbench.addSheet("Empty");
    await workbench.enter("Sheet1!A1", [
      ["=_xldudf_CTX_XML_MAX_CONCURRENCY(2)", "'=_xldudf_CTX_BASIS()", "=_xldudf_OTHER_F(1)"],
      [
        "=1+_xldudf_CTX_XML_MAX_CONCURRENCY(4)",
        '="_xldudf_CTX_BASIS("',
        "=CTX.XML_MAX_CONCURRENCY(8)",
      ],
    ]);
    await workbench.enter("Sheet1!B3", "=CTX.XML_MAX_CONCURENCY(2)");
    await workbench.set({ protectedSheets: ["Sheet1"] });
    await expect(excel.repairFormulas()).rejects.toThrow(/"Sheet1" is protected/);
    await workbench.set({ protectedSheets: [] });

    expect(await excel.repairFormulas()).toEqual({ repaired: 2, unrepaired: ["Sheet1!B3"] });
    expect(await workbench.values("Sheet1!A1:C2")).toEqual([
      [180, "=_xldudf_CTX_BASIS()", "#NAME?"],
      [381, "_xldudf_CTX_BASIS(", 655],
    ]);
    await workbench.enter("Sheet1!B3", "");
    expect(await excel.repairFormulas()).toEqual({ repaired: 0, unrepaired: [] });
  });

  test("repair reads formulas that are too long for one response in parts", async () => {
    const { workbench, excel } = await open({ maxPayloadBytes: 20_000 });
    const long = `=_xldudf_CTX_XML_MAX_CONCURRENCY(2)+LEN("${"x".repeat(200)}")`;
    await workbench.enter("Sheet1!A1", [[long], ...Array(20).fill([`=1${"+1".repeat(1000)}`])]);
    expect(await excel.repairFormulas()).toEqual({ repaired: 1, unrepaired: [] });
    expect(await workbench.value("Sheet1!A1")).toBe(180 + 200);
  });

  test("a draft follows its workbook through a first save, and never reaches another", async () => {
    const { workbench } = await open();
    const draftAt = async (documentUrl) => {
      await workbench.set({ documentUrl });
      await workbench.reopenPane();
      return workbench.pane.evaluate(async () => (await window.port).drafts.load());
    };
    const save = (draft) =>
      workbench.pane.evaluate(async (text) => (await window.port).drafts.save(text), draft);

    await save("Contoso");
    expect(await draftAt("")).toBe("Contoso");
    expect(await draftAt("C:\\contoso.xlsx")).toBe("Contoso");
    expect(await draftAt("C:\\copy-for-fabrikam.xlsx")).toBeUndefined();
    expect(await draftAt("C:\\contoso.xlsx")).toBe("Contoso");
    await save(undefined);
    expect(await draftAt("C:\\contoso.xlsx")).toBeUndefined();

    await save("Contoso again");
    await workbench.openWorkbook();
    expect(await draftAt("C:\\contoso.xlsx")).toBeUndefined();
  });

  test("a new workbook gets the very bytes, or the refusal is reported; the theme is Office's", async () => {
    const { workbench, excel } = await open({ theme: "dark" });
    const bytes = Uint8Array.from({ length: 100_000 }, (_, index) => index * 7);
    expect(await excel.createWorkbook(bytes)).toBe("opened");
    await workbench.set({ refusesNewWorkbooks: true });
    expect(await excel.createWorkbook(bytes)).toBe("refused");
    expect(await workbench.newWorkbooks()).toEqual([Buffer.from(bytes)]);
    expect(await excel.theme()).toEqual({
      dark: true,
      background: "#262626",
      foreground: "#ffffff",
    });
  });
});
