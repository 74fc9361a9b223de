import { Workbook } from "@cj-tech-master/excelts";
import { ADDIN_FUNCTIONS } from "../../functions/for-workbook";
import type { Site } from "../../src/site/site";
import { STATE_NAMES } from "../../src/site/state-names";
import { findWatchedAreas } from "../../src/site/uncounted-entries";
import { absoluteAddress } from "../../src/workbook/address";
import { isError, type Evaluation } from "../../src/workbook/evaluation";
import { createEvaluator } from "../../src/workbook/excelts/evaluate";
import { readXlsx } from "../../src/workbook/excelts/read-xlsx";
import type { CellValue, PlannedCell, SheetArea, WorkbookPlan } from "../../src/workbook/plan";
import { referenceIn } from "../../taskpane/excel/formula/references";
import type { SavedNames, Sizing } from "../../taskpane/excel/port";
import { JOBS } from "../../taskpane/excel/sync/jobs";
import type { Position, SheetCell, Snapshot } from "../../taskpane/excel/sync/snapshot";

/** A formula that has a value too is never calculated, as in a file or in an input cell. */
type Cell = Pick<PlannedCell, "value" | "formula">;
type Rows = (Cell | undefined)[][];
/** Where the first and last row of a range go; nothing if it is deleted. */
type RowMove = (top: number, bottom: number) => [number, number] | undefined;

const TEXT_OR_REFERENCE =
  /"[^"]*"|(?<![\w.])(?:('[^']+'|\w+)!)?(\$?[A-Z]{1,3}\$?)(\d+)(?::(\$?[A-Z]{1,3}\$?)(\d+))?(?![\w(])/g;

const evaluate = createEvaluator(ADDIN_FUNCTIONS);

/** Cells and names that move as Excel's do, for testing the synchronisation without a browser. */
export class MemoryWorkbook {
  readonly sheets = new Map<string, Rows>();
  /** A name whose cells were deleted has no area. */
  readonly names = new Map<string, SheetArea | undefined>();
  /** They stay where they are put. */
  readonly comments: Snapshot["comments"] = [];
  readonly protectedSheets = new Set<string>();
  /** The pane that reads and updates it. */
  jobs = JOBS;
  private tieMemory: Snapshot["tieMemory"];

  static fromPlan({ sheets, names }: WorkbookPlan) {
    const book = new MemoryWorkbook();
    for (const { name, cells } of sheets)
      book.write(cells.map((cell) => ({ ...cell, sheet: name })));
    for (const [name, place] of names) book.names.set(name, place);
    return book;
  }

  /** Its formulas keep their saved results, and all read "=SAVED()". */
  static fromFile(bytes: Uint8Array) {
    const [book, { sheets, names }] = [new MemoryWorkbook(), readXlsx(bytes, 1e8)];
    for (const sheet of sheets) {
      const rows: Rows = [];
      for (const { number, cells, formulaColumns } of sheet.rows()) {
        const row: Cell[] = cells.map((value) => ({ value }));
        for (const at of formulaColumns) row[at] = { formula: "SAVED()", value: cells[at] ?? "" };
        rows[number - 1] = row;
      }
      book.sheets.set(sheet.name, rows);
    }
    for (const [name, formula] of names) book.names.set(name, book.place(formula));
    return book;
  }

  /** `where` is a defined name, or an address such as "Inputs!B5". */
  place(where: string): SheetArea {
    const reference = referenceIn(where);
    const place =
      this.names.get(where) ?? (reference && { ...reference.area, sheet: reference.sheet });
    if (!place?.sheet) throw new Error(`There is no range ${where}.`);
    return { ...place, sheet: place.sheet };
  }

  /** The cell of a named column in the row that has this name, such as ("location_users", "Porto"). */
  cellOf(column: string, rowName: string): Position {
    const row = this.contents(column.replace(/_.*/, "_name")).indexOf(rowName);
    if (row < 0) throw new Error(`No row is named ${rowName}.`);
    const place = this.place(column);
    return { sheet: place.sheet, row: place.row + row, column: place.column };
  }

  content({ sheet, row, column }: Position): CellValue {
    const { formula, value = "" } = this.sheets.get(sheet)?.[row]?.[column] ?? {};
    return formula === undefined ? value : `=${formula}`;
  }

