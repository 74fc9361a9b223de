/** Each kind of format 3 file opens whole. The site is the worked example's manufacturer. */

import { readFileSync } from "node:fs";
import path from "node:path";
import { openOption } from "../../sizing/options/design";
import { OPTIONS_RANGE, readKeptOptions } from "../../sizing/options/kept-options";
import { sizeSite } from "../../sizing/size-site";
import { read } from "../support/input-files";
import defaults from "./fixtures/defaults-format-3.json";
import saved from "./fixtures/site-format-3.json";

const open = (name) => read(readFileSync(path.join(__dirname, "fixtures", name)));
const { formatVersion, template, ...site } = saved;

test("a site file is read whole, and gives the worked figures", () => {
  const reading = open("site-format-3.json");
  expect(reading).toMatchObject({ template, site, warnings: [] });
  const { hosts, purchase, cost } = sizeSite("site-design", reading.site).totals;
  expect([hosts, purchase, cost].map(Math.round)).toEqual([71, 2_476_163, 16_591_869]);
});

test("a workbook has that site, and its options", () => {
  const reading = open("site-design-format-3.xlsx");
  expect(reading).toMatchObject({ template, site, workbook: { format: 3 }, warnings: [] });
  expect(readKeptOptions(reading.workbook.values.get(OPTIONS_RANGE)).map(openOption)).toMatchObject(
    [
      { name: "DaaS", site: { ...site, inputs: { ...site.inputs, controlPlane: "DaaS" } } },
      { name: "No growth", site: { ...site, inputs: { ...site.inputs, yearlyGrowth: 0 } } },
    ],
  );
});

test("a firm's defaults are read whole", () => {
  const { formatVersion, ...held } = defaults;
  expect(open("defaults-format-3.json")).toMatchObject({
    isDefaults: true,
    site: held,
    defaults: { inputs: held.inputs },
  });
});
