import { NAMESPACE } from "../../functions/catalogue";
import { resultTable } from "../../src/workbook/blocks";
import type { Model } from "../../src/workbook/blueprint";
import { layOut } from "../../src/workbook/layout";
import type { CellValue } from "../../src/workbook/plan";
import { basisOf, call, listOf } from "../../src/workbook/quantities";
import { withoutAddin } from "../../workbook-templates/source/build/portable-edition";

/**
 * A plan with one call per row, each argument in a column of its own; `null` is a blank cell.
 * The results are in `homes.get("value")` and, if asked for, `homes.get("basis")`.
 */
export function callSheet(
  fn: string,
  rows: (CellValue | null)[][],
  edition = "portable",
  withBasis = false,
) {
  const list = listOf("Calls", rows);
  const names = (rows[0] ?? []).map((_, index) => `argument_${index}`);
  const called = call(fn, ...names.map((name) => `[${name}]`));
  const model: Model = {
    ...Object.fromEntries(
      names.map((name, index) => [name, list.values(name, (row) => row[index] ?? "")]),
    ),
    value: list.each("Value", called),
    ...(withBasis && { basis: list.each("Basis", basisOf(called)) }),
  };
  const columns = Object.keys(model);
  const sheet = {
    name: "Calls",
    tabColor: "#000000",
    columnWidths: columns.map(() => 12),
    blocks: [resultTable(columns)],
  };
  const blueprint = { title: fn, model, sheets: [sheet] };
  return layOut(edition === "portable" ? withoutAddin(blueprint) : blueprint, {
    sizes: {},
    namespace: NAMESPACE,
  });
}
