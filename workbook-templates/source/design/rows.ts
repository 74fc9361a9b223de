/**
 * The row sets of a Site design, and the phrases that join them. Rows are joined by number, never
 * by name: SUMIF and MATCH would take A*, >5 and 007 for patterns or numbers.
 *
 * A "place" is any entered location. The shared LOCATIONS rows hold the hosting ones alone, so that
 * an office pays for none of their formulas.
 */

import type { Model, Quantity, RowSet } from "../../../src/workbook/blueprint";
import type { Formula } from "../../../src/workbook/formula";
import { rowIn } from "../../../src/workbook/quantities";
import { columnWhere, WHOLE_NUMBER } from "../common/vocabulary";

export const PLACES: RowSet = {
  title: "Per entered location",
  size: "places",
  labelColumn: "placeName",
};
export const GROUPS: RowSet = { title: "Per group", size: "groups", labelColumn: "groupName" };
export const MODELS: RowSet = {
  title: "Per host model",
  size: "hostModels",
  labelColumn: "modelName",
};
export const SERVERS: RowSet = {
  title: "Per kind of server",
  size: "infrastructure",
  labelColumn: "serverName",
};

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
