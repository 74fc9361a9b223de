/** The input cells that an update writes. */

import { Refusal } from "../../../src/refusal";
import { readField, type Field, type FieldValue } from "../../../src/site/field";
import { isTidy } from "../../../src/site/saved-state";
import type { Site } from "../../../src/site/site";
import { SITE_INPUTS } from "../../../src/site/site-inputs";
import { inputCells } from "../../../src/site/state-cells";
import { assumedName, confirmationName, importName } from "../../../src/site/state-names";
import type { CellValue } from "../../../src/workbook/plan";
import type { OpenWorkbook } from "./examine";
import { toExcelDigits, type SheetCell } from "./snapshot";

/** Whether the sheet already takes a cell for this value. If so it is left alone, formula and all. */
export function holdsValue(field: Field, given: CellValue, wanted: FieldValue): boolean {
  const value = readField(field, given);
  if (value instanceof Refusal || !isTidy(field, given, value)) return false;
  return toExcelDigits(value ?? "") === toExcelDigits(wanted ?? "");
}

/** The site-wide inputs, with their import marks and confirmations. */
export function siteInputEdits({ snapshot, inventory, sizing }: OpenWorkbook, site: Site) {
  const wanted = inputCells(site);

  function editsOf(name: string, holds: (given: CellValue, value: CellValue) => boolean) {
    const [place, given] = [inventory.areaOf(name), snapshot.values.get(name)?.[0]];
    if (!place || !given) return [];
    return (wanted.get(name)?.[0] ?? []).flatMap((value, across): SheetCell[] =>
      holds(given[across] ?? "", value)
        ? []
        : [{ sheet: place.sheet, row: place.row, column: place.column + across, value }],
    );
  }

  return sizing.saved.inputs.flatMap((input) => [
    ...editsOf(
      input,
      (given, cell) => given === cell || holdsValue(SITE_INPUTS[input], given, site.inputs[input]),
    ),
    ...[importName(input), assumedName(input), confirmationName(input)].flatMap((name) =>
      editsOf(name, (given, value) => toExcelDigits(given) === toExcelDigits(value)),
    ),
  ]);
}
