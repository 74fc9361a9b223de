/** Each kind of format 2 file opens whole. The fixtures were saved by the release. */

import { readFileSync } from "node:fs";
import path from "node:path";
import { flattenRow } from "../../src/site/input-tables";
import { parseSiteFile } from "../../src/site/site-file";
import { marksOf } from "../../src/site/tables/row-marks";
import { templateFields } from "../../workbook-templates/source/template-fields";
import { read } from "../support/input-files";
import defaults from "./fixtures/defaults-format-2.json";
import imported from "./fixtures/imported-format-2.json";

const fixture = (name) => readFileSync(path.join(__dirname, "fixtures", name));

const { locations, groups, hostModels, imports } = imported;
const inputs = { ...imported.inputs, workload: "pooled desktops" };

test("a firm's defaults are read whole", () => {
  const { formatVersion, ...held } = defaults;
  const file = parseSiteFile(String(fixture("defaults-format-2.json")));
  expect(file).toMatchObject({ isDefaults: true, site: held, defaults: { inputs: held.inputs } });
});

describe.each([
  ["a site file with import marks", "imported-format-2.json"],
  ["its Site design as values", "site-design-values-format-2.xlsx"],
])("%s", (_, name) => {
  const open = () => read(fixture(name)).site;
  const markedIn = (table, row) =>
    marksOf(flattenRow(table, open()[table][row])).map(({ key, file }) => `${key} ${file}`);

  test("has its tables and its marks", () => {
    expect(open()).toMatchObject({ locations, groups, hostModels, imports });
  });

  test("names the host model that a blank meant", () => {
    expect(open().groups.map(({ hostModel }) => hostModel)).toEqual(["Standard", "PROD"]);
  });

  test("marks the values that each file gave, and the window of a logon share", () => {
    expect(markedIn("groups", 0)).toEqual(["iopsPerUser disk.csv"]);
    expect(markedIn("groups", 1)).toEqual(["vcpus rvtools.xlsx", "ramGb rvtools.xlsx"]);
    expect(markedIn("locations", 0)).toEqual(["logonShare logons.csv", "peakFactor logons.csv"]);
    expect(open().imports.logonShare.assumed).toBe("20");
  });
});

test("that site file has every input", () => {
  expect(read(fixture("imported-format-2.json")).site.inputs).toMatchObject(inputs);
});

test.each([
  ["site-design-values-format-2.xlsx", "site-design", "values"],
  ["hosts-and-storage-portable-format-2.xlsx", "hosts-and-storage", "portable"],
  ["outage-check-format-2.xlsx", "outage-check", "addin"],
  ["zone-planner-values-format-2.xlsx", "zone-planner", "values"],
] as const)("%s has the inputs that it was built from", (name, template, edition) => {
  const reading = read(fixture(name));
  const asked = Object.entries(inputs).filter(([key]) =>
    templateFields(template).inputs.some((input) => input === key),
  );
  expect(reading).toMatchObject({
    template,
    workbook: { edition, format: 2 },
    site: { locations, inputs: Object.fromEntries(asked) },
    warnings: [],
  });
});
