/** Zone or separate site, and whether its logons fit the window. */

import { DEFAULT_MAX_ERROR_RATE } from "../../../../functions/declarations/zone-limit";
import { HIGHEST_RTT_MS, LOWEST_RTT_MS } from "../../../../src/curves/broker";
import type { Model } from "../../../../src/workbook/blueprint";
import { firstOf, onlyIf, text, type Formula } from "../../../../src/workbook/formula";
import type { Rules } from "../../../../src/workbook/model";
import { basisOf, call, constant, siteWide } from "../../../../src/workbook/quantities";
import type { Finding } from "../../common/subject";
import {
  asLoad,
  asVerdict,
  CHECK_INPUTS,
  columnWhere,
  exceeds,
  flagRows,
  floor,
  isYes,
  loadVerdict,
  NEEDS_RTT,
  ONE_DECIMAL,
  rounded,
  TWO_DECIMALS,
  WHOLE_NUMBER,
} from "../../common/vocabulary";
import { RUN_BY_CITRIX } from "../../verdicts";

export const whereLinked = columnWhere("[isLinked]");

export const rateAt = (
  rtt: Formula,
  concurrency = "[planningConcurrency]",
  version = "[version]",
) => call("BROKER_LAUNCH_RATE", rtt, concurrency, version, "[brokerCalibration]");

/** A zone's verdict at a load. Each of `alsoTight` is a further reason to call it tight. */
export const zoneVerdictOf = (load: Formula, alsoTight: Formula[] = []) =>
  loadVerdict(load, alsoTight);

export const ifOwnBroker = <Kind extends Finding>(finding: Kind): Kind => ({
  ...finding,
  when: `IF([hasOwnBroker],${finding.when},FALSE)`,
});

const LINK = ["[sizedRtt]", "[planningConcurrency]", "[version]"];
const RTT_FORMAT = "General";

const TOPOLOGY: Model = {
  hasOwnBroker: siteWide("The site brokers by itself", "TRUE"),
  separateFromMs: constant(
    "Separate site from, ms",
    HIGHEST_RTT_MS,
    "Citrix advises zones below 250 ms (Gilbert, 2016).",
  ),
  localRttMs: constant(
    "RTT to a local database, ms",
    1,
    "For a separate site, and for an entered 0.",
  ),

  rtt: whereLinked("RTT, ms", "[location_rttMs]", { format: RTT_FORMAT }),
  sizedRtt: whereLinked(
    "RTT sized at, ms",
    'IF(OR([topology]="Separate site",N([rtt])=0),[localRttMs],[rtt])',
    { format: RTT_FORMAT },
  ),
  hasPrimary: siteWide("The primary is listed", 'COUNTIF([topology:],"Primary")>0'),
  zoneCount: siteWide("Satellite zones", 'COUNTIF([topology:],"Zone")', WHOLE_NUMBER),
  ...flagRows("separate", "Separate site", "[isLinked]", '[topology]="Separate site"'),
  totalDatabases: siteWide(
    "Site databases",
    "IF(OR([hasPrimary],[zoneCount]>0),1,0)+[separateCount]",
    {
      ...WHOLE_NUMBER,
      when: "IF([isComplete],[unlinkedCount]=0,FALSE)",
      otherwise: '"incomplete"',
    },
  ),
  ...flagRows("unlinked", "No RTT", "AND([isSized],[hasOwnBroker])", "NOT([isLinked])"),
};

