import { blockNamed, type Block } from "./block";
import type { Grid, GridSheet } from "./grid";
import type { ChartData, SeriesData } from "./parts";

// Univer's own charts are not free. Ours are data in the workbook's parts, shown in floating frames.

export const CHART_COMPONENT = "chart";

export const chartsOn = (grid: Grid, sheet: GridSheet) =>
  grid.parts.charts.filter(({ sheetId }) => sheetId === sheet.getSheetId());

export const seriesValues = (grid: Grid, series: SeriesData, axis: "x" | "y") =>
  blockNamed(grid, series.sources[axis])?.values().flat() ?? [];

/** Lays the chart over a block of cells. */
export function placeChart(chart: ChartData, block: Block) {
  block.grid.names.remove(chart.place);
  chart.place = block.grid.names.addAnchor(block.reference);
  addFrame(chart, block);
}

/** Replaces the frames of the charts that were `drawn` by those of the workbook's charts. */
export function redrawCharts(grid: Grid, drawn: ChartData[]) {
  for (const { id, sheetId, place } of drawn)
    if (place) grid.findSheet(sheetId)?.removeFloatDom(id);
  for (const chart of grid.parts.charts) {
    const block = blockNamed(grid, chart.place);
    if (block) addFrame(chart, block);
  }
}

function addFrame(chart: ChartData, { grid, sheet, area }: Block) {
  // Univer finds the anchor cell on the active sheet, whichever sheet has the chart.
  const active = grid.workbook.getActiveSheet();
  grid.flush();
  const { rowHeader, columnHeader } = active.getSheet().getConfig();
  const startX = rowHeader.width + widthOf(active, 0, area.column);
  const startY = columnHeader.height + heightOf(active, 0, area.row);
  const initPosition = {
    startX,
    startY,
    endX: startX + widthOf(sheet, area.column, area.columns),
    endY: startY + heightOf(sheet, area.row, area.rows),
  };
  const frame = { componentKey: CHART_COMPONENT, initPosition, data: { id: chart.id } };
  sheet.addFloatDomToPosition(frame, chart.id);
}

export function removeSeries(grid: Grid, chart: ChartData, series: SeriesData) {
  for (const anchor of Object.values(series.sources)) grid.names.remove(anchor);
  chart.seriesList = chart.seriesList.filter((other) => other !== series);
}

export function removeChart(grid: Grid, chart: ChartData) {
  for (const series of chart.seriesList) removeSeries(grid, chart, series);
  if (chart.place) grid.findSheet(chart.sheetId)?.removeFloatDom(chart.id);
  grid.names.remove(chart.place);
  grid.parts.charts = grid.parts.charts.filter((other) => other !== chart);
}

const sum = (first: number, count: number, size: (index: number) => number) =>
  Array.from({ length: count }, (_, index) => size(first + index)).reduce((a, b) => a + b, 0);
const widthOf = (sheet: GridSheet, first: number, count: number) =>
  sum(first, count, (column) => sheet.getColumnWidth(column));
const heightOf = (sheet: GridSheet, first: number, count: number) =>
  sum(first, count, (row) => sheet.getRowHeight(row));
