/**
 * What would make a zone fit. A remedy is offered only where it clears every cause of the verdict:
 * the load, the wait, and the load with one throttled controller down.
 */

import { planningConcurrency } from "../../../../src/curves/broker";
import { SITE_INPUTS } from "../../../../src/site/site-inputs";
import { CURRENT } from "../../../../src/values/version";
import type { Model } from "../../../../src/workbook/blueprint";
import {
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
  isTightOrOver,
  isYes,
  ONE_DECIMAL,
  rounded,
  TWO_DECIMALS,
  WHOLE_NUMBER,
} from "../../common/vocabulary";
import { rateAt } from "./rules";

const whereFailing = columnWhere("[needsRemedy]");
const whereOneDownFails = columnWhere("[needsSpare]");
const whereUpgradable = columnWhere("[isUpgradable]");
const orFalse = { otherwise: "FALSE" };

const isWithin = (load: Formula, limit: Formula) => `${rounded(load)}<=${limit}`;
const isWaitAccepted = (wait: Formula) =>
  `OR([longestWait]="",${isWithin(wait, "N([longestWait])")})`;
const waitAt = (rtt: Formula, concurrency: Formula, version: Formula) =>
  call("BROKER_RESPONSE_TIME", rtt, concurrency, version, "[brokerCalibration]");

/** What the other controllers let through, once a concurrency is split into throttle values. */
const concurrencyLeft = (concurrency: Formula, sharers: Formula, left: Formula) =>
  `MIN(${concurrency},MAX(1,${floor(`${concurrency}/(${sharers})`)})*(${left}))`;

const ANOTHER_CONTROLLER: Model = {
  needsSpare: whereFailing("Fails with one controller down", "[failsOneDown]", orFalse),
  moreSpares: siteWide("Spare controllers, with one more", "[spareControllers]+1", {
    ...WHOLE_NUMBER,
    when: "[inputsAreValid]",
  }),
  concurrencyWithSpare: whereOneDownFails(
    "One more spare: concurrency with one down",
    concurrencyLeft(
      "[planningConcurrency]",
      `[throttleSharers]+IF(${isYes("groupsSpanLocations")},[throttledCount],1)`,
      "[controllers]",
    ),
    WHOLE_NUMBER,
  ),
  rateWithSpare: whereOneDownFails(
    "One more spare: capacity with one down",
    rateAt("[sizedRtt]", "[concurrencyWithSpare]"),
    TWO_DECIMALS,
  ),
  spareRemedy: whereOneDownFails(
    "Remedy: a spare controller",
    onlyIf(
      `AND(${isWithin("[load]", "[targetLoad]")},NOT([waitIsTooLong]),${isWithin("[demand]/[rateWithSpare]", "1")},[moreSpares]<=${SITE_INPUTS.spareControllers.max})`,
      '"add a spare controller at each location"',
    ),
  ),
};

/** One change for each cause, on the same release and link. */
const SAME_LINK: Model = {
  sparesNeeded: whereOneDownFails(
    "Spare controllers needed",
    onlyIf("[concurrencyOneDown]=0", "[moreSpares]"),
    WHOLE_NUMBER,
  ),
  loadOneDownThen: whereFailing(
    "Load with one down, with those spares",
    'IF([sparesNeeded]="",N([loadOneDown]),[demand]/[rateWithSpare])',
    TWO_DECIMALS,
  ),
  needsWindow: whereFailing(
    "Needs a longer window",
    `OR(${exceeds("[load]", "[targetLoad]")},${exceeds("[loadOneDownThen]", "1")})`,
    orFalse,
  ),
  windowFactor: columnWhere("[needsWindow]")(
    "How many times longer",
    "MAX([load]/[targetLoad],[loadOneDownThen])",
    TWO_DECIMALS,
  ),
  windowNeeded: columnWhere("[needsWindow]")(
    "Window needed, min",
    possibleWindow(ceiling("[presentWindow]*[windowFactor]")),
    WHOLE_NUMBER,
  ),
  waitNeeded: whereFailing(
    "Wait to accept, s",
    onlyIf("[waitIsTooLong]", ceiling("[wait]")),
    WHOLE_NUMBER,
  ),
  sameLinkSteps: whereFailing(
    "Those changes in words",
    joinTexts(
      [
        spreadLogons("[windowNeeded]"),
        onlyIf("ISNUMBER([sparesNeeded])", '"add a spare controller at each location"'),
        onlyIf("ISNUMBER([waitNeeded])", sentence`accept a wait of ${"[waitNeeded]"} s`),
      ],
      " and ",
    ),
  ),
  sameLinkRemedy: whereFailing(
    "Remedy: on the same link",
    onlyIf(
      `AND([needsWindow]=ISNUMBER([windowNeeded]),N([waitNeeded])<=${SITE_INPUTS.longestWait.max},[sameLinkSteps]<>[spareRemedy])`,
      "[sameLinkSteps]",
    ),
  ),
};

