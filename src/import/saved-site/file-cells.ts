import { columnIndex } from "../../workbook/address";
import type { Xlsx, XlsxRow } from "../../workbook/excelts/read-xlsx";
import type { CellValue, SheetArea } from "../../workbook/plan";
import { take } from "../common/lines";

const AREA = /^'?(.+?)'?!\$?([A-Z]{1,3})\$?(\d+)(?::\$?([A-Z]{1,3})\$?(\d+))?$/;
/** Far below the last row of any template, however many rows a user inserts. */
const MAX_ROWS = 20_000;

/** The cells of an .xlsx file by their place. Each sheet is read once, when it is first wanted. */
export class FileCells {
  readonly names: string[];
  private readonly sheets = new Map<string, Map<number, XlsxRow>>();

  constructor(private readonly xlsx: Xlsx) {
    this.names = [...xlsx.names.keys()];
  }

  /** Returns nothing for a name whose cells were deleted. */
  placeOf(name: string): SheetArea | undefined {
    const [, written, left = "", top, right = left, bottom = top] =
      AREA.exec(this.xlsx.names.get(name) ?? "") ?? [];
    const sheet = written?.replaceAll("''", "'");
    if (!sheet || !this.xlsx.sheets.some((each) => each.name === sheet)) return undefined;
    const [row, column] = [Number(top) - 1, columnIndex(left)];
    const rows = Math.min(Number(bottom), MAX_ROWS) - row;
    return { sheet, row, column, rows, columns: columnIndex(right) - column + 1 };
  }

  cell(sheet: string, row: number, column: number) {
    const { cells = [], formulaColumns = [] } = this.rowsOf(sheet).get(row) ?? {};
    return { row, column, value: cells[column] ?? "", isFormula: formulaColumns.includes(column) };
  }

  values({ sheet, row, column, rows, columns }: SheetArea): CellValue[][] {
    return Array.from({ length: rows }, (_, down) =>
      Array.from(
        { length: columns },
        (_, across) => this.cell(sheet, row + down, column + across).value,
      ),
    );
  }

  /** The cells that hold a value or a formula. */
  filled(sheet: string) {
    return [...this.rowsOf(sheet)].flatMap(([row, { cells, formulaColumns }]) =>
      [...new Set([...cells.keys(), ...formulaColumns])]
        .map((column) => this.cell(sheet, row, column))
        .filter(({ value, isFormula }) => isFormula || value !== ""),
    );
  }

  private rowsOf(sheet: string) {
    let rows = this.sheets.get(sheet);
    if (!rows) {
      const all = this.xlsx.sheets.find(({ name }) => name === sheet)?.rows() ?? [];
      rows = new Map(take(all, MAX_ROWS).map((row) => [row.number - 1, row]));
      this.sheets.set(sheet, rows);
    }
    return rows;
  }
}
