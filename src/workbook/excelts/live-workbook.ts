import { absoluteAddress, cellAddress, cellsOf } from "../address";
import { isError, type Evaluated, type Evaluation } from "../evaluation";
import type { CellValue, PlannedCell, SheetArea, WorkbookPlan } from "../plan";
import { Computed, CycleError, type Rule } from "./computed";
import {
  fromEngine,
  isSameValue,
  rowsOf,
  toEngine,
  toEngineRange,
  type EngineValue,
} from "./engine-values";
import { compileFormula, placeOf, type Calculate } from "./expression";

type Value = Computed<EngineValue>;

/** What a plan puts in a cell. Every cell of a spill holds the formula at its corner. */
type Content = PlannedCell | undefined;

/** A cell or range that formulas refer to. All share the one value, which is built once. */
interface Operand extends SheetArea {
  value: Value;
}

interface Cell extends Operand {
  /** Its place in a run's results. */
  index: number;
  content: Content;
}

/** Each cell's index, by its sheet and its key. */
type Indexes = Map<string, Map<number, number>>;

const MAX_COLUMNS = 16_384;
const keyOf = (row: number, column: number) => row * MAX_COLUMNS + column;

const BLANK = toEngine(null);
const UNKNOWN_NAME = toEngine({ error: "#NAME?" });
const readBlank = () => BLANK;

const MEASURES: Record<string, (place: SheetArea) => number> = {
  ROW: ({ row }) => row + 1,
  COLUMN: ({ column }) => column + 1,
  ROWS: ({ rows }) => rows,
  COLUMNS: ({ columns }) => columns,
};

/** The cells of some sheets with fixed defined names, and their latest values. */
export class LiveWorkbook {
  private readonly cells: Cell[] = [];
  private readonly indexes: Indexes;
  private readonly names: Map<string, Operand>;
  private readonly ranges = new Map<string, Operand>();
  private run = 1;

  constructor(
    { sheets, names }: WorkbookPlan,
    private readonly calculate: Calculate,
  ) {
    this.indexes = new Map(sheets.map(({ name }) => [name, new Map<number, number>()]));
    this.names = new Map(
      [...names].map(([name, place]) => [name.toUpperCase(), this.createOperand(place)]),
    );
  }

  /** Takes on a plan's cells, without calculating. */
  load(plan: WorkbookPlan): this {
    const contents = this.contentsOf(plan);
    for (const cell of this.cells) this.fill(cell, contents[cell.index]);
    return this;
  }

  /** Takes on a plan's cells, and calculates what their differences affect. */
  update(plan: WorkbookPlan): Evaluation {
    this.load(plan);
    return createEvaluation(
      this.indexes,
      this.cells.map((cell) => this.resultOf(cell)),
    );
  }

  /** Puts a constant in a cell, or with null empties it. Nothing is calculated until `read`. */
  set(sheet: string, row: number, column: number, value: CellValue | null): void {
    this.fill(this.cellAt(sheet, row, column), value === null ? undefined : { row, column, value });
  }

  /** Calculates one cell, and no more than it rests on. */
  read: Evaluation = (sheet, row, column) => this.resultOf(this.cellAt(sheet, row, column)) ?? "";

  /** By each cell's index. Where a plan lists a cell twice, the later entry counts. */
  private contentsOf({ sheets }: WorkbookPlan): Content[] {
    const contents = new Array<Content>(this.cells.length);
    for (const { name, cells } of sheets) {
      for (const content of cells) {
        const { row, column, spill } = content;
        contents[this.cellAt(name, row, column).index] = content;
        if (!spill) continue;
        for (const at of cellsOf({ row, column, ...spill })) {
          contents[this.cellAt(name, ...at).index] = content;
        }
      }
    }
    return contents;
  }

  private fill(cell: Cell, content: Content): void {
    if (isSameContent(cell.content, content)) return;
    this.run++;
    // A copy, since the caller may change its plan and pass it again.
    cell.content = content && { ...content };
    try {
      cell.value.redefine(this.ruleFor(cell));
    } catch (error) {
      throw describeFault(cell, error instanceof Error ? error.message : String(error));
    }
  }

  private ruleFor({ sheet, row, column, content }: Cell): Rule<EngineValue> {
    if (content?.formula === undefined) {
      const value = toEngine(content?.value ?? null);
      return () => value;
    }
    const rule = this.compile(content.formula, content, sheet);
    return content.spill ? pickElement(rule, row - content.row, column - content.column) : rule;
  }

