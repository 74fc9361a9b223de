/**
 * What would let logons go on in a database outage. Each remedy clears every cause of the verdict:
 * the broker's set-up and, where it is too high, the load.
 */

import { CPUS } from "../../../../src/values/cpu";
import type { Model } from "../../../../src/workbook/blueprint";
import {
  firstOf,
  joinTexts,
  onlyIf,
  percent,
  sentence,
  type Formula,
} from "../../../../src/workbook/formula";
import type { Rules } from "../../../../src/workbook/model";
import { call, constant, siteWide } from "../../../../src/workbook/quantities";
import { LONGER_WINDOW_RULES, possibleWindow, spreadLogons } from "../../common/longer-window";
import type { RemedyRule } from "../../common/subject";
import {
  ceiling,
  columnWhere,
  everyRow,
  exceeds,
  floor,
  isYes,
  TWO_DECIMALS,
  whereSized,
  WHOLE_NUMBER,
} from "../../common/vocabulary";
import { fallsBehind, lhcAt } from "./rules";

const whereOverloaded = columnWhere("[outageIsOverloaded]");
const isOverloaded = (load: Formula) => `OR(${fallsBehind(load)},${exceeds(load, "[targetLoad]")})`;
const ifValid = { when: "[inputsAreValid]" };

export const setUpSteps = (reuse: Formula) =>
  joinTexts(
    [
      onlyIf('[lhcReleaseNeeded]<>""', sentence`upgrade to release ${"[lhcReleaseNeeded]"}`),
      onlyIf("ISNUMBER([vcpusNeeded])", sentence`give controllers ${"[vcpusNeeded]"} vCPUs`),
      onlyIf(`${reuse}="yes"`, '"allow pooled desktops to be reused in an outage"'),
    ],
    " and ",
  );

const SET_UP: Model = {
  lhcReleaseNeeded: siteWide(
    "Release needed",
    onlyIf("[releaseOrder]<[fastLhcSince]", "[upgradeRelease]"),
    ifValid,
  ),
  vcpusNeeded: siteWide("vCPUs needed", onlyIf("[controllerVcpus]<[minVcpus]", "[minVcpus]"), {
    ...WHOLE_NUMBER,
    ...ifValid,
  }),
  reuseNeeded: whereSized(
    "Pooled desktops must be reused",
    onlyIf(`AND([users]>0,[hasPooledDesktops],NOT(${isYes("reuseInOutage")}))`, '"yes"'),
  ),
  anyReuseNeeded: siteWide(
    "Some pooled desktops must be reused",
    onlyIf('COUNTIF([reuseNeeded:],"yes")>0', '"yes"'),
  ),
  outageSetUp: whereSized("Changes of set-up", onlyIf("[users]>0", setUpSteps("[reuseNeeded]"))),
  setUpIsEnough: everyRow("Those are enough", 'AND([outageSetUp]<>"",NOT([outageIsOverloaded]))'),
  setUpRemedy: siteWide("Remedy: set-up", setUpSteps("[anyReuseNeeded]"), {
    when: "COUNTIF([setUpIsEnough:],TRUE)>0",
  }),
};

const fastestLoad = "[outageRequests]/[fastestCapacity]";

// A load of exactly 100% falls behind, even where that is the target.
const windowNeeded = `MAX(${ceiling("[presentWindow]*[cachedLoad]/[targetLoad]")},${floor("[presentWindow]*[cachedLoad]")}+1)`;

const LOAD: Model = {
  cachedCapacity: siteWide("Capacity on a release with the cache, per s", lhcAt("LHC_THROUGHPUT"), {
    ...TWO_DECIMALS,
    ...ifValid,
  }),
  cachedLoad: whereSized(
    "Outage load on such a release",
    "[outageRequests]/[cachedCapacity]",
    TWO_DECIMALS,
  ),
  outageIsOverloaded: everyRow("Outage load is too high", isOverloaded("N([cachedLoad])")),
  outageWindowNeeded: whereOverloaded(
    "Window needed, min",
    possibleWindow(windowNeeded),
    WHOLE_NUMBER,
  ),
  outageWindowStep: whereOverloaded("That window in words", spreadLogons("[outageWindowNeeded]")),

  fastestCpu: constant("Fastest CPU measured", CPUS[2], "Of three (Tye, 2017)."),
  fastestCapacity: siteWide(
    "Its capacity, per s",
    call("LHC_THROUGHPUT", "[congestedConcurrency]", "[fastestCpu]"),
    TWO_DECIMALS,
  ),
  // A calibration describes the present CPU, and says nothing of another.
  cpuStep: whereOverloaded(
    "A faster CPU in words",
    onlyIf(
      `AND([lhcCalibration]=1,NOT(${isOverloaded(fastestLoad)}))`,
      sentence`use controllers as fast as the ${"[fastestCpu]"} (${percent(fastestLoad)} load)`,
    ),
  ),
  outageLoadSteps: whereOverloaded(
    "Ways to lower the load",
    joinTexts(["[outageWindowStep]", "[cpuStep]"], ", or "),
  ),
};

const withSetUp = (step: Formula) =>
  onlyIf(`${step}<>""`, joinTexts(["[outageSetUp]", step], " and "));

export const OUTAGE_REMEDY_RULES: Rules = [
  LONGER_WINDOW_RULES,
  LOAD,
  SET_UP,
  {
    outageWindowRemedy: whereOverloaded("Remedy: window", withSetUp("[outageWindowStep]")),
    cpuRemedy: whereOverloaded("Remedy: CPU", withSetUp("[cpuStep]")),
    outageFix: whereSized(
      "What to do",
      joinTexts(
        [
          "[outageSetUp]",
          firstOf(
            ["NOT([outageIsOverloaded])", '""'],
            ['[outageLoadSteps]=""', '"split it into smaller zones"'],
            "[outageLoadSteps]",
          ),
        ],
        "; also ",
      ),
    ),
  },
];

const ofOutage = { mends: "outageVerdict", step: "controllers" } as const;

const setUpChanges = (reuse: string): RemedyRule["changes"] => [
  { input: "release", from: "lhcReleaseNeeded" },
  { input: "controllerVcpus", from: "vcpusNeeded" },
  { input: "reuseInOutage", value: true, where: reuse },
];

export const OUTAGE_REMEDIES: RemedyRule[] = [
  {
    ...ofOutage,
    label: "Outage: set-up",
    text: "setUpRemedy",
    changes: setUpChanges("anyReuseNeeded"),
  },
  {
    ...ofOutage,
    label: "Outage: window",
    text: "outageWindowRemedy",
    changes: [
      ...setUpChanges("reuseNeeded"),
      { field: "minLogonWindow", from: "outageWindowNeeded" },
    ],
  },
  {
    ...ofOutage,
    label: "Outage: CPU",
    text: "cpuRemedy",
    changes: [...setUpChanges("reuseNeeded"), { input: "controllerCpu", from: "fastestCpu" }],
  },
];
