/** Asks the workbook's own formulas many questions, far faster than sizing a site for each. */

import { ADDIN_FUNCTIONS } from "../functions/for-workbook";
import { TABLE_IDS } from "../src/site/input-tables";
import type { Site } from "../src/site/site";
import { cellsOf } from "../src/workbook/address";
import { openLive } from "../src/workbook/excelts/evaluate";
import {
  planWorkbook,
  siteCells,
  sizesFor,
} from "../workbook-templates/source/build/plan-workbook";
import { subjectsOf } from "../workbook-templates/source/build/subjects";
import type { ResultSources } from "../workbook-templates/source/common/subject";
import { UNDAMAGED } from "../workbook-templates/source/sheets/checks/error-scan";
import type { SizingResult, Totals } from "../workbook-templates/source/sizing-result";
import type { TemplateId } from "../workbook-templates/source/templates";
import { columnReader, readResult, resultKeysOf } from "./read-result";

export interface Answer extends Totals {
  /** The worst of all. */
  verdict: string;
  /** Of every location, loss and group. Each keeps its place from one variant to the next. */
  verdicts: (string | null)[];
  failedChecks: number;
  /** All that a full sizing gives, at nearly its cost. */
  result: SizingResult;
}

/**
 * Answers for a variant of the probe's site: one with the same rows in every table, and no more
 * years or hosting locations. Only the wanted figures, and what they rest on, are calculated.
 */
export type Probe = <Key extends keyof Answer>(variant: Site, wanted: Key[]) => Pick<Answer, Key>;

export function createProbe(template: TemplateId, site: Site): Probe {
  const sizes = sizesFor(template, site, false);
  const plan = planWorkbook(template, site, { sizes });
  const workbook = openLive(plan, ADDIN_FUNCTIONS);
  const column = columnReader(plan, workbook.read);
  const sources: ResultSources = {
    ...resultKeysOf(template).totals,
    verdict: "worstVerdict",
    failedChecks: "failedChecks",
  };
  const verdictSources = subjectsOf(template).flatMap(({ verdicts = [] }) => verdicts);

  // These look for damage by a user, and would make every answer rest on every cell.
  for (const [name, value] of Object.entries(UNDAMAGED)) {
    const home = plan.homes.get(name);
    if (home)
      for (const [row, column] of cellsOf(home)) workbook.set(home.sheet, row, column, value);
  }

  let entered = siteCells(site);
  const enter = (variant: Site) => {
    const cells = siteCells(variant);
    for (const [name, rows] of cells) {
      const place = plan.names.get(name);
      rows.forEach((values, down) =>
        values.forEach((value, across) => {
          if (!place || value === entered.get(name)?.[down]?.[across]) return;
          workbook.set(
            place.sheet,
            place.row + down,
            place.column + across,
            value === "" ? null : value,
          );
        }),
      );
    }
    entered = cells;
  };

  function checkRows(variant: Site): void {
    const resized = TABLE_IDS.find((table) => variant[table].length !== site[table].length);
    if (resized) throw new Error(`A probe cannot add or remove ${resized}.`);
    const needed = Object.entries(sizesFor(template, variant, false));
    const [outgrown] = needed.find(([key, rows]) => rows > (sizes[key] ?? 0)) ?? [];
    if (outgrown) throw new Error(`This probe has too few rows of ${outgrown} for the variant.`);
  }

  function read(key: keyof Answer, variant: Site) {
    if (key === "result") return readResult(template, variant, plan, workbook.read);
    if (key === "verdicts") return verdictSources.flatMap(({ verdict }) => column(verdict));
    return sources[key] && column(sources[key])[0];
  }

  return <Key extends keyof Answer>(variant: Site, wanted: Key[]) => {
    checkRows(variant);
    enter(variant);
    const answers = wanted.map((key) => [key, read(key, variant)]);
    return Object.fromEntries(answers) as Pick<Answer, Key>;
  };
}
