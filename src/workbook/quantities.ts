/** Short ways to declare the quantities of a model. */

import type { Call, Quantity, RowSet } from "./blueprint";
import { text, type Formula } from "./formula";
import type { CellValue } from "./plan";
import { FORMATS } from "./theme";

export const call = (fn: string, ...args: Formula[]): Call => ({ fn, args });
export const basisOf = ({ fn, args }: Call) => call("BASIS", text(fn), ...args);

export type Definition = Formula | Call;

const define = (definition: Definition) =>
  typeof definition === "string" ? { formula: definition } : { call: definition };

export const siteWide = (
  label: string,
  definition: Definition,
  more: Partial<Quantity> = {},
): Quantity => ({
  label,
  ...define(definition),
  ...more,
});

export const constant = (
  label: string,
  value: CellValue,
  note: string,
  format: string = FORMATS.general,
): Quantity => ({
  label,
  value,
  note,
  ...(typeof value === "number" && { format }),
});

/** Builds the columns of a fixed list. */
export function listOf<Item>(title: string, items: readonly Item[]) {
  const per: RowSet = { title, size: items.length };
  return {
    per,
    values: (
      label: string,
      read: (item: Item) => CellValue,
      more: Partial<Quantity> = {},
    ): Quantity => ({
      label,
      per,
      values: items.map(read),
      ...more,
    }),
    formulas: (
      label: string,
      read: (item: Item) => Formula,
      more: Partial<Quantity> = {},
    ): Quantity => ({
      label,
      per,
      formulas: items.map(read),
      ...more,
    }),
    each: (label: string, definition: Definition, more: Partial<Quantity> = {}) =>
      siteWide(label, definition, { per, ...more }),
  };
}

/** For a quantity that holds a row number of this table. */
export const rowIn = (rowOf: RowSet): Partial<Quantity> => ({ rowOf, format: FORMATS.whole });
