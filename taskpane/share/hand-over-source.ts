import { InputError, quote } from "../../src/refusal";
import { columnOf, INPUT_TABLES } from "../../src/site/input-tables";
import type { CellProblem } from "../../src/site/saved-state";
import type { Site } from "../../src/site/site";
import { SITE_INPUTS } from "../../src/site/site-inputs";
import type { KeptOption } from "../../sizing/options/kept-options";
import type { TemplateId } from "../../workbook-templates/source/templates";
import { formulaChangesOf, omissionsOf } from "../excel/omissions";
import type { Sizing, WorkbookStatus } from "../excel/port";
import { validSite, type Wizard } from "../state/use-wizard";
import { hasChanges } from "../state/wizard-state";

interface Source {
  template: TemplateId;
  site: Site;
  options: KeptOption[];
  /** What the user sees here and the copy would lack. */
  omissions: string[];
  /** Those of them that may change a figure. */
  departures: string[];
}

/** The sheet's inputs where the workbook has a sizing, and else the pane's. */
export function handOverSource(wizard: Wizard, workbook?: WorkbookStatus): Source {
  if (workbook?.kind === "refused") throw new InputError(workbook.message);
  const { template, options } = wizard;
  const source =
    workbook?.kind === "sizing"
      ? fromSheet(workbook, hasChanges(wizard))
      : { template, site: validSite(wizard), options, omissions: [], departures: [] };
  if (source.site.locations.length === 0) throw new InputError("Enter a location first.");
  return source;
}

function fromSheet(sizing: Sizing, paneHasChanges: boolean): Source {
  const { template, saved, options, isOlder } = sizing;
  const [problem] = saved.problems;
  if (problem) {
    const place = describePlace(problem, saved.site);
    throw new InputError(`Correct the sheet first. ${place}: ${problem.reason}.`);
  }
  const behind = [
    paneHasChanges && "the changes in the wizard that you have not applied",
    isOlder && "this workbook’s older rules, so figures may differ (Upgrade shows which)",
  ].filter((omission) => omission !== false);
  return {
    template,
    site: saved.site,
    options,
    omissions: [...behind, ...omissionsOf(sizing)],
    departures: [...behind, ...formulaChangesOf(sizing)],
  };
}

function describePlace(problem: CellProblem, site: Site): string {
  if ("input" in problem) return SITE_INPUTS[problem.input].label;
  const { table, index, field } = problem;
  const name = site[table][index]?.name;
  const row = name ? quote(name) : `${INPUT_TABLES[table].noun} ${index + 1}`;
  return `${columnOf(table, field).label} of ${row}`;
}
