/** The logon storm in words, with the locations that have figures of their own. */

import type { Model } from "../../../src/workbook/blueprint";
import { exactPercent, onlyIf, sentence } from "../../../src/workbook/formula";
import { siteWide } from "../../../src/workbook/quantities";
import { ruleName, type TableRules } from "./input-table";
import { STORM } from "./questions";
import { staleLogonRules } from "./stale-imports";
import { anyOf, columnWhere, flagRows, type NamedRows } from "./vocabulary";

export function logonAssumptionRules({ prefix, cellPrefix }: TableRules, rows: NamedRows): Model {
  const own = (field: string) => `[${cellPrefix}_${field}]`;
  const differs = (field: string) => `AND(${own(field)}<>"",${own(field)}<>[${field}])`;
  const figures = [
    onlyIf(differs("logonWindow"), sentence`, ${own("logonWindow")} min`),
    onlyIf(differs("logonShare"), sentence`, ${exactPercent(own("logonShare"))} of users`),
    onlyIf(differs("peakFactor"), sentence`, peak factor ${own("peakFactor")}`),
  ].join("&");
  const peak = `IF([peakFactor]=1,"at an even rate","with a peak factor of "&[peakFactor])`;
  const exceptions = onlyIf("[ownLogonCount]>0", sentence`, except in ${"[ownLogonNames]"}`);
  return {
    ...flagRows(
      "ownLogon",
      "Has its own logon figures",
      `AND([${ruleName(prefix, "isValid")}],[inputsAreValid])`,
      anyOf(STORM.map(differs)),
      { ...rows, name: "ownLogonInWords" },
    ),
    ownLogonInWords: columnWhere("ISNUMBER([ownLogonRow])", rows.per)(
      "Its own logon figures",
      sentence`${`[${rows.name}]`} (${`MID(${figures},3,99)`})`,
    ),
    logonAssumption: siteWide(
      "Logon storm in words",
      sentence`${exactPercent("[logonShare]")} of users log on within ${"[logonWindow]"} min, ${peak}${exceptions}.`,
      { when: "[inputsAreValid]" },
    ),
    ...staleLogonRules({ prefix, cellPrefix }, rows),
  };
}
