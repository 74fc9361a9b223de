/** Excel does not fit a row to merged cells, so the height of calculated text is worked out here. */

import { ADDIN_FUNCTIONS } from "../../../functions/for-workbook";
import type { Site } from "../../../src/site/site";
import { createEvaluator } from "../../../src/workbook/excelts/evaluate";
import { fitRowsToText } from "../../../src/workbook/fit-rows";
import type { Sizes } from "../../../src/workbook/layout";
import { planWorkbook } from "../../../workbook-templates/source/build/plan-workbook";
import type { TemplateId } from "../../../workbook-templates/source/templates";
import type { OpenWorkbook } from "./examine";
import { placementOf } from "./layout";

export interface RowHeight {
  sheet: string;
  row: number;
  /** In points. */
  height: number;
}

const evaluate = createEvaluator(ADDIN_FUNCTIONS);

/** The rows of a new workbook that need more height than the plan gives them. */
export function findTallRows(template: TemplateId, site: Site, sizes?: Sizes): RowHeight[] {
  const plan = planWorkbook(template, site, { sizes });
  const evaluation = evaluate(plan);
  return plan.sheets.flatMap((sheet) => {
    const planned = new Map(sheet.rowHeights.map(({ row, height }) => [row, height]));
    return fitRowsToText(sheet, evaluation)
      .rowHeights.filter(({ row, height }) => height !== planned.get(row))
      .map((each) => ({ ...each, sheet: sheet.name }));
  });
}

/** A plan's rows as they stand in an open workbook, leaving out its protected sheets. */
export function placeRows({ match, inventory }: OpenWorkbook, rows: RowHeight[]): RowHeight[] {
  if (!match) return [];
  return rows
    .map(({ sheet, row, height }) => {
      const placement = placementOf(match.layout, sheet);
      return { sheet: placement.sheet, row: placement.row(row), height };
    })
    .filter(({ sheet }) => !inventory.sheet(sheet)?.isProtected);
}
