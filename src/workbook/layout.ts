import { area, cellAddress } from "./address";
import { AddressBook, type Standpoint } from "./address-book";
import {
  quantityOf,
  type Block,
  type Blueprint,
  type Call,
  type CellLook,
  type Chart,
  type Line,
  type Model,
  type Quantity,
  type RowSet,
  type SheetBlueprint,
  type Table,
} from "./blueprint";
import type { Formula } from "./formula";
import { tableCellsName, tableRangeName } from "./intact-tables";
import type {
  Area,
  CellStyle,
  CellValue,
  PlannedCell,
  PlannedSheet,
  SheetArea,
  WorkbookPlan,
} from "./plan";
import { countPages, heightOfRows, stretchToPage } from "./print-setup";
import { DEFAULT_ROW_HEIGHT, heightFor } from "./text-height";
import { COLORS, SHADE_IF_USED, STYLES } from "./theme";

export interface Layout extends WorkbookPlan {
  /** Where each quantity lives, named or not. */
  homes: Map<string, SheetArea>;
  model: Model;
  sizes: Sizes;
}

/** How many rows each growing row set has. */
export type Sizes = Record<string, number>;

export interface LayoutOptions {
  sizes: Sizes;
  /** What a call's function name is prefixed with. */
  namespace: string;
}

export function layOut({ title, model, sheets }: Blueprint, options: LayoutOptions): Layout {
  const book = new AddressBook(model);
  const start = (sheet: SheetBlueprint) => new SheetLayout(sheet, model, book, options);
  const calculating = sheets.map((sheet) => (sheet.isReport ? undefined : start(sheet)));
  const layouts = sheets.map((sheet, index) => calculating[index] ?? start(sheet));
  // Formulas may point anywhere, so they wait until every quantity has a home.
  return {
    title,
    sheets: layouts.map((each) => each.finish()),
    names: book.names,
    homes: book.homes,
    model,
    sizes: options.sizes,
  };
}

// In points. More than this would leave little of a laptop's screen to scroll.
const MAX_FROZEN_HEIGHT = 200;

type Content = Pick<PlannedCell, "value" | "formula" | "spill">;

/** Stacks one sheet's blocks, top down. */
class SheetLayout {
  private readonly sheet: PlannedSheet;
  private readonly deferred: (() => void)[] = [];
  private readonly stretchingRows: number[] = [];
  private row = 0;
  private tableCount = 0;

  constructor(
    private readonly blueprint: SheetBlueprint,
    private readonly model: Model,
    private readonly book: AddressBook,
    private readonly options: LayoutOptions,
  ) {
    const { name, tabColor, columnWidths, blocks, portrait, hidden, printed, onePage } = blueprint;
    this.sheet = {
      ...{ name, tabColor, columnWidths, frozen: { rows: 0, columns: 0 } },
      ...{ cells: [], styles: [], rowHeights: [], merges: [], validations: [], highlights: [] },
      ...{ charts: [], growingTables: [], ...(hidden && { hidden }) },
      print: { area: area(0, 0), landscape: !portrait, pagesTall: 1 },
    };
    // A name on every sheet lets the pane find it again after a user renames it.
    book.define(`sheet_${name.replace(/\W/g, "")}`, this.place(area(0, 0)));
    const firstRows = new Map<Block | undefined, number>();
    for (const block of blocks) {
      firstRows.set(block, this.row);
      if (block.kind === "line") this.addLine(block);
      else if (block.kind === "table") this.addTable(block);
      else this.addChart(block);
    }

    const { print } = this.sheet;
    const top = firstRows.get(printed?.from) ?? 0;
    const end = firstRows.get(printed?.until) ?? this.row;
    print.area = area(top, 0, end - top, printed?.columns ?? columnWidths.length);
    if (blueprint.prints?.(options.sizes) === false) {
      this.sheet.print = { area: area(0, columnWidths.length), landscape: false, pagesTall: 1 };
    } else if (onePage)
      this.sheet.rowHeights = stretchToPage(this.sheet, print, this.stretchingRows);
    else print.pagesTall = countPages(this.sheet, print);
  }

  finish(): PlannedSheet {
    for (const step of this.deferred) step();
    return this.sheet;
  }

