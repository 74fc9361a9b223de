import { exampleDesign } from "../../src/site/example-design";
import { exampleSite } from "../../src/site/example-site";
import { newLocation } from "../../src/site/tables/locations";
import { newSite } from "../../src/site/site";
import { areaAddress } from "../../src/workbook/address";
import { findTallRows } from "../../taskpane/excel/sync/row-heights";
import { planWorkbook } from "../../workbook-templates/source/build/plan-workbook";
import { describeWith } from "../support/programs";
import { cellIn, expectSheetsToSize, useExcelPort } from "../support/workbench-port";
import { BLADE, HOSTILE_NAMES, branchSite, withInputs } from "../support/sites";

const SMALLEST = "hosts-and-storage";
/** The first trip looks. These add the sheets, the cells and the formats, and later ones the looks. */
const WRITING_TRIPS = [2, 3, 4];

describeWith("chromium")("Build, through office.js", () => {
  const open = useExcelPort();

  async function openWithNotes(conditions = {}) {
    const { workbench, excel } = await open(conditions);
    await workbench.enter("Sheet1!A1", [["Notes", "=1+1"]]);
    return { workbench, excel, before: await workbench.contents() };
  }

  test("the worked example gives live sheets with their formats, rules and charts", async () => {
    const { workbench, excel, before } = await openWithNotes();
    const site = withInputs(exampleSite(), { ...BLADE, release: "7.7" });
    const built = await excel.build("site-sizing", site);

    expect(built).toMatchObject({ saved: { site }, changedFormulas: [], addedSheets: ["Sheet1"] });
    expect(await excel.open()).toEqual(built);
    expect((await workbench.contents()).sheets.Sheet1).toEqual(before.sheets.Sheet1);
    expect(await workbench.value("release")).toBe("7.7");
    expect(await workbench.value("totalHosts")).toBe(189);
    await expectSheetsToSize(workbench, "site-sizing", site);

    const drawn = await workbench.page.evaluate(() => {
      const { grid } = window.workbench.host;
      const [, ...sheets] = grid.workbook.getSheets();
      return sheets.map((sheet) => ({
        highlights: sheet.getConditionalFormattingRules().length,
        validatedCells: sheet
          .getDataValidations()
          .flatMap((rule) => rule.getRanges())
          .reduce((sum, range) => sum + range.getHeight() * range.getWidth(), 0),
        merges: sheet.getMergedRanges().length,
        series: grid.parts.charts
          .filter((chart) => chart.sheetId === sheet.getSheetId())
          .map((chart) => chart.seriesList.map(({ name }) => name)),
      }));
    });
    const { sheets } = planWorkbook("site-sizing", site);
    expect(drawn).toEqual(
      sheets.map((sheet) => ({
        highlights: sheet.highlights.length,
        validatedCells: sheet.validations.reduce(
          (sum, { area }) => sum + area.rows * area.columns,
          0,
        ),
        merges: sheet.merges.length,
        series: sheet.charts.map((chart) => chart.series.map(({ name }) => name)),
      })),
    );
    const { area, title } = sheets[0].charts[0];
    const chart = await workbench.page.getByRole("img", { name: title }).boundingBox();
    const anchorTop = await workbench.page.evaluate((row) => {
      const grid = document.querySelector("canvas[id^=univer-sheet-main]");
      const cell = window.workbench.range(`Summary!A${row + 1}`).cells.getCellRect();
      return grid.getBoundingClientRect().top + cell.top;
    }, area.row);
    expect(Math.abs(chart.y - anchorTop)).toBeLessThan(5);

    const shown = () =>
      workbench.page.evaluate(() => window.workbench.range("Zones").cells.getDisplayValues());
    expect((await shown()).find(([name]) => name === "Singapore")).toEqual(
      expect.arrayContaining(["37.1%", "Fits"]),
    );

    await workbench.enter(await cellIn(workbench, "location_rttMs", 1), 200);
    await workbench.values("Zones");
    expect((await shown()).find(([name]) => name === "Frankfurt")).toContain("Over capacity");
  });

  test("a design is drawn with its hidden sheets, print set-up, charts and tall rows", async () => {
    const { workbench, excel } = await open();
    const site = exampleDesign();
    const built = await excel.build("site-design", site);
    expect(await excel.open()).toEqual(built);
    await expectSheetsToSize(workbench, "site-design", site);

    const { sheets } = planWorkbook("site-design", site);
    const hidden = sheets.filter((sheet) => sheet.hidden).map(({ name }) => name);
    expect(hidden).toContain("Calculations");
    expect(await workbench.hiddenSheetNames()).toEqual(hidden);
    for (const { name, print } of sheets) {
      const { printArea, titleRows, zoom, orientation } = await workbench.pageLayout(name);
      if (hidden.includes(name)) {
        expect(printArea).toBeUndefined();
        continue;
      }
      expect(printArea.replace(/.*!|\$/g, "")).toBe(areaAddress(print.area));
      expect(titleRows?.match(/\d+$/)[0]).toBe(
        print.titleRows && String(print.titleRows.row + print.titleRows.rows),
      );
      expect(zoom).toEqual({ horizontalFitToPages: 1, verticalFitToPages: print.pagesTall });
      expect(orientation).toBe(print.landscape ? "Landscape" : "Portrait");
    }
    const types = {
      scatter: "XYScatter",
      column: "ColumnClustered",
      stackedColumn: "ColumnStacked",
    };
    expect(await workbench.charts()).toMatchObject(
      sheets.flatMap(({ name, charts }) =>
        charts.map(({ kind }) => ({ sheet: name, chartType: types[kind] })),
      ),
    );

    const tallRows = findTallRows("site-design", site);
    expect(tallRows).not.toEqual([]);
    for (const { sheet, row, height } of tallRows) {
      const drawn = await workbench.page.evaluate(
        (at) => window.workbench.range(at).format.rowHeight,
        `'${sheet}'!A${row + 1}`,
      );
      expect(Math.abs(drawn - height)).toBeLessThan(1);
    }
  });

  test("100 locations are written in requests of under 4 MB, read back and repaired", async () => {
    const { workbench, excel } = await open({ maxPayloadBytes: 4_000_000 });
    const site = branchSite(100);
    const trips = await workbench.roundTripsOf(() => excel.build("site-sizing", site));
    expect(trips.filter(({ error }) => error)).toEqual([]);
    expect(await excel.open()).toMatchObject({ saved: { site }, changedFormulas: [] });
    await expectSheetsToSize(workbench, "site-sizing", site);
    expect(await excel.repairFormulas()).toEqual({ repaired: 0, unrepaired: [] });
  });

  test("text that looks like a formula, a number or a date stays text", async () => {
    const { workbench, excel } = await open();
    const named = (names) =>
      names.map((name) => newLocation({ name, notes: name, users: 90, rttMs: 5 }));
    const site = newSite(named(HOSTILE_NAMES), { customer: "=SUM(A1)", issueDate: "2026-01-02" });
    const built = await excel.build(SMALLEST, site);
    expect((await excel.open()).saved.site).toEqual(site);

    const reversed = { ...site, locations: named([...HOSTILE_NAMES].reverse()) };
    const { sizing } = await excel.update(built, reversed, {
      savedNames: { locations: HOSTILE_NAMES },
    });
    expect(sizing.saved.site).toEqual(reversed);

    // Univer's formulas take the text "#N/A" for the error, which those of Excel do not.
    const locations = reversed.locations.filter(({ name }) => name !== "#N/A");
    const calculable = { ...site, locations };
    await excel.update(sizing, calculable);
    await expectSheetsToSize(workbench, SMALLEST, calculable);
  });

  test.each([
    [{ editingCell: true }, /cell is being edited.*Nothing was changed/],
    [{ protectedWorkbook: true }, /workbook is protected.*Nothing was changed/],
    [{ gridLacksFocus: true }, /needs a cell of this workbook to be selected.*Nothing was changed/],
    [{ apiLevel: "1.13" }, /too old.*Nothing was changed/],
  ])("with %j it says why, and changes nothing", async (conditions, message) => {
    const { workbench, excel, before } = await openWithNotes(conditions);
    await expect(excel.build(SMALLEST, exampleSite())).rejects.toThrow(message);
    expect(await workbench.contents()).toEqual(before);
  });

  test("a clash of names is refused, whatever the case", async () => {
    const { workbench, excel } = await openWithNotes();
    await workbench.page.evaluate(
      () => void window.workbench.book.names.add("CUSTOMER", "=Sheet1!$A$1"),
    );
    await expect(excel.build(SMALLEST, exampleSite())).rejects.toThrow(
      /range or table named "customer"/,
    );
    await workbench.addSheet("summary");
    const before = await workbench.contents();
    await expect(excel.build(SMALLEST, exampleSite())).rejects.toThrow(/a sheet named "summary"/);
    expect(await workbench.contents()).toEqual(before);
  });

  test("a failure at the start, middle or end of any round trip leaves nothing behind", async () => {
    const { workbench, excel, before } = await openWithNotes();
    for (const roundTrip of [1, ...WRITING_TRIPS]) {
      for (const after of [0, 0.5, 1]) {
        await workbench.fail({ roundTrip, after });
        await expect(excel.build(SMALLEST, exampleSite())).rejects.toThrow(
          /Nothing was changed\.$/,
        );
        expect(await workbench.contents()).toEqual(before);
      }
    }
    await excel.build(SMALLEST, exampleSite());
    await expectSheetsToSize(workbench, SMALLEST, exampleSite());
  });

  test("another workbook coming to the front at the end costs only the looks", async () => {
    const { workbench, excel } = await open();
    await workbench.setAt(WRITING_TRIPS[1], { otherWorkbookHasFocus: true });
    const { warning, ...built } = await excel.build(SMALLEST, exampleSite());
    expect(warning).toMatch(/figures are not affected/);
    expect(await excel.open()).toEqual(built);
    await expectSheetsToSize(workbench, SMALLEST, exampleSite());
  });

  test("a look that Excel refuses costs neither the workbook nor the chart", async () => {
    const { workbench, excel } = await open({ refusesChartMarkers: true });
    const { warning } = await excel.build("zone-planner", exampleSite());
    expect(warning).toMatch(/could not finish every chart: ".+" on \w+.*figures are not affected/);
    const planned = planWorkbook("zone-planner", exampleSite()).sheets.flatMap(
      ({ charts }) => charts,
    );
    expect(await workbench.charts()).toMatchObject(
      planned.map(({ yTitle, series }) => ({
        axes: { valueAxis: { title: { text: yTitle } } },
        series: series.map(({ name }) => ({ name })),
      })),
    );
    await expectSheetsToSize(workbench, "zone-planner", exampleSite());
  });

  test("a build that cannot be tidied up is recognised on reopening, and discarded", async () => {
    const { workbench, excel, before } = await openWithNotes();
    for (const roundTrip of WRITING_TRIPS) {
      await workbench.fail({ roundTrip, after: 0.5, lasting: true });
      await expect(excel.build(SMALLEST, exampleSite())).rejects.toThrow(
        /unfinished build remains/,
      );
      await workbench.fail();
      await workbench.reopenPane();
      expect(await excel.open()).toEqual({
        kind: "unfinished",
        sheets: planWorkbook(SMALLEST, exampleSite()).sheets.map(({ name }) => name),
      });
      await expect(excel.build(SMALLEST, exampleSite())).rejects.toThrow(/Discard that first/);
      await excel.discardUnfinished();
      expect(await workbench.contents()).toEqual(before);
    }
  });

  test("discarding spares a sheet that the user has since given one of our titles", async () => {
    const { workbench, excel } = await openWithNotes();
    // Early enough for the marker to be in, but not every sheet.
    await workbench.fail({ roundTrip: 2, after: 0.015, lasting: true });
    await expect(excel.build(SMALLEST, exampleSite())).rejects.toThrow(/unfinished/);
    await workbench.fail();
    await workbench.addSheet("Evidence");
    await workbench.enter("Evidence!A1", "Mine");
    expect((await excel.open()).sheets).toContain("Summary");
    await excel.discardUnfinished();
    expect(await workbench.sheetNames()).toEqual(["Sheet1", "Evidence"]);
    expect(await excel.open()).toEqual({ kind: "empty" });
  });
});
