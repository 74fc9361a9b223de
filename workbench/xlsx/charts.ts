import type { Worksheet } from "@cj-tech-master/excelts";
import {
  parseSpPr,
  type BarSeries,
  type ChartAxis,
  type ScatterSeries,
} from "@cj-tech-master/excelts/chart";
import { area } from "../../src/workbook/address";
import type { ChartSeries, PlannedChart } from "../../src/workbook/plan";
import { COLORS } from "../../src/workbook/theme";
import { blockAt } from "../grid/block";
import type { Grid } from "../grid/grid";

/** Only column and scatter charts are read, as the add-in makes no others. */
export function readCharts(grid: Grid, sheet: Worksheet): PlannedChart[] {
  return sheet.getCharts().flatMap((chart, index): PlannedChart[] => {
    const [group] = chart.chartTypes;
    const { tl, br } = chart.range;
    const isColumns = group?.type === "bar" && group.barDir === "col";
    if (!br || !(isColumns || group?.type === "scatter")) return [];
    const columnKind = isColumns && group.grouping === "stacked" ? "stackedColumn" : "column";
    const [x, y] = chart.axes;
    const [row, column] = [tl.nativeRow, tl.nativeCol];
    const planned: PlannedChart = {
      name: `Chart ${index + 1}`,
      kind: isColumns ? columnKind : "scatter",
      title: chart.title ?? "",
      area: area(row, column, br.nativeRow - row || 1, br.nativeCol - column || 1),
      xTitle: titleOf(x),
      yTitle: titleOf(y),
      yNumberFormat: y?.numFmt?.formatCode ?? "General",
      legend: chart.legend !== undefined,
      hasDataLabels: group.series.some(({ dataLabels }) => dataLabels?.showVal),
      xMax: x?.scaling?.max,
      xStep: x?.axisType === "val" ? x.majorUnit : undefined,
      series: group.series.flatMap((series) => readSeries(grid, series)),
    };
    return [planned];
  });
}

/** The library leaves an axis's title as XML, without its namespaces. */
function titleOf(axis: ChartAxis | undefined) {
  const xml = `<title xmlns:a="a" xmlns:c="c">${axis?.title?.rawTx ?? ""}</title>`;
  const runs = new DOMParser().parseFromString(xml, "application/xml").getElementsByTagName("a:t");
  return Array.from(runs, ({ textContent }) => textContent).join("");
}

type Series = Omit<BarSeries, "errorBars"> & Omit<ScatterSeries, "errorBars">;

function readSeries(grid: Grid, series: Series): ChartSeries[] {
  const { tx, cat = series.xVal, val = series.yVal } = series;
  const [x, y] = [cat?.numRef ?? cat?.strRef, val?.numRef].map(
    (source) => source && blockAt(grid, source.formula)?.place,
  );
  if (!x || !y) return [];
  const name = tx?.value ?? tx?.strRef?.cache?.points[0]?.value ?? "";
  // The library leaves a file's colours and lines as XML.
  const [spPr, marker] = [series.spPr, series.marker?.spPr].map((raw) => raw && parseSpPr(raw));
  const srgb = (spPr?.fill?.solid ?? spPr?.line?.color ?? marker?.fill?.solid)?.srgb;
  return [
    { name, x, y, color: srgb ? `#${srgb}` : COLORS.blue, look: lookOf({ ...series, spPr }) },
  ];
}

function lookOf({ val, spPr }: Series): ChartSeries["look"] {
  if (val) return "columns";
  if (spPr?.line?.noFill) return "dots";
  return spPr?.line?.dash === "dash" ? "dashedLine" : "line";
}
