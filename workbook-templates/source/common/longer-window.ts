/** The remedy that mends any load that comes from logons: more time for them. */

import { LOGON_INPUTS } from "../../../src/site/inputs/logon";
import type { Model } from "../../../src/workbook/blueprint";
import { onlyIf, sentence, type Formula } from "../../../src/workbook/formula";
import { constant } from "../../../src/workbook/quantities";
import { whereSized } from "./vocabulary";

export const LONGER_WINDOW_RULES: Model = {
  maxWindow: constant("Longest logon window, min", LOGON_INPUTS.logonWindow.max, "A day."),
  presentWindow: whereSized("Window that a remedy lengthens, min", "[windowMinutes]", {
    format: "General",
  }),
};

/** These minutes, or "" where the location cannot be given such a window. */
export const possibleWindow = (minutes: Formula) =>
  onlyIf("ISNUMBER([presentWindow])", onlyIf(`${minutes}<=[maxWindow]`, minutes));

export const spreadLogons = (minutes: Formula) =>
  onlyIf(`ISNUMBER(${minutes})`, sentence`spread logons over ${minutes} min`);
