/** A list whose rows come from several tables, one kind after another. */

import type { Model, RowSet } from "../../../src/workbook/blueprint";
import type { Formula } from "../../../src/workbook/formula";
import { listOf, rowIn, siteWide } from "../../../src/workbook/quantities";
import { columnWhere, WHOLE_NUMBER, type NamedRows } from "../common/vocabulary";
import { rowOrZero } from "./joins";

/**
 * `counts` gives each kind's number of rows, in order. [<name>Kind] is a row's kind by number.
 */
export function kindedList<Kind extends string>(
  name: string,
  per: RowSet,
  counts: Record<Kind, Formula>,
) {
  const kinds = Object.keys(counts) as Kind[];
  const list = listOf(`${per.title}: kinds`, kinds);
  const column = columnWhere(`[.row]<=[${name}Count]`, per);
  const sumOf = (some: Kind[]) => ["0", ...some.map((kind) => counts[kind])].join("+");
  const numberOf = (kind: Kind) => kinds.indexOf(kind) + 1;
  const before = `[${name}RowsBefore:]`;

  const rules: Model = {
    [`${name}Count`]: siteWide(
      `${per.title}: rows in use`,
      `IF([designIsValid],${sumOf(kinds)},0)`,
      WHOLE_NUMBER,
    ),
    [`${name}RowsBefore`]: list.formulas(
      "Rows before each kind",
      (kind) => sumOf(kinds.slice(0, kinds.indexOf(kind))),
      WHOLE_NUMBER,
    ),
    [`${name}Number`]: column("Number", "[.row]", rowIn(per)),
    [`${name}Kind`]: column(
      `Kind: ${kinds.map((kind) => `${numberOf(kind)} ${kind}`).join(", ")}`,
      `COUNTIF(${before},"<"&[.row])`,
      rowOrZero(list.per),
    ),
  };
  return {
    rules,
    /** Declares a column of the list. */
    column,
    numberOf,
    /** How many kinds have one row each, and not one for each row of a table. */
    singles: kinds.filter((kind) => counts[kind] === "1").length,
    /** Declares the column that says which row of its own table a row of this kind stands for. */
    rowOfKind: (label: string, kind: Kind, table: RowSet) =>
      columnWhere(`[${name}Kind]=${numberOf(kind)}`, per)(
        label,
        `[.row]-INDEX(${before},[${name}Kind])`,
        rowOrZero(table),
      ),
    /** One formula for each kind, chosen by a cell that holds the kind's number. */
    byKind: (formulas: Record<Kind, Formula>, kind: Formula = `[${name}Kind]`) =>
      `CHOOSE(${kind},${kinds.map((each) => formulas[each]).join(",")})`,
    rows: { per, name: `${name}Name`, order: `${name}Number` } satisfies NamedRows,
  };
}
