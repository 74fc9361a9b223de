import { sizeSite } from "../../sizing/size-site";
import { BLADE, siteOf, sized, withInputs } from "../support/sites";

const at = (users, rttMs = 1) => ({ users, rttMs });
/** 7.8 launches a second, where 7.7 manages 2.1. */
const rushed = (users) => ({ ...at(users, 160), logonWindow: 1, peakFactor: 10 });
const perCore = (workload, usersPerCore) => ({ densityMethod: "per core", workload, usersPerCore });
const desktops = (release) => ({ workload: "pooled desktops", release });

// The words, a site where they apply, and the nearest where they do not.
test.each([
  [/most ever measured/, [[at(20_881)]], [[at(20_880), at(5000, 250)]]],
  [
    /queue for the same machines/,
    [[rushed(47)], desktops("7.15")],
    [[rushed(48)], desktops("7.15")],
  ],
  [
    /queue for the same machines/,
    [[rushed(47)], desktops("7.11")],
    [[rushed(47)], desktops("7.9")],
  ],
  [/queue for the same machines/, [[rushed(47)], desktops("7.15")], [[at(47)], desktops("7.15")]],
  [/slow down in a large zone/, [[at(1), at(501, 160)]], [[at(1), at(501, 159)]]],
  [/slow down in a large zone/, [[at(1), at(501, 160)]], [[at(1), at(500, 160)]]],
  // The 7.7 wait passes 10 s at 140.4 ms.
  [
    /wait over 10 s/,
    [[at(1), at(1, 141)], { release: "7.7" }],
    [[at(1), at(1, 140.4)], { release: "7.7" }],
  ],
  [/no zones/, [[at(1)], { release: "7.6 CU3" }], [[at(1)], { release: "7.7" }]],
  [/capacity is estimated/, [[at(1, 89)]], [[at(1, 90)]]],
  [/capacity is estimated/, [[at(1, 11)]], [[at(1, 1)]]],
  [/no spare controller/, [[at(1)], { spareControllers: 0 }], [[at(1)]]],
  [
    /end of life on 18 December 2024/,
    [[at(1)], { release: "1912" }],
    [[at(1)], { release: "2203" }],
  ],
  [
    /end of life by 30 December 2026/,
    [[at(1)], { release: "2503" }],
    [[at(1)], { release: "2511" }],
  ],
  [/can no longer be licensed/, [[at(1)], { release: "2311" }], [[at(1)], { release: "2402" }]],
  [
    /needs .* or later, since file-based/,
    [[at(1)], { release: "2203" }],
    [[at(1)], { release: "2507" }],
  ],
  [/does not list release 2611/, [[at(1)], { release: "2611" }], [[at(1)], { release: "2607" }]],
  [
    /for desktops is 5/,
    [[at(1)], perCore("pooled desktops", 5.1)],
    [[at(1)], perCore("pooled desktops", 5)],
  ],
  [
    /for session hosts is 10/,
    [[at(1)], perCore("session hosts", 11)],
    [[at(1)], perCore("session hosts", 10)],
  ],
  [
    /Set-BrokerSite -ReuseMachinesWithoutShutdownInOutageAllowed.*Set-BrokerDesktopGroup -ReuseMachinesWithoutShutdownInOutage /,
    [[at(1)], desktops("2507")],
    [[at(1)], { ...desktops("2507"), reuseInOutage: true }],
  ],
  [
    /denser than desktops/,
    [[at(1)], { ...BLADE, ...desktops("2507") }],
    [[at(1)], desktops("2507")],
  ],
  [/2013 blade/, [[at(1)], BLADE], [[at(1)], { ...BLADE, vsimax: 106 }]],
  [/VSImax of 140 is not used/, [[at(1)], { vsimax: 140 }], [[at(1)], { ...BLADE, vsimax: 140 }]],
  [
    /has 1 of the example's locations/,
    [[{ name: "Madrid", ...at(1800, 45) }]],
    [[{ name: "Madrid", ...at(1900, 45) }]],
  ],
  [/5,000 VDAs per zone/, [[at(5001)], desktops("7.13")], [[at(5000)], desktops("7.13")]],
  [/10,000 VDAs per zone/, [[at(10_001)], desktops("7.14")], [[at(10_000)], desktops("7.14")]],
  [
    /40,000 VDAs per site/,
    [[at(40_000), at(1)], desktops("7.15")],
    [[at(40_000), at(1, 300)], desktops("7.15")],
  ],
  [/beside its database/, [[at(0), at(1)]], [[at(1), at(0)]]],
  [/scenario “Peak × 2” fails/, [[at(6338)]], [[at(6337)]]],
  [/7.13 or 7.6 CU3 broker/, [[at(1)], { release: "7.12" }], [[at(1)], { release: "7.13" }]],
  [/7.13 or 7.6 CU3 broker/, [[at(1)], { release: "7.6" }], [[at(1)], { release: "7.6 CU3" }]],
  [/SerializeMultiSessionAudits/, [[at(1)], { release: "7.14" }], [[at(1)], { release: "7.15" }]],
  [/SerializeMultiSessionAudits/, [[at(1)], { release: "7.12" }], [[at(1)], { release: "7.11" }]],
  [/4 to 8 vCPUs/, [[at(1)], { controllerVcpus: 3 }], [[at(1)], { controllerVcpus: 4 }]],
  [/fastest at 20 concurrent/, [[at(10_140)]], [[at(10_139)]]],
] as any[])("%s is said only where it applies", (words, applies, doesNot) => {
  const said = ([locations, inputs]) => {
    const { risks, advice } = sized(locations, inputs);
    return [...risks, ...advice].join("\n");
  };
  expect(said(applies)).toMatch(words);
  expect(said(doesNot)).not.toMatch(words);
});