const CAPACITY: Model = {
  launchRate: whereLinked("Capacity, launches per s", rateAt("[sizedRtt]"), TWO_DECIMALS),
  basis: whereLinked("Basis", basisOf(rateAt("[sizedRtt]"))),
  load: whereLinked("Load", "[demand]/[launchRate]", asLoad),
  timeToLaunch: whereLinked(
    "Time to launch, s",
    call("BROKER_TIME_TO_LAUNCH", "[users]*[share]", ...LINK, "[brokerCalibration]"),
    WHOLE_NUMBER,
  ),
  wait: whereLinked(
    "Wait at saturation, s",
    call("BROKER_RESPONSE_TIME", ...LINK, "[brokerCalibration]"),
    ONE_DECIMAL,
  ),
  errorRate: whereLinked("Errors", call("BROKER_ERROR_RATE", ...LINK), { format: "0.00%" }),
  waitIsTooLong: whereLinked(
    "Wait is over its limit",
    `AND(ISNUMBER([longestWait]),[users]>0,${exceeds("[wait]", "[longestWait]")})`,
  ),
  verdict: whereLinked("Verdict", zoneVerdictOf("[load]", ["[waitIsTooLong]", "[failsOneDown]"]), {
    ...asVerdict,
    otherwise: firstOf(
      ["[isSized]", `IF([hasOwnBroker],${text(NEEDS_RTT)},${text(RUN_BY_CITRIX)})`],
      onlyIf("[isUsed]", text(CHECK_INPUTS)),
    ),
  }),
  ...flagRows("overCapacity", "Over capacity", "[isLinked]", '[verdict]="Over capacity"'),
  ...flagRows("tight", "Tight", "[isLinked]", '[verdict]="Tight"'),
};

const HEADROOM: Model = {
  lowestRttMs: constant("Lowest RTT measured, ms", LOWEST_RTT_MS, "Below it no gain is assumed."),
  noWaitLimit: constant("No limit on the wait", 0, "Headroom is for the target load alone."),
  acceptedErrorRate: constant("Errors accepted", DEFAULT_MAX_ERROR_RATE, "Assumption.", "0%"),

  localRate: siteWide("Capacity with a local database, launches per s", rateAt("[localRttMs]"), {
    ...TWO_DECIMALS,
    when: "[inputsAreValid]",
  }),
  localLoad: whereLinked("Load with a local database", "[demand]/[localRate]", asLoad),
  hasRttHeadroom: whereLinked(
    "Is under the target at 10 ms",
    `${rounded("[localLoad]")}<[targetLoad]`,
    { otherwise: "FALSE" },
  ),
  maxRtt: columnWhere("[hasRttHeadroom]")(
    "Highest RTT at target, ms",
    call(
      "ZONE_MAX_RTT",
      "[users]*[share]*[peak]",
      "[windowMinutes]*[targetLoad]",
      "[planningConcurrency]",
      "[version]",
      "[noWaitLimit]",
      "[acceptedErrorRate]",
      "[brokerCalibration]",
    ),
    {
      format: `[>=${HIGHEST_RTT_MS}]"under ${HIGHEST_RTT_MS}";0.0`,
      otherwise: onlyIf(
        "[isLinked]",
        `IF(${exceeds("[localLoad]", "[targetLoad]")},"none",[lowestRttMs])`,
      ),
    },
  ),
  maxUsers: whereLinked(
    "Most users at target",
    floor("[targetLoad]*[launchRate]/[demandPerUser]"),
    WHOLE_NUMBER,
  ),
};

/** Before 7.11 the lock is per Delivery Group, so locations that share one queue together. */
const SHARED_GROUPS: Model = {
  sharesLock: siteWide(
    "Locations share a lock",
    `AND(${isYes("groupsSpanLocations")},[isLocking],[hasOwnBroker])`,
  ),
  spannedLoad: siteWide("Load of all zones together", "SUMIF([inMainSite:],1,[load:])", {
    ...asLoad,
    tints: [],
    when: `AND(${isYes("groupsSpanLocations")},[hasOwnBroker],[isComplete],[unlinkedCount]=0)`,
    otherwise: onlyIf(`NOT(${isYes("groupsSpanLocations")})`, '"n/a"'),
    note: "Estimated. Counts where Delivery Groups span locations before 7.11, as they share one lock.",
  }),
  spannedVerdict: siteWide(
    "Verdict for all zones together",
    firstOf(
      [`NOT(${isYes("groupsSpanLocations")})`, '"Not shared"'],
      ["NOT([hasOwnBroker])", text(RUN_BY_CITRIX)],
      ['[spannedLoad]=""', text(CHECK_INPUTS)],
      ["[sharesLock]", loadVerdict("[spannedLoad]")],
      '"Information"',
    ),
    { ...asVerdict, note: "From 7.11 the sum is for information only." },
  ),
};

export const ZONE_RULES: Rules = [TOPOLOGY, CAPACITY, HEADROOM, SHARED_GROUPS];
