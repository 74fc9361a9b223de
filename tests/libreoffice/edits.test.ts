/** Real edits in a running LibreOffice, on the portable edition as a customer receives it. */

import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fillWorkbook } from "../../sizing/fill-workbook";
import { sizeSite } from "../../sizing/size-site";
import { MAX_BYTES } from "../../src/import/common/limit";
import { readSavedWorkbook } from "../../src/import/saved-site/workbook";
import { exampleDesign } from "../../src/site/example-design";
import type { NamedValues } from "../../src/site/state-names";
import { readXlsx } from "../../src/workbook/excelts/read-xlsx";
import { planWorkbook } from "../../workbook-templates/source/build/plan-workbook";
import { closeTo } from "../design/designs";
import { editInCalc, type Outcome } from "../support/edit-in-calc";
import { describeWith } from "../support/programs";
import { scratchFolders } from "../support/scratch";
import {
  AS_BUILT,
  designEdits,
  fourLocations,
  HOSPITAL,
  isFault,
  sizingEdits,
  tableOf,
  untidyPastes,
  type EditCase,
  type Fault,
} from "../support/sheet-edits";

const SITES = { "site-sizing": fourLocations(), "site-design": exampleDesign() };
const BUILT = { "site-sizing": AS_BUILT, "site-design": HOSPITAL };
type Template = keyof typeof SITES;

const planOf = (template: Template) =>
  planWorkbook(template, SITES[template], { edition: "portable" });

const sizing = planOf("site-sizing");
const design = planOf("site-design");
const anOfficesUsers = tableOf(design, "locations").cell(3, "users");
const EDITS: Record<Template, EditCase[]> = {
  "site-sizing": [
    ...sizingEdits(sizing),
    ...untidyPastes(sizing).map(({ given, where, says }): EditCase => [
      `paste ${given}`,
      [["paste", where, [[given]]]],
      { sheet: says },
    ]),
  ],
  "site-design": [
    ...designEdits(design),
    [
      "delete one cell, and shift up",
      [["deleteCells", anOfficesUsers]],
      { sheet: /some cells. Undo/ },
    ],
  ],
};

const CASES = (Object.keys(EDITS) as Template[]).flatMap((template) =>
  EDITS[template].map(([title, edits, expected]) => ({ template, title, edits, expected })),
);
type Case = (typeof CASES)[number];
const isWithheld = ({ expected }: Case) => isFault(expected);

const TOTALS = [
  "totalUsers",
  "totalHosts",
  "totalVdas",
  "totalControllers",
  "totalPurchase",
  "totalCost",
];
const NAMES = [...TOTALS, "headline", "banner", "worstStatus", "failedChecks"];

const firstCells = (values: NamedValues) =>
  Object.fromEntries([...values].map(([name, [[value]]]) => [name, value]));

describeWith("soffice")("edits in LibreOffice", () => {
  const scratch = scratchFolders();
  const outcomes = new Map<Case, Outcome & { saved?: string }>();

  beforeAll(async () => {
    const folder = scratch();
    const fileOf = (name: string | number) => path.join(folder, `${name}.xlsx`);
    for (const template of Object.keys(SITES) as Template[]) {
      const { bytes } = await fillWorkbook(template, SITES[template], { edition: "portable" });
      writeFileSync(fileOf(template), bytes);
    }
    const jobs = CASES.map((each, index) => ({
      file: fileOf(each.template),
      edits: each.edits,
      names: NAMES,
      ...(isWithheld(each) ? { thenUndo: true } : { saveAs: fileOf(index) }),
    }));
    const results = await editInCalc(jobs, folder);
    CASES.forEach((each, index) => outcomes.set(each, { ...results[index], saved: fileOf(index) }));
  });

  describe.each(CASES.filter((each) => !isWithheld(each)))("$template: $title", (each) => {
    test("gives the right totals", () => {
      const shown = firstCells(outcomes.get(each).edited);
      expect(shown).toMatchObject({ ...closeTo(each.expected), failedChecks: 0 });
    });

    test("is read back from the saved file with the same totals", () => {
      const { edited, saved } = outcomes.get(each);
      const { site, warnings } = readSavedWorkbook(readXlsx(readFileSync(saved), MAX_BYTES));
      const { users, hosts, controllers } = sizeSite(each.template, site).totals;
      expect(warnings).toEqual([]);
      expect(firstCells(edited)).toMatchObject({
        totalUsers: users,
        totalHosts: hosts,
        totalControllers: controllers,
      });
    });
  });

  describe.each(CASES.filter(isWithheld))("$template: $title", (each) => {
    const { sheet, keepsTotals } = each.expected as Fault;

    test("gives no wrong total, and says what to do", () => {
      const shown = firstCells(outcomes.get(each).edited);
      expect(shown).toMatchObject({ banner: expect.stringMatching(sheet), worstStatus: "fail" });
      if (keepsTotals) return expect(shown).toMatchObject(BUILT[each.template]);
      expect(shown.headline).not.toMatch(/need [\d,]+ hosts/);
      expect(TOTALS.filter((name) => typeof shown[name] === "number")).toEqual([]);
    });

    test("has its answer again after Undo", () => {
      const shown = firstCells(outcomes.get(each).undone);
      expect(shown).toMatchObject({ ...BUILT[each.template], failedChecks: 0 });
    });
  });
});
