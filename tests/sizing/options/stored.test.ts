import { writeFileSync } from "node:fs";
import path from "node:path";
import { readSite } from "../../../cli/read-site";
import { exampleDesign } from "../../../src/site/example-design";
import { newSite } from "../../../src/site/site";
import { fillWorkbook } from "../../../sizing/fill-workbook";
import { keepOption, openOption, renameOption } from "../../../sizing/options/design";
import { readKeptOptions, storedRows } from "../../../sizing/options/kept-options";
import { lineUp } from "../../../sizing/options/line-up";
import { revisionOf } from "../../../workbook-templates/source/build/plan-workbook";
import { referenceDesign } from "../../design/reference";
import { HOSPITAL_OPTIONS, moreRam, optionsOf } from "../../support/hospital-options";
import { scratchFolders } from "../../support/scratch";
import { branches, HOSTILE_NAMES } from "../../support/sites";
import { openXlsx, partsOf } from "../../support/xlsx";

const scratch = scratchFolders();
const hospital = { template: "site-design", site: exampleDesign() } as const;

describe("keeping", () => {
  test.each([
    [" ", "Give the option a name."],
    ["two  SITES", 'The name "two  SITES" is taken. Choose another.'],
    ["Current design", 'The name "Current design" is taken. Choose another.'],
    ["x".repeat(41), "is longer than 40 characters"],
  ])("refuses the name %j", (name, message) => {
    expect(() => keepOption(HOSPITAL_OPTIONS, name, hospital)).toThrow(message);
    expect(() => renameOption(HOSPITAL_OPTIONS, "More RAM", name)).toThrow(message);
  });

  test("refuses a fifth option, and lets a name change its case", () => {
    const four = optionsOf({ A: moreRam, B: moreRam, C: moreRam, D: moreRam });
    expect(() => keepOption(four, "E", hospital)).toThrow("Up to 4 options");
    expect(renameOption(four, "B", "b").map(({ name }) => name)).toEqual(["A", "b", "C", "D"]);
  });

  test("lists the current design only where it is not one of the options", () => {
    const names = (site) =>
      lineUp(HOSPITAL_OPTIONS, { ...hospital, site }).designs.map(
        ({ name, isCurrent }) => name + (isCurrent ? "*" : ""),
      );
    expect(names(hospital.site)).toEqual(["Current design*", "Two sites", "More RAM"]);
    expect(names(moreRam)).toEqual(["Two sites", "More RAM*"]);
    const twice = { ...moreRam, locations: [...moreRam.locations, moreRam.locations[2]] };
    expect(names(twice)).toEqual(["Current design*", "Two sites", "More RAM"]);
  });

  test("gives an option that is the current design today's revision", () => {
    const site = { ...moreRam, inputs: { ...moreRam.inputs, revision: "B" } };
    const [, current] = lineUp(HOSPITAL_OPTIONS, { ...hospital, site }).designs;
    expect([current.name, current.site.inputs.revision]).toEqual(["More RAM", "B"]);
  });
});

describe("storing", () => {
  test("splits the largest site into parts that a cell holds, between whole characters", () => {
    const site = newSite(branches(100).map((each) => ({ ...each, notes: "😀".repeat(500) })));
    const rows = storedRows(optionsOf({ Large: site }));
    expect(rows.length).toBeGreaterThan(10);
    expect(rows.filter(([, part]) => part.length > 8192 || /\p{Cs}/u.test(part))).toEqual([]);
    expect(openOption(readKeptOptions(rows as any)[0]).site).toEqual(site);
  });

  test("names an option whose cells were changed, and keeps the others", () => {
    const [first, second] = HOSPITAL_OPTIONS;
    const cut = { ...first, siteFile: first.siteFile.slice(0, 500) };
    expect(lineUp([cut, second])).toEqual({
      designs: [{ name: "More RAM", template: "site-design", site: moreRam }],
      problems: ['The option "Two sites" cannot be read: its stored cells were changed.'],
    });
  });

  test("a written workbook gives its options back, and the sheet is no change to it", async () => {
    const awkward = newSite(
      branches(HOSTILE_NAMES.length).map((each, row) => ({
        ...each,
        name: HOSTILE_NAMES[row],
        notes: "= a  b ".repeat(100).trim(),
      })),
    );
    const keptOptions = optionsOf({ "=1+1": awkward, "007": moreRam });
    const { bytes } = await fillWorkbook("site-design", hospital.site, { keptOptions });
    const file = path.join(scratch(), "options.xlsx");
    writeFileSync(file, bytes);

    const { options, workbook } = await readSite(file);
    expect(options).toEqual(keptOptions);
    expect(workbook).toMatchObject({
      addedSheets: [],
      revision: revisionOf("site-design", "addin"),
    });

    const sheet = (await openXlsx(bytes)).getWorksheet("Options");
    const lastPrinted = Number(/\d+$/.exec(sheet.pageSetup.printArea)[0]);
    const printed = JSON.stringify(sheet.getSheetValues().slice(0, lastPrinted + 1));
    expect(printed).toMatch(/Options for Example Health.*Snapshot of \d+ \w+ 20\d\d\./);
    for (const site of [hospital.site, moreRam]) {
      expect(printed).toContain(String(Math.floor(referenceDesign(site).totals.cost)));
    }
    expect(printed).not.toMatch(/formatVersion|"formula"/);
    expect(sheet.getCharts()).toHaveLength(1);
  });

  test("a workbook that was not asked for them holds no trace of the options", async () => {
    const { bytes } = await fillWorkbook("site-design", hospital.site, { edition: "values" });
    expect(Object.values(partsOf(bytes)).join()).not.toMatch(/sizerOptions|formatVersion/);
  });
});
