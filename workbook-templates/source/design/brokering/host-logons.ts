/** Whether the hosts can take the logons that the broker lets through. */

import type { Model } from "../../../../src/workbook/blueprint";
import {
  figure,
  firstOf,
  onlyIf,
  sentence,
  text,
  type Formula,
} from "../../../../src/workbook/formula";
import type { Overrides } from "../../../../src/workbook/model";
import { tint } from "../../../../src/workbook/theme";
import { possibleWindow, spreadLogons } from "../../common/longer-window";
import type { RemedyRule, VerdictSource } from "../../common/subject";
import {
  asVerdict,
  ceiling,
  columnWhere,
  everyRow,
  exceeds,
  flagRows,
  ONE_DECIMAL,
  toFixIt,
  TWO_DECIMALS,
  whereSized,
  whereUsed,
  WHOLE_NUMBER,
} from "../../common/vocabulary";
import { RUN_BY_CITRIX } from "../../verdicts";

const whereSlow = columnWhere("[hasSlowLogons]");

/** Logons a minute on each of some hosts. */
export const perHost = (demand: Formula, hosts: Formula) =>
  onlyIf(`N(${hosts})>0`, `${demand}*[secondsPerMinute]/${hosts}`);

export const isSlow = (logonsPerHost: Formula) =>
  exceeds(`N(${logonsPerHost})`, "[maxLogonsPerHost]");

export const logonsInWords = (logonsPerHost: Formula) =>
  sentence`${figure(logonsPerHost, 1)} a minute on each host, and the limit is ${"[maxLogonsPerHost]"}`;

export const HOST_LOGON_RULES: Model = {
  logonsPerHost: whereSized("Logons a minute per host", perHost("[demand]", "[hosts]"), {
    ...ONE_DECIMAL,
    tints: [tint("warn", "ROUND(N([.self]),[noiseDecimals])>[maxLogonsPerHost]")],
  }),
  hasSlowLogons: everyRow(
    "Hosts take too many logons",
    `IF([isSized],${isSlow("[logonsPerHost]")},FALSE)`,
  ),
  hostLogonLoad: whereSlow("Times the limit", "[logonsPerHost]/[maxLogonsPerHost]", TWO_DECIMALS),
  hostLogonVerdict: whereSlow("Verdict on the hosts", '"Slow logons"', asVerdict),
  logonVerdict: whereUsed(
    "Logons",
    `IF(AND([hasSlowLogons],OR([verdict]="Fits",[verdict]=${text(RUN_BY_CITRIX)})),"Slow logons",[verdict])`,
    asVerdict,
  ),
  hostWindowNeeded: whereSlow(
    "Window that the hosts need, min",
    possibleWindow(ceiling("[presentWindow]*[hostLogonLoad]")),
    WHOLE_NUMBER,
  ),
  // A window that the broker needs allows for the hosts too.
  hostWindowRemedy: whereSlow(
    "Remedy: window for the hosts",
    onlyIf("NOT([needsWindow])", spreadLogons("[hostWindowNeeded]")),
  ),
  hostLogonsInWords: whereSlow(
    "Logons per host in words",
    `${logonsInWords("[logonsPerHost]")}&"."&${toFixIt("[hostWindowRemedy]")}`,
  ),
  logonReason: whereSized(
    "Reason",
    `[reason]&${onlyIf("[hasSlowLogons]", '" Logons reach "&[hostLogonsInWords]')}`,
  ),
  ...flagRows("slowLogons", "Slow logons", "[isSized]", "[hasSlowLogons]"),
};

export const HOST_LOGON_OVERRIDES: Overrides = {
  windowFactor: ({ formula }) => ({ formula: `MAX(${formula},N([hostLogonLoad]))` }),
  fitInWords: ({ formula = "" }) => ({
    formula: firstOf(
      [
        "[slowLogonsCount]>0",
        sentence`Logons are too many for the hosts in ${"[slowLogonsNames]"}. `,
      ],
      ["NOT([hasOwnBroker])", '"Citrix runs the brokers. "'],
      formula,
    ),
  }),
};

export const HOST_LOGON_VERDICT: VerdictSource = {
  verdict: "hostLogonVerdict",
  load: "hostLogonLoad",
  describe: (at) => sentence`logons in ${at("name")} reach ${at("hostLogonsInWords")}`,
};

export const HOST_LOGON_REMEDY: RemedyRule = {
  label: "Hosts: window",
  mends: "verdict",
  step: "locations",
  text: "hostWindowRemedy",
  changes: [{ field: "minLogonWindow", from: "hostWindowNeeded" }],
};
