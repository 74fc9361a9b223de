export type BlankForm = null | 0 | "";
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
  /** The highest ExcelApi set. */
  apiLevel: string;
  /** As if a cell were being edited. Really editing one has the same effect. */
  editingCell: boolean;
  protectedWorkbook: boolean;
  /** Every cell of these sheets is locked. */
  protectedSheets: string[];
  refusesNewWorkbooks: boolean;
  /** "" for a workbook that was never saved. */
  documentUrl: string;
}

export const usualConditions = (): Conditions => ({
  blank: null,
  theme: "light",
  paneWidth: 350,
  apiLevel: "1.14",
  editingCell: false,
  protectedWorkbook: false,
  protectedSheets: [],
  refusesNewWorkbooks: false,
  documentUrl: "",
});
