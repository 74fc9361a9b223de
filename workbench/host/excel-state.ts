import type { Grid, GridSheet } from "../grid/grid";
import { defaultConditions } from "./conditions";
import { accessDenied, ExcelError, generalException, invalidSelection } from "./errors";

/** What the objects of the Excel API read and change. */
export class ExcelState {
  readonly conditions = defaultConditions();
  /** Ranges that the add-in keeps from one batch to the next. */
  readonly references = new Map<string, object>();
  reportsChanges = false;
  isInUndoGroup = false;

  constructor(
    readonly grid: Grid,
    readonly openNewWorkbook: (base64: string) => void,
  ) {}

  hasApi(level: string) {
    return this.conditions.apiLevel.localeCompare(level, "en", { numeric: true }) >= 0;
  }

  /** For a change that Excel for Windows cannot undo. */
  clearUndoHistory() {
    if (this.isInUndoGroup) {
      throw new ExcelError("UndoNotSupported", "This operation cannot be part of an undo group.");
    }
    this.grid.undoHistory.recordIrreversible();
  }

  /** Counted from 0. */
  filteredRowsOn(sheet: GridSheet) {
    return this.conditions.filteredRows[sheet.getSheetName()] ?? [];
  }

  requireSelectedCell() {
    if (this.conditions.gridLacksFocus) throw invalidSelection();
  }

  isProtected(sheet: GridSheet) {
    return this.conditions.protectedSheets.includes(sheet.getSheetName());
  }

  requireUnprotected(sheet: GridSheet) {
    if (this.isProtected(sheet)) throw accessDenied();
  }

  requireUnprotectedWorkbook() {
    if (this.conditions.protectedWorkbook) throw accessDenied();
  }

  requireFocus() {
    if (this.conditions.otherWorkbookHasFocus) throw generalException();
  }
}
