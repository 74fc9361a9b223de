/** Citrix's older limits for a satellite zone's link, which a customer's architect may quote. */

import type { Model } from "../../../../src/workbook/blueprint";
import { firstOf, sentence } from "../../../../src/workbook/formula";
import { listOf, rowIn } from "../../../../src/workbook/quantities";
import { tintWords } from "../../../../src/workbook/theme";
import type { Finding } from "../../common/subject";
import type { Risk } from "../../common/subject";
import { ceiling, columnWhere, exceeds, flagRows, WHOLE_NUMBER } from "../../common/vocabulary";

/** Second-hand: Bas van Kaam's notes to "Inside Citrix: The FlexCast Management Architecture". */
const limits = listOf("Citrix's older link limits", [
  { sessions: "under 50", from: 0, maxRttMs: 250, minMbps: 1 },
  { sessions: "50 to 500", from: 50, maxRttMs: 100, minMbps: 1.5 },
  { sessions: "501 to 1,000", from: 501, maxRttMs: 50, minMbps: 2 },
  { sessions: "1,001 to 3,000", from: 1001, maxRttMs: 10, minMbps: 8 },
  { sessions: "over 3,000", from: 3001, maxRttMs: 5, minMbps: 8 },
]);

const whereLimited = columnWhere("ISNUMBER([linkLimitRow])");
const general = { format: "General" };

export const LINK_LIMIT_RULES: Model = {
  listedSessions: limits.values("Sessions in the zone", ({ sessions }) => sessions),
  listedSessionsFrom: limits.values("Sessions from", ({ from }) => from, WHOLE_NUMBER),
  listedMaxRtt: limits.values("Highest RTT, ms", ({ maxRttMs }) => maxRttMs, general),
  listedMinMbps: limits.values("Least Mbps", ({ minMbps }) => minMbps, general),

  linkLimitRow: columnWhere('AND([isLinked],[topology]="Zone",N([users])>0)')(
    "Row in the older link limits",
    `MATCH(${ceiling("[users]")},[listedSessionsFrom:],1)`,
    rowIn(limits.per),
  ),
  linkMaxRtt: whereLimited(
    "Older limit: RTT, ms",
    "INDEX([listedMaxRtt:],[linkLimitRow])",
    general,
  ),
  linkMinMbps: whereLimited("Older limit: Mbps", "INDEX([listedMinMbps:],[linkLimitRow])", general),
  ...flagRows(
    "pastLinkLimit",
    "Over the older link limit",
    "ISNUMBER([linkLimitRow])",
    exceeds("[rtt]", "[linkMaxRtt]"),
  ),
  linkLimit: whereLimited(
    "RTT against the older limit",
    firstOf(
      ['[pastLinkLimitRow]=""', '"Within"'],
      ["[isLocking]", '"Over"'],
      '"Over; predates the fix"',
    ),
    { tints: tintWords({ warn: ["Over"] }) },
  ),
};

export const LINK_LIMIT_RISK: Risk = {
  label: "A link is over Citrix's older limit",
  action: "Upgrade, or make it a separate site.",
  when: "AND([isLocking],[pastLinkLimitCount]>0)",
  text: sentence`The RTT is over Citrix's limit for a zone of that size (second-hand) in ${"[pastLinkLimitNames]"}.`,
};

export const LINK_LIMIT_ADVICE: Finding = {
  label: "Citrix's older link limits",
  when: "AND(NOT([isLocking]),[pastLinkLimitCount]>0)",
  text: sentence`For information: the RTT is over Citrix's older limit in ${"[pastLinkLimitNames]"}. That table is second-hand and predates the brokering fix of 7.11, which this release has.`,
};
