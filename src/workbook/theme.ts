import type { Tint } from "./blueprint";
import { text, type Formula } from "./formula";
import type { CellStyle } from "./plan";

export const COLORS = {
  navy: "#17365D",
  blue: "#2F6FB3",
  orange: "#D9822B",
  grey: "#5F6B7A",
  rule: "#D5DCE4",
  wash: "#F2F5F9",
  white: "#FFFFFF",
} as const;

export const TABS = { result: COLORS.navy, input: "#E8B931", working: "#9AA5B1" } as const;

const cell: CellStyle = { verticalAlign: "center", underline: COLORS.rule };
const header: CellStyle = { bold: true, fontSize: 10, wrap: true, verticalAlign: "center" };

/** Inputs, workings and results each have their own look. */
export const STYLES = {
  title: { bold: true, fontSize: 20, color: COLORS.navy, verticalAlign: "center" },
  heading: { bold: true, fontSize: 13, color: COLORS.navy, verticalAlign: "bottom" },
  note: { fontSize: 10, color: COLORS.grey, wrap: true, verticalAlign: "center" },
  label: { ...cell, wrap: true, align: "left", indent: 1 },
  resultHeader: { ...header, color: COLORS.white, fill: COLORS.navy },
  result: cell,
  workingHeader: { ...header, color: COLORS.navy, fill: "#E3E8EF" },
  working: { ...cell, fontSize: 10, color: "#3E4C59" },
  closingRow: { fontSize: 9, italic: true, color: COLORS.grey, fill: "#E3E8EF", indent: 1 },
  input: { ...cell, color: "#0B3DB8", fill: "#FFF9E3" },
} as const satisfies Record<string, CellStyle>;

export const TONES = {
  good: { color: "#14612E", fill: "#DFF3E3" },
  warn: { color: "#7A4A00", fill: "#FFEFC7" },
  bad: { color: "#A01C1C", fill: "#FBDDDD", bold: true },
} as const;
export type Tone = keyof typeof TONES;

export const tint = (tone: Tone, formula: Formula): Tint => ({ formula, style: TONES[tone] });

/** Spare rows stay white, so that they do not print as a band of empty lines. */
export const SHADE_IF_USED: Tint = { formula: '[.first]<>""', style: { fill: COLORS.wash } };

/** Colours a cell by the word in it, so that status is never colour alone. */
export const tintWords = (words: Partial<Record<Tone, readonly string[]>>): Tint[] =>
  Object.entries(words).map(([tone, list]) =>
    tint(tone as Tone, `OR(${list.map((word) => `[.self]=${text(word)}`).join(",")})`),
  );

export const FORMATS = {
  whole: "#,##0",
  tenths: "#,##0.0",
  hundredths: "#,##0.00",
  percent: "0.0%",
  general: "General",
} as const;
