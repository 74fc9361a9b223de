import fc from "fast-check";
import { readFileSync } from "node:fs";
import { CATALOGUE } from "../../functions/catalogue";
import { exampleSite } from "../../src/site/example-site";
import { readColumn } from "../../src/workbook/evaluation";
import { fillWorkbook } from "../../sizing/fill-workbook";
import { planWorkbook, sizesFor } from "../../workbook-templates/source/build/plan-workbook";
import { shippedWorkbooks } from "../../scripts/templates/shipped";
import { TEMPLATE_IDS } from "../../workbook-templates/source/templates";
import {
  COMMITTED,
  committedPath,
  hostileSite,
  workbookWithAddinReference,
} from "../support/sample-workbooks";
import { anySite, HOSTILE_NAMES } from "../support/sites";
import { partsOf, savedValues } from "../support/xlsx";

const committed = (name) => readFileSync(committedPath(name));

const sheetsOf = (bytes) =>
  Object.entries(partsOf(bytes))
    .flatMap(([name, xml]) => (/worksheets\/sheet\d+\.xml$/.test(name) ? [xml] : []))
    .join("");
const formulasOf = (plan) =>
  plan.sheets.flatMap(({ cells }) => cells.flatMap((cell) => cell.formula ?? []));
const functionsIn = (formula) =>
  formula.replace(/"[^"]*"/g, "").match(/[A-Z][A-Z0-9._]*(?=\()/g) ?? [];

test("the committed workbooks are current, byte for byte (npm run templates)", async () => {
  const generated = await shippedWorkbooks();
  expect([...generated.keys()].sort()).toEqual(COMMITTED.sort());
  expect(COMMITTED.filter((name) => !committed(name).equals(generated.get(name)))).toEqual([]);
});

test.each(COMMITTED)("%s points to no installation", (name) => {
  expect(Object.keys(partsOf(committed(name))).join()).not.toMatch(/webextension|externalLink|vba/);
});

test.each(COMMITTED)("%s has one view, and lets comments keep their authors", (name) => {
  const xml = partsOf(committed(name))["xl/workbook.xml"];
  expect(xml).toMatch(/<bookViews><workbookView [^>]*\/><\/bookViews>/);
  expect(xml).not.toContain("filterPrivacy");
});

describe("the add-in edition", () => {
  const bytes = committed("site-sizing.xlsx");
  const parts = partsOf(bytes);

  test("stores each call as Excel does, with a cached result", () => {
    const calls = sheetsOf(bytes).match(/<c [^>]*><f[^>]*>[^<]*CTX[._][A-Z].*?<\/c>/g);
    expect(calls.length).toBeGreaterThan(100);
    for (const cell of calls) {
      expect(cell).toMatch(
        /^<c r="(\w+)"[^>]* cm="1"[^>]*><f t="array" ref="\1">[^<]*_xldudf_CTX_[^<]*<\/f><v>/,
      );
    }
    expect(parts["xl/metadata.xml"]).toMatch(/XLDAPR.*fDynamic="1"/s);
    expect(parts["xl/workbook.xml"]).toContain('<calcPr calcId="191029"/>');
  });

  const { sheets } = planWorkbook("site-sizing", exampleSite());
  const xmlOf = (name) =>
    parts[`xl/worksheets/sheet${sheets.findIndex((sheet) => sheet.name === name) + 1}.xml`];
  const countOf = (xml, mark) => xml.split(mark).length - 1;

  test("has native charts, lists on Inputs, a frozen header on Hosts and highlights on Zones", () => {
    expect(Object.keys(parts).filter((name) => /charts\/chart\d\.xml$/.test(name))).toHaveLength(3);
    expect(xmlOf("Inputs")).toContain('<dataValidation type="list"');
    expect(xmlOf("Hosts")).toContain('state="frozen"');
    expect(xmlOf("Zones")).toContain("<conditionalFormatting");
  });

  test.each(sheets)(
    "$name has its own lists, highlights, panes, charts and print set-up",
    (sheet) => {
      const xml = xmlOf(sheet.name);
      const frozenPane = xml.match(/<pane [^>]*state="frozen"[^>]*>/)?.[0] ?? "";
      const splitAt = (axis) => Number(frozenPane.match(`${axis}Split="(\\d+)"`)?.[1] ?? 0);
      expect({
        hasLists: xml.includes('<dataValidation type="list"'),
        highlights: countOf(xml, "<cfRule "),
        frozen: { rows: splitAt("y"), columns: splitAt("x") },
        hasCharts: xml.includes("<drawing "),
        fitsPage: xml.includes('fitToPage="1"'),
      }).toEqual({
        hasLists: sheet.validations.some(({ rule }) => rule.kind !== "number"),
        highlights: sheet.highlights.length,
        frozen: sheet.frozen,
        hasCharts: sheet.charts.length > 0,
        fitsPage: true,
      });
    },
  );

  test("can point to an installation, with every function listed", async () => {
    const { bytes } = await workbookWithAddinReference();
    const xml = partsOf(bytes)["xl/webextensions/webextension1.xml"];
    expect(xml).toContain('store="\\\\R&#38;D\\addins" storeType="FileSystem"');
    expect(xml.match(/_xldudf_\w+/g)).toEqual(CATALOGUE.map(({ name }) => `_xldudf_CTX_${name}`));
  });
});

