/** Whether each location is near enough to its servers, normally and after a failover. */

import type { Model } from "../../../../src/workbook/blueprint";
import { firstOf, onlyIf, sentence, text, type Formula } from "../../../../src/workbook/formula";
import type { Rules } from "../../../../src/workbook/model";
import { constant } from "../../../../src/workbook/quantities";
import type { RemedyRule, VerdictSource } from "../../common/subject";
import { asVerdict, columnWhere, exceeds, TWO_DECIMALS } from "../../common/vocabulary";
import { NOT_CHECKED } from "../../verdicts";
import { whereGroupSized } from "../groups/density";
import { lookUp } from "../joins";
import { GROUP_NUMBERS, PLACES } from "../rows";

const whereJudged = columnWhere("N([placeUsers])>0", PLACES);
const whereMoved = columnWhere("ISNUMBER([placeFailoverLimit])", PLACES);
const whereHosting = columnWhere("AND([placeIsSized],NOT([placeIsOffice]))", PLACES);
const AS_MS = { format: "General" };

const ofHost = (column: string) => lookUp(column, "[placeHost]");
const ofPartner = (column: string) => lookUp(column, "[placePartner]");

/** The lowest limit of the groups that have users here, or [noRttLimit]. */
const lowestLimit = (limits: string) =>
  `MIN(${GROUP_NUMBERS.map((group) => `IF(${exceeds(`[placeUsers${group}]`, "0")},${lookUp(limits, String(group))},[noRttLimit])`).join(",")})`;

const latencyVerdict = (rtt: Formula, limit: Formula, canFail: Formula) =>
  firstOf(
    [`${rtt}=""`, text(NOT_CHECKED)],
    [`AND(${canFail},${exceeds(rtt, `[failingRttFactor]*${limit}`)})`, '"Too far"'],
    [exceeds(rtt, limit), '"Slow"'],
    '"Fits"',
  );

const LIMITS: Model = {
  usualMaxRtt: constant(
    "Works well up to, ms",
    150,
    "Assumption: beyond it, typing and scrolling lag.",
  ),
  gpuMaxRtt: constant("With a GPU, ms", 60, "Assumption."),
  failingRttFactor: constant("Too far at this many times the limit", 2, "Assumption."),
  noRttLimit: constant("No limit, ms", 1e6, "Above any that can be entered."),
  groupRttLimit: whereGroupSized(
    "Works well up to, ms",
    firstOf(
      ['[group_maxRttMs]<>""', "[group_maxRttMs]"],
      ["N([group_gpuGb])>0", "[gpuMaxRtt]"],
      "[usualMaxRtt]",
    ),
    AS_MS,
  ),
  groupFailoverLimit: whereGroupSized(
    "The same, if it fails over",
    "IF([group_failoverShare]>0,[groupRttLimit],[noRttLimit])",
    AS_MS,
  ),
};

const NORMAL: Model = {
  placeRttLimit: whereJudged("Lowest limit of its groups, ms", lowestLimit("groupRttLimit"), AS_MS),
  placeServerRtt: columnWhere("[placeIsSized]", PLACES)(
    "RTT to its servers, ms",
    "IF([placeIsOffice],[place_rttMs],0)",
    AS_MS,
  ),
  placeLatency: whereJudged(
    "Latency",
    latencyVerdict("[placeServerRtt]", "[placeRttLimit]", "TRUE"),
    asVerdict,
  ),
  // Ranks those that do not fit. A pass must not be given as the highest load.
  placeLag: whereJudged(
    "Times its limit",
    'IF([placeLatency]="Fits",0,N([placeServerRtt])/[placeRttLimit])',
    TWO_DECIMALS,
  ),
};

const sumIfKnown = (parts: Formula[]) =>
  onlyIf(`AND(${parts.map((part) => `ISNUMBER(${part})`).join(",")})`, parts.join("+"));

