/** The outage verdicts as sentences. */

import type { Model } from "../../../../src/workbook/blueprint";
import { figure, firstOf, onlyIf, sentence } from "../../../../src/workbook/formula";
import { siteWide } from "../../../../src/workbook/quantities";
import { loadInWords, toFixIt, whereSized } from "../../common/vocabulary";

const load = sentence`requests take ${loadInWords("[outageLoad]")} of the elected broker's capacity`;

const finding = firstOf(
  ["[users]=0", '"there are no users to serve."'],
  ["NOT([hasLhc])", '"nobody can log on, as Local Host Cache came in 7.12."'],
  ['[outageVerdict]="No pooled desktops"', '"pooled desktops are unavailable."'],
  ['[outageVerdict]="Unproven"', sentence`${load}, if it is as fast as the one tested.`],
  sentence`${load}.`,
);

const backlog = onlyIf(
  'AND(ISNUMBER([recovery]),[users]>0,[outageVerdict]<>"No pooled desktops")',
  sentence` The backlog clears in ${figure("[recovery]")} s; failover (${"[failoverTime]"} s) and the VDAs' re-registration come on top.`,
);

const withCache = firstOf(
  [
    "[behindCount]+[noPooledCount]>0",
    sentence`In a database outage, ${onlyIf("[behindCount]>0", sentence`logons fall behind in ${"[behindNames]"}`)}${onlyIf("[behindCount]*[noPooledCount]>0", '", and "')}${onlyIf("[noPooledCount]>0", '"pooled desktops are unavailable"')}. `,
  ],
  ["[outageTightCount]>0", sentence`A database outage would be tight in ${"[outageTightNames]"}. `],
  [
    'OR([manyVdasCount]>0,[siteVdaWarning]="Warning")',
    '"There are more VDAs than Citrix supports in a database outage. "',
  ],
  ["[lhcIsUnproven]", '"Surviving a database outage is unproven on this broker. "'],
  '"Logons are likely to survive a database outage. "',
);

export const OUTAGE_WORDS: Model = {
  outageFinding: whereSized("Outage in words", `${finding}&${toFixIt("[outageFix]")}`),
  outageReason: whereSized("Reason", `"In an outage, "&[outageFinding]&${backlog}`),
  outageInWords: siteWide(
    "Outage in the headline",
    `IF([hasLhc],${withCache},"This release has no Local Host Cache, so a database outage stops all logons. ")`,
  ),
  outageAssumption: siteWide(
    "Outage assumptions in words",
    sentence`In a database outage, Local Host Cache is on, and one ${"[controllerCpu]"} controller with four cores on a socket serves each zone${onlyIf("[lhcCalibration]<>1", sentence`, at ${"ROUND([lhcCalibration],2)"} times the published speed`)}.`,
    { when: "[hasLhc]" },
  ),
};
