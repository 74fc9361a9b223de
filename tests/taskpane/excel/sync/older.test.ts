/** Workbooks that other rules than the pane's have built. */

import { readFileSync } from "node:fs";
import path from "node:path";
import { newSite } from "../../../../src/site/site";
import { JOBS } from "../../../../taskpane/excel/sync/jobs";
import savedSite from "../../../contract/fixtures/site-format-1.json";
import { MemoryWorkbook } from "../../../support/memory-workbook";
import { branches, withInputs } from "../../../support/sites";
import {
  applyLocations,
  beside,
  built,
  FOUR_OFFICES,
  LEEDS,
  namesIn,
  OSLO,
  PUNE,
} from "./workbooks";

const UNBLAMED = {
  isOlder: true,
  damage: [],
  changedFormulas: [],
  additions: [],
  needsRows: false,
};

const released = (file = "workbook") =>
  MemoryWorkbook.fromFile(
    readFileSync(path.join(__dirname, `../../../contract/fixtures/${file}-format-1.xlsx`)),
  );

const formulasIn = (book: MemoryWorkbook) =>
  [...book.sheets].flatMap(([sheet, rows]) =>
    rows.flatMap((cells, row) =>
      cells.flatMap((cell, column) => (cell?.formula ? `${sheet} ${row},${column}` : [])),
    ),
  );

/** The synchronisation of a release with one more helper, input and location column. */
function loadNextRelease(): typeof JOBS {
  let jobs;
  jest.isolateModules(() => {
    const load = (file) => jest.requireActual(`../../../../${file}`);
    const { HOST_INPUTS } = load("src/site/inputs/hosts");
    HOST_INPUTS.spareRacks = { ...HOST_INPUTS.spareHosts, label: "Spare racks", default: 3 };
    const { LOCATION_FIELDS } = load("src/site/tables/locations");
    LOCATION_FIELDS.racks = { ...LOCATION_FIELDS.vsimax, label: "Racks" };
    load("workbook-templates/source/templates").SUBJECT_QUESTIONS.hosts.inputs.push("spareRacks");
    const { HOST_RULES } = load("workbook-templates/source/quick/hosts/rules");
    HOST_RULES.bareHosts = HOST_RULES.hosts;
    HOST_RULES.hosts = { ...HOST_RULES.hosts, formula: "[bareHosts]+[spareRacks]" };
    jobs = load("taskpane/excel/sync/jobs").JOBS;
  });
  return jobs;
}

const NEXT_RELEASE = loadNextRelease();

describe.each([
  ["today's pane", JOBS],
  ["a later pane", NEXT_RELEASE],
])("the first release's workbooks in %s", (_, jobs) => {
  test.each(["workbook", "zone-planner", "outage-check", "hosts-and-storage"])(
    "%s shows every input, and takes a change to one cell",
    (file) => {
      const book = released(file);
      book.jobs = jobs;
      const sizing = book.open();
      const { site, inputs, problems } = sizing.saved;
      expect(sizing).toMatchObject({ ...UNBLAMED, maxRows: { locations: 20 } });
      expect(problems).toEqual([]);
      expect(site.locations).toMatchObject(savedSite.locations);
      expect(inputs).toEqual(
        expect.arrayContaining(
          Object.keys(savedSite.inputs).filter((name) => book.names.has(name)),
        ),
      );
      const sheetValues = inputs.map((name) => [name, savedSite.inputs[name]]);
      expect(site.inputs).toMatchObject({
        ...Object.fromEntries(sheetValues),
        ...(inputs.includes("workload") && { workload: expect.stringMatching(/desktops$/) }),
      });

      const { sheet, row, column } = book.place("userGrowth");
      expect(book.update(withInputs(site, { userGrowth: 0.3 }))).toMatchObject({
        changedCells: [{ sheet, row, column, value: 0.3 }],
        newCells: [],
        insertions: [],
      });
    },
  );
});

describe("a workbook of the first release", () => {
  test("gains and loses locations, and its formulas stay as they are", () => {
    const book = released();
    const [formulas, [zurich, , last]] = [formulasIn(book), book.open().saved.site.locations];
    const noted = beside(book, "R&D <EU>");
    book.enter(noted, "Closing");
    applyLocations(book, [OSLO, last, zurich]);
    expect(book.contents("location_name").slice(0, 5)).toEqual(["Zürich", "", "007", "Oslo", ""]);
    expect(book.content(noted)).toBe("");
    expect(formulasIn(book)).toEqual(formulas);

    applyLocations(book, branches(20));
    expect(book.open().saved.site.locations).toEqual(expect.arrayContaining(branches(20)));
    expect(formulasIn(book)).toEqual(formulas);
  });

  test("says that an upgrade is needed for what it cannot hold", () => {
    const book = released();
    const { site } = book.open().saved;
    expect(() => applyLocations(book, branches(21))).toThrow(/only 20 locations\. Upgrade it/);
    expect(() => book.update(withInputs(site, { workload: "dedicated desktops" }))).toThrow(
      /do not know dedicated desktops\. Upgrade it/,
    );
  });

  test("is given the users per core that a blank stands for today", () => {
    const book = released();
    book.update(
      withInputs(book.open().saved.site, { workload: "session hosts", usersPerCore: null }),
    );
    expect(book.contents("usersPerCore")).toEqual([10]);
  });

  test("with a row inserted in its list is damaged", () => {
    const book = released();
    book.insertRows(book.cellOf("location_name", "007"));
    expect(book.open().damage).toEqual([expect.stringMatching(/totals may be wrong/)]);
  });
});

describe("today's workbook in a later pane", () => {
  const site = newSite(FOUR_OFFICES, { spareHosts: 2 });
  const opened = () => Object.assign(built(site), { jobs: NEXT_RELEASE });

  test("has neither the new input nor the new column, and is not blamed for that", () => {
    const { plan } = NEXT_RELEASE.planBuild("hosts-and-storage", opened().open().saved.site);
    expect([...plan.names.keys()]).toEqual(
      expect.arrayContaining(["spareRacks", "location_racks"]),
    );

    const sizing = opened().open();
    expect(sizing).toMatchObject({ ...UNBLAMED, saved: { problems: [], site } });
    expect(sizing.saved.site.inputs).toMatchObject({ spareRacks: 3 });
    expect(sizing.saved.inputs).not.toContain("spareRacks");
  });

  test("takes values, rows and removals, and calculates with its own formulas", () => {
    const book = opened();
    const locations = [LEEDS, PUNE, { ...OSLO, racks: 4 }];
    const inputs = { ...book.open().saved.site.inputs, spareHosts: 1, spareRacks: 9 };
    const plan = book.update({ ...site, inputs, locations });
    expect([...plan.newCells, ...plan.changedCells].filter(({ formula }) => formula)).toEqual([]);
    expect(namesIn(book)).toEqual(["Leeds", "Pune", "Oslo"]);
    expect(book.value("totalHosts")).toBe(76 + 13 + 39);
  });

  test("is never grown", () => {
    expect(() => applyLocations(opened(), branches(21))).toThrow(/too few rows.*Upgrade it first/);
  });
});