const AFTER_FAILOVER: Model = {
  placeToDatabase: whereHosting(
    "RTT to its database, ms",
    "IF([placeHasDatabase],0,[place_rttMs])",
    AS_MS,
  ),
  placeToPrimary: whereHosting(
    "That database's RTT to the primary, ms",
    `IF([placeDatabase]=[primaryPlace],0,${lookUp("place_rttMs", "[placeDatabase]")})`,
    AS_MS,
  ),
  placePath: columnWhere("AND([placeIsSized],N([placePartner])>0)", PLACES)(
    "RTT to its partner, at most, ms",
    `IF([placeDatabase]=${ofPartner("placeDatabase")},${sumIfKnown(["[placeToDatabase]", ofPartner("placeToDatabase")])},${sumIfKnown(["[placeToDatabase]", ofPartner("placeToDatabase"), "[placeToPrimary]", ofPartner("placeToPrimary")])})`,
    AS_MS,
  ),
  placeMovedLimit: whereJudged(
    "Lowest limit of its groups that move, ms",
    `IF(N(${ofHost("placePartner")})>0,${lowestLimit("groupFailoverLimit")},[noRttLimit])`,
    AS_MS,
  ),
  placeFailoverLimit: whereJudged(
    "Limit after a failover, ms",
    onlyIf("[placeMovedLimit]<[noRttLimit]", "[placeMovedLimit]"),
    AS_MS,
  ),
  placeFailoverRtt: whereMoved(
    "RTT after a failover, ms",
    `IF([place_failoverRttMs]="",${sumIfKnown(["[placeServerRtt]", ofHost("placePath")])},[place_failoverRttMs])`,
    AS_MS,
  ),
  // An estimate is an upper bound, so it cannot fail a design.
  placeFailoverLatency: whereMoved(
    "Latency after a failover",
    latencyVerdict("[placeFailoverRtt]", "[placeFailoverLimit]", '[place_failoverRttMs]<>""'),
    asVerdict,
  ),
  placeFailoverLag: whereMoved(
    "Times its limit then",
    'IF([placeFailoverLatency]="Fits",0,N([placeFailoverRtt])/[placeFailoverLimit])',
    TWO_DECIMALS,
  ),
  placeFailsOverTo: whereMoved("Served then by", lookUp("placeName", ofHost("placePartner"))),
};

const whereFar = columnWhere('OR([placeLatency]="Slow",[placeLatency]="Too far")', PLACES);

// Its RTT is to its parent, which is a zone's RTT only where that holds a database.
const OWN_SERVERS: Model = {
  placeOwnRole: whereFar(
    "Role that gives it servers",
    onlyIf(
      ofHost("placeHasDatabase"),
      'IF(AND([hasOwnBroker],[placeRtt]>=[separateFromMs]),"separate site","zone")',
    ),
  ),
  placeOwnServers: columnWhere('[placeOwnRole]<>""', PLACES)(
    "Remedy: its own servers",
    sentence`give ${"[placeName]"} its own servers`,
  ),
};

export const LATENCY_RULES: Rules = [LIMITS, NORMAL, AFTER_FAILOVER, OWN_SERVERS];

const inMs = (rtt: Formula) => sentence`${`ROUND(N(${rtt}),1)`} ms`;

export const LATENCY_VERDICTS: VerdictSource[] = [
  {
    verdict: "placeLatency",
    load: "placeLag",
    describe: (at) =>
      sentence`${at("placeName")} is ${inMs(at("placeServerRtt"))} from its servers, and its users work well up to ${inMs(at("placeRttLimit"))}. To fix it, give it its own servers or nearer ones.`,
  },
  {
    verdict: "placeFailoverLatency",
    load: "placeFailoverLag",
    describe: (at) => {
      const isEstimate = `${at("place_failoverRttMs")}=""`;
      return sentence`after a failover, ${at("placeName")} is ${onlyIf(isEstimate, '"up to "')}${inMs(at("placeFailoverRtt"))} from ${at("placeFailsOverTo")}, and its users work well up to ${inMs(at("placeFailoverLimit"))}. To fix it, ${onlyIf(isEstimate, '"measure and enter that RTT, or "')}choose a nearer partner.`;
    },
  },
];

export const OWN_SERVERS_REMEDY: RemedyRule = {
  label: "Latency: its own servers",
  mends: "latencyVerdict",
  step: "locations",
  text: "placeOwnServers",
  rows: { name: "placeName", position: "placePosition" },
  changes: [{ field: "role", from: "placeOwnRole" }],
};
