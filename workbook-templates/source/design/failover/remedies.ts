/** What would let a partner carry the users of a lost location. */

import { SITE_INPUTS } from "../../../../src/site/site-inputs";
import type { Model, Quantity } from "../../../../src/workbook/blueprint";
import {
  firstOf,
  joinTexts,
  onlyIf,
  sentence,
  type Formula,
} from "../../../../src/workbook/formula";
import { siteWide } from "../../../../src/workbook/quantities";
import { setUpSteps } from "../../brokering/outage/remedies";
import { fallsBehind } from "../../brokering/outage/rules";
import type { RemedyRule } from "../../common/subject";
import { columnWhere, exceeds, floor, TWO_DECIMALS, WHOLE_NUMBER } from "../../common/vocabulary";
import { LOSSES, ofPartner, wherePartnered } from "./rules";

const whereOverloaded = columnWhere("[lossIsOverloaded]", LOSSES);
const runsAsZone = (condition: string) => `AND(NOT([lossTakesDatabase]),${condition})`;
const loadThen = "N([lossLoadThen])";
const partnerWaits = `${ofPartner("waitIsTooLong")}=TRUE`;
const MAX_MINUTES = SITE_INPUTS.reconnectWindow.max;
/** Beyond this, the partner's own window is lengthened too. */
const PATIENT_MINUTES = `IF(${ofPartner("demand")}>0,120,${MAX_MINUTES})`;

const minutesNeeded = `${floor("[lossMoved]*[peakFactor]/([lossRoom]*[secondsPerMinute])")}+1`;

const ifMendable = { when: "ISNUMBER([reconnectNeeded])" };
const withSetUp = (label: string, needed: string, more: Partial<Quantity> = {}) =>
  siteWide(`${label} with that time`, `[${needed}]`, { ...more, when: '[reconnectSetUp]<>""' });

const withOwnSetUp = (label: string, needed: Formula, more: Partial<Quantity> = {}) =>
  columnWhere('[lossSetUp]<>""', LOSSES)(`${label} for this loss`, needed, more);

const whereStretched = columnWhere("ISNUMBER([lossLongerReconnect])", LOSSES);
const roomThen =
  "([lossAllowed]-[lossMoved]*[peakFactor]/([lossLongerReconnect]*[secondsPerMinute]))";

/** A partner with little room at its own peak must spread its own logons too. */
const BOTH_WINDOWS: Model = {
  lossLongerReconnect: columnWhere('AND(N([lossAllowed])>0,[lossMinutesNeeded]="")', LOSSES)(
    "Time to reconnect, if both are lengthened alike, min",
    `MIN(${MAX_MINUTES},${floor("[reconnectWindow]*[lossDemand]/[lossAllowed]")}+1)`,
    WHOLE_NUMBER,
  ),
  lossLongerWindow: whereStretched(
    "The partner's window then, min",
    onlyIf(
      exceeds(roomThen, "0"),
      `${floor(`N(${ofPartner("presentWindow")})*${ofPartner("demand")}/${roomThen}`)}+1`,
    ),
    WHOLE_NUMBER,
  ),
  lossBothSteps: whereStretched(
    "Both in words",
    onlyIf(
      "AND(ISNUMBER([lossLongerWindow]),N([lossLongerWindow])<=[maxWindow])",
      sentence`spread logons in ${"[lossTo]"} over ${"[lossLongerWindow]"} min and allow users ${"[lossLongerReconnect]"} min to reconnect`,
    ),
  ),
  lossBothRemedy: columnWhere('[lossBothSteps]<>""', LOSSES)(
    "Remedy: both",
    joinTexts(["[lossSetUp]", "[lossBothSteps]"], " and "),
  ),
  lossPartnerPosition: whereStretched(
    "The partner's position in the table",
    ofPartner("position"),
    WHOLE_NUMBER,
  ),
  lossRelease: withOwnSetUp("Release", "[lhcReleaseNeeded]"),
  lossVcpus: withOwnSetUp("vCPUs", "[vcpusNeeded]", WHOLE_NUMBER),
  lossReuse: withOwnSetUp("Reuse of pooled desktops", ofPartner("reuseNeeded")),
};

