/** The checks, risks and advice about zones. */

import { BROKER_GRIDS } from "../../../../src/curves/broker-grids";
import { RUNS_7_7 } from "../../../../src/measurements/broker";
import type { Model } from "../../../../src/workbook/blueprint";
import { figure, percent, sentence } from "../../../../src/workbook/formula";
import { constant } from "../../../../src/workbook/quantities";
import { flagged, type Finding, type Risk } from "../../common/subject";
import {
  asLoad,
  columnWhere,
  exceeds,
  flagRows,
  rounded,
  TWO_DECIMALS,
} from "../../common/vocabulary";
import { LINK_LIMIT_ADVICE, LINK_LIMIT_RISK } from "./link-limits";
import { rateAt, whereLinked } from "./rules";

const whereFewVdas = columnWhere("[hasFewVdas]");

export const ZONE_FINDING_RULES: Model = {
  highestRate: constant(
    "Most launches per s ever measured",
    Math.max(...RUNS_7_7.map((run) => run.printedRate ?? 0)),
    "Against one database (Gilbert, 2016).",
  ),
  maxZones: constant("Most zones in a site", 50, "Citrix's recommendation (7.15 documentation)."),
  farFromMs: constant(
    "Far zone from, ms",
    160,
    "Citrix advises against large sites from here (Gilbert, 2016).",
  ),
  largeZoneUsers: constant(
    "Large zone over, users",
    500,
    "Assumption: the source gives no figure.",
  ),
  slowWaitS: constant(
    "Slow wait over, s",
    10,
    "Assumption, between Citrix's acceptable 2.9 s and unacceptable 16.2 s.",
  ),
  ...flagRows(
    "far",
    "Large and far",
    "[isLinked]",
    `AND(${exceeds("[users]", "[largeZoneUsers]")},${rounded("[sizedRtt]")}>=[farFromMs])`,
  ),
  ...flagRows(
    "slow",
    "Slow wait",
    "[isLinked]",
    `AND([users]>0,${exceeds("[wait]", "[slowWaitS]")})`,
  ),
  // Up to the lowest RTT measured, the estimate only errs on the safe side.
  ...flagRows(
    "estimated",
    "Estimated",
    "[isLinked]",
    'AND([users]>0,[basis]="estimated",[sizedRtt]>[lowestRttMs])',
  ),
  lockingRelease: constant(
    "Release before the locking fix",
    "7.7",
    "What a zone with too few VDAs falls back to.",
  ),
  lockingConcurrency: constant(
    "Its planning concurrency",
    BROKER_GRIDS.locking.planningConcurrency,
    "The highest with no errors.",
  ),
  hasFewVdas: whereLinked(
    "Has fewer VDAs than concurrent launches",
    "AND(NOT([isLocking]),[users]>0,ISNUMBER([vdas]),[vdas]<[planningConcurrency])",
    { otherwise: "FALSE" },
  ),
  lockingRate: whereFewVdas(
    "Capacity if launches queue",
    rateAt("[sizedRtt]", "[lockingConcurrency]", "[lockingRelease]"),
    TWO_DECIMALS,
  ),
  lockingLoad: whereFewVdas("Load if launches queue", "[demand]/[lockingRate]", asLoad),
  ...flagRows("fewVdas", "Too few VDAs", "[hasFewVdas]", exceeds("[lockingLoad]", "[targetLoad]")),
};

export const ZONE_CHECKS: Finding[] = [
  flagged(
    "unlinked",
    "Every location has an RTT",
    (names) => sentence`No RTT, so no zone verdict, for ${names}. Enter 1 for a local database.`,
  ),
];

export const ZONE_RISKS: Risk[] = [
  {
    label: "The release has no zones",
    action: "Upgrade first.",
    weight: "major",
    when: "[releaseOrder]<[zonesSince]",
    text: '"Releases before 7.7 have no zones and no throttle key, and were never measured."',
  },
  {
    label: "Demand exceeds any measurement",
    action: "Stagger the logons, or split the site.",
    when: exceeds("[siteDemand]", "[highestRate]"),
    text: sentence`The site asks for ${figure("[siteDemand]", 1)} launches a second. The most ever measured against one database is ${"[highestRate]"}.`,
  },
  {
    label: "The site has too many zones",
    action: "Serve the smallest from another location.",
    when: "[largestZoneCount]>[maxZones]",
    text: sentence`The site has ${"[largestZoneCount]"} zones with its primary, and Citrix recommends at most ${"[maxZones]"}.`,
  },
  LINK_LIMIT_RISK,
  {
    ...flagged(
      "far",
      "A location is far from the Citrix database",
      (names) =>
        sentence`Launches slow down in a large zone ${"[farFromMs]"} ms or more from its database: ${names}.`,
    ),
    action: "Consider a separate site there, as Citrix advises.",
  },
  {
    ...flagged(
      "slow",
      "Users wait long",
      (names) =>
        sentence`At saturation, users wait over ${"[slowWaitS]"} s for the broker: ${names}.`,
    ),
    action: "Spread the logons, or give it its own database.",
  },
  {
    ...flagged(
      "fewVdas",
      "A zone has few VDAs",
      (names) =>
        sentence`With under ${"[planningConcurrency]"} VDAs, launches queue for the same machines, and the load could reach ${percent("MAX([lockingLoad:])")}: ${names}.`,
    ),
    action: "Use more and smaller VMs there.",
  },
  {
    ...flagged(
      "estimated",
      "The logon capacity is an estimate",
      (names) => sentence`Brokering capacity is estimated, outside the published points: ${names}.`,
    ),
    action: "Confirm it with a load test.",
    weight: "minor",
  },
];

export const ZONE_ADVICE: Finding[] = [
  LINK_LIMIT_ADVICE,
  {
    label: "Broker version",
    when: "AND([releaseOrder]<[allFixesSince],OR([isLocking],[releaseOrder]>=[zonesSince]))",
    text: '"For a large site Citrix recommends a 7.13 or 7.6 CU3 broker, or later: those have all the known fixes for SQL blocking."',
  },
  {
    label: "VDA registration lock",
    when: "AND([releaseOrder]>=[lockTunableSince],[releaseOrder]<[lockOffSince])",
    text: '"To ease registration storms, set SerializeMultiSessionAudits and SerializeMultiSessionDeregistrations to 0 in chb_config.Site. From 7.15 that is the default."',
  },
];
