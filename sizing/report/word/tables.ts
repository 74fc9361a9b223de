/** A report's tables in Word. */

import { Paragraph, Table, TableCell, TableRow, TextRun } from "docx";
import stringWidth from "string-width";
import type { Column, KeyFigure, Table as ReportTable } from "../model";
import { sum } from "../wording";
import { CELL_MARGIN, TEXT_WIDTH } from "./styles";

/** A generous average for a letter of table text. */
const LETTER_WIDTH = 90;
/** A longer word, such as a name without spaces, is broken rather than given the whole page. */
const MAX_UNBROKEN = 18;
/** How much wider than a column of names one of sentences may be. */
const PROSE_WEIGHT = 1.6;
const USUAL_FIGURE_LENGTH = 12;
/** A longer table may run over a page. */
const MAX_ROWS_KEPT_TOGETHER = 14;

export function tableOf(table: ReportTable): Table {
  const { columns, rows, total, statuses } = table;
  const lines = [columns.map(({ heading }) => heading), ...rows, ...(total ? [total] : [])];
  // Even then, a few rows stay together at each end.
  const staysWithNext = (line: number) =>
    line < lines.length - 1 &&
    (lines.length <= MAX_ROWS_KEPT_TOGETHER || line < 3 || line >= lines.length - 3);
  function emphasisAt(line: number, column: number) {
    // LibreOffice ignores what a table style says of the last row.
    if (line > rows.length) return "KeyTerm";
    const status = column === columns.length - 1 && statuses?.[line - 1];
    return status ? `Answer-${status}` : undefined;
  }
  const rowOf = (cells: string[], line: number) =>
    new TableRow({
      tableHeader: line === 0 || undefined,
      cantSplit: true,
      children: cells.map((text, column) => {
        const style = columns[column]?.content === "figure" ? "TableFigure" : "TableText";
        return new TableCell({
          verticalAlign: line === 0 ? "bottom" : undefined,
          children: [
            new Paragraph({
              children: [new TextRun({ text, style: emphasisAt(line, column) })],
              style,
              keepNext: staysWithNext(line) || undefined,
            }),
          ],
        });
      }),
    });
  return new Table({
    ...acrossThePage(widthsOf(lines, columns)),
    style: "ReportTable",
    tableLook: { firstRow: true, lastRow: total !== undefined, noHBand: true, noVBand: true },
    rows: lines.map(rowOf),
  });
}

export function keyFiguresOf(figures: KeyFigure[]): Table {
  const cells = figures.map(
    ({ label, value }) =>
      new TableCell({
        children: [
          new Paragraph({ text: value, style: "KeyFigure" }),
          new Paragraph({ text: label, style: "KeyLabel" }),
        ],
      }),
  );
  return new Table({
    ...acrossThePage(figures.map(({ value }) => Math.max(USUAL_FIGURE_LENGTH, value.length + 2))),
    style: "KeyFigures",
    rows: [new TableRow({ children: cells, cantSplit: true })],
  });
}

const acrossThePage = (shares: number[]) =>
  ({
    width: { size: TEXT_WIDTH, type: "dxa" },
    layout: "fixed",
    columnWidths: shares.map((share) => Math.floor((share * TEXT_WIDTH) / sum(shares))),
  }) as const;

/** Each column has room for its longest word, and only the widest columns wrap. */
function widthsOf(lines: string[][], columns: Column[]): number[] {
  const roomFor = (texts: string[], most = Infinity) =>
    2 * CELL_MARGIN +
    LETTER_WIDTH * (1 + Math.min(most, Math.max(...texts.map((t) => stringWidth(t)))));
  const needs = columns.map(({ content }, index) => {
    const texts = lines.map((line) => line[index] ?? "");
    return {
      least: roomFor(
        texts.flatMap((text) => text.split(" ")),
        MAX_UNBROKEN,
      ),
      weight: content === "prose" ? PROSE_WEIGHT : 1,
      unwrapped: roomFor(texts),
    };
  });
  const upTo = (cap: number) =>
    needs.map(({ least, unwrapped, weight }) => Math.max(least, Math.min(unwrapped, weight * cap)));
  let cap = TEXT_WIDTH;
  while (cap > 0 && sum(upTo(cap)) > TEXT_WIDTH) cap -= LETTER_WIDTH / 2;
  // Prose takes what is left over, so that tables of one kind line up.
  const prose = columns.findIndex(({ content }) => content === "prose");
  const spare = Math.max(0, TEXT_WIDTH - sum(upTo(cap)));
  return upTo(cap).map((width, index) => (index === prose ? width + spare : width));
}