  private addLine({ cells, height, repeatsInPrint, stretches }: Line): void {
    if (stretches) this.stretchingRows.push(this.row);
    if (repeatsInPrint) {
      const { print } = this.sheet;
      const row = print.titleRows?.row === this.row - 1 ? this.row - 1 : this.row;
      print.titleRows = { row, rows: this.row - row + 1 };
    }
    const standpoint = { sheet: this.sheet.name, neighbours: {} as Record<string, string> };
    let needed = DEFAULT_ROW_HEIGHT;
    let column = 0;
    for (const cell of cells) {
      const { span = 1, name, id, quantity, value, formula, spill } = cell;
      const at = area(this.row, column);
      const shown = quantity ? quantityOf(this.model, quantity) : undefined;
      const content = quantity ? this.contentOf(quantity, at)(0) : { value, formula, spill };
      if (name) this.book.define(name, this.place({ ...at, ...cell.nameCovers }));
      if (id) standpoint.neighbours[id] = cellAddress(this.row, column);

      this.write(this.row, column, content, standpoint);
      const style = this.applyLook({ ...at, columns: span }, {}, shown, cell, standpoint);
      needed = Math.max(needed, heightFor(content.value, style, this.widthOf(column, span)));
      column += span;
    }
    this.endRow(height ?? needed);
  }

  private addTable(table: Table): void {
    const shown = table.columns.map((column) => quantityOf(this.model, column.quantity));
    const rowSet = shown[0]?.per;
    if (!rowSet || shown.some(({ per }) => per !== rowSet)) {
      throw new Error(`A table on ${this.sheet.name} mixes row sets.`);
    }
    const rows = typeof rowSet.size === "number" ? rowSet.size : this.options.sizes[rowSet.size];
    if (rows === undefined) throw new Error(`No size is given for ${rowSet.title}.`);
    if (table.headerStyle) this.addHeader(table, table.headerStyle);

    const top = this.row;
    const standpointOf = (index: number) => ({
      sheet: this.sheet.name,
      row: { of: rowSet, index, top },
    });
    const rangeOf = (body: Area) =>
      table.closingNote ? { ...body, row: top - 1, rows: rows + 2 } : body;
    const heights = new Array<number>(rows).fill(DEFAULT_ROW_HEIGHT);
    const isGrowingResult = typeof rowSet.size === "string" && !table.closingNote;
    const isShaded = table.hasSpareRows ?? (isGrowingResult && !this.sheet.hidden);
    const bodyStyle = isShaded ? { ...table.bodyStyle, underline: COLORS.white } : table.bodyStyle;
    const shading = isShaded ? [SHADE_IF_USED] : [];
    let left = 0;
    for (const [position, column] of table.columns.entries()) {
      const { span = 1 } = column;
      const body = area(this.row, left, rows);
      const contentAt = this.contentOf(column.quantity, rangeOf(body));
      const spanned = { ...body, columns: span };
      const style = this.applyLook(
        spanned,
        bodyStyle,
        shown[position],
        { ...column, tints: [...(column.tints ?? []), ...shading] },
        standpointOf(0),
      );
      heights.forEach((height, index) => {
        const content = contentAt(index);
        this.write(this.row + index, left, content, standpointOf(index));
        heights[index] = Math.max(
          height,
          heightFor(content.value, style, this.widthOf(left, span)),
        );
      });
      left += span;
    }
    for (const height of heights) this.endRow(table.rowHeight ?? height);

    const index = this.tableCount++;
    const name = tableRangeName(this.sheet.name, index);
    this.book.define(name, this.place(rangeOf(area(top, 0, rows))));
    if (typeof rowSet.size === "string") {
      const body = area(top, 0, rows, left);
      const isInput = table.closingNote !== undefined;
      const cells = this.place(rangeOf(body));
      if (!this.sheet.hidden)
        this.book.define(table.name ?? tableCellsName(this.sheet.name, index), cells);
      const keys: SheetArea[] = [];
      this.sheet.growingTables.push({ sizedBy: rowSet.size, name, area: body, isInput, keys });
      const keyNames = isInput ? [] : this.keysOf(table, rowSet);
      this.deferred.push(() => keys.push(...keyNames.map((key) => this.book.homeOf(key))));
    }
    if (table.closingNote) this.addClosingRow(table.closingNote, left);
  }

  /** Without a label column, the first two columns tell a shown table's rows apart if they are text. */
  private keysOf({ columns }: Table, { labelColumn }: RowSet): string[] {
    if (labelColumn && this.model[labelColumn]) return [labelColumn];
    const leading = this.sheet.hidden ? [] : columns.slice(0, 2).map(({ quantity }) => quantity);
    return leading.filter((name) => !quantityOf(this.model, name).format);
  }

  private addClosingRow(note: string, columns: number): void {
    this.sheet.cells.push({ row: this.row, column: 0, value: note });
    this.sheet.styles.push({ area: area(this.row, 0, 1, columns), style: STYLES.closingRow });
    this.endRow(DEFAULT_ROW_HEIGHT);
  }