test.each([
  [49, []],
  [50, [expect.stringMatching(/has 51 zones with its primary.*at most 50/)]],
])("a primary and %d satellite zones raise %j", (count, expected) => {
  const site = siteOf([at(1), ...Array(count).fill(at(1, 10))]);
  const { risks } = sizeSite("zone-planner", site);
  expect(risks.filter((risk) => risk.includes("zones"))).toEqual(expected);
});

test("a link over Citrix's older limit is a risk before 7.11, and information from then on", () => {
  const on = (release) => sized([at(1), at(500, 101)], { release });
  const aboutTheLimit = (texts) => texts.filter((text) => /Citrix's (older )?limit/.test(text));
  expect(aboutTheLimit(on("7.9").risks)).toEqual([expect.stringMatching(/second-hand.*L2/)]);
  expect(aboutTheLimit(on("7.9").advice)).toEqual([]);
  expect(aboutTheLimit(on("7.11").risks)).toEqual([]);
  expect(aboutTheLimit(on("7.11").advice)).toEqual([
    expect.stringMatching(/L2.*second-hand and predates/),
  ]);
});

test("a small, far office on a current release raises no risk, and hears nothing of 7.7", () => {
  const inputs = { ...BLADE, workload: "dedicated desktops", vsimax: 120 };
  const result = sized([at(400), at(12, 160)], inputs);
  expect(result.risks).toEqual([]);
  expect(JSON.stringify(result)).not.toMatch(/\b7\.7\b/);
  expect(result.locations[0].reason).not.toContain("estimated");
});

test("every failing scenario is named", () => {
  const scenarios = sized([at(11_000), at(10, 201)]).risks.find((risk) => /scenario/.test(risk));
  expect(scenarios).toBe(
    "The scenario “Peak × 2” fails: L1. The scenario “Users + 25%” fails: L1. The scenario “RTT + 50 ms” fails: L2. Decide whether the design must cope with that.",
  );
});

describe("a release typed into the sheet", () => {
  test.each(["2511", "2603", "2607", "2611", 2703])("%j is sized", (release) => {
    expect(sized([at(1)], { release })).toMatchObject({
      problems: [],
      totals: { planningConcurrency: 48 },
    });
  });

  test.each([7.2, "7.20", "2613", 46_210])("%j is not", (release) => {
    expect(sized([at(1)], { release }).headline).toMatch(/^There is no answer.*Product version/);
  });
});

test.each([
  ["arrayIops", 90_000, "raidLevel", "RAID 10", "RAID 5"],
  ["lhcCalibration", 1.2, "controllerCpu", "E5-2670", "E5-2690v4"],
])("an imported %s of %d is stale once %s changes", (name, value, choice, assumed, other) => {
  const imported = {
    ...siteOf([at(100)], { [name]: value, [choice]: assumed }),
    imports: { [name]: { file: "result.csv", value, assumed } },
  };
  const problemsWith = (inputs) => sizeSite("site-sizing", withInputs(imported, inputs)).problems;
  expect(problemsWith({})).toEqual([]);
  expect(problemsWith({ [choice]: other })).toEqual([
    expect.stringContaining(`imported for ${assumed}, and the choice is now ${other}`),
  ]);
  expect(problemsWith({ [choice]: other, [name]: 2 * value })).toEqual([]);
});
