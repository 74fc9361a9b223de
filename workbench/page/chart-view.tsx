import { numfmt } from "@univerjs/presets";
import { Chart as ChartJs, type ChartConfiguration, type ChartDataset } from "chart.js/auto";
import { useEffect, useRef } from "react";
import type { Grid } from "../host/grid";
import { CHART_COMPONENT, type Chart, type Series } from "../host/objects/chart";

/** Draws the workbook's charts over the grid, and again after every calculation. */
export function showCharts(grid: Grid) {
  function ChartView({ data }: { data: { id: string } }) {
    const canvas = useRef<HTMLCanvasElement>(null);
    const chart = grid.charts.find(({ id }) => id === data.id);
    useEffect(() => {
      let drawn: ChartJs | undefined;
      const draw = () => {
        drawn?.destroy();
        if (canvas.current && chart) drawn = new ChartJs(canvas.current, configuration(chart));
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

function configuration({ chartType, title, legend, axes, seriesList }: Chart): ChartConfiguration {
  const isScatter = chartType.startsWith("XYScatter");
  const caption = ({ text }: { text: string }) => ({ display: text !== "", text });
  const tick = (value: string | number) => numfmt.format(axes.valueAxis.numberFormat, value);
  return {
    type: isScatter ? "scatter" : "bar",
    data: {
      labels: isScatter ? undefined : seriesList[0]?.cells("x"),
      datasets: seriesList.map((series) => dataset(series, isScatter)),
    },
    options: {
      animation: false,
      maintainAspectRatio: false,
      plugins: { title: caption(title), legend: { display: legend.visible, position: "bottom" } },
      scales: {
        x: { title: caption(axes.categoryAxis.title) },
        y: { title: caption(axes.valueAxis.title), beginAtZero: true, ticks: { callback: tick } },
      },
    },
  };
}

function dataset(series: Series, isScatter: boolean): ChartDataset {
  const numbers = (axis: "x" | "y") =>
    series.cells(axis).map((value) => (typeof value === "number" ? value : NaN));
  const [xs, ys] = [numbers("x"), numbers("y")];
  const { look, format, name: label } = series;
  if (look === "columns")
    return { type: "bar", label, data: ys, backgroundColor: series.fillColor };
  return {
    type: "line",
    label,
    data: isScatter ? ys.map((y, index) => ({ x: xs[index] ?? NaN, y })) : ys,
    showLine: look === "line",
    borderColor: look === "line" ? format.line.color : series.markerForegroundColor,
    backgroundColor: series.markerBackgroundColor || "transparent",
    borderWidth: format.line.weight,
    borderDash: format.line.lineStyle === "Dash" ? [6, 4] : [],
    pointRadius: look === "dots" ? series.markerSize / 2 : 0,
  };
}