  private compile(formula: string, position: PlannedCell, sheet: string): Rule<EngineValue> {
    const { tree, references } = compileFormula(formula);
    const operands = references.map((reference) => this.resolveReference(reference, sheet));
    return (read) =>
      this.calculate(tree, position, (variable) => {
        const operand = this.findOperand(variable, operands);
        if (operand) return read(operand.value);
        const [name = "", measure = ""] = variable.split(".");
        const place = this.findOperand(name, operands);
        if (place && measure === "FORMULAS") {
          // Read as Excel would, so that a circular reference shows here too.
          read(place.value);
          return toEngine(this.countFormulas(place));
        }
        return place && MEASURES[measure] ? toEngine(MEASURES[measure](place)) : UNKNOWN_NAME;
      });
  }

  private countFormulas(place: SheetArea): number {
    return [...cellsOf(place)].filter((at) => this.cellAt(place.sheet, ...at).content?.formula)
      .length;
  }

  private findOperand(variable: string, references: Operand[]): Operand | undefined {
    return this.names.get(variable) ?? references[Number(variable.slice(1))];
  }

  private resolveReference(reference: string, sheet: string): Operand {
    if (!reference.includes(":")) return this.createOperand(placeOf(reference, sheet));
    const key = reference.includes("!") ? reference : `${sheet}!${reference}`;
    const range = this.ranges.get(key) ?? this.createOperand(placeOf(reference, sheet));
    this.ranges.set(key, range);
    return range;
  }

  private createOperand(place: SheetArea): Operand {
    const { sheet, row, column, rows, columns } = place;
    if (rows * columns === 1) return this.cellAt(sheet, row, column);
    const grid = Array.from({ length: rows }, (_, down) =>
      Array.from(
        { length: columns },
        (_, across) => this.cellAt(sheet, row + down, column + across).value,
      ),
    );
    const rule: Rule<EngineValue> = (read) =>
      toEngineRange(
        grid.map((line) => line.map(read)),
        place,
      );
    return { ...place, value: new Computed(rule, isSameValue) };
  }

  private cellAt(sheet: string, row: number, column: number): Cell {
    const indexes = this.indexes.get(sheet);
    if (!indexes) throw new Error(`there is no sheet ${sheet}`);
    const index = indexes.get(keyOf(row, column)) ?? this.cells.length;
    const known = this.cells[index];
    if (known) return known;

    const value = new Computed<EngineValue>(readBlank, isSameValue);
    const cell: Cell = {
      sheet,
      row,
      column,
      rows: 1,
      columns: 1,
      index,
      content: undefined,
      value,
    };
    indexes.set(keyOf(row, column), index);
    this.cells.push(cell);
    return cell;
  }

  private resultOf(cell: Cell): Evaluated | null {
    let result: Evaluated | null;
    try {
      result = fromEngine(cell.value.valueIn(this.run));
    } catch (error) {
      throw error instanceof CycleError
        ? describeFault(cell, "it rests on a circular reference")
        : error;
    }
    if (isError(result) && result.error === "#NAME?") throw describeFault(cell, "it gives #NAME?");
    // Excel would show 0, which no rule means.
    const isBareBlank = result === null && cell.content?.formula && !cell.content.spill;
    if (isBareBlank) throw describeFault(cell, "it gives a blank cell as its result");
    return result;
  }
}

/** Outside the class, so that whoever keeps the results does not keep the whole workbook alive. */
const createEvaluation =
  (indexes: Indexes, results: (Evaluated | null)[]): Evaluation =>
  (sheet, row, column) =>
    results[indexes.get(sheet)?.get(keyOf(row, column)) ?? -1] ?? "";

const pickElement =
  (rule: Rule<EngineValue>, row: number, column: number): Rule<EngineValue> =>
  (read) =>
    rowsOf(rule(read))[row]?.[column] ?? BLANK;

const isSameContent = (a: Content, b: Content) =>
  a?.formula === b?.formula &&
  Object.is(a?.value, b?.value) &&
  a?.row === b?.row &&
  a?.column === b?.column &&
  !a?.spill === !b?.spill;

const describeFault = ({ sheet, row, column, content }: Cell, reason: string) =>
  new Error(
    `${sheet}!${cellAddress(row, column)} was not calculated (${reason}): ${content?.formula}`,
  );

/** Plans with the same outline can take turns in one live workbook. */
export const outlineOf = ({ sheets, names }: WorkbookPlan) =>
  [
    ...sheets.map(({ name }) => name),
    ...[...names].map(([name, place]) => `${name}=${absoluteAddress(place)}`),
  ].join("\n");
