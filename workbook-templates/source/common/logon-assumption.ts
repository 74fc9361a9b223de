/** The logon storm in words, with the locations that have figures of their own. */

import type { Model } from "../../../src/workbook/blueprint";
import { exactPercent, onlyIf, sentence } from "../../../src/workbook/formula";
import { siteWide } from "../../../src/workbook/quantities";
import { ruleName, type TableRules } from "./input-table";
import { staleLogonRules } from "./stale-imports";
import { anyOf, columnWhere, flagRows, type NamedRows } from "./vocabulary";

export function logonAssumptionRules({ prefix, cellPrefix }: TableRules, rows: NamedRows): Model {
  const own = (field: string) => `[${cellPrefix}_${field}]`;
  const differs = (field: string) => `AND(${own(field)}<>"",${own(field)}<>[${field}])`;
  const window = `MAX(IF(${own("logonWindow")}="",[logonWindow],${own("logonWindow")}),N(${own("minLogonWindow")}))`;
  const figures = [
    onlyIf(`${window}<>[logonWindow]`, sentence`, ${window} min`),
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
      anyOf([`${window}<>[logonWindow]`, differs("logonShare"), differs("peakFactor")]),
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