  /** The first column of a range, as the formula bar shows it. */
  contents = (where: string) =>
    mapArea(this.place(where), (at) => this.content(at)).map(([first]) => first);

  enter(at: string | Position, given: CellValue | Cell) {
    const { sheet, row, column } = typeof at === "string" ? this.place(at) : at;
    this.write([{ sheet, row, column, ...(typeof given === "object" ? given : { value: given }) }]);
  }

  write(cells: SheetCell[]) {
    for (const { sheet, row, column, value, formula } of cells) {
      const rows = this.sheets.get(sheet) ?? [];
      this.sheets.set(sheet, rows);
      (rows[row] ??= [])[column] = { value, formula };
    }
  }

  insertRows({ sheet, row }: Omit<Position, "column">, count = 1) {
    this.sheets.get(sheet)?.splice(row, 0, ...Array.from({ length: count }, () => []));
    const moved = (at: number) => (at >= row ? at + count : at);
    this.moveReferences(sheet, (top, bottom) => [moved(top), moved(bottom)]);
  }

  deleteRows({ sheet, row }: Omit<Position, "column">, count = 1) {
    this.sheets.get(sheet)?.splice(row, count);
    const deletedAbove = (at: number) => Math.min(Math.max(at - row, 0), count);
    this.moveReferences(sheet, (top, bottom) => {
      const [first, last] = [top - deletedAbove(top), bottom - deletedAbove(bottom + 1)];
      return first <= last ? [first, last] : undefined;
    });
  }

  /** Inserts a column, or with -1 deletes it. Names follow, and formulas do not. */
  shiftColumns({ sheet, column }: Omit<Position, "row">, count: 1 | -1) {
    for (const cells of this.sheets.get(sheet) ?? []) {
      if (count > 0) cells?.splice(column, 0, undefined);
      else cells?.splice(column, 1);
    }
    for (const [name, place] of this.names) {
      if (place?.sheet !== sheet || place.column + place.columns <= column) continue;
      const moved =
        place.column >= column + (count > 0 ? 0 : 1)
          ? { ...place, column: place.column + count }
          : { ...place, columns: place.columns + count };
      this.names.set(name, moved.columns > 0 ? moved : undefined);
    }
  }

  /** As a file, whose formulas have no saved value unless one was entered with them. */
  toFile() {
    const workbook = new Workbook();
    for (const [name, rows] of this.sheets) {
      const sheet = workbook.addWorksheet(name);
      rows.forEach((cells, row) =>
        cells.forEach(({ formula, value = "" } = {}, column) => {
          const content = formula ? { formula, ...(value !== "" && { result: value }) } : value;
          if (content !== "") sheet.getCell(row + 1, column + 1).value = content;
        }),
      );
    }
    workbook.definedNames.model = [...this.names].flatMap(([name, place]) =>
      place ? [{ name, ranges: [absoluteAddress(place)] }] : [],
    );
    return workbook.xlsx.writeBuffer().then((bytes) => new Uint8Array(bytes));
  }

  /** As sorting does: the contents change places, and no reference to them moves. */
  swapRows(sheet: string, a: number, b: number) {
    const rows = this.sheets.get(sheet) ?? [];
    [rows[a], rows[b]] = [rows[b] ?? [], rows[a] ?? []];
  }

  deleteSheet(sheet: string) {
    this.moveReferences(sheet, () => undefined);
    this.sheets.delete(sheet);
  }

  /** The values of a range, with every formula calculated. */
  values(where: string | SheetArea): CellValue[][] {
    const evaluation = this.calculate();
    return mapArea(typeof where === "string" ? this.place(where) : where, (at) => {
      const value = evaluation(at.sheet, at.row, at.column);
      return isError(value) ? value.error : value;
    });
  }

  value = (where: string) => this.values(where)[0]?.[0];

