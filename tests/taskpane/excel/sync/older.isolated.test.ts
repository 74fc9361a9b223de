/** Workbooks that other rules than the pane's have built. */

import { readFileSync } from "node:fs";
import path from "node:path";
import { newSite } from "../../../../src/site/site";
import { JOBS } from "../../../../taskpane/excel/sync/jobs";
import savedSite from "../../../contract/fixtures/site-format-1.json";
import { MemoryWorkbook } from "../../../support/memory-workbook";
import { withInputs } from "../../../support/sites";
import { built, FOUR_OFFICES } from "./workbooks";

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
    "%s shows every input, and is never written to",
    (file) => {
      const book = released(file);
      book.jobs = jobs;
      const sizing = book.open();
      const { site, inputs, problems } = sizing.saved;
      expect(sizing).toMatchObject(UNBLAMED);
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

      expect(() => book.update(withInputs(site, { userGrowth: 0.3 }))).toThrow("Upgrade it first");
    },
  );
});

describe("a workbook of the first release", () => {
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
});
