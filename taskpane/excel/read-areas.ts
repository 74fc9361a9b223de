/** Reads any number of cells, in responses that Excel on the web can give. */

import type { CellValue, SheetArea } from "../../src/workbook/plan";
import { asCells } from "./cell-content";
import { isTooLarge } from "./failure";
import { placeOf, PLACE_PROPERTIES } from "./inventory";
import { joinAreas } from "./render/join-areas";
import { rangeIn } from "./session";

/** It answers with up to 5 MB, and our formulas average under 200 characters. */
const MAX_CELLS_PER_READ = 12_000;

export interface ReadArea extends SheetArea {
  formulas: CellValue[][];
  /** Empty unless it was asked for. */
  values: CellValue[][];
}

type Wanted = "formulas" | "formulas, values";

/** Gives each area as bands of rows, top down. A response that is too large is asked for in parts. */
export async function readAreas(
  context: Excel.RequestContext,
  areas: SheetArea[],
  wanted: Wanted = "formulas",
  maxCells = MAX_CELLS_PER_READ,
): Promise<ReadArea[]> {
  let read: ReadArea[] = [];
  for (const bands of inBatches(areas, maxCells)) {
    const ranges = bands.map((band) => ({ band, range: rangeIn(context, band).load(wanted) }));
    try {
      // eslint-disable-next-line office-addins/no-context-sync-in-loop -- responses are limited in size
      await context.sync();
    } catch (error) {
      if (!isTooLarge(error) || maxCells === 1) throw error;
      read = read.concat(await readAreas(context, bands, wanted, Math.ceil(maxCells / 4)));
      continue;
    }
    for (const { band, range } of ranges) {
      const values = wanted === "formulas" ? [] : asCells(range.values);
      read.push({ ...band, formulas: asCells(range.formulas), values });
    }
  }
  return read;
}

function inBatches(areas: SheetArea[], maxCells: number): SheetArea[][] {
  const batches: SheetArea[][] = [];
  let cells = Infinity;
  for (const whole of areas) {
    const rowsPerBand = Math.max(1, Math.floor(maxCells / whole.columns));
    for (let down = 0; down < whole.rows; down += rowsPerBand) {
      const rows = Math.min(rowsPerBand, whole.rows - down);
      if (cells + rows * whole.columns > maxCells) {
        batches.push([]);
        cells = 0;
      }
      cells += rows * whole.columns;
      batches.at(-1)?.push({ ...whole, row: whole.row + down, rows });
    }
  }
  return batches;
}

/** The blocks of formulas on some sheets, so that a sheet of data need not be read. */
export async function findFormulaAreas(
  context: Excel.RequestContext,
  sheets: string[],
): Promise<SheetArea[]> {
  if (sheets.length === 0) return [];
  const found = sheets.map((sheet) => {
    const used = context.workbook.worksheets.getItem(sheet).getUsedRange(true);
    return { sheet, cells: used.getSpecialCellsOrNullObject("Formulas") };
  });
  await context.sync();

  const filled = found
    .filter(({ cells }) => !cells.isNullObject)
    .map(({ sheet, cells }) => ({ sheet, blocks: cells.areas.load(ITEM_PLACES) }));
  await context.sync();
  return filled.flatMap(({ sheet, blocks }) =>
    joinAreas(blocks.items.map(placeOf)).map((area) => ({ ...area, sheet })),
  );
}

const ITEM_PLACES = PLACE_PROPERTIES.replace(/[\w/]+/g, "items/$&");
