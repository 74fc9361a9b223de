/** The middle of Summary, unless a subject has its own: what to buy, a chart, and the decisions. */

import { gap, heading, line, stretching } from "../../../../src/workbook/blocks";
import { quantityOf, type Chart, type Model } from "../../../../src/workbook/blueprint";
import { onlyIf, sentence } from "../../../../src/workbook/formula";
import { COLORS, STYLES } from "../../../../src/workbook/theme";
import { growthSteps } from "../../common/growth-steps";
import type { Subject, SummaryBody } from "../../common/subject";
import { PAGE_WIDTH } from "../../common/titled-sheet";
import { decisionTable, decisionWidths } from "./decisions";

const MIN_COLUMN_WIDTH = 8;
const BILL_COLUMNS = 2;
const CHART_HEIGHT = 175;
const BILL_ROW_HEIGHT = 22;

export const BODY_RULES: Model = {
  growthStep: growthSteps.values("Users", (growth) =>
    growth === 0 ? "As sized" : `${growth * 100}% more users`,
  ),
};

const CHART_WORDS = {
  load: {
    title: "Highest load at the logon peak, as users grow",
    yTitle: "Share of capacity",
    yNumberFormat: "0%;;",
  },
  hosts: { title: "Hosts needed, as users grow", yTitle: "Hosts", yNumberFormat: "#,##0;;" },
};

function growthChart(subjects: Subject[], columns: number, rows: number): Chart {
  const bars = subjects.flatMap(({ summary }) => summary?.bars ?? []);
  const unit = bars[0]?.unit ?? "load";
  return {
    kind: "chart",
    type: "column",
    ...CHART_WORDS[unit],
    hasDataLabels: true,
    series: bars
      .filter((bar) => bar.unit === unit)
      .map(({ quantity, name }, index) => ({
        name,
        x: "growthStep",
        y: quantity,
        color: index === 0 ? COLORS.navy : COLORS.orange,
        look: "columns",
      })),
    besideAt: BILL_COLUMNS + 1,
    columns: columns - BILL_COLUMNS - 1,
    rows,
  };
}

/** Split at the middle of the page if it takes that in, so that the panels above can be even. */
function restOfPage(widths: number[]): number[] {
  const rest = widths.reduce((left, width) => left - width, PAGE_WIDTH);
  const half = PAGE_WIDTH / 2;
  return rest > half + MIN_COLUMN_WIDTH ? [rest - half, half] : [rest];
}

export function standardBody(subjects: Subject[], model: Model): SummaryBody {
  const figureWidths = decisionWidths(subjects);
  const whyWidths = restOfPage(figureWidths);
  const columnWidths = [...figureWidths, ...whyWidths];
  const span = columnWidths.length;
  const bill = ["totalUsers", ...subjects.flatMap(({ summary }) => summary?.billOfMaterials ?? [])];
  const billLines = bill.map((quantity) =>
    line(
      [
        { value: quantityOf(model, quantity).label, style: { ...STYLES.label, fontSize: 10 } },
        { quantity, style: { ...STYLES.result, bold: true } },
      ],
      BILL_ROW_HEIGHT,
    ),
  );
  const restOfChart = gap(Math.max(BILL_ROW_HEIGHT, CHART_HEIGHT - bill.length * BILL_ROW_HEIGHT));
  const others = onlyIf(
    "[hiddenCount]>0",
    sentence`${"[hiddenCount]"} more are on the next sheets, and in every total.`,
  );
  return {
    columnWidths,
    blocks: [
      gap(),
      growthChart(subjects, span, bill.length + 2),
      heading(bill.length > 1 ? "Bill of materials" : "Size"),
      ...[...billLines, restOfChart].map(stretching),
    ],
    lastBlocks: [
      line(
        [
          {
            value: "Decision per location",
            span: span - 1,
            style: STYLES.heading,
          },
          { formula: others, style: { ...STYLES.note, align: "right", verticalAlign: "bottom" } },
        ],
        28,
      ),
      decisionTable(subjects, whyWidths.length),
    ],
  };
}
