import { accessDenied, choose, ExcelError } from "../errors";
import type { Host } from "../host";
import { NamedItemCollection } from "./names";
import { Range } from "./range";
import { WorksheetCollection } from "./worksheet";

/** The objects in this folder have the members of Excel's that the add-in uses, and no others. */
export class Workbook {
  /** The grid has no tables. */
  readonly tables = { items: [] };

  constructor(private readonly host: Host) {}

  get worksheets() {
    return new WorksheetCollection(this.host);
  }

  get names() {
    return new NamedItemCollection(this.host);
  }

  get protection() {
    return { protected: this.host.conditions.protectedWorkbook };
  }

  get application() {
    const { conditions, onlooker } = this.host;
    return {
      // The grid always calculates what has changed.
      calculate: (type: string) => void choose({ Recalculate: true }, type),
      createWorkbook: (base64: string) => ({
        open() {
          if (conditions.refusesNewWorkbooks) throw accessDenied();
          onlooker.onNewWorkbook(base64);
        },
      }),
    };
  }

  getSelectedRange() {
    const sheet = this.host.grid.workbook.getActiveSheet();
    if ((sheet.getSelection()?.getActiveRangeList().length ?? 0) > 1) {
      throw new ExcelError("InvalidSelection", "The current selection is invalid.");
    }
    return new Range(this.host, sheet, sheet.getActiveRange() ?? sheet.getRange(0, 0));
  }

  getActiveCell() {
    const sheet = this.host.grid.workbook.getActiveSheet();
    return new Range(this.host, sheet, sheet.getActiveCell() ?? sheet.getRange(0, 0));
  }

  _removeReference(id: string) {
    this.host.references.delete(id);
  }
}
