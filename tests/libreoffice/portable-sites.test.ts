/** LibreOffice calculates whole portable workbooks, and must decide as the add-in does. */

import fc from "fast-check";
import { exampleSite } from "../../src/site/example-site";
import { evaluate } from "../../src/workbook/excelts/evaluate";
import { planWorkbook, sizesFor } from "../../workbook-templates/source/build/plan-workbook";
import { readResult } from "../../sizing/read-result";
import { sizeSite } from "../../sizing/size-site";
import { TEMPLATE_IDS } from "../../workbook-templates/source/templates";
import { near } from "../support/functions";
import { recalculate } from "../support/libreoffice";
import { describeWith } from "../support/programs";
import { scratchFolders } from "../support/scratch";
import { anySite, branchSite, exampleWith, HOSTILE_NAMES, siteOf } from "../support/sites";
import { differences } from "../support/xlsx";

const onBoundaries = siteOf(
  [
    ...[48_000, 48_001, 60_000, 60_001].map((users) => ({ users, rttMs: 90, logonWindow: 79 })),
    ...[480_000, 480_001].map((users) => ({ users, rttMs: 250, logonWindow: 431 })),
    ...[3951, 3952].map((users) => ({ users, rttMs: 160 })),
  ],
  { longestWait: 3.7, cacheDiskIops: 7200 },
);

const CASES = [
  ...TEMPLATE_IDS.map((template) => [`the example in ${template}`, template, exampleSite()]),
  [
    "another version and CPU",
    "site-sizing",
    exampleWith({ release: "7.12", controllerCpu: "E5-2690v4" }),
  ],
  ["a site on every threshold", "site-sizing", onBoundaries],
  ["800 × 1.1 ÷ 80 hosts", "site-sizing", siteOf([{ users: 800, rttMs: 1 }], { userGrowth: 0.1 })],
  [
    "90 × 70% users per host",
    "site-sizing",
    siteOf([{ users: 630, rttMs: 1 }], { vsimax: 90, antivirus: "none", targetLoad: 0.7 }),
  ],
  [
    "names like formulas",
    "site-sizing",
    siteOf(HOSTILE_NAMES.map((name) => ({ name, users: 10, rttMs: 170 }))),
  ],
  ...fc.sample(anySite, 20).map((site, index) => [`random site ${index + 1}`, "site-sizing", site]),
] as any[];

const approximately = (value) => {
  if (typeof value === "number") return near(value);
  if (Array.isArray(value)) return value.map(approximately);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, approximately(each)]));
};

describeWith("soffice")("portable workbooks in LibreOffice", () => {
  const scratch = scratchFolders();
  const plans = CASES.map(([, template, site]) =>
    planWorkbook(template, site, {
      edition: "portable",
      sizes: sizesFor(template, branchSite(13), false),
    }),
  );
  let results;
  beforeAll(async () => {
    results = await recalculate(plans, scratch());
  });

  test.each(CASES.map((each, index) => [...each, index]))("%s", (_, template, site, index) => {
    expect(readResult(template, site, plans[index], results[index])).toEqual(
      approximately(sizeSite(template, site)),
    );
  });

  test("every cell of the examples agrees with the values that we would cache", () => {
    for (const index of TEMPLATE_IDS.keys()) {
      expect(differences(plans[index], evaluate(plans[index], {}), results[index])).toEqual([]);
    }
  });
});
