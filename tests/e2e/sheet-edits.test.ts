/** Real edits of the add-in edition in the workbench. After each, the pane must agree with the sheet. */

import { exampleDesign } from "../../src/site/example-design";
import { fillWorkbook } from "../../sizing/fill-workbook";
import { planWorkbook } from "../../workbook-templates/source/build/plan-workbook";
import { Pane } from "../support/pane";
import { describeWith } from "../support/programs";
import {
  designEdits,
  fourLocations,
  isFault,
  sizingEdits,
  untidyPastes,
  type Edit,
  type EditCase,
  type Totals,
} from "../support/sheet-edits";
import { useWorkbench, type Workbench } from "../support/workbench";

const SITES = { "site-sizing": fourLocations(), "site-design": exampleDesign() };
type Template = keyof typeof SITES;

const sizing = planWorkbook("site-sizing", SITES["site-sizing"]);
const design = planWorkbook("site-design", SITES["site-design"]);

// One of each kind. LibreOffice makes every edit, and the quick tests read the others as the pane does.
const SIZING_TITLES = [
  "insert Oslo in the middle",
  "type Oslo beneath the table",
  "delete the spare rows, then insert Oslo",
  "cut the rows down by one",
  "cut Pune onto Porto",
  "sort by users",
  "sort with the closing row",
  "delete Porto's row on Hosts",
  "paste 5 into Growth",
];
const DESIGN_TITLES = ["insert a group", "sort every table", "delete a row on Order"];

const titled = (cases: EditCase[], title: string) => cases.find(([each]) => each === title);

function make(workbench: Workbench, edit: Edit) {
  switch (edit[0]) {
    case "insertRows":
    case "deleteRows":
      return workbench[edit[0]](edit[1]);
    case "type":
    case "paste":
      return workbench.enter(edit[1], edit[2]);
    case "move":
      return workbench.move(edit[1], edit[2]);
    case "sort":
      return workbench.sort(edit[1], edit[2]);
    case "deleteCells":
      throw new Error("The workbench deletes only whole rows.");
  }
}

describeWith("chromium")("edits in the workbench", () => {
  const open = useWorkbench();
  const files = new Map<Template, Uint8Array>();
  beforeAll(async () => {
    for (const template of Object.keys(SITES) as Template[]) {
      files.set(template, (await fillWorkbook(template, SITES[template])).bytes);
    }
  });

  /** Makes the edits while the pane is open on its last step. */
  async function edit(template: Template, edits: Edit[]) {
    const workbench = await open({}, undefined, { file: files.get(template) });
    // The pane starts once the workbook is calculated, which for a design can outlast a locator.
    await workbench.value("headline");
    const pane = new Pane(workbench.pane);
    await pane.goTo("Review");
    const before = await workbench.contents();
    for (const each of edits) await make(workbench, each);
    expect(await workbench.contents()).not.toEqual(before);

    async function expectTotals(totals: Totals) {
      for (const [name, value] of Object.entries(totals)) {
        expect([name, await workbench.value(name)]).toEqual([name, expect.closeTo(value, 5)]);
      }
      expect(await workbench.value("failedChecks")).toBe(0);
      await pane.sees(String(await workbench.value("headline")));

      // Where the totals are as they were, only a new reading shows that the pane blames nothing.
      await workbench.reopenPane();
      await pane.goTo("Review");
      await pane.sees(String(await workbench.value("headline")));
      expect(await pane.frame.getByRole("alert").allInnerTexts()).toEqual([]);
    }
    return { workbench, pane, expectTotals };
  }

  const checksOn =
    (template: Template) =>
    async (...[, edits, expected]: EditCase) => {
      const { workbench, pane, expectTotals } = await edit(template, edits);
      if (!isFault(expected)) return expectTotals(expected);
      expect(await workbench.value("banner")).toMatch(expected.sheet);
      expect(typeof (await workbench.value("totalHosts"))).toBe(
        expected.keepsTotals ? "number" : "string",
      );
      await pane.sees(expected.pane ?? expected.sheet);
    };

  test.each(SIZING_TITLES.map((title) => titled(sizingEdits(sizing), title)))(
    "Site sizing: %s",
    checksOn("site-sizing"),
  );
  test.each(DESIGN_TITLES.map((title) => titled(designEdits(design), title)))(
    "Site design: %s",
    checksOn("site-design"),
  );

  test("the pane adds the result rows for a location that had none", async () => {
    const [, edits] = titled(sizingEdits(sizing), "insert Oslo when no row is spare");
    const { pane, expectTotals } = await edit("site-sizing", edits);
    await pane.click("Add the rows");
    await pane.sees("The workbook is up to date.");
    // Oslo, and 16 branches of 80 users on 2 hosts.
    await expectTotals({ totalUsers: 14_200 + 16 * 80, totalHosts: 185 + 16 * 2 });
  });

  test.each(untidyPastes(sizing))(
    "the pane offers to write $given as $clean",
    async ({ given, clean, where, says }) => {
      const { workbench, pane, expectTotals } = await edit("site-sizing", [
        ["paste", where, [[given]]],
      ]);
      expect(await workbench.value("banner")).toMatch(says);
      await pane.sees(`"${given}" as ${clean}`);

      await pane.click("Write the clean values");
      await pane.sees("The workbook is up to date.");
      expect(await workbench.value(where)).toBe(clean);
      await expectTotals({ totalUsers: 11_200, totalHosts: 146 });
    },
  );
});
