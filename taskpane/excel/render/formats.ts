import { area } from "../../../src/workbook/address";
import {
  BASE_FONT,
  type Area,
  type CellStyle,
  type PlannedSheet,
} from "../../../src/workbook/plan";
import { rangeAt } from "../session";
import { boundsOf } from "./cells";
import { joinAreas, joinDown } from "./join-areas";

const HORIZONTAL = { left: "Left", center: "Center", right: "Right" } as const;
const VERTICAL = { top: "Top", center: "Center", bottom: "Bottom" } as const;

/** A digit of the base font is 7 pixels wide, and a pixel is three quarters of a point. */
const widthInPoints = (characters: number) => characters * 7 * 0.75;

export function formatCells(sheet: Excel.Worksheet, planned: PlannedSheet) {
  rangeAt(sheet, boundsOf(planned.cells)).format.font.set(BASE_FONT);
  planned.columnWidths.forEach((width, column) => {
    rangeAt(sheet, area(0, column)).format.columnWidth = widthInPoints(width);
  });
  merge(sheet, planned.merges);
  applyStyles(sheet, planned.styles);
  setRowHeights(sheet, planned.rowHeights);
}

export function merge(sheet: Excel.Worksheet, merges: Area[]) {
  const acrossOneRow = merges.filter(({ rows }) => rows === 1);
  for (const stack of joinDown(acrossOneRow)) rangeAt(sheet, stack).merge(true);
  for (const block of merges.filter(({ rows }) => rows > 1)) rangeAt(sheet, block).merge();
}

/**
 * One property at a time, over as few areas as it takes. A list of areas would be shorter still,
 * but `getRanges` wants a different separator in each locale.
 */
function applyStyles(sheet: Excel.Worksheet, styles: PlannedSheet["styles"]) {
  function each<Key extends keyof CellStyle>(
    key: Key,
    apply: (range: Excel.Range, value: NonNullable<CellStyle[Key]>, place: Area) => void,
  ) {
    for (const value of new Set(styles.map(({ style }) => style[key]))) {
      if (!value) continue;
      const places = styles.filter(({ style }) => style[key] === value).map(({ area }) => area);
      for (const place of joinAreas(places)) apply(rangeAt(sheet, place), value, place);
    }
  }

  each("bold", ({ format }) => (format.font.bold = true));
  each("italic", ({ format }) => (format.font.italic = true));
  each("fontSize", ({ format }, size) => (format.font.size = size));
  each("color", ({ format }, color) => (format.font.color = color));
  each("fill", ({ format }, color) => (format.fill.color = color));
  each("align", ({ format }, side) => (format.horizontalAlignment = HORIZONTAL[side]));
  each("verticalAlign", ({ format }, side) => (format.verticalAlignment = VERTICAL[side]));
  each("indent", ({ format }, level) => (format.indentLevel = level));
  each("wrap", ({ format }) => (format.wrapText = true));
  each("numberFormat", (range, pattern, { rows, columns }) => {
    const row = Array.from({ length: columns }, () => pattern);
    range.numberFormat = Array.from({ length: rows }, () => row);
  });
  each("underline", ({ format }, color, { rows }) => {
    const line = { style: "Continuous", color } as const;
    format.borders.getItem("EdgeBottom").set(line);
    if (rows > 1) format.borders.getItem("InsideHorizontal").set(line);
  });
}

function setRowHeights(sheet: Excel.Worksheet, heights: PlannedSheet["rowHeights"]) {
  for (const points of new Set(heights.map(({ height }) => height))) {
    const rows = heights.filter(({ height }) => height === points).map(({ row }) => area(row, 0));
    for (const run of joinDown(rows)) rangeAt(sheet, run).format.rowHeight = points;
  }
}
