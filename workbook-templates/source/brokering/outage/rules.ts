/** Whether logons go on while the site database is down. */

import { HIGHEST_LHC_CONCURRENCY } from "../../../../src/curves/lhc";
import type { Model } from "../../../../src/workbook/blueprint";
import { firstOf, onlyIf, type Formula } from "../../../../src/workbook/formula";
import { basisOf, call, constant, siteWide } from "../../../../src/workbook/quantities";
import {
  asLoad,
  columnWhere,
  flagRows,
  TWO_DECIMALS,
  isYes,
  orCheckInputs,
  exceeds,
  rounded,
  ONE_DECIMAL,
  whereSized,
  WHOLE_NUMBER,
} from "../../common/vocabulary";
import { minVcpus } from "../controllers/rules";

export const lhcAt = (fn: string) =>
  call(fn, "[congestedConcurrency]", "[controllerCpu]", "[lhcCalibration]");
const whereCached = columnWhere("AND([isSized],[hasLhc])");
const ifCached = { when: "[hasLhc]" };
export const fallsBehind = (load: string) => `${rounded(load)}>=1`;

/** The verdict on Local Host Cache at a load, where `hasPooled` says that pooled desktops rely on it. */
export const outageVerdictOf = (load: Formula, hasPooled: Formula, users: Formula = "[users]") =>
  firstOf(
    [`${users}=0`, '"No users"'],
    ["NOT([hasLhc])", '"No Local Host Cache"'],
    [fallsBehind(load), '"Falls behind"'],
    [`AND(${hasPooled},NOT(${isYes("reuseInOutage")}))`, '"No pooled desktops"'],
    [exceeds(load, "[targetLoad]"), '"Tight"'],
    ["[lhcIsUnproven]", '"Unproven"'],
    '"Likely holds"',
  );

export const OUTAGE_RULES: Model = {
  congestedConcurrency: constant(
    "Concurrency after failover",
    HIGHEST_LHC_CONCURRENCY,
    "The backlog congests the broker: the highest measured.",
  ),
  minVcpus,
  hasLhc: siteWide(
    "The release has Local Host Cache",
    "AND([inputsAreValid],[releaseOrder]>=[lhcSince])",
  ),
  lhcIsUnproven: siteWide(
    "The measurements flatter this broker",
    "OR([releaseOrder]<[fastLhcSince],[controllerVcpus]<[minVcpus])",
  ),

  outageCapacity: siteWide("Capacity of the elected broker, per s", lhcAt("LHC_THROUGHPUT"), {
    ...TWO_DECIMALS,
    ...ifCached,
    note: "At 100 concurrent requests, since the backlog after failover congests it.",
  }),
  outageWait: siteWide("Wait while congested, s", lhcAt("LHC_RESPONSE_TIME"), {
    ...ONE_DECIMAL,
    ...ifCached,
    note: "Mean, for one request.",
  }),
  outageBasis: siteWide("Basis", basisOf(lhcAt("LHC_THROUGHPUT")), {
    ...ifCached,
    note: "The test counted enumerations on 7.15, with 16 vCPUs and a RAM disk.",
  }),

  outageRequests: whereSized("Requests per s", "[demand]*[requestsPerLogon]", TWO_DECIMALS),
  outageLoad: whereCached("Outage load", "[outageRequests]/[outageCapacity]", asLoad),
  backlog: whereCached("Backlog after failover", "[outageRequests]*[failoverTime]", WHOLE_NUMBER),
  recovery: whereCached(
    "Backlog clears in, s",
    `IF(${fallsBehind("[outageLoad]")},"never",[backlog]/([outageCapacity]-[outageRequests]))`,
    ONE_DECIMAL,
  ),
  outageVerdict: whereSized(
    "Verdict",
    outageVerdictOf("[outageLoad]", "[hasPooledDesktops]"),
    orCheckInputs,
  ),
  ...flagRows("behind", "Falls behind", "[isSized]", '[outageVerdict]="Falls behind"'),
  ...flagRows(
    "noPooled",
    "Loses its pooled desktops",
    "AND([isSized],[hasLhc])",
    `AND([users]>0,[hasPooledDesktops],NOT(${isYes("reuseInOutage")}))`,
  ),
  ...flagRows("outageTight", "Tight in an outage", "[isSized]", '[outageVerdict]="Tight"'),

  earlyZoneVdas: constant(
    "VDAs per zone, 7.12 and 7.13",
    5000,
    "Citrix's Local Host Cache sizing guide.",
    "#,##0",
  ),
  zoneVdas: constant("VDAs per zone, from 7.14", 10_000, "Citrix Tech Zone.", "#,##0"),
  siteVdaLimit: constant(
    "VDAs per site, from 7.14",
    40_000,
    "Second-hand (van Bragt, 2017).",
    "#,##0",
  ),
  zoneVdaLimit: siteWide(
    "VDAs per zone that Local Host Cache supports",
    "IF([releaseOrder]<[fastLhcSince],[earlyZoneVdas],[zoneVdas])",
    WHOLE_NUMBER,
  ),
  vdaWarning: whereCached(
    "VDA limit",
    onlyIf("ISNUMBER([vdas])", 'IF([vdas]>[zoneVdaLimit],"Warning","Within")'),
    { tints: orCheckInputs.tints },
  ),
  ...flagRows("manyVdas", "Too many VDAs", "[isSized]", '[vdaWarning]="Warning"'),
  siteVdas: siteWide("VDAs in the site", "SUMIF([inMainSite:],1,[vdas:])", WHOLE_NUMBER),
  siteVdaWarning: siteWide(
    "VDA limit of the site",
    onlyIf("AND([hasLhc],[releaseOrder]>=[fastLhcSince],[siteVdas]>[siteVdaLimit])", '"Warning"'),
  ),
};
