import { writeFileSync } from "node:fs";
import path from "node:path";
import { exampleSite } from "../../src/site/example-site";
import { fillWorkbook } from "../../sizing/fill-workbook";
import { TEMPLATE_IDS } from "../../workbook-templates/source/templates";
import {
  COMMITTED,
  committedPath,
  hostileSite,
  workbookWithAddinReference,
} from "../support/sample-workbooks";
import { scratchFolders } from "../support/scratch";
import { validationErrors } from "../support/xlsx";

const scratch = scratchFolders();

function errorsIn({ bytes }) {
  const file = path.join(scratch(), "workbook.xlsx");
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
