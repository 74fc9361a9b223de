import { numfmt } from "@univerjs/presets";
import { Chart, type ChartConfiguration, type ChartDataset, type Plugin } from "chart.js/auto";
import { useEffect, useRef } from "react";
import { CHART_COMPONENT, redrawCharts, seriesValues } from "../grid/charts";
import type { Grid } from "../grid/grid";
import { SERIES_LOOKS, type ChartData, type SeriesData } from "../grid/parts";

/** Draws the workbook's charts over the grid, and again after every calculation. */
export function showCharts(grid: Grid) {
  grid.undoHistory.redrawCharts = (drawn) => redrawCharts(grid, drawn);
  function ChartView({ data }: { data: { id: string } }) {
    const canvas = useRef<HTMLCanvasElement>(null);
    const chart = grid.parts.charts.find(({ id }) => id === data.id);
    useEffect(() => {
      let drawn: Chart | undefined;
      const draw = () => {
        drawn?.destroy();
        if (canvas.current && chart) drawn = new Chart(canvas.current, configuration(grid, chart));
      };
      draw();
      const redrawing = grid.api.getFormula().calculationResultApplied(draw);
      return () => {
        redrawing.dispose();
        drawn?.destroy();
      };
    }, [chart]);
    return (
      <div style={{ width: "100%", height: "100%", background: "white" }}>
        <canvas ref={canvas} role="img" aria-label={chart?.title.text} />
      </div>
    );
  }
  grid.api.registerComponent(CHART_COMPONENT, ChartView);
}

function configuration(grid: Grid, chart: ChartData): ChartConfiguration {
  const { chartType, title, legend, axes, seriesList } = chart;
  const isScatter = chartType.startsWith("XYScatter");
  const stacked = chartType === "ColumnStacked";
  const caption = ({ text }: { text: string }) => ({ display: text !== "", text });
  const { numberFormat, maximum } = axes.valueAxis;
  const [first] = seriesList;
  return {
    type: isScatter ? "scatter" : "bar",
    data: {
      labels: isScatter || !first ? undefined : seriesValues(grid, first, "x"),
      datasets: seriesList.map((series) => dataset(grid, series, isScatter)),
    },
    plugins: [dataLabels(chart)],
    options: {
      animation: false,
      maintainAspectRatio: false,
      plugins: { title: caption(title), legend: { display: legend.visible, position: "bottom" } },
      scales: {
        x: {
          stacked,
          title: caption(axes.categoryAxis.title),
          grid: { display: isScatter },
          max: axes.categoryAxis.maximum || undefined,
          ticks: { stepSize: axes.categoryAxis.majorUnit || undefined },
        },
        y: {
          stacked,
          title: caption(axes.valueAxis.title),
          beginAtZero: true,
          max: maximum === "" ? undefined : maximum,
          ticks: { callback: (value) => numfmt.format(numberFormat, value) },
        },
      },
    },
  };
}

function dataset(grid: Grid, series: SeriesData, isScatter: boolean): ChartDataset {
  const numbers = (axis: "x" | "y") =>
    seriesValues(grid, series, axis).map((value) => (typeof value === "number" ? value : NaN));
  const [xs, ys] = [numbers("x"), numbers("y")];
  const { line, name: label } = series;
  const look = SERIES_LOOKS[series.chartType];
  if (look === "columns") {
    return { type: "bar", label, data: ys, backgroundColor: series.fillColor, order: 1 };
  }
  return {
    type: "line",
    label,
    // A stack of its own keeps a line from being added to the columns or to another line.
    stack: label,
    data: isScatter ? ys.map((y, index) => ({ x: xs[index] ?? NaN, y })) : ys,
    showLine: look === "line",
    borderColor: look === "line" ? line.color : series.markerForegroundColor,
    backgroundColor: series.markerBackgroundColor || "transparent",
    borderWidth: line.weight,
    borderDash: line.lineStyle === "Dash" ? [6, 4] : [],
    pointRadius: look === "dots" ? series.markerSize / 2 : 0,
  };
}

/** Writes each value at its point, for the series that ask for it. */
const dataLabels = (chart: ChartData): Plugin => ({
  id: "dataLabels",
  afterDatasetsDraw(drawn) {
    chart.seriesList.forEach((series, index) => {
      const isOwn = series.hasDataLabels || series.dataLabels.showValue;
      if (!isOwn && !chart.dataLabels.showValue) return;
      const { numberFormat, position, format } = isOwn ? series.dataLabels : chart.dataLabels;
      const values = drawn.data.datasets[index]?.data ?? [];
      const isCentred = position === "Center" && SERIES_LOOKS[series.chartType] === "columns";
      drawn.ctx.fillStyle = format.font.color || "#404040";
      drawn.ctx.textAlign = "center";
      drawn.ctx.textBaseline = isCentred ? "middle" : "bottom";
      drawn.getDatasetMeta(index).data.forEach((point, at) => {
        const value = values[at];
        if (!Number.isFinite(value)) return;
        const { base = point.y } = point.getProps(["base"]) as { base?: number };
        const y = isCentred ? (point.y + base) / 2 : point.y - 2;
        drawn.ctx.fillText(numfmt.format(numberFormat, value), point.x, y);
      });
    });
  },
});
