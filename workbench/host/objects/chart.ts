import { boundsOf } from "../../grid/block";
import { chartsOn, placeChart, removeChart, removeSeries } from "../../grid/charts";
import type { GridSheet } from "../../grid/grid";
import { newChart, newSeries, SERIES_LOOKS } from "../../grid/parts";
import type { ChartData, SeriesData } from "../../grid/parts";
import { invalidOperation, lookUpOption, requireItem } from "../errors";
import type { ExcelState } from "../excel-state";
import { withMembers } from "./members";
import type { Range } from "./range";

export class ChartCollection {
  constructor(
    private readonly state: ExcelState,
    private readonly sheet: GridSheet,
  ) {}

  get items() {
    return chartsOn(this.state.grid, this.sheet).map((chart) => chartObject(this.state, chart));
  }

  getItem(key: string) {
    return requireItem(this.getItemOrNullObject(key));
  }

  getItemOrNullObject(key: string) {
    return this.items.find(({ id, name }) => key === id || key === name) ?? null;
  }

  /** Like Excel, it makes a series of its own from the source. */
  add(type: string, source: Range) {
    this.state.requireUnprotected(this.sheet);
    lookUpOption(SERIES_LOOKS, type);
    const data = newChart(this.sheet.getSheetId(), type);
    this.state.grid.parts.charts.push(data);
    const chart = chartObject(this.state, data);
    chart.series.add("Series1").setValues(source);
    return chart;
  }
}

const chartObject = (state: ExcelState, chart: ChartData) =>
  withMembers(chart, {
    series: {
      get count() {
        return chart.seriesList.length;
      },
      getItemAt: (index: number) =>
        seriesObject(state, chart, requireItem(chart.seriesList[index])),
      add(name: string) {
        const series = newSeries(name, chart.chartType);
        chart.seriesList.push(series);
        return seriesObject(state, chart, series);
      },
    },
    setPosition: (first: Range, last: Range) =>
      placeChart(chart, first.block.at(boundsOf([first.area, last.area]))),
    delete: () => removeChart(state.grid, chart),
  });

function seriesObject({ grid, conditions }: ExcelState, chart: ChartData, series: SeriesData) {
  const setSource = (axis: "x" | "y", range: Range) => {
    grid.names.remove(series.sources[axis]);
    series.sources[axis] = grid.names.addAnchor(range.block.reference);
  };
  return withMembers(series, {
    format: {
      line: series.line,
      fill: { setSolidColor: (color: string) => void (series.fillColor = color) },
    },
    set markerStyle(style: string) {
      if (conditions.refusesChartMarkers) throw invalidOperation();
      series.markerStyle = style;
    },
    setXAxisValues: (range: Range) => setSource("x", range),
    setValues: (range: Range) => setSource("y", range),
    delete: () => removeSeries(grid, chart, series),
  });
}
