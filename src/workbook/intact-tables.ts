/** Tables on different sheets line up by position, so a row inserted or deleted in one breaks them. */

import { quantityOf, type Blueprint, type SheetBlueprint, type Table } from "./blueprint";
import { dependentsOf } from "./dependencies";
import { joinWhere, text, type Case, type Formula } from "./formula";
import type { CellValue } from "./plan";

export const tablesOn = ({ blocks }: SheetBlueprint) =>
  blocks.filter((block): block is Table => block.kind === "table");

/** The defined name of the first column of a sheet's nth table, from 0. */
export const tableRangeName = (sheet: string, index: number) =>
  `rows_${sheet.replace(/\W/g, "")}${index + 1}`;

/** The defined name of all the columns of that table. Only growing tables on visible sheets have it. */
export const tableCellsName = (sheet: string, index: number) =>
  tableRangeName(sheet, index).replace("rows_", "cells_");

/** The defined name of the cell that says how many rows a growing row set has. */
export const sizeCellName = (sizedBy: string) => `sizerRows_${sizedBy}`;

/** Far above any table's limit. A larger stamp was typed over, and would take long to plan. */
const MAX_STAMPED_ROWS = 10_000;

/** What that cell says in a saved workbook, if it is believable. */
export function stampedRows(values: Map<string, CellValue[][]>, sizedBy: string) {
  const rows = Number(values.get(sizeCellName(sizedBy))?.[0]?.[0]);
  return Number.isInteger(rows) && rows > 0 && rows <= MAX_STAMPED_ROWS ? rows : undefined;
}

/**
 * Holds while every table has the rows that it was built with. Input tables are the user's to
 * resize, and a table that rests on the `check` itself would make a circular reference. A second
 * check takes those that an `earlierCheck` had to leave out.
 */
export function tablesAreIntact(
  { sheets, model }: Blueprint,
  check: string,
  earlierCheck?: string,
): Formula {
  const restingOnCheck = dependentsOf(check, model);
  const leftOver = earlierCheck === undefined ? undefined : dependentsOf(earlierCheck, model);
  const isTested = (name: string) => !restingOnCheck.has(name) && (leftOver?.has(name) ?? true);
  const tests = sheets.flatMap((sheet) =>
    tablesOn(sheet).flatMap(({ columns: [first], closingNote }, index) => {
      const per = first && quantityOf(model, first.quantity).per;
      if (!per || closingNote || !isTested(first.quantity)) return [];
      const size = typeof per.size === "string" ? sizeCellName(per.size) : per.size;
      return [`ROWS(${tableRangeName(sheet.name, index)})=${size}`];
    }),
  );
  return `IFERROR(AND(${["TRUE", ...tests].join(",")}),FALSE)`;
}

/** The names of the visible sheets on which a result has lost its formula, or "". */
export function overtypedSheets({ sheets, model }: Blueprint, check: string): Formula {
  const restingOnCheck = dependentsOf(check, model);
  const formulasIn = (name: string) => `SUMPRODUCT(--ISFORMULA(${name}))`;
  const isTested = (name: string) => !restingOnCheck.has(name) && !quantityOf(model, name).values;
  const cases = sheets.flatMap((sheet): Case[] => {
    const tables = tablesOn(sheet).flatMap(({ columns }, index) => {
      const names = columns.map(({ quantity }) => quantity);
      const isGrowing = typeof quantityOf(model, names[0] ?? "").per?.size === "string";
      const cells = tableCellsName(sheet.name, index);
      return isGrowing && names.every(isTested)
        ? `${formulasIn(cells)}<ROWS(${cells})*${names.length}`
        : [];
    });
    const figures = sheet.blocks
      .flatMap((block) => (block.kind === "line" && !sheet.isReport ? block.cells : []))
      .flatMap(({ quantity: name }) =>
        name && isTested(name) && quantityOf(model, name).value === undefined
          ? `${formulasIn(`[${name}]`)}=0`
          : [],
      );
    const tests = [...tables, ...figures];
    if (sheet.hidden || tests.length === 0) return [];
    return [[`IFERROR(OR(${tests.join(",")}),FALSE)`, text(sheet.name)]];
  });
  return joinWhere(cases, ", ");
}
