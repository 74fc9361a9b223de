import { area } from "../../../src/workbook/address";
import {
  BASE_FONT,
  type Area,
  type CellStyle,
  type PlannedSheet,
} from "../../../src/workbook/plan";
import { rangeAt } from "../session";
import { boundsOf } from "./cells";

const HORIZONTAL = { left: "Left", center: "Center", right: "Right" } as const;
const VERTICAL = { top: "Top", center: "Center", bottom: "Bottom" } as const;

/** A digit of the base font is 7 pixels wide, and a pixel is three quarters of a point. */
const widthInPoints = (characters: number) => characters * 7 * 0.75;

export function formatSheet(sheet: Excel.Worksheet, planned: PlannedSheet) {
  sheet.tabColor = planned.tabColor;
  sheet.showGridlines = false;
  rangeAt(sheet, boundsOf(planned.cells)).format.font.set(BASE_FONT);
  planned.columnWidths.forEach((width, column) => {
    rangeAt(sheet, area(0, column)).format.columnWidth = widthInPoints(width);
  });
  for (const merged of planned.merges) rangeAt(sheet, merged).merge();
  for (const styled of planned.styles) applyStyle(sheet, styled.area, styled.style);
  for (const { row, height } of planned.rowHeights) {
    rangeAt(sheet, area(row, 0)).format.rowHeight = height;
  }
  freeze(sheet, planned.frozen);
  setUpPage(sheet, planned.print);
}

function applyStyle(sheet: Excel.Worksheet, place: Area, style: CellStyle) {
  const range = rangeAt(sheet, place);
  const { format } = range;
  const { bold, italic, fontSize, color, numberFormat, underline } = style;
  if (bold !== undefined) format.font.bold = bold;
  if (italic !== undefined) format.font.italic = italic;
  if (fontSize) format.font.size = fontSize;
  if (color) format.font.color = color;
  if (style.fill) format.fill.color = style.fill;
  if (style.align) format.horizontalAlignment = HORIZONTAL[style.align];
  if (style.verticalAlign) format.verticalAlignment = VERTICAL[style.verticalAlign];
  if (style.indent !== undefined) format.indentLevel = style.indent;
  if (style.wrap !== undefined) format.wrapText = style.wrap;
  if (numberFormat) {
    const row = Array.from({ length: place.columns }, () => numberFormat);
    range.numberFormat = Array.from({ length: place.rows }, () => row);
  }
  if (underline) {
    const line = { style: "Continuous", color: underline } as const;
    format.borders.getItem("EdgeBottom").set(line);
    if (place.rows > 1) format.borders.getItem("InsideHorizontal").set(line);
  }
}

function freeze(sheet: Excel.Worksheet, { rows, columns }: PlannedSheet["frozen"]) {
  if (rows && columns) sheet.freezePanes.freezeAt(rangeAt(sheet, area(0, 0, rows, columns)));
  else if (rows) sheet.freezePanes.freezeRows(rows);
  else if (columns) sheet.freezePanes.freezeColumns(columns);
}

function setUpPage(sheet: Excel.Worksheet, print: PlannedSheet["print"]) {
  const { pageLayout } = sheet;
  pageLayout.paperSize = "A4";
  pageLayout.orientation = print.landscape ? "Landscape" : "Portrait";
  // 0 pages is as many as it takes.
  pageLayout.zoom = { horizontalFitToPages: 1, verticalFitToPages: print.onePage ? 1 : 0 };
  pageLayout.setPrintArea(rangeAt(sheet, print.area));
  if (print.titleRow === undefined) return;
  pageLayout.setPrintTitleRows(`$${print.titleRow + 1}:$${print.titleRow + 1}`);
}
