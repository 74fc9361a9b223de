import { CellAlertManagerService } from "@univerjs/preset-sheets-core";
import { Block } from "./block";
import type { Grid } from "./grid";

export interface CellPlace {
  sheetId: string;
  row: number;
  column: number;
}

export interface FunctionError {
  code: string;
  message?: string;
}

const keyOf = ({ sheetId, row, column }: CellPlace) => `${sheetId}:${row}:${column}`;

/** The messages that came with the errors of custom functions. Univer keeps only the codes. */
export class ErrorMessages {
  /** By the cell that holds the formula, then by the place in its result. */
  private readonly byFormula = new Map<
    string,
    { run: number; errors: Map<string, FunctionError> }
  >();

  constructor(private readonly grid: Grid) {}

  /** Notes the result of one call. An outer call that passes an error on keeps its message. */
  record(cell: CellPlace, result: (FunctionError | undefined)[][]) {
    const { run } = this.grid.calculation;
    const earlier = this.byFormula.get(keyOf(cell));
    const errors = earlier?.run === run ? earlier.errors : new Map<string, FunctionError>();
    result.forEach((row, r) =>
      row.forEach((error, c) => {
        // The error itself would keep the whole of a closed pane in memory.
        if (error?.message) errors.set(`${r}:${c}`, { code: error.code, message: error.message });
      }),
    );
    if (errors.size > 0) this.byFormula.set(keyOf(cell), { run, errors });
    else this.byFormula.delete(keyOf(cell));
  }

  /** The error that a cell shows, if a custom function gave it a message. */
  find({ sheetId, row, column }: CellPlace) {
    const sheet = this.grid.findSheet(sheetId);
    if (!sheet) return undefined;
    const cell = new Block(this.grid, sheet, { row, column, rows: 1, columns: 1 });
    const origin = cell.at({ ...(cell.findSpill() ?? cell.area), rows: 1, columns: 1 });
    // The cell may have been given another formula since.
    if (!/\w\.\w+\(/.test(origin.formulas()[0]?.[0] ?? "")) return undefined;
    const { errors } = this.byFormula.get(keyOf({ sheetId, ...origin.area })) ?? {};
    const error = errors?.get(`${row - origin.area.row}:${column - origin.area.column}`);
    return error?.code === cell.values()[0]?.[0] ? error : undefined;
  }

  /** Puts the message in place of the general words that Univer shows beside a selected error. */
  showInAlerts() {
    const alerts = this.grid.injector.get(CellAlertManagerService);
    alerts.currentAlert$.subscribe((shown) => {
      for (const [, { alert }] of shown) {
        const { subUnitId: sheetId, row, col: column } = alert.location;
        const error = this.find({ sheetId, row, column });
        if (!error || alert.message === error.message) continue;
        alerts.showAlert({ ...alert, title: error.code, message: error.message });
      }
    });
  }
}
