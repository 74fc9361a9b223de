import { area } from "../../../src/workbook/address";
import type { ChartSeries, PlannedChart, SheetArea } from "../../../src/workbook/plan";
import { rangeIn, succeeds } from "../session";

const CHART_TYPES = {
  scatter: "XYScatter",
  column: "ColumnClustered",
  stackedColumn: "ColumnStacked",
} as const;
/** In per cent of a column's width. */
const COLUMN_GAP = 60;

/**
 * Resolves to whether the chart is complete. Excel refuses some looks on some platforms
 * (OfficeDev/office-js#1729), which leaves the chart plainer. One without its data is removed.
 */
export async function drawChart(context: Excel.RequestContext, sheet: string, plan: PlannedChart) {
  const { charts } = context.workbook.worksheets.getItem(sheet);
  if (!(await succeeds(plot(context, sheet, plan)))) {
    charts.getItem(plan.name).delete();
    await succeeds(context.sync());
    return false;
  }
  const chart = charts.getItem(plan.name);
  const looks = [
    () => label(chart, plan),
    ...plan.series.map(
      (each, index) => () => drawSeries(chart.series.getItemAt(index), plan, each),
    ),
  ];
  const apply = (some: typeof looks) => {
    for (const look of some) look();
    return succeeds(context.sync());
  };
  if (await apply(looks)) return true;
  for (const look of looks) await apply([look]);
  return false;
}

/** Excel makes a chart only from data, and decides for itself how many series that gives. */
async function plot(context: Excel.RequestContext, sheet: string, plan: PlannedChart) {
  const cells = (place: SheetArea) => rangeIn(context, place);
  const corner = (row: number, column: number) => cells({ ...area(row, column), sheet });
  const { row, column, rows, columns } = plan.area;
  const { charts } = context.workbook.worksheets.getItem(sheet);

  const seed = plan.series[0] ? cells(plan.series[0].y) : corner(row, column);
  const started = charts.add(CHART_TYPES[plan.kind], seed, "Columns");
  started.name = plan.name;
  const guessed = started.series.load("count");
  await context.sync();

  const chart = charts.getItem(plan.name);
  for (let index = guessed.count - 1; index >= 0; index--) chart.series.getItemAt(index).delete();
  for (const planned of plan.series) {
    const series = chart.series.add(planned.name);
    series.setValues(cells(planned.y));
    series.setXAxisValues(cells(planned.x));
  }
  chart.title.text = plan.title;
  chart.setPosition(corner(row, column), corner(row + rows - 1, column + columns - 1));
  await context.sync();
}

function drawSeries(series: Excel.ChartSeries, chart: PlannedChart, planned: ChartSeries) {
  const { look, color } = planned;
  const isScatter = chart.kind === "scatter";
  if (look === "columns") {
    series.format.fill.setSolidColor(color);
    series.gapWidth = COLUMN_GAP;
    if (chart.hasDataLabels) {
      series.hasDataLabels = true;
      series.dataLabels.numberFormat = chart.yNumberFormat;
      // Stacked columns have no such position.
      if (chart.kind === "column") series.dataLabels.position = "OutsideEnd";
    }
  } else if (look === "dots") {
    series.chartType = isScatter ? "XYScatter" : "LineMarkers";
    if (!isScatter) series.format.line.lineStyle = "None";
    series.markerBackgroundColor = color;
    series.markerForegroundColor = color;
    series.markerSize = 7;
    series.markerStyle = "Circle";
  } else {
    series.chartType = isScatter ? "XYScatterLinesNoMarkers" : "Line";
    series.format.line.set({ color, weight: 2 });
    series.format.line.lineStyle = look === "dashedLine" ? "Dash" : "Continuous";
  }
}

function label(chart: Excel.Chart, plan: PlannedChart) {
  chart.title.format.font.set({ size: 11, bold: true });
  const { legend = plan.series.length > 1, xMax, xStep } = plan;
  chart.legend.visible = legend;
  if (legend) chart.legend.position = "Bottom";
  if (xMax !== undefined) chart.axes.categoryAxis.set({ minimum: 0, maximum: xMax });
  if (xStep !== undefined) chart.axes.categoryAxis.majorUnit = xStep;
  if (plan.xTitle) chart.axes.categoryAxis.title.text = plan.xTitle;
  chart.axes.valueAxis.title.text = plan.yTitle;
  chart.axes.valueAxis.minimum = 0;
  chart.axes.valueAxis.numberFormat = plan.yNumberFormat;
}
