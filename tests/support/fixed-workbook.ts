import { ADDIN_FUNCTIONS } from "../../functions/for-workbook";
import { readResult } from "../../sizing/read-result";
import { readColumn } from "../../src/workbook/evaluation";
import { createEvaluator } from "../../src/workbook/excelts/evaluate";
import { planWorkbook, sizesFor } from "../../workbook-templates/source/build/plan-workbook";
import { branchSite } from "./sites";

/**
 * Calculates sites in one workbook of a fixed size, which is far quicker than laying each out.
 * `rows` is a number of locations, or a site to take the size of.
 */
export function fixedWorkbook(template, rows, functions = ADDIN_FUNCTIONS) {
  const sizes = sizesFor(template, typeof rows === "number" ? branchSite(rows) : rows, false);
  const evaluate = createEvaluator(functions);
  return (site, edit: (plan) => void = () => undefined) => {
    const plan = planWorkbook(template, site, { sizes });
    edit(plan);
    const evaluation = evaluate(plan);
    const column = (name) => readColumn(evaluation, plan.homes.get(name) ?? plan.names.get(name));
    return {
      plan,
      evaluation,
      column,
      cell: (name) => column(name)[0],
      result: () => readResult(template, site, plan, evaluation),
    };
  };
}

/** An edit that types `content` over a quantity's or an input's cell. */
export const overwrite =
  (name, content, down = 0) =>
  (plan) => {
    const home = plan.homes.get(name) ?? plan.names.get(name);
    const [row, { column }] = [home.row + down, home];
    const sheet = plan.sheets.find((each) => each.name === home.sheet);
    sheet.cells = sheet.cells.filter((cell) => cell.row !== row || cell.column !== column);
    sheet.cells.push({ row, column, ...content });
  };
