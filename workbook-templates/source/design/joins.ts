/**
 * The phrases that join a design's row sets. Rows are joined by number, never by name: SUMIF and
 * MATCH would take A*, >5 and 007 for patterns or numbers.
 */

import type { Model, Quantity, RowSet } from "../../../src/workbook/blueprint";
import type { Formula } from "../../../src/workbook/formula";
import { rowIn, siteWide } from "../../../src/workbook/quantities";
import { columnWhere, ONE_DECIMAL, rounded, WHOLE_NUMBER } from "../common/vocabulary";

/** The entry of a column in the row with this number. */
export const lookUp = (column: string, row: Formula) => `INDEX([${column}:],${row})`;

/** The sum of a column over the rows whose key is this number. */
export const sumWhere = (column: string, key: string, number: Formula) =>
  `SUMIF([${key}:],${number},[${column}:])`;

/** The highest entry of a column where a condition holds. The column has 0 in its spare rows. */
export const maxWhere = (column: string, condition: Formula) =>
  `SUMPRODUCT(MAX((${condition})*[${column}:]))`;

/** The number of the row with this name, or 0. */
export const rowNamed = (nameKeys: string, name: Formula) =>
  `IFERROR(MATCH(1,INDEX(([${nameKeys}:]=LOWER(TRIM(${name})))*1,0),0),0)`;

export const isBlank = (name: Formula) => `TRIM(${name})=""`;

/** For a column that is multiplied as a whole, which a "" would turn into an error. */
export const orZero: Partial<Quantity> = { format: "General", otherwise: "0" };

export const rowOrZero = (rows: RowSet): Partial<Quantity> => ({ ...rowIn(rows), otherwise: "0" });

/**
 * Lists the rows of one row set where a condition holds, without gaps, in another. `<name>Source`
 * is each listed row's number in the first, and `<name>Count` says how many there are.
 */
export function listWhere(
  name: string,
  label: string,
  from: { per: RowSet; when: Formula },
  per: RowSet,
) {
  const rules: Model = {
    [`${name}Mark`]: columnWhere(from.when, from.per)(
      `Row, if ${label}`,
      "[.row]",
      rowIn(from.per),
    ),
    [`${name}Count`]: {
      label: `How many: ${label}`,
      formula: `COUNT([${name}Mark:])`,
      ...WHOLE_NUMBER,
    },
    [`${name}Source`]: columnWhere(`[.row]<=[${name}Count]`, per)(
      `Row of ${label}`,
      `SMALL([${name}Mark:],[.row])`,
      rowIn(from.per),
    ),
  };
  return {
    rules,
    /** Declares a column of the list. */
    column: columnWhere(`ISNUMBER([${name}Source])`, per),
    /** This row's entry in a column of the first row set. */
    source: (column: string) => lookUp(column, `[${name}Source]`),
  };
}

/** One side of a grid: a row set, the word for it in rules' names, and its count of rows in use. */
export interface Axis {
  key: string;
  per: RowSet;
  count: Formula;
}

/**
 * A row for each pair of rows of two row sets. With the name "slot" and the axes Location and Model,
 * [slotLocation] and [slotModel] hold the two row numbers, and a location's rows adjoin.
 */
export function gridOf(name: string, outer: Axis, inner: Axis, per: RowSet) {
  const column = columnWhere(`[.row]<=[${name}Count]`, per);
  const rules: Model = {
    [`${name}Count`]: siteWide(
      `${per.title}: rows in use`,
      `IF([designIsValid],${outer.count}*${inner.count},0)`,
      WHOLE_NUMBER,
    ),
    [name + outer.key]: column(outer.key, `INT(([.row]-1)/${inner.count})+1`, rowOrZero(outer.per)),
    [name + inner.key]: column(
      inner.key,
      `[.row]-([${name}${outer.key}]-1)*${inner.count}`,
      rowOrZero(inner.per),
    ),
  };
  return {
    rules,
    /** Declares a column of the grid. */
    column,
    /** A column's entry for a pair of row numbers. */
    at: (of: string, outerRow: Formula, innerRow: Formula) =>
      lookUp(of, `(${outerRow}-1)*${inner.count}+${innerRow}`),
  };
}

/** A column of users as whole people, rounded so that they add up to the rounded total. */
export function wholePeople(
  name: string,
  label: string,
  users: Formula,
  when: Formula,
  per: RowSet,
): Model {
  const above = `IF([.row]=1,0,[${name}SoFar^])`;
  return {
    [`${name}SoFar`]: columnWhere(undefined, per)(
      `${label} down to here`,
      `${above}+N(${users})`,
      ONE_DECIMAL,
    ),
    [name]: columnWhere(when, per)(
      label,
      `ROUND(${rounded(`[${name}SoFar]`)},0)-ROUND(${rounded(above)},0)`,
      WHOLE_NUMBER,
    ),
  };
}