export const FAILOVER_REMEDY_RULES: Model = {
  lossCapacityThen: wherePartnered(
    "Partner's capacity, given Local Host Cache",
    `IF([lossTakesDatabase],[cachedCapacity]/[requestsPerLogon],${ofPartner("launchRate")})`,
    TWO_DECIMALS,
  ),
  lossLoadThen: wherePartnered(
    "Its load then",
    onlyIf("ISNUMBER([lossCapacityThen])", "[lossDemand]/[lossCapacityThen]"),
    TWO_DECIMALS,
  ),
  lossIsOverloaded: wherePartnered(
    "The partner cannot carry it",
    `OR([lossIsSlow],${exceeds(loadThen, "[targetLoad]")},AND([lossTakesDatabase],${fallsBehind(loadThen)}),${runsAsZone(`OR([lossFailsOneDown],${partnerWaits})`)})`,
    { otherwise: "FALSE" },
  ),
  lossAllowed: whereOverloaded(
    "Launches per s that the partner may take",
    `MIN(${[
      'IF([lossCapacityThen]="",[lossDemand],[targetLoad]*[lossCapacityThen])',
      `IF(${runsAsZone(`${ofPartner("isThrottled")}=TRUE`)},N(${ofPartner("rateOneDown")}),[lossDemand])`,
      "IF([lossIsSlow],[lossDemand]*[maxLogonsPerHost]/[lossLogonsPerHost],[lossDemand])",
      `IF(${runsAsZone(partnerWaits)},0,[lossDemand])`,
    ].join(",")})`,
    TWO_DECIMALS,
  ),
  lossRoom: whereOverloaded(
    "Of those, beyond its own peak",
    `[lossAllowed]-${ofPartner("demand")}`,
    TWO_DECIMALS,
  ),
  lossMinutesNeeded: whereOverloaded(
    "Time to reconnect needed, min",
    onlyIf(
      exceeds("[lossRoom]", "0"),
      onlyIf(`${minutesNeeded}<=${PATIENT_MINUTES}`, minutesNeeded),
    ),
    WHOLE_NUMBER,
  ),
  reconnectNeeded: siteWide(
    "Time to reconnect that suits every loss, min",
    "MAX([lossMinutesNeeded:])",
    {
      ...WHOLE_NUMBER,
      when: "COUNT([lossMinutesNeeded:])>0",
    },
  ),
  reconnectStep: siteWide(
    "That time in words",
    sentence`allow users ${"[reconnectNeeded]"} min to reconnect`,
    ifMendable,
  ),
  lossSetUp: wherePartnered(
    "Changes of set-up for Local Host Cache",
    onlyIf("[lossTakesDatabase]", ofPartner("outageSetUp")),
  ),
  reconnectSetUp: siteWide(
    "Changes of set-up that go with that time",
    onlyIf(
      'SUMPRODUCT(([lossSetUp:]<>"")*([lossMinutesNeeded:]<>""))>0',
      setUpSteps("[anyReuseNeeded]"),
    ),
    ifMendable,
  ),
  reconnectRemedy: siteWide(
    "Remedy: time to reconnect",
    joinTexts(["[reconnectSetUp]", "[reconnectStep]"], " and "),
    ifMendable,
  ),
  reconnectRelease: withSetUp("Release", "lhcReleaseNeeded"),
  reconnectVcpus: withSetUp("vCPUs", "vcpusNeeded", WHOLE_NUMBER),
  reconnectReuse: withSetUp("Reuse of pooled desktops", "anyReuseNeeded"),
  ...BOTH_WINDOWS,
  lossLoadFix: whereOverloaded(
    "What to do about the load",
    firstOf(
      ['[lossBothSteps]<>""', "[lossBothSteps]"],
      ["ISNUMBER([lossMinutesNeeded])", "[reconnectStep]"],
      sentence`make room at ${"[lossTo]"}, which has none at its own peak`,
    ),
  ),
  lossFix: wherePartnered("What to do", joinTexts(["[lossSetUp]", "[lossLoadFix]"], "; also ")),
};

/** Where only the set-up is at fault, the remedy for a database outage mends the failover too. */
export const FAILOVER_REMEDIES: RemedyRule[] = [
  {
    label: "Failover: time to reconnect",
    mends: "failover",
    step: "controllers",
    text: "reconnectRemedy",
    changes: [
      { input: "release", from: "reconnectRelease" },
      { input: "controllerVcpus", from: "reconnectVcpus" },
      { input: "reuseInOutage", value: true, where: "reconnectReuse" },
      { input: "reconnectWindow", from: "reconnectNeeded" },
    ],
  },
  {
    label: "Failover: the partner's window too",
    mends: "failover",
    step: "controllers",
    text: "lossBothRemedy",
    rows: { name: "lossName", position: "lossPartnerPosition" },
    changes: [
      { input: "release", from: "lossRelease" },
      { input: "controllerVcpus", from: "lossVcpus" },
      { input: "reuseInOutage", value: true, where: "lossReuse" },
      { field: "minLogonWindow", from: "lossLongerWindow" },
      { input: "reconnectWindow", from: "lossLongerReconnect" },
    ],
  },
];
