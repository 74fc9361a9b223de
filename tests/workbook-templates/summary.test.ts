import { ADDIN_FUNCTIONS } from "../../functions/for-workbook";
import { sizeSite } from "../../sizing/size-site";
import { exampleSite } from "../../src/site/example-site";
import { isError } from "../../src/workbook/evaluation";
import { fixedWorkbook, overwrite } from "../support/fixed-workbook";
import { BLADE, siteOf, sized } from "../support/sites";

const calculate = fixedWorkbook("site-sizing", 12);
const at = (name, users, rttMs, own = {}) => ({ name, users, rttMs, ...own });
const LEEDS = at("Leeds", 500, 1);

describe("without an answer", () => {
  const overloaded = siteOf([at("Leeds", 90_000, 1), at("Porto", 90_000, 45)]);
  const saysOnly = ({ cell, plan, evaluation }, cause) => {
    const shown = plan.sheets[0].cells.map(({ row, column }) => evaluation("Summary", row, column));
    expect(shown.filter(isError)).toEqual([]);
    expect(cell("headline")).toMatch(new RegExp(`^There is no answer\\. ${cause}`));
    expect(cell("banner")).toMatch(new RegExp(`^A check fails\\. ${cause}`));
    expect(cell("risksInWords")).toBe("Risks are not assessed until there is an answer.");
    expect(cell("totalHosts")).toBe("incomplete");
  };

  test("a missing add-in is given as the cause", () => {
    // The evaluator refuses #NAME? itself, so another error stands in for it.
    const missing = Object.fromEntries(
      Object.keys(ADDIN_FUNCTIONS).map((name) => [name, () => [[{ error: "#NULL!" }]]]),
    );
    saysOnly(
      fixedWorkbook("site-sizing", 2, missing)(overloaded),
      "The CTX Sizer add-in is not loaded",
    );
  });

  test.each([
    ["logonWindow", 0, "The input “Logon window” is blank or wrong"],
    ["typed_location_users", 2, "Porto \\(row \\d+\\): Concurrent users is not valid"],
    ["launchRate", 1, "A cell that belongs to Zones shows an error"],
  ])("an error in %s is given as the cause", (name, row, cause) => {
    saysOnly(calculate(overloaded, overwrite(name, { formula: "1/0" }, row)), cause);
  });
});

describe("the headline", () => {
  test("answers a lone far location as a zone, and says that the primary is missing", () => {
    expect(sized([at("Mumbai", 1400, 135)])).toMatchObject({
      headline: expect.stringMatching(
        /^Build 1 satellite zone\. The primary, which holds the site database, is not listed or sized\./,
      ),
      locations: [{ topology: "Zone", throttle: 24 }],
      problems: [],
    });
  });

  test("promises no survival to pooled desktops", () => {
    const { headline } = sized([LEEDS], { workload: "pooled desktops" });
    expect(headline).toContain("In a database outage, pooled desktops are unavailable.");
    expect(headline).not.toContain("survive");
  });
});

describe("the banner", () => {
  // 10,000 users take 790 s at 90 ms, so 54,340 in 15 minutes are a load of 477%.
  const overloaded = siteOf([LEEDS, at("Porto", 54_340, 90)]);

  test("shows the worst finding, and valid inputs have a line of their own", () => {
    const { cell } = calculate(overloaded);
    expect(cell("banner")).toMatch(/^Over capacity: logons in Porto take 477% of brokering/);
    expect(cell("worstStatus")).toBe("fail");
    expect(cell("masterCheck")).toBe("The inputs are complete and valid.");
  });

  test("a pass admits what was not checked", () => {
    expect(sized([LEEDS]).worst.banner).toMatch(/^Every verdict passes\..*Storage is not checked/);
    expect(sized([LEEDS], { arrayIops: 1e6 }).worst.banner).not.toContain("not checked");
  });

  test("does not pass where nothing was compared with a limit", () => {
    expect(sizeSite("hosts-and-storage", exampleSite()).worst).toMatchObject({
      verdict: "Unknown",
      status: "warn",
    });
  });

  test("a load just over its limit is not rounded down to it", () => {
    const { banner } = sizeSite(
      "zone-planner",
      siteOf([at("Porto", 60_001, 90, { logonWindow: 79 })]),
    ).worst;
    expect(banner).toMatch(/^Over capacity: logons in Porto take just over 100%/);
  });
});

test("the backlog's time is called that, and what comes on top is said", () => {
  const { plan, result } = calculate(exampleSite());
  expect(plan.model.recovery.label).toBe("Backlog clears in, s");
  expect(result().locations[1].outageReason).toContain(
    "The backlog clears in 22 s; failover (90 s) and the VDAs' re-registration come on top.",
  );
});

describe("the assumptions", () => {
  test("name the locations with their own windows, the workload, and what a host is", () => {
    const porto = at("Porto", 9000, 160, { logonWindow: 90 });
    const { cell } = calculate(siteOf([LEEDS, porto], { ...BLADE, peakFactor: 1.5 }));
    expect(String(cell("assumptionsInWords")).split("\n")).toEqual(
      expect.arrayContaining([
        "•  100% of users log on within 15 min, with a peak factor of 1.5, except in Porto (90 min).",
        "•  Users work on session hosts.",
        "•  A host is a 12-core blade of 2013, which saturates at 105 users (its VSImax).",
      ]),
    );
  });

  test.each([
    [{ ...BLADE, vsimax: 140 }, "A host saturates at 140 users (its VSImax)."],
    [
      { densityMethod: "per core", workload: "pooled desktops" },
      "A host has 48 cores and saturates at 5 users a core.",
    ],
  ])("follow the density %j", (inputs, assumption) => {
    expect(sized([LEEDS], inputs).assumptions).toContain(assumption);
  });
});

test("Summary lists every location in the order of entry, whatever its figures", () => {
  const names = Array.from({ length: 10 }, (_, index) => `Branch ${index + 1}`);
  const site = siteOf(names.map((name, index) => at(name, index === 8 ? 12_000 : 100, 90)));
  expect(calculate(site).column("shown_name").filter(Boolean)).toEqual(names);
});

test("the registry instruction lists every throttled location", () => {
  const far = ["A", "B", "C", "D", "E"].map((name) => at(name, 100, 120));
  expect(calculate(siteOf([LEEDS, ...far])).cell("throttleWhere")).toBe(
    "A (24), B (24), C (24), D (24), E (24)",
  );
});
