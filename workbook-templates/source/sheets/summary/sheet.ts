/** The page that is handed to the customer. */

import type { Edition } from "../../../../src/site/saved-state";
import { line, paragraph } from "../../../../src/workbook/blocks";
import type { Block, LineCell, Model, SheetBlueprint } from "../../../../src/workbook/blueprint";
import type { Line } from "../../../../src/workbook/blueprint";
import { text } from "../../../../src/workbook/formula";
import type { CellStyle } from "../../../../src/workbook/plan";
import { COLORS, STYLES, TABS } from "../../../../src/workbook/theme";
import type { Subject } from "../../common/subject";
import { byline, ifEntered } from "../page-heading";
import { standardBody } from "./body";
import { declaredAssumptions } from "./words";

const EDITION_NOTES: Record<Edition, string> = {
  addin: "Needs the CTX Sizer add-in",
  portable: "Recalculates without any add-in",
  values: "Values only: nothing recalculates",
};

/** In points. No spreadsheet fits a row to calculated text, so these allow for a long one. */
const HEIGHTS = { title: 40, headline: 52, banner: 32, checks: 16, panelLine: 13.5 };
const RISK_LINES = 6;
const PANEL_LINES = 15;

const BODY: CellStyle = { fontSize: 10, wrap: true, verticalAlign: "center" };
const PANEL: CellStyle = { ...BODY, verticalAlign: "top", fill: COLORS.wash };
const HEADLINE: CellStyle = {
  ...BODY,
  fontSize: 11,
  bold: true,
  color: COLORS.white,
  fill: COLORS.navy,
};

const onEveryPage = (each: Line): Line => ({ ...each, repeatsInPrint: true });

/** How many columns come nearest to half of the page. */
function columnsToHalf(widths: number[]): number {
  const sum = (count: number) => widths.slice(0, count).reduce((a, b) => a + b, 0);
  const offHalf = widths
    .slice(1)
    .map((_, index) => Math.abs(2 * sum(index + 1) - sum(widths.length)));
  return offHalf.indexOf(Math.min(...offHalf)) + 1;
}

/** Side by side, each list in one cell, so that a short one leaves no empty rows. */
function assumptionsAndTests(subjects: Subject[], widths: number[]): Block[] {
  const lines = Math.min(PANEL_LINES, declaredAssumptions(subjects).length + 2);
  const left = columnsToHalf(widths);
  const pair = (first: LineCell, second: LineCell, style: CellStyle, height: number) =>
    line(
      [
        { ...first, span: left, style },
        { ...second, span: widths.length - left, style },
      ],
      height,
    );
  return [
    pair(
      { value: "Assumptions" },
      { value: "Tests to run before buying" },
      { ...STYLES.heading, align: "left", indent: 0 },
      28,
    ),

    pair(
      { quantity: "assumptionsInWords" },
      { quantity: "testsInWords" },
      PANEL,
      lines * HEIGHTS.panelLine,
    ),
  ];
}

export function summarySheet(
  title: string,
  subjects: Subject[],
  model: Model,
  edition: Edition,
): SheetBlueprint {
  const ownBody = subjects.flatMap(({ summary }) => summary?.body ?? []).at(-1);
  const {
    columnWidths,
    blocks,
    lastBlocks = [],
  } = ownBody?.(model) ?? standardBody(subjects, model);
  const span = columnWidths.length;
  const across = (cell: LineCell, style: CellStyle, height?: number) =>
    line([{ ...cell, span, style }], height);
  const fullTitle = `${text(edition === "values" ? `${title} (frozen copy)` : title)}&${ifEntered(" for ", "customer")}`;
  return {
    name: "Summary",
    tabColor: TABS.result,
    columnWidths,
    portrait: true,

    isReport: true,
    blocks: [
      onEveryPage(
        across(
          { formula: fullTitle },
          { ...STYLES.title, fontSize: 17, wrap: true, verticalAlign: "bottom" },
          HEIGHTS.title,
        ),
      ),
      onEveryPage(
        across(
          { formula: byline(["author", "issueDate", "revision"], EDITION_NOTES[edition]) },
          STYLES.note,
          18,
        ),
      ),
      across({ quantity: "headline" }, HEADLINE, HEIGHTS.headline),
      across({ quantity: "banner" }, BODY, HEIGHTS.banner),
      across({ quantity: "masterCheck" }, { ...STYLES.note, fontSize: 9 }, HEIGHTS.checks),
      ...blocks,
      across({ quantity: "risksHeading" }, { ...STYLES.heading, align: "left", indent: 0 }, 28),
      across({ quantity: "risksInWords" }, PANEL, RISK_LINES * HEIGHTS.panelLine),
      ...assumptionsAndTests(subjects, columnWidths),
      paragraph(
        "These figures rest on published measurements from 2013 to 2024. The Evidence sheet names them.",
        span,
      ),
      ...lastBlocks,
    ],
  };
}
