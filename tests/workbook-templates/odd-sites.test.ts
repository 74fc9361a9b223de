import { ADDIN_FUNCTIONS } from "../../functions/for-workbook";
import { readResult } from "../../sizing/read-result";
import { INPUT_NAMES, SITE_INPUTS } from "../../src/site/site-inputs";
import { isError, readColumn } from "../../src/workbook/evaluation";
import { evaluate } from "../../src/workbook/excelts/evaluate";
import { planWorkbook } from "../../workbook-templates/source/build/plan-workbook";
import { templateFields } from "../../workbook-templates/source/template-fields";
import { TEMPLATE_IDS } from "../../workbook-templates/source/templates";
import { fixedWorkbook, overwrite } from "../support/fixed-workbook";
import { exampleWith, HOSTILE_NAMES, satellite, siteOf, sized } from "../support/sites";

const errorsOutsideCharts = (plan, evaluation) => {
  const charted = plan.sheets.flatMap((sheet) =>
    sheet.charts.flatMap((chart) => chart.series.flatMap(({ x, y }) => [x, y])),
  );
  const isCharted = (sheet, { row, column }) =>
    charted.some(
      (area) =>
        area.sheet === sheet &&
        area.column === column &&
        row >= area.row &&
        row < area.row + area.rows,
    );
  return plan.sheets.flatMap(({ name, cells }) =>
    cells.filter(
      (cell) => isError(evaluation(name, cell.row, cell.column)) && !isCharted(name, cell),
    ),
  );
};

test("a location with no users needs no hardware", () => {
  expect(satellite({ users: 0, rttMs: 200 }, { longestWait: 1 })).toMatchObject({
    ...{
      verdict: "Fits",
      load: 0,
      controllers: 0,
      throttle: null,
      hosts: 0,
      vdas: 0,
      backEndIops: 0,
    },
  });
});

test("one location is a site", () => {
  const { headline, totals, problems } = sized([{ users: 80, rttMs: 1 }]);
  expect(headline).toMatch(/^Build one site\. Logons fit/);
  expect(totals).toMatchObject({ locations: 1, controllers: 2, hosts: 2 });
  expect(problems).toEqual([]);
});

test("no location gives no answer", () => {
  expect(sized([])).toMatchObject({
    headline: expect.stringMatching(/no answer/),
    problems: ["Enter a location on Inputs."],
  });
});

test("a blank RTT gets no zone verdict and never reaches a function, but its hardware counts", () => {
  const site = siteOf([
    { users: 80, rttMs: 1 },
    { name: "Oslo", users: 160 },
  ]);
  const plan = planWorkbook("site-sizing", site);
  const rate = jest.fn(ADDIN_FUNCTIONS["CTX.BROKER_LAUNCH_RATE"]);
  const result = readResult(
    "site-sizing",
    site,
    plan,
    evaluate(plan, { ...ADDIN_FUNCTIONS, "CTX.BROKER_LAUNCH_RATE": rate }),
  );
  expect(result.locations[1]).toMatchObject({
    verdict: "Needs RTT",
    topology: null,
    load: null,
    hosts: 3,
  });
  expect(result.problems).toEqual([expect.stringMatching(/No RTT.*Oslo/)]);
  expect(result.headline).not.toMatch(/fit the window/);
  expect(rate.mock.calls.map(([args]) => args[0][0][0]).filter((rtt) => !rtt)).toEqual([]);
});

test.each([
  { users: null },
  { users: -5 },
  { users: "many" },
  { rttMs: "90 ms" },
  { logonWindow: 0 },
  { vsimax: -1 },
])("a location with %j is flagged, and no total leaves it out", (fault) => {
  const result = sized([
    { users: 80, rttMs: 1 },
    { name: "Oslo", users: 10, rttMs: 10, ...fault },
  ]);
  expect(result.locations.map(({ verdict }) => verdict)).toEqual(["Fits", "Check inputs"]);
  expect(result.totals).toMatchObject({ users: null, hosts: null, controllers: null });
  expect(result.problems).toEqual([expect.stringContaining("Oslo")]);
});

test("repeated names are each sized, and flagged", () => {
  const result = sized([
    { name: "Oslo", users: 80, rttMs: 1 },
    { name: "oslo", users: 80, rttMs: 10 },
  ]);
  expect(result.totals.hosts).toBe(4);
  expect(result.problems).toEqual([expect.stringMatching(/used twice.*Oslo and oslo/)]);
});

test("names stay the text that they are, and are not taken for each other", () => {
  const result = sized(HOSTILE_NAMES.map((name) => ({ name, users: 10, rttMs: 10 })));
  expect(result.locations.map(({ name }) => name)).toEqual(HOSTILE_NAMES);
  expect(result.problems).toEqual([]);
});

describe.each(TEMPLATE_IDS)("%s", (template) => {
  const calculate = fixedWorkbook(template, 2);
  const required = templateFields(template).inputs.filter((name) => {
    const input: any = SITE_INPUTS[name];
    return input.kind === "choice" || (input.kind === "number" && !input.blank);
  });

  test.each([[null], ["abc"]])(
    "sizes nothing, and shows no error, while an input is %j",
    (value) => {
      for (const name of required) {
        const site = siteOf(
          [
            { users: 100, rttMs: 1 },
            { users: 100, rttMs: 120 },
          ],
          { [name]: value },
        );
        const { plan, evaluation, result } = calculate(site);
        const { problems, totals } = result();
        expect({
          name,
          problems,
          users: totals.users,
          errors: errorsOutsideCharts(plan, evaluation),
        }).toEqual({
          ...{ name, users: null, errors: [] },
          problems: [expect.stringMatching(/input “.+” is blank or wrong/)],
        });
      }
    },
  );
});

test("every input is used by some template", () => {
  expect(new Set(TEMPLATE_IDS.flatMap((template) => templateFields(template).inputs))).toEqual(
    new Set(INPUT_NAMES),
  );
});

test("a location typed beneath the table is flagged, not ignored", () => {
  const typeBeneath = overwrite("beneath_locations", { value: "Oslo" });
  const result = fixedWorkbook("site-sizing", 6)(exampleWith({}), typeBeneath).result();
  expect(result).toMatchObject({
    totals: { hosts: null },
    problems: [expect.stringMatching(/beneath/)],
  });
});

describe("the limit of 100 locations", () => {
  const locations = (count) =>
    Array.from({ length: count }, (_, index) => ({
      users: index === 99 ? 30_000 : 80,
      rttMs: index + 1,
    }));

  test.each(["addin", "portable"] as const)(
    "every formula of the %s edition has its result",
    (edition) => {
      const site = siteOf(locations(100));
      const plan = planWorkbook("site-sizing", site, { edition });
      const evaluation = evaluate(plan, ADDIN_FUNCTIONS);
      const formulas = plan.sheets.flatMap(({ cells }) =>
        cells.flatMap((cell) => cell.formula ?? []),
      );
      expect(new Set(formulas).size).toBeGreaterThan(10_000);
      expect(errorsOutsideCharts(plan, evaluation)).toEqual([]);
      expect(readResult("site-sizing", site, plan, evaluation).totals.hosts).toBe(99 * 2 + 251);
      expect(readColumn(evaluation, plan.homes.get("shown_name")).at(-1)).toBe("L100");
    },
  );

  test("101 are refused", () => {
    expect(() => sized(locations(101))).toThrow(
      "There are 101 locations, and a workbook holds up to 100.",
    );
  });
});
