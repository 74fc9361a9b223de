/** The same topology and hardware under other conditions. */

import type { Model } from "../../../../src/workbook/blueprint";
import {
  exactPercent,
  firstOf,
  onlyIf,
  sentence,
  text,
  type Formula,
} from "../../../../src/workbook/formula";
import { listOf, siteWide } from "../../../../src/workbook/quantities";
import { tint } from "../../../../src/workbook/theme";
import {
  asLoad,
  columnWhere,
  exceeds,
  flagRows,
  TWO_DECIMALS,
  WHOLE_NUMBER,
} from "../../common/vocabulary";
import { fallsBehind } from "../outage/rules";
import { rateAt, whereLinked } from "../zones/rules";

export interface Scenario {
  key: string;
  label: string;
  /** The label with its parameter. */
  name?: Formula;
  /** What it multiplies demand by. */
  demand: Formula;
  zoneLoad?: Formula;
}

const PAST_DATA = '"too far"';

export const SCENARIOS: Scenario[] = [
  { key: "entered", label: "As entered", demand: "" },
  {
    key: "peak",
    label: "Sharper peak",
    name: sentence`Peak × ${"[scenarioPeak]"}`,
    demand: "*[scenarioPeak]",
  },
  {
    key: "window",
    label: "Longer window",
    name: sentence`Window × ${"[scenarioWindow]"}`,
    demand: "/[scenarioWindow]",
  },
  {
    key: "growth",
    label: "More users",
    name: sentence`Users + ${exactPercent("[scenarioGrowth]")}`,
    demand: "*(1+[scenarioGrowth])",
  },
  {
    key: "backup",
    label: "Backup link",
    name: sentence`RTT + ${"[scenarioExtraRtt]"} ms`,
    demand: "",
    zoneLoad: `IF([backupRate]="",${PAST_DATA},[demand]/[backupRate])`,
  },
];

const asScenarioLoad = { ...asLoad, tints: [tint("bad", `[.self]=${PAST_DATA}`), ...asLoad.tints] };

function rulesOf({ key, label, demand, zoneLoad = `[load]${demand}` }: Scenario): Model {
  const [zone, outage] = [`[${key}ZoneLoad]`, `[${key}OutageLoad]`];
  return {
    [`${key}ZoneLoad`]: whereLinked(`${label}: zone`, zoneLoad, asScenarioLoad),
    [`${key}OutageLoad`]: columnWhere("ISNUMBER([outageLoad])")(
      `${label}: outage`,
      `[outageLoad]${demand}`,
      asLoad,
    ),
    [`${key}SharedLoad`]: siteWide(
      `${label}: load on a shared lock`,
      `IF([sharesLock],SUMIF([inMainSite:],1,[${key}ZoneLoad:]),0)`,
      asLoad,
    ),
    ...flagRows(
      `${key}Fails`,
      `${label}: fails`,
      "[isSized]",
      `OR(${zone}=${PAST_DATA},${exceeds(`N(${zone})`, "1")},${fallsBehind(`N(${outage})`)})`,
    ),
  };
}

function failing({ key }: Scenario): Formula {
  const isSharedOver = exceeds(`[${key}SharedLoad]`, "1");
  return firstOf(
    [
      isSharedOver,
      `"All zones together"&${onlyIf(`[${key}FailsCount]>0`, `"; alone: "&[${key}FailsNames]`)}`,
    ],
    [`[${key}FailsCount]>0`, `[${key}FailsNames]`],
    '"none"',
  );
}

const ifComplete = { when: "AND([isComplete],[unlinkedCount]=0)", otherwise: '"incomplete"' };

export function scenarioRules(chosen: Scenario[]): Model {
  const scenarios = listOf("Scenarios", chosen);
  return {
    backupRtt: whereLinked(
      "RTT on the backup link, ms",
      '[sizedRtt]+IF([topology]="Zone",[scenarioExtraRtt],0)',
      WHOLE_NUMBER,
    ),
    backupRate: columnWhere("AND([isLinked],N([backupRtt])<=[separateFromMs])")(
      "Capacity on the backup link",
      rateAt("[backupRtt]"),
      TWO_DECIMALS,
    ),
    ...Object.fromEntries(chosen.flatMap((scenario) => Object.entries(rulesOf(scenario)))),

    scenarioKey: scenarios.values("Key", ({ key }) => key),
    scenarioName: scenarios.formulas("Scenario", ({ label, name }) =>
      name ? firstOf(["[inputsAreValid]", name], text(label)) : text(label),
    ),
    worstLoad: scenarios.formulas(
      "Worst zone load",
      ({ key }) =>
        `IF(COUNTIF([${key}ZoneLoad:],${PAST_DATA})>0,${PAST_DATA},IF([hasOwnBroker],MAX([${key}ZoneLoad:],[${key}SharedLoad]),"n/a"))`,
      { ...asScenarioLoad, ...ifComplete },
    ),
    worstOutageLoad: scenarios.formulas(
      "Worst outage load",
      ({ key }) => `IF([hasLhc],MAX([${key}OutageLoad:]),"no cache")`,
      {
        ...asLoad,
        ...ifComplete,
      },
    ),
    overloaded: scenarios.formulas("Locations whose load fails", failing, ifComplete),
    failing: scenarios.each("What fails", "[overloaded]", {
      tints: [tint("bad", '[.self]<>"none"')],
    }),
    scenarioFailure: scenarios.each(
      "Failure in words",
      sentence`The scenario “${"[scenarioName]"}” fails: ${"[overloaded]"}. `,
      { when: 'AND([.row]>1,[overloaded]<>"none",[overloaded]<>"incomplete")' },
    ),
    scenarioFailures: siteWide(
      "Every scenario that fails",
      chosen.map((_, index) => `INDEX([scenarioFailure:],${index + 1})`).join("&"),
    ),
  };
}