describe.each(TEMPLATE_IDS)("%s", (template) => {
  test("has one CTX call a cell at most", () => {
    const calls = formulasOf(planWorkbook(template, exampleSite())).map(
      (formula) => functionsIn(formula).filter((name) => name.startsWith("CTX.")).length,
    );
    expect(Math.max(...calls)).toBe(1);
  });

  test("portable uses only functions that Excel 2013 already had, and no array entry", () => {
    const OLD =
      "ABS AND CHAR CHOOSE COUNT COUNTA COUNTIF COUNTIFS FIND FIXED IF IFERROR INDEX INT ISERROR ISFORMULA ISLOGICAL ISNUMBER LEFT LEN LOWER MATCH MAX MEDIAN MID MIN MOD N NA NOT OR REPLACE RIGHT ROUND ROUNDDOWN ROUNDUP ROW ROWS SIGN SMALL SUBSTITUTE SUM SUMIF SUMIFS SUMPRODUCT TEXT TRIM UPPER VALUE";
    const used = formulasOf(planWorkbook(template, exampleSite(), { edition: "portable" })).flatMap(
      functionsIn,
    );
    expect([...new Set(used)].filter((name) => !OLD.split(" ").includes(name))).toEqual([]);
    const bytes = committed(`${template}-portable.xlsx`);
    expect(sheetsOf(bytes)).not.toMatch(/t="array"|cm="1"|_xldudf_/);
    expect(partsOf(bytes)).not.toHaveProperty(["xl/metadata.xml"]);
  });

  test("values has no formula or error, is locked, and says so", async () => {
    const { bytes, result } = await fillWorkbook(template, exampleSite(), { edition: "values" });
    expect(sheetsOf(bytes)).not.toMatch(/<f[ >]|t="e"/);
    expect(sheetsOf(bytes)).toContain("<sheetProtection");
    const read = await savedValues(bytes);
    expect([read("Summary", 0, 0), read("Summary", 2, 0)]).toEqual([
      expect.stringContaining("frozen"),
      result.headline,
    ]);
  });
});

test("users' text stays text in the file, as an input and as a cached result", async () => {
  const site = hostileSite();
  const { bytes } = await fillWorkbook("site-sizing", site);
  const [plan, read] = [planWorkbook("site-sizing", site), await savedValues(bytes)];
  for (const column of ["location_name", "name"]) {
    expect(readColumn(read, plan.homes.get(column)).filter(Boolean)).toEqual(HOSTILE_NAMES);
  }
  expect(read("Summary", 0, 0)).toBe("Site sizing for =A1 </t>");
  expect(sheetsOf(bytes)).not.toContain("$&amp; _x0041_");
});

test("formulas do not depend on the inputs, so changing a cell is like filling another site", () => {
  const sizes = sizesFor("site-sizing", exampleSite(), true);
  const formulas = (site) =>
    planWorkbook("site-sizing", site, { edition: "portable", sizes }).sheets.map(({ cells }) =>
      cells.filter((cell) => cell.formula),
    );
  expect(formulas(fc.sample(anySite, 20).at(-1))).toEqual(formulas(exampleSite()));
});
