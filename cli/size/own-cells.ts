/** What a user has typed on our sheets outside the input cells, which a new workbook would lack. */

import { isStoredName, type SavedWorkbook } from "../../src/import/saved-site/workbook";
import type { Edition } from "../../src/site/saved-state";
import type { Site } from "../../src/site/site";
import { contains } from "../../src/workbook/address";
import { evaluate } from "../../src/workbook/excelts/evaluate";
import { freeze } from "../../src/workbook/freeze";
import { stampedRows } from "../../src/workbook/intact-tables";
import type { WorkbookPlan } from "../../src/workbook/plan";
import { ADDIN_FUNCTIONS } from "../../functions/for-workbook";
import { planWorkbook, sizesFor } from "../../workbook-templates/source/build/plan-workbook";
import { isTypedRowsKey } from "../../workbook-templates/source/common/input-table";
import type { TemplateId } from "../../workbook-templates/source/templates";

interface Built {
  template: TemplateId;
  site: Site;
  edition: Edition;
}

/**
 * The addresses of typed cells, and the sheets that have gained or lost a formula. Cells are
 * compared by content, so that inserted rows and columns do not confuse it.
 */
export function findOwnCells(workbook: SavedWorkbook, built: Built) {
  const plan = planAsBuilt(workbook, built);
  const typed: string[] = [];
  const reworked: string[] = [];
  for (const { name, mark, constants, formulaCount } of workbook.sheets) {
    const planned = cellsOutsideInputs(plan, mark);
    const ours = planned.flatMap(({ value, formula }) => (formula === undefined ? [value] : []));
    for (const { address, value } of constants) {
      const index = ours.indexOf(value);
      if (index < 0) typed.push(`${name}!${address}`);
      else ours.splice(index, 1);
    }
    if (planned.filter(({ formula }) => formula).length !== formulaCount) reworked.push(name);
  }
  return { typed, reworked };
}

function planAsBuilt({ values }: SavedWorkbook, { template, site, edition }: Built): WorkbookPlan {
  const sizes = sizesFor(template, site, false);
  for (const [key, rows] of Object.entries(sizes)) {
    if (!isTypedRowsKey(key)) sizes[key] = stampedRows(values, key) ?? rows;
  }
  const plan = planWorkbook(template, site, { edition, sizes });
  return edition === "values" ? freeze(plan, evaluate(plan, ADDIN_FUNCTIONS)) : plan;
}

function cellsOutsideInputs({ sheets, names }: WorkbookPlan, mark: string) {
  const sheet = sheets.find(({ name }) => name === names.get(mark)?.sheet);
  const stored = [...names].flatMap(([name, place]) =>
    place.sheet === sheet?.name && isStoredName(name) ? [place] : [],
  );
  return sheet?.cells.filter((cell) => !stored.some((place) => contains(place, cell))) ?? [];
}
