import { findOwnCells } from "../../cli/size/own-cells";
import { exampleSite } from "../../src/site/example-site";
import { EDITIONS } from "../../src/site/saved-state";
import { fillWorkbook } from "../../sizing/fill-workbook";
import { read } from "../support/input-files";

test.each(EDITIONS)("nothing in a new %s workbook is taken for the user's", async (edition) => {
  const template = "outage-check";
  const { site, workbook } = read((await fillWorkbook(template, exampleSite(), { edition })).bytes);
  expect(findOwnCells(workbook, { template, site, edition })).toEqual({ typed: [], reworked: [] });
});
