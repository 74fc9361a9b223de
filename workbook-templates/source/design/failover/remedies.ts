/** What would let a partner carry the users of a lost location. */

import { SITE_INPUTS } from "../../../../src/site/site-inputs";
import type { Model, Quantity } from "../../../../src/workbook/blueprint";
import { firstOf, joinTexts, onlyIf, sentence } from "../../../../src/workbook/formula";
import { siteWide } from "../../../../src/workbook/quantities";
import type { RemedyRule } from "../../common/subject";
import { columnWhere, floor, TWO_DECIMALS, exceeds, WHOLE_NUMBER } from "../../common/vocabulary";
import { setUpSteps } from "../../brokering/outage/remedies";
import { fallsBehind } from "../../brokering/outage/rules";
import { LOSSES, ofPartner, wherePartnered } from "./rules";

const whereOverloaded = columnWhere("[lossIsOverloaded]", LOSSES);
const runsAsZone = (condition: string) => `AND(NOT([lossTakesDatabase]),${condition})`;
const atTarget = "[targetLoad]*[lossCapacityThen]";
const loadThen = "[lossDemand]/[lossCapacityThen]";
const partnerWaits = `${ofPartner("waitIsTooLong")}=TRUE`;
const minutesNeeded = `${floor("[lossMoved]*[peakFactor]/([lossRoom]*[secondsPerMinute])")}+1`;

const ifMendable = { when: "ISNUMBER([reconnectNeeded])" };
const withSetUp = (label: string, needed: string, more: Partial<Quantity> = {}) =>
  siteWide(`${label} with that time`, `[${needed}]`, { ...more, when: '[reconnectSetUp]<>""' });

export const FAILOVER_REMEDY_RULES: Model = {
  lossCapacityThen: wherePartnered(
    "Partner's capacity, given Local Host Cache",
    `IF([lossTakesDatabase],[cachedCapacity]/[requestsPerLogon],${ofPartner("launchRate")})`,
    TWO_DECIMALS,
  ),
  lossIsOverloaded: columnWhere("ISNUMBER([lossCapacityThen])", LOSSES)(
    "The partner cannot carry it",
    `OR(${exceeds(loadThen, "[targetLoad]")},AND([lossTakesDatabase],${fallsBehind(loadThen)}),${runsAsZone(`OR([lossFailsOneDown],${partnerWaits})`)})`,
    { otherwise: "FALSE" },
  ),
  lossRoom: whereOverloaded(
    "Launches per s that the partner can spare",
    `${firstOf(
      [runsAsZone(partnerWaits), "0"],
      [
        runsAsZone(`${ofPartner("isThrottled")}=TRUE`),
        `MIN(${atTarget},N(${ofPartner("rateOneDown")}))`,
      ],
      atTarget,
    )}-${ofPartner("demand")}`,
    TWO_DECIMALS,
  ),
  lossMinutesNeeded: whereOverloaded(
    "Time to reconnect needed, min",
    onlyIf(
      exceeds("[lossRoom]", "0"),
      onlyIf(`${minutesNeeded}<=${SITE_INPUTS.reconnectWindow.max}`, minutesNeeded),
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
  lossLoadFix: whereOverloaded(
    "What to do about the load",
    `IF(ISNUMBER([lossMinutesNeeded]),[reconnectStep],${sentence`make room at ${"[lossTo]"}, which has none at its own peak`})`,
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
];