  private addHeader(table: Table, headerStyle: CellStyle): void {
    const { columns, frozen } = table;
    const { titleRows } = this.sheet.print;
    if (titleRows?.row === this.row - 1) titleRows.rows++;
    const isNearTop = heightOfRows(this.sheet, { row: 0, rows: this.row }) <= MAX_FROZEN_HEIGHT;
    if (frozen && isNearTop && table === this.blueprint.blocks.at(-1)) {
      this.sheet.frozen = { rows: this.row + 1, columns: 0 };
    }
    const cells = columns.map(
      ({ quantity, label, labelFormula, span, style, headerStyle: own, headerName }) => {
        const shown = quantityOf(this.model, quantity);
        const { align, indent } = { ...styleOf(shown), ...style };
        const content = labelFormula ? { formula: labelFormula } : { value: label ?? shown.label };
        return {
          ...content,
          span,
          name: headerName,
          style: { ...headerStyle, align, indent, ...own },
        };
      },
    );
    this.addLine({ kind: "line", cells });
  }

  private addChart({ type, title, series, columns, rows, besideAt, ...axes }: Chart): void {
    const at = area(this.row, besideAt ?? 0, rows, columns);
    if (besideAt === undefined) this.row += rows;
    this.deferred.push(() => {
      const placed = series.map((each) => ({
        ...each,
        x: this.book.homeOf(each.x),
        y: this.book.homeOf(each.y),
      }));
      const name = `${this.sheet.name} chart ${this.sheet.charts.length + 1}`;
      this.sheet.charts.push({ ...axes, name, kind: type, title, area: at, series: placed });
    });
  }

  /** The quantity's definition where this is its home, and a link to that home elsewhere. */
  private contentOf(name: string, at: Area): (index: number) => Content {
    if (!this.book.claimHome(name, this.place(at))) return () => ({ formula: `[${name}]` });
    const { value, values, formula, formulas, call, when, otherwise } = quantityOf(
      this.model,
      name,
    );
    return (index) => {
      const body = call ? this.spellCall(call) : (formulas?.[index] ?? formula);
      if (body === undefined) return { value: values?.[index] ?? value };
      return { formula: when ? `IF(${when},${body},${otherwise ?? '""'})` : body };
    };
  }

  private spellCall({ fn, args }: Call): Formula {
    return `${this.options.namespace}.${fn}(${args.join(",")})`;
  }

  private write(row: number, column: number, content: Content, standpoint: Standpoint): void {
    const { value, formula, spill } = content;
    if (formula !== undefined) {
      this.deferred.push(() => {
        const resolved = this.book.resolve(formula, standpoint);
        this.sheet.cells.push({ row, column, formula: resolved, ...(spill && { spill }) });
      });
    } else if (isFilled(value)) {
      this.sheet.cells.push({ row, column, value });
    }
  }

  /** Applies a quantity's look between the block's and the cell's own, and returns the style. */
  private applyLook(
    at: Area,
    base: CellStyle,
    shown: Quantity | undefined,
    own: CellLook,
    standpoint: Standpoint,
  ) {
    const style = { ...base, ...(shown && styleOf(shown)), ...own.style };
    if (Object.keys(style).length > 0) this.sheet.styles.push({ area: at, style });
    for (let row = at.row; at.columns > 1 && row < at.row + at.rows; row++) {
      this.sheet.merges.push({ ...at, row, rows: 1 });
    }
    const validation = own.validation ?? shown?.validation;
    if (validation) this.sheet.validations.push({ area: at, ...validation });

    const self = `$${cellAddress(at.row, at.column)}`;
    const first = `$${cellAddress(at.row, 0)}`;
    for (const tint of [...(shown?.tints ?? []), ...(own.tints ?? [])]) {
      this.deferred.push(() => {
        const neighbours = { ...standpoint.neighbours, self, first };
        const formula = this.book.resolve(tint.formula, { ...standpoint, neighbours });
        this.sheet.highlights.push({ area: at, formula, style: tint.style });
      });
    }
    return style;
  }

  private endRow(height: number): void {
    if (height !== DEFAULT_ROW_HEIGHT) this.sheet.rowHeights.push({ row: this.row, height });
    this.row++;
  }

  private widthOf(column: number, span: number): number {
    return this.sheet.columnWidths.slice(column, column + span).reduce((a, b) => a + b, 0);
  }

  private place(at: Area): SheetArea {
    return { sheet: this.sheet.name, ...at };
  }
}

const isFilled = (value?: CellValue): value is CellValue => value !== undefined && value !== "";

const styleOf = ({ format, style }: Quantity): CellStyle => ({
  ...(format ? { numberFormat: format, align: "right" } : { align: "left" }),
  indent: 1,
  ...style,
});
