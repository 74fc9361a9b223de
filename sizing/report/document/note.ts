/** The short note of a template that has no equipment or prices. */

import { totalFigures } from "../locations";
import { paragraph, present, section, type Block, type Section, type Sized } from "../model";
import { figure, table, totalled, words } from "../table";
import { quantity } from "../wording";
import { assumptionSection } from "./assumptions";
import { checkTable } from "./checks";
import { remedies } from "./recommendation";
import { riskTable, testSection, type SortedRisks } from "./risks";
import { caveatOf, standingOf } from "./standing";

const MAX_FIGURES = 4;

export function noteSections(sized: Sized, risks: SortedRisks, options?: Section): Section[] {
  const { result } = sized;
  const { totals } = result;
  const fails = standingOf(result) === "fails";
  return present([
    section<Block>("Summary", [
      fails ? caveatOf("fails") : { kind: "lead", text: result.headline },
      !fails && { kind: "figures", figures: totalFigures(result).slice(0, MAX_FIGURES) },
      paragraph("This note sizes part of a design, and has no prices."),
      checkTable(result),
      result.worst.status !== "pass" && {
        kind: "note",
        text: `In technical terms: ${result.worst.banner}`,
      },
      ...(fails ? remedies(sized) : []),
      table("Each location", result.locations, [
        words("Location", "name"),
        words("Role", "topology"),
        words("Logons", "verdict"),
        words("Database outage", "outageVerdict"),
        totalled(figure("Users", "users"), totals.users),
        figure("RTT, ms", "rttMs", quantity),
        totalled(figure("Controllers", "controllers"), totals.controllers),
        totalled(figure("Hosts", "hosts"), totals.hosts),
        totalled(figure("Peak IOPS", "peakIops"), totals.peakIops),
      ]),
    ]),
    options,
    section("Risks", [riskTable("Each risk, with an action", [...risks.main, ...risks.others])]),
    testSection(result),
    assumptionSection(sized),
  ]);
}
