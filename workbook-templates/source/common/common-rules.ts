import { MAX_PRIMARY_RTT_MS } from "../../../src/site/tables/locations";
import type { Model } from "../../../src/workbook/blueprint";
import { exactPercent, sentence } from "../../../src/workbook/formula";
import { constant, siteWide } from "../../../src/workbook/quantities";

/** What every template's rules build on. */
export const COMMON_RULES: Model = {
  noiseDecimals: constant(
    "Decimals kept before rounding or comparing",
    9,
    "Spreadsheets differ beyond these.",
  ),
  secondsPerMinute: constant(
    "Seconds per minute",
    60,
    "Windows are in minutes, and rates per second.",
  ),
  maxPrimaryRttMs: constant(
    "Highest RTT of a primary, ms",
    MAX_PRIMARY_RTT_MS,
    "Assumption: the lowest RTT that was measured stands for a database on the same network.",
  ),
  loadAssumption: siteWide(
    "Growth and target in words",
    `IF([userGrowth]=0,"Users are today's, with no growth. ",${sentence`Users include ${exactPercent("[userGrowth]")} growth. `})&${sentence`The target load is ${exactPercent("[targetLoad]")} of capacity.`}`,
    { when: "[inputsAreValid]" },
  ),
  noInputIsWrong: siteWide("No site-wide input is wrong", 'COUNTIF([inputStatus],"wrong")=0'),
  inputsAreValid: siteWide(
    "Site-wide inputs are valid",
    "AND([noInputIsWrong],[importsFitWindow])",
  ),
};
