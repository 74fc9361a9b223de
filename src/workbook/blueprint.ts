/**
 * A blueprint describes a workbook by name: a model of quantities, and sheets that show them.
 * `layOut` gives each its address.
 */

import type { Formula } from "./formula";
import type {
  CellStyle,
  CellValue,
  ChartSeries,
  Highlight,
  PlannedChart,
  Validation,
} from "./plan";

/** What a column has one row for. Columns of one row set line up, on any sheet. */
export interface RowSet {
  title: string;
  /** A fixed number of rows, or the key under which the layout is given their number. */
  size: number | string;
  /** The column that names each row. */
  labelColumn?: string;
}

/** A call of a CTX function. It fills a cell alone, so that an edition can replace it. */
export interface Call {
  fn: string;
  args: Formula[];
}

/** Its formula may refer to the highlighted cell as [.self], and to its row's first as [.first]. */
export type Tint = Pick<Highlight, "formula" | "style">;

export interface CellLook {
  style?: CellStyle;
  tints?: Tint[];
  validation?: Omit<Validation, "area">;
}

/** A site-wide cell or, with `per`, a column. It has exactly one of the five definitions. */
export interface Quantity extends CellLook {
  label: string;
  per?: RowSet;
  /** Given for numbers; anything else is laid out as text. */
  format?: string;
  note?: string;
  /** The heading that it comes under among the workings. */
  subject?: string;

  value?: CellValue;
  values?: readonly CellValue[];
  formula?: Formula;
  formulas?: readonly Formula[];
  call?: Call;

  /** Where this does not hold the cell is `otherwise`, or else blank. */
  when?: Formula;
  otherwise?: Formula;

  /** It holds a row number of this table, or 0, and may index no other. */
  rowOf?: RowSet;
  /** The only words that it may give or be compared with. Most follow from its formula. */
  choices?: readonly string[];

  /** Its defined name, where that is not the usual one; `null` to be referred to by address. */
  rangeName?: string | null;
}

export type Model = Record<string, Quantity>;

export interface LineCell extends CellLook {
  value?: CellValue;
  formula?: Formula;
  /** Shows a site-wide quantity. */
  quantity?: string;
  /** Columns to merge. */
  span?: number;
  /** Cells that share a name form one named range. */
  name?: string;
  /** The name takes in this many rows and columns from here. */
  nameCovers?: { rows: number; columns: number };
  /** How the rest of the line refers to it. */
  id?: string;
  spill?: { rows: number; columns: number };
}

export interface Line {
  kind: "line";
  cells: LineCell[];
  /** In points. Without it, a line is as high as its wrapped text needs. */
  height?: number;
  /** On a one-page sheet, such lines grow to take up what is left of the page. */
  stretches?: boolean;
  /** Later pages repeat the last one or two such lines, and the header of a table straight beneath it. */
  repeatsInPrint?: boolean;
}

export interface TableColumn extends CellLook {
  quantity: string;
  label?: string;
  /** In place of the label. */
  labelFormula?: Formula;
  headerStyle?: CellStyle;
  /** A defined name for its header cell. */
  headerName?: string;
  span?: number;
}

export interface Table {
  kind: "table";
  columns: TableColumn[];
  headerStyle?: CellStyle;
  bodyStyle: CellStyle;
  rowHeight?: number;
  /** Keeps the header in view, if the table ends its sheet and starts near the top. */
  frozen?: boolean;
  /** Only the rows with a first cell are shaded. A growing table of results always has spare rows. */
  hasSpareRows?: boolean;
  /**
   * Makes it an input table. Each column's range then runs from the header to a closing row with
   * this note, so that rows inserted, deleted or moved anywhere between them stay in the range.
   */
  closingNote?: string;
  /** A defined name for all its columns, which also takes in any that a user inserts. */
  name?: string;
}

export interface Chart extends Omit<PlannedChart, "name" | "kind" | "area" | "series"> {
  kind: "chart";
  type: PlannedChart["kind"];
  /** `x` and `y` name columns. */
  series: (Omit<ChartSeries, "x" | "y"> & { x: string; y: string })[];
  columns: number;
  rows: number;
  /** Puts the chart in this column, beside the blocks that follow it. */
  besideAt?: number;
}

export type Block = Line | Table | Chart;

export interface SheetBlueprint {
  name: string;
  tabColor: string;
  columnWidths: number[];
  blocks: Block[];
  portrait?: boolean;
  onePage?: boolean;
  hidden?: boolean;
  /** It shows what other sheets calculate, and is the home only of what they do not show. */
  isReport?: boolean;
  /** Prints only from one block up to another, and only the first columns. */
  printed?: { from?: Block; until?: Block; columns?: number };
  /**
   * Whether it is part of the workbook's print. Sheets that are not must come last: their print
   * area is an empty cell, and Excel drops blank pages only at the end.
   */
  prints?: (sizes: Record<string, number>) => boolean;
}

export interface Blueprint {
  title: string;
  model: Model;
  /** A quantity lives where it is first shown, reports last; other cells link to it. */
  sheets: SheetBlueprint[];
}

export function quantityOf(model: Model, name: string): Quantity {
  const quantity = model[name];
  if (!quantity) throw new Error(`The blueprint has no quantity named ${name}.`);
  return quantity;
}

/** A mistake in a blueprint, for its author. */
export const ruleError = (subject = "Blueprint", rule: string, fault: string) =>
  new Error(`${subject}, rule ${rule}: ${fault}.`);
