/** The Options sheet: a snapshot of the comparison in plain values, and the stored options. */

import { gap, heading, line, paragraph, workingTable } from "../../src/workbook/blocks";
import type { Block, Line, LineCell, Model } from "../../src/workbook/blueprint";
import { layOut } from "../../src/workbook/layout";
import type { CellStyle, PlannedSheet, SheetArea } from "../../src/workbook/plan";
import { COLORS, FORMATS, STYLES, TABS, tint } from "../../src/workbook/theme";
import type { Comparison } from "./comparison";
import {
  chartData,
  COST_IN_WORDS,
  designLabels,
  figureColumns,
  type ChartData,
  type FigureColumn,
} from "./comparison-table";
import type { ComparedDesign } from "./figures";
import { OPTIONS_RANGE, OPTIONS_SHEET_MARK, storedRows, type KeptOption } from "./kept-options";

export const OPTIONS_SHEET = "Options";

export interface Snapshot {
  options: KeptOption[];
  comparison: Comparison;
  date: Date;
}

const WIDTHS = [22, 11, 11, 14, 15, 14, 15, 15, 17];
const FULL = WIDTHS.length;
const SERIES_COLORS = [COLORS.blue, COLORS.navy];

export function planOptionsSheet(
  { options, comparison, date }: Snapshot,
  name = OPTIONS_SHEET,
): { sheet: PlannedSheet; names: Map<string, SheetArea> } {
  const chart = chartParts(chartData(comparison));
  const day = date.toLocaleDateString("en-GB", { dateStyle: "long" });
  const [top, endOfPrint] = [pageHeading(comparison), line([], 40)];
  const blocks = [
    top,
    line([{ value: OPTIONS_SHEET, style: STYLES.title, name: OPTIONS_SHEET_MARK }]),
    paragraph(`Snapshot of ${day}. These figures do not change with the workbook's inputs.`, FULL),
    gap(),
    line([{ value: comparison.headline, span: FULL, style: { ...STYLES.heading, wrap: true } }]),
    ...comparison.notes.map((note) => paragraph(note, FULL)),
    ...differenceLines(comparison),
    heading("Figures"),
    ...figureLines(comparison),
    paragraph(
      `Users include growth to the end of the term. Cost is ${COST_IN_WORDS}. A design is called cheapest only if no other ranked one serves more users, or serves as many and loses fewer. One that fails, or has a line without a price, is not ranked.`,
      FULL,
    ),
    gap(),
    ...chart.drawing,
    endOfPrint,
    ...storedLines(options),
    ...chart.data,
  ];
  const blueprint = {
    name,
    tabColor: TABS.result,
    columnWidths: WIDTHS,
    portrait: true,
    printed: { from: top, until: endOfPrint, columns: FULL },
    blocks,
  };
  const { sheets, names } = layOut(
    { title: name, model: chart.model, sheets: [blueprint] },
    { sizes: {}, namespace: "" },
  );
  const [sheet] = sheets;
  if (!sheet) throw new Error("The Options sheet was not laid out.");
  const isKept = ([key]: [string, SheetArea]) => [OPTIONS_RANGE, OPTIONS_SHEET_MARK].includes(key);
  return { sheet, names: new Map([...names].filter(isKept)) };
}

/** As on the other sheets, but in plain text. */
function pageHeading({ customer, revision }: Comparison): Line {
  const value = `${OPTIONS_SHEET}${customer && ` for ${customer}`}${revision && `  ·  Revision ${revision}`}`;
  const style = { ...STYLES.note, fontSize: 9, align: "right", wrap: false } as const;
  return { ...line([{ value, span: FULL, style }]), repeatsInPrint: true };
}

const headerCell = (value: string, align: CellStyle["align"], span = 1): LineCell => ({
  value,
  span,
  style: { ...STYLES.resultHeader, align, indent: 1 },
});

function differenceLines(comparison: Comparison): Line[] {
  const { designs, differences } = comparison;
  if (differences.length === 0) return [];
  const span = designs.length <= 3 ? 2 : 1;
  const labelSpan = FULL - designs.length * span;
  const valueCell = (value: string, _: number, [first]: string[]): LineCell => ({
    value,
    span,
    style: { ...STYLES.label, ...(value !== first && { bold: true, fill: COLORS.wash }) },
  });
  return [
    heading("What differs"),
    line([
      headerCell("Input", "left", labelSpan),
      ...designLabels(comparison).map((label) => headerCell(label, "left", span)),
    ]),
    ...differences.map(({ label, values }) =>
      line([{ value: label, span: labelSpan, style: STYLES.label }, ...values.map(valueCell)]),
    ),
  ];
}

function figureLines(comparison: Comparison): Line[] {
  const [columns, labels] = [figureColumns(comparison), designLabels(comparison)];
  const alignOf = ({ decimals }: FigureColumn) => (decimals === undefined ? "left" : "right");
  const rows = comparison.designs.map((design, row) =>
    line([
      { value: labels[row], style: { ...STYLES.label, bold: true } },
      ...columns.map((column) => ({
        value: column.values[row],
        style: {
          ...STYLES.label,
          align: alignOf(column),
          numberFormat: column.decimals ? FORMATS.hundredths : FORMATS.whole,
          ...toneOf(design, column),
        } as const,
      })),
    ]),
  );
  const titles = columns.map((column) => headerCell(column.title, alignOf(column)));
  return [line([headerCell("Design", "left"), ...titles]), ...rows];
}

const STATUS_TONES = { pass: "good", warn: "warn", fail: "bad" } as const;

function toneOf({ tone, standing }: ComparedDesign, { key }: FigureColumn): CellStyle {
  if (key === "worstVerdict") return tone === "neutral" ? {} : tint(STATUS_TONES[tone], "").style;
  return key === "cost" || (key === "standing" && standing === "cheapest") ? { bold: true } : {};
}

const storedLines = (options: KeptOption[]): Line[] => [
  heading("Stored options (not printed)"),
  paragraph(
    "Every input of each option, prices included. Do not edit these cells. CTX Sizer replaces this whole sheet when the options change, so keep your notes elsewhere.",
    FULL,
  ),
  ...storedRows(options).map(([name, part]) =>
    line([
      { value: name, style: STYLES.working, name: OPTIONS_RANGE },
      { value: part, style: STYLES.working, name: OPTIONS_RANGE, span: FULL - 1 },
    ]),
  ),
];

function chartParts(data?: ChartData): { model: Model; drawing: Block[]; data: Block[] } {
  if (!data) return { model: {}, drawing: [], data: [] };
  const per = { title: "Per design", size: data.names.length };
  const model: Model = { design: { label: "Design", per, values: data.names } };
  const series = data.series.map(({ name, values }, index) => {
    const y = `series${index}`;
    model[y] = { label: name, per, values, format: FORMATS.whole };
    const color = SERIES_COLORS[index] ?? COLORS.grey;
    return { name, x: "design", y, color, look: "columns" } as const;
  });
  const chart: Block = {
    kind: "chart",
    type: "column",
    title: data.title,
    yTitle: data.valueTitle,
    yNumberFormat: FORMATS.whole,
    series,
    hasDataLabels: true,
    columns: FULL,
    rows: 18,
  };
  const table = workingTable(["design", ...series.map(({ y }) => ({ quantity: y, span: 2 }))]);
  return { model, drawing: [chart], data: [heading("Chart data (not printed)"), table] };
}
