import { columnIndex, columnLetters } from "../../../src/workbook/address";
import type { Area } from "../../../src/workbook/plan";

/** Splits a formula in English A1 form far enough to find its references and its calls. */

const SHEET = String.raw`(?:'(?:[^']|'')+'|[\p{L}\p{N}_.[\]]+)!`;
const CELL = String.raw`\$?[A-Za-z]{1,3}\$?\d+`;
const PATTERNS = {
  text: `"(?:[^"]|"")*"`,
  reference: String.raw`(?:${SHEET})?${CELL}(?::${CELL})?(?![\p{L}\p{N}_.(!])`,
  word: String.raw`(?:${SHEET})?[\p{L}_\\][\p{L}\p{N}_.]*`,
  number: String.raw`(?:\d+\.?\d*|\.\d+)(?:[Ee][-+]?\d+)?`,
  space: String.raw`\s+`,
  symbol: "[^]",
};
type Kind = keyof typeof PATTERNS;
const KINDS = Object.keys(PATTERNS) as Kind[];
const TOKEN = new RegExp(KINDS.map((kind) => `(${PATTERNS[kind]})`).join("|"), "gu");

export interface Token {
  kind: Kind;
  text: string;
}

export const tokensOf = (formula: string): Token[] =>
  Array.from(formula.matchAll(TOKEN), (match) => ({
    kind: KINDS.find((_, index) => match[index + 1] !== undefined) ?? "symbol",
    text: match[0],
  }));

export const textOf = (tokens: Token[]) => tokens.map(({ text }) => text).join("");

export const rewrite = (formula: string, change: (token: Token) => string) =>
  tokensOf(formula).map(change).join("");

const CORNER = /(\$?)([A-Z]+)(\$?)(\d+)/gi;

/** The parts of a reference token: `'My sheet'!$B2` is on "My sheet", at "$B2". */
export function splitReference(reference: string): { sheet?: string; cells: string } {
  const end = reference.lastIndexOf("!");
  if (end < 0) return { cells: reference };
  const sheet = reference.slice(0, end).replace(/^'|'$/g, "").replaceAll("''", "'");
  return { sheet, cells: reference.slice(end + 1) };
}

/** Where a formula points, if it is a reference and nothing more. */
export function referenceIn(formula: string): { sheet?: string; area: Area } | undefined {
  const [token, ...rest] = tokensOf(formula);
  if (token?.kind !== "reference" || rest.length > 0) return undefined;
  const { sheet, cells } = splitReference(token.text);
  const corners = [...cells.matchAll(CORNER)];
  const rows = corners.map((corner) => Number(corner[4]) - 1);
  const columns = corners.map((corner) => columnIndex(corner[2] ?? ""));
  const [row, column] = [Math.min(...rows), Math.min(...columns)];
  const size = { rows: Math.max(...rows) - row + 1, columns: Math.max(...columns) - column + 1 };
  return { sheet, area: { row, column, ...size } };
}

export interface Move {
  row(row: number): number;
  column(column: number): number;
}

/** "$B2:C9" with each corner moved and its dollar signs kept. */
export const moveCells = (cells: string, move: Move) =>
  cells.replace(
    CORNER,
    (_, columnAnchor: string, letters: string, rowAnchor: string, row: string) =>
      [
        columnAnchor + columnLetters(move.column(columnIndex(letters))),
        rowAnchor + (move.row(Number(row) - 1) + 1),
      ].join(""),
  );

export const anchorCells = (cells: string) => cells.replace(CORNER, "$$$2$$$4");
