import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { exampleManufacturer } from "../../src/site/example-manufacturer";
import { exampleSite } from "../../src/site/example-site";
import { fillWorkbook } from "../../sizing/fill-workbook";
import { readLogo } from "../../sizing/report/logo";
import { TEMPLATE_IDS } from "../../workbook-templates/source/templates";
import { quickReport, sizedAs } from "../support/docx";
import { ROOT } from "../support/programs";
import {
  COMMITTED,
  committedPath,
  hostileSite,
  workbookWithAddinReference,
} from "../support/sample-workbooks";
import { scratchFolders } from "../support/scratch";
import { validationErrors } from "../support/xlsx";

const scratch = scratchFolders();

function errorsIn({ bytes }, name = "workbook.xlsx") {
  const file = path.join(scratch(), name);
  writeFileSync(file, bytes);
  return validationErrors(file);
}

test.each(COMMITTED)("%s is valid OOXML", (name) => {
  expect(validationErrors(committedPath(name))).toEqual([]);
});

test.each(TEMPLATE_IDS)("the values edition of %s is valid OOXML", async (template) => {
  expect(errorsIn(await fillWorkbook(template, exampleSite(), { edition: "values" }))).toEqual([]);
});

test("a workbook that points to an installation is valid OOXML", async () => {
  expect(errorsIn(await workbookWithAddinReference())).toEqual([]);
});

test("a workbook whose names look like XML or formulas is valid OOXML", async () => {
  expect(errorsIn(await fillWorkbook("site-sizing", hostileSite()))).toEqual([]);
});

test("a Word report with a logo, a diagram, charts and odd names is valid OOXML", async () => {
  const logo = readLogo("logo", readFileSync(path.join(ROOT, "taskpane/icons/icon-80.png")));
  const design = sizedAs("R&D <EU>", exampleManufacturer());
  const bytes = await quickReport(design, [sizedAs("=1+1", hostileSite())], logo);
  expect(errorsIn({ bytes }, "report.docx")).toEqual([]);
});

test("a short note is valid OOXML", async () => {
  const bytes = await quickReport(sizedAs("Own", hostileSite(), "site-sizing"));
  expect(errorsIn({ bytes }, "report.docx")).toEqual([]);
});
