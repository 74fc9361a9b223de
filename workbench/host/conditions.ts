import type { BlankForm } from "../grid/custom-functions";

export type Theme = keyof typeof THEMES;

export const THEMES = {
  light: { background: 0xffffff, foreground: 0x242424 },
  dark: { background: 0x262626, foreground: 0xffffff },
};

/** The states and platform differences of Excel that a person or a test can choose. */
export interface Conditions {
  /** How a blank cell reaches a custom function. */
  blank: BlankForm;
  theme: Theme;
  paneWidth: number;
  /** The highest ExcelApi set. Below 1.20, a change by the add-in clears the undo history. */
  apiLevel: string;
  /** As if a cell were being edited. Really editing one has the same effect. */
  editingCell: boolean;
  protectedWorkbook: boolean;
  /** Every cell of these sheets is locked. */
  protectedSheets: string[];
  refusesNewWorkbooks: boolean;
  /** "" for a workbook that was never saved. */
  documentUrl: string;
  /** Excel's display language. Desktop Excel gives a defined name's formula in it. */
  language: "English" | "German";
  /** Windows gives a defined name's formula in the style that the user has chosen. */
  referenceStyle: "A1" | "R1C1";
  /** Adding, deleting or activating a sheet, gridlines, freezing and the selection then fail. */
  otherWorkbookHasFocus: boolean;
  /** Adding or deleting a sheet then fails with InvalidSelection. */
  gridLacksFocus: boolean;
  /** By sheet, the rows from 0 that an AutoFilter hides. */
  filteredRows: Record<string, number[]>;
  /** Setting a series' marker style fails, as it has on the web. */
  refusesChartMarkers: boolean;
  /** The largest request or response. The default is that of Excel on the web. */
  maxPayloadBytes: number;
  /** The pane loads without office.js, so it never connects. Tests do the blocking. */
  officeJsBlocked: boolean;
}

export const defaultConditions = (): Conditions => ({
  blank: null,
  theme: "light",
  paneWidth: 350,
  apiLevel: "1.14",
  editingCell: false,
  protectedWorkbook: false,
  protectedSheets: [],
  refusesNewWorkbooks: false,
  documentUrl: "",
  language: "English",
  referenceStyle: "A1",
  otherWorkbookHasFocus: false,
  gridLacksFocus: false,
  filteredRows: {},
  refusesChartMarkers: false,
  maxPayloadBytes: 5_000_000,
  officeJsBlocked: false,
});