  snapshot(): Snapshot {
    const names = [...this.names].map(([name, area]) => ({
      name,
      area,
      formula: "",
      isDead: !area,
    }));
    const ours = [...this.sheets].filter(([sheet]) =>
      names.some(({ name, area }) => name.startsWith("sheet_") && area?.sheet === sheet),
    );
    return {
      sheets: [...this.sheets.keys()].map((name) => ({
        name,
        isVisible: true,
        isProtected: this.protectedSheets.has(name),
      })),
      names,
      filledSheets: [...this.sheets.keys()],
      values: this.storedValues(),
      watched: findWatchedAreas((name) => this.names.get(name)).map((place) => ({
        ...place,
        values: mapArea(place, (at) => this.enteredValue(at)),
      })),
      contents: new Map(
        ours.map(([sheet, rows]) => [
          sheet,
          Array.from(rows, (cells = [], row) =>
            Array.from(cells, (_, column) => this.content({ sheet, row, column })),
          ),
        ]),
      ),
      formulasElsewhere: [...this.sheets]
        .filter(([sheet]) => !ours.some(([own]) => own === sheet))
        .flatMap(([sheet, rows]) =>
          rows.flatMap((cells, row) =>
            cells.flatMap((cell, column) =>
              cell?.formula ? [{ sheet, row, column, value: `=${cell.formula}` }] : [],
            ),
          ),
        ),
      comments: this.comments,
      tieMemory: this.tieMemory,
      options: [],
    };
  }

  storedValues(): Snapshot["values"] {
    return new Map(
      [...this.names].flatMap(([name, place]) =>
        place && (STATE_NAMES.includes(name) || name.startsWith("sizerRows_"))
          ? [[name, mapArea(place, (at) => this.enteredValue(at))]]
          : [],
      ),
    );
  }

  open = (): Sizing => {
    const { sizing, tieMemory } = this.jobs.describe(this.snapshot());
    this.tieMemory = tieMemory;
    return sizing;
  };

  /** Plans an update and carries it out, in the order that `sizing/update.ts` does. */
  update(site: Site, savedNames?: SavedNames, base = this.open()) {
    const { plan } = this.jobs.planUpdate(this.snapshot(), base, site, savedNames);
    if (!plan) return undefined;
    for (const insertion of plan.insertions) this.insertRows(insertion, insertion.rows);
    this.write([...plan.newCells, ...plan.changedCells]);
    for (const deletion of plan.deletions) this.deleteRows(deletion, deletion.rows);
    this.tieMemory = plan.tieMemory;
    return plan;
  }

  private enteredValue({ sheet, row, column }: Position) {
    return this.sheets.get(sheet)?.[row]?.[column]?.value ?? "";
  }

  private calculate(): Evaluation {
    const sheets = [...this.sheets].map(([name, rows]) => ({
      name,
      cells: rows.flatMap((cells, row) =>
        cells.flatMap(({ value, formula } = {}, column): PlannedCell[] => {
          if (value !== undefined) return value === "" ? [] : [{ row, column, value }];
          return formula === undefined ? [] : [{ row, column, formula }];
        }),
      ),
    }));
    const names = new Map([...this.names].filter(([, place]) => place));
    return evaluate({ sheets, names } as WorkbookPlan);
  }

  private moveReferences(moved: string, move: RowMove) {
    for (const [name, place] of this.names) {
      if (place?.sheet !== moved) continue;
      const rows = move(place.row, place.row + place.rows - 1);
      this.names.set(name, rows && { ...place, row: rows[0], rows: rows[1] - rows[0] + 1 });
    }
    for (const [sheet, rows] of this.sheets) {
      for (const cell of rows.flat()) {
        if (!cell?.formula || (sheet !== moved && !cell.formula.includes(moved))) continue;
        cell.formula = moveInFormula(cell.formula, (target = sheet) => target === moved, move);
      }
    }
  }
}

const mapArea = <Value>(place: SheetArea, valueAt: (at: Position) => Value) =>
  Array.from({ length: place.rows }, (_, down) =>
    Array.from({ length: place.columns }, (_, across) =>
      valueAt({ sheet: place.sheet, row: place.row + down, column: place.column + across }),
    ),
  );

const moveInFormula = (formula: string, isMoved: (sheet?: string) => boolean, move: RowMove) =>
  formula.replace(TEXT_OR_REFERENCE, (text, ...parts: (string | undefined)[]) => {
    const [sheet, left, top, right, bottom = top] = parts;
    if (!left || !isMoved(sheet?.replaceAll("'", ""))) return text;
    const rows = move(Number(top) - 1, Number(bottom) - 1);
    if (!rows) return "#REF!";
    return `${sheet ? `${sheet}!` : ""}${left}${rows[0] + 1}${right ? `:${right}${rows[1] + 1}` : ""}`;
  });
