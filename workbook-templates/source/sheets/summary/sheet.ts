/** The page that is handed to the customer. */

import type { Edition } from "../../../../src/site/saved-state";
import { heading, line, paragraph } from "../../../../src/workbook/blocks";
import type { Block, LineCell, Model, SheetBlueprint } from "../../../../src/workbook/blueprint";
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
const HEIGHTS = { title: 46, headline: 64, banner: 36, checks: 16, panelTop: 6, panelLine: 15 };
/** Lines for the entries that wrap. */
const SPARE_PANEL_LINES = 3;
const MIN_PANEL_LINES = 8;

const BODY: CellStyle = { fontSize: 10, wrap: true, verticalAlign: "center" };
const PANEL: CellStyle = { ...BODY, fontSize: 11, verticalAlign: "top", fill: COLORS.wash };
const HEADLINE: CellStyle = {
  ...BODY,
  fontSize: 12,
  bold: true,
  color: COLORS.white,
  fill: COLORS.navy,
};

/** How many columns come nearest to half of the page. */
function columnsToHalf(widths: number[]): number {
  const sum = (count: number) => widths.slice(0, count).reduce((a, b) => a + b, 0);
  const offHalf = widths
    .slice(1)
    .map((_, index) => Math.abs(2 * sum(index + 1) - sum(widths.length)));
  return offHalf.indexOf(Math.min(...offHalf)) + 1;
}

/** Side by side, each list in one cell, so that a short one leaves no empty rows. */
function assumptionsAndRisks(subjects: Subject[], widths: number[]): Block[] {
  const lines = Math.max(MIN_PANEL_LINES, declaredAssumptions(subjects).length + SPARE_PANEL_LINES);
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
      { quantity: "risksHeading" },
      { ...STYLES.heading, align: "left", indent: 0 },
      28,
    ),
    pair({}, {}, PANEL, HEIGHTS.panelTop),
    pair(
      { quantity: "assumptionsInWords" },
      { quantity: "risksInWords" },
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
      across(
        { formula: fullTitle },
        { ...STYLES.title, fontSize: 17, wrap: true, verticalAlign: "bottom" },
        HEIGHTS.title,
      ),
      across(
        { formula: byline(["author", "issueDate", "revision"], EDITION_NOTES[edition]) },
        STYLES.note,
        18,
      ),
      across({ quantity: "headline" }, HEADLINE, HEIGHTS.headline),
      across({ quantity: "banner" }, BODY, HEIGHTS.banner),
      across({ quantity: "masterCheck" }, { ...STYLES.note, fontSize: 9 }, HEIGHTS.checks),
      ...blocks,
      ...assumptionsAndRisks(subjects, columnWidths),
      heading("Recommended tests"),
      paragraph(
        "These figures rest on published measurements, most of them from 2013 to 2017 (see Evidence). Confirm them before you buy.",
        span,
      ),
      across(
        { quantity: "testsInWords" },
        { ...BODY, verticalAlign: "top" },
        HEIGHTS.panelLine * subjects.flatMap((subject) => subject.recommendedTests ?? []).length,
      ),
      ...lastBlocks,
    ],
  };
}
