/**
 * A plan is a blueprint laid out for one site: every cell has its address and every formula is in
 * A1 form. The evaluator and both renderers (.xlsx and Office.js) read nothing else.
 */

export type CellValue = string | number | boolean;

/** Zero-based, like `getRangeByIndexes`. */
export interface Area {
  row: number;
  column: number;
  rows: number;
  columns: number;
}

export interface SheetArea extends Area {
  sheet: string;
}

export interface PlannedCell {
  row: number;
  column: number;
  /** A string here is text, whatever it looks like. */
  value?: CellValue;
  /** As a user would type it in English Excel, without the leading "=". */
  formula?: string;
  /** The size of the formula's result, where it spills. */
  spill?: { rows: number; columns: number };
}

/** Colours are "#RRGGBB". */
export interface CellStyle {
  bold?: boolean;
  italic?: boolean;
  fontSize?: number;
  color?: string;
  fill?: string;
  numberFormat?: string;
  align?: "left" | "center" | "right";
  verticalAlign?: "top" | "center" | "bottom";
  indent?: number;
  wrap?: boolean;
  /** The colour of a thin line under every row of the area. */
  underline?: string;
}

export type ValidationRule =
  | { kind: "list"; choices: readonly string[] }
  /** Choices that a list could turn into numbers or dates, such as 7.7, come from a named range. */
  | { kind: "namedList"; name: string }
  | { kind: "number"; min: number; max: number; whole: boolean };

export interface Validation {
  area: Area;
  rule: ValidationRule;
  message: string;
  /** Another value is accepted after a warning. */
  isWarning?: boolean;
}

/** A conditional format. The formula is written for the area's top left cell. */
export interface Highlight {
  area: Area;
  formula: string;
  style: Pick<CellStyle, "bold" | "color" | "fill">;
}

export interface ChartSeries {
  name: string;
  /** X values of a scatter chart; categories of a column chart. */
  x: SheetArea;
  y: SheetArea;
  color: string;
  look: "columns" | "line" | "dashedLine" | "dots";
}

export interface PlannedChart {
  name: string;
  kind: "scatter" | "column" | "stackedColumn";
  title: string;
  area: Area;
  xTitle?: string;
  yTitle: string;
  yNumberFormat: string;
  /** By default a chart has a legend if it has several series. */
  legend?: boolean;
  /** Writes each column's value above it. */
  hasDataLabels?: boolean;
  /** The end of a scatter chart's X axis, and the distance between its marks. */
  xMax?: number;
  xStep?: number;
  series: ChartSeries[];
}

export interface GrowingTable {
  /** Its key among the layout's sizes. Tables with one key have equally many rows. */
  sizedBy: string;
  /** The defined name that spans its rows. An input table's takes in its header and closing row. */
  name: string;
  area: Area;
  isInput: boolean;
  /** The columns that say what each row of results is about, on whichever sheet they live. */
  keys: SheetArea[];
}

export interface PlannedSheet {
  name: string;
  tabColor: string;
  cells: PlannedCell[];
  /** The areas do not overlap. */
  styles: { area: Area; style: CellStyle }[];
  /** In characters, from the first column. */
  columnWidths: number[];
  /** In points. Rows that are not listed keep the default height. */
  rowHeights: { row: number; height: number }[];
  merges: Area[];
  frozen: { rows: number; columns: number };
  validations: Validation[];
  highlights: Highlight[];
  charts: PlannedChart[];
  /** The bodies of the tables whose number of rows depends on the site, top down. */
  growingTables: GrowingTable[];
  /** Protected, without a password. Only frozen copies are, and those are only ever files. */
  locked?: boolean;
  /** A hidden sheet is left out when the whole workbook is printed. */
  hidden?: boolean;
  print: PrintSetup;
}

/** A4, one page wide. */
export interface PrintSetup {
  area: Area;
  landscape: boolean;
  /** The sheet is scaled down to fit this many pages. */
  pagesTall: number;
  /** The rows that each later page repeats. */
  titleRows?: Pick<Area, "row" | "rows">;
}

export const PAGE_FOOTER = { left: "&8&A", right: "&8Page &P of &N" } as const;
/** In inches. */
export const PAGE_MARGINS = {
  left: 0.5,
  right: 0.5,
  top: 0.5,
  bottom: 0.65,
  header: 0.3,
  footer: 0.3,
} as const;

export interface WorkbookPlan {
  title: string;
  sheets: PlannedSheet[];
  /** Workbook-scoped defined names. */
  names: Map<string, SheetArea>;
}

export const BASE_FONT = { name: "Calibri", size: 11 } as const;
