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
import type { ResultSources } from "../workbook-templates/source/common/subject";
import { UNDAMAGED } from "../workbook-templates/source/sheets/checks/error-scan";
import type { Totals } from "../workbook-templates/source/sizing-result";
import type { TemplateId } from "../workbook-templates/source/templates";
import { columnReader, resultKeysOf } from "./read-result";

/** A total, or the worst verdict. */
export type Answer = Totals & { verdict: string };

/**
 * Answers for a variant of the probe's site: one with the same rows in every table, and any values
 * in them. Only the wanted figures, and what they rest on, are calculated.
 */
export type Probe = <Key extends keyof Answer>(variant: Site, wanted: Key[]) => Pick<Answer, Key>;

export function createProbe(template: TemplateId, site: Site): Probe {
  const plan = planWorkbook(template, site, { sizes: sizesFor(template, site, false) });
  const workbook = openLive(plan, ADDIN_FUNCTIONS);
  const column = columnReader(plan, workbook.read);
  const sources: ResultSources = { ...resultKeysOf(template).totals, verdict: "worstVerdict" };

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

  return <Key extends keyof Answer>(variant: Site, wanted: Key[]) => {
    const resized = TABLE_IDS.find((table) => variant[table].length !== site[table].length);
    if (resized) throw new Error(`A probe cannot add or remove ${resized}.`);
    enter(variant);
    const answers = wanted.flatMap((key) => (sources[key] ? [[key, column(sources[key])[0]]] : []));
    return Object.fromEntries(answers) as Pick<Answer, Key>;
  };
}