const UPGRADE: Model = {
  currentConcurrency: constant(
    "Planning concurrency after an upgrade",
    planningConcurrency(CURRENT),
    "As from 7.11.",
  ),
  isUpgradable: whereFailing("An upgrade would speed it up", "[isLocking]", orFalse),
  upgradedRate: whereUpgradable(
    "Upgraded: capacity",
    rateAt("[sizedRtt]", "[currentConcurrency]", "[upgradeRelease]"),
    TWO_DECIMALS,
  ),
  upgradedWait: whereUpgradable(
    "Upgraded: wait, s",
    waitAt("[sizedRtt]", "[currentConcurrency]", "[upgradeRelease]"),
    ONE_DECIMAL,
  ),
  upgradedConcurrencyOneDown: whereUpgradable(
    "Upgraded: concurrency with one down",
    `IF([isFarEnoughToThrottle],${concurrencyLeft("[currentConcurrency]", "[throttleSharers]", "[controllers]-1")},[currentConcurrency])`,
    WHOLE_NUMBER,
  ),
  upgradedRateOneDown: columnWhere("N([upgradedConcurrencyOneDown])>0")(
    "Upgraded: capacity with one down",
    rateAt("[sizedRtt]", "[upgradedConcurrencyOneDown]", "[upgradeRelease]"),
    TWO_DECIMALS,
  ),
  upgradeRemedy: columnWhere("ISNUMBER([upgradedRateOneDown])")(
    "Remedy: upgrade",
    onlyIf(
      `AND(${isWithin("[demand]/[upgradedRate]", "[targetLoad]")},${isWaitAccepted("[upgradedWait]")},${isWithin("[demand]/[upgradedRateOneDown]", "1")})`,
      sentence`upgrade to release ${"[upgradeRelease]"} (${percent("[demand]/[upgradedRate]")} load)`,
    ),
  ),
};

const OWN_DATABASE: Model = {
  localWait: siteWide(
    "Wait with a local database, s",
    waitAt("[localRttMs]", "[planningConcurrency]", "[version]"),
    { ...ONE_DECIMAL, when: "[inputsAreValid]" },
  ),
  databaseRemedy: whereFailing(
    "Remedy: its own database",
    onlyIf(
      `AND([topology]="Zone",${isWithin("[localLoad]", "[targetLoad]")},${isWaitAccepted("[localWait]")})`,
      sentence`make it a separate site (${percent("[localLoad]")} load)`,
    ),
  ),
};

const ifLockIsFull = { when: isTightOrOver("[spannedVerdict]") };

const SHARED_LOCK: Model = {
  ownGroupsRemedy: siteWide(
    "Remedy: own Delivery Groups",
    '"give each location its own Delivery Groups"',
    ifLockIsFull,
  ),
  lockUpgradeRemedy: siteWide(
    "Remedy: no shared lock",
    sentence`upgrade to release ${"[upgradeRelease]"}`,
    ifLockIsFull,
  ),
  spannedFix: siteWide(
    "Remedies for the shared lock",
    joinTexts(["[ownGroupsRemedy]", "[lockUpgradeRemedy]"], ", or "),
  ),
};

export const ZONE_REMEDY_RULES: Rules = [
  LONGER_WINDOW_RULES,
  {
    needsRemedy: everyRow("Needs a remedy", isTightOrOver("[verdict]")),
  },
  ANOTHER_CONTROLLER,
  SAME_LINK,
  UPGRADE,
  OWN_DATABASE,
  {
    zoneRemedies: whereFailing(
      "Remedies that work",
      joinTexts(
        ["[sameLinkRemedy]", "[spareRemedy]", "[upgradeRemedy]", "[databaseRemedy]"],
        ", or ",
      ),
    ),
    zoneFix: whereFailing(
      "What to do",
      'IF([zoneRemedies]="","split it into smaller zones",[zoneRemedies])',
    ),
  },
  SHARED_LOCK,
];

const ofZone = { mends: "verdict", step: "locations" } as const;
const ofLock = { mends: "spannedVerdict", step: "version" } as const;
const upgrade = { input: "release", from: "upgradeRelease" } as const;

export const ZONE_REMEDIES: RemedyRule[] = [
  {
    ...ofZone,
    label: "Zone: on the same link",
    text: "sameLinkRemedy",
    changes: [
      { field: "minLogonWindow", from: "windowNeeded" },
      { input: "spareControllers", from: "sparesNeeded" },
      { input: "longestWait", from: "waitNeeded" },
    ],
  },
  {
    ...ofZone,
    label: "Zone: a spare controller",
    text: "spareRemedy",
    changes: [{ input: "spareControllers", from: "moreSpares" }],
  },
  { ...ofZone, label: "Zone: upgrade", text: "upgradeRemedy", changes: [upgrade] },
  {
    ...ofZone,
    label: "Zone: its own database",
    text: "databaseRemedy",
    changes: [{ field: "role", value: "separate site" }],
  },
  {
    ...ofLock,
    label: "Shared lock: own Delivery Groups",
    text: "ownGroupsRemedy",
    changes: [{ input: "groupsSpanLocations", value: false }],
  },
  { ...ofLock, label: "Shared lock: upgrade", text: "lockUpgradeRemedy", changes: [upgrade] },
];
