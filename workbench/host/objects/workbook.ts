import { Block, toArea } from "../../grid/block";
import { accessDenied, ExcelError, invalidSelection, lookUpOption } from "../errors";
import type { ExcelState } from "../excel-state";
import { CommentCollection } from "./comments";
import { CustomXmlPartCollection } from "./custom-xml";
import { NamedItemCollection } from "./names";
import { Range } from "./range";
import { WorksheetCollection } from "./worksheet";

/** The root of the Excel API. The objects in this folder have only some of Excel's members. */
export class Workbook {
  /** The grid has no tables. */
  readonly tables = { items: [] };

  constructor(private readonly state: ExcelState) {}

  get worksheets() {
    return new WorksheetCollection(this.state);
  }

  get names() {
    return new NamedItemCollection(this.state);
  }

  get comments() {
    return new CommentCollection(this.state);
  }

  get notes() {
    if (!this.state.hasApi("1.18")) throw new ExcelError("ApiNotFound", "The API was not found.");
    return new CommentCollection(this.state, undefined, "note");
  }

  get customXmlParts() {
    return new CustomXmlPartCollection(this.state.grid.parts);
  }

  get protection() {
    return { protected: this.state.conditions.protectedWorkbook };
  }

  get application() {
    const { state } = this;
    return {
      // The grid always calculates what has changed, and only between batches.
      calculate: (type: string) => void lookUpOption({ Recalculate: true }, type),
      suspendApiCalculationUntilNextSync() {},
      suspendScreenUpdatingUntilNextSync() {},
      createWorkbook: (base64: string) => ({
        open() {
          if (state.conditions.refusesNewWorkbooks) throw accessDenied();
          state.openNewWorkbook(base64);
        },
      }),
    };
  }

  getSelectedRange() {
    const sheet = this.state.grid.workbook.getActiveSheet();
    if ((sheet.getSelection()?.getActiveRangeList().length ?? 0) > 1) {
      throw invalidSelection();
    }
    return this.selection(sheet.getActiveRange());
  }

  getActiveCell() {
    return this.selection(this.state.grid.workbook.getActiveSheet().getActiveCell());
  }

  _removeReference(id: string) {
    this.state.references.delete(id);
  }

  private selection(cells: Block["cells"] | null) {
    const { grid } = this.state;
    this.state.requireFocus();
    const area = cells ? toArea(cells.getRange()) : { row: 0, column: 0, rows: 1, columns: 1 };
    return new Range(this.state, new Block(grid, grid.workbook.getActiveSheet(), area));
  }
}
