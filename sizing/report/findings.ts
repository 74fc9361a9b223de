/** What follows the figures, in the command's text and on Review. */

import type { SizingResult } from "../../workbook-templates/source/sizing-result";
import { CHECK_INPUTS } from "../../workbook-templates/source/verdicts";
import { list, present, section, type Section, type TextBlock } from "./model";
import { figure, main, table, words } from "./table";
import { percent } from "./wording";

export const RISKS = "Risks";

export function findingSections(result: SizingResult): Section<TextBlock>[] {
  const { scenarios } = result;
  const isTried = scenarios.some((each) => (each.worstLoad ?? each.worstOutageLoad) !== null);
  return present<Section<TextBlock>>([
    section(RISKS, [list(result.risks)]),
    section("Tests before buying", [result.worst.verdict !== CHECK_INPUTS && list(result.tests)]),
    section("Advice", [list(result.advice)]),
    section("Assumptions", [list(result.assumptions)]),
    section("Scenarios", [
      table("Scenarios", isTried ? scenarios : [], [
        words("Scenario", "name"),
        main(figure("Worst zone", "worstLoad", percent)),
        main(figure("Worst outage", "worstOutageLoad", percent)),
        words("Fails", "failing"),
      ]),
    ]),
  ]);
}
