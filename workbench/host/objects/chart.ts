import { choose, found } from "../errors";
import type { GridSheet } from "../grid";
import type { Host } from "../host";
import { rangeNamed, type Range } from "./range";

/** A series' cells are held as defined names, so that the grid moves them as rows come and go. */
export const CHART_SOURCE_PREFIX = "_chartSource";
export const CHART_COMPONENT = "chart";

const CHART_TYPES = {
  XYScatter: "dots",
  XYScatterLinesNoMarkers: "line",
  ColumnClustered: "columns",
  Line: "line",
  LineMarkers: "dots",
} as const;

let lastSource = 0;

export class ChartCollection {
  constructor(
    private readonly host: Host,
    private readonly sheet: GridSheet,
  ) {}

  get items() {
    const id = this.sheet.getSheetId();
    return this.host.grid.charts.filter((chart) => chart.sheet.getSheetId() === id);
  }

  getItem(key: string) {
    return found(this.items.find(({ id, name }) => key === id || key === name));
  }

  /** Like Excel, it makes series of its own from the source. */
  add(type: string, source: Range) {
    source.checkUnlocked();
    const chart = new Chart(this.host, this.sheet, type);
    chart.series.add("Series1").setValues(source);
    this.host.grid.charts.push(chart);
    return chart;
  }

  removeAll() {
    const { grid } = this.host;
    const mine = this.items;
    for (const series of mine.flatMap((chart) => chart.seriesList)) series.delete();
    grid.charts = grid.charts.filter((chart) => !mine.includes(chart));
  }
}

const title = () => ({ text: "", format: { font: { size: 10, bold: false } } });
const axis = () => ({
  title: title(),
  numberFormat: "General",
  minimum: 0,
});

const sum = (from: number, to: number, size: (index: number) => number) =>
  Array.from({ length: to - from }, (_, index) => size(from + index)).reduce((a, b) => a + b, 0);
const widthOf = (sheet: GridSheet, from: number, to: number) =>
  sum(from, to, (column) => sheet.getColumnWidth(column));
const heightOf = (sheet: GridSheet, from: number, to: number) =>
  sum(from, to, (row) => sheet.getRowHeight(row));

export class Chart {
  readonly id = crypto.randomUUID();
  name = "Chart 1";
  readonly title = title();
  readonly legend = { visible: true, position: "Right" };
  readonly axes = { categoryAxis: axis(), valueAxis: axis() };
  seriesList: Series[] = [];

  constructor(
    private readonly host: Host,
    readonly sheet: GridSheet,
    readonly chartType: string,
  ) {
    choose(CHART_TYPES, chartType);
  }

  get series() {
    return {
      count: this.seriesList.length,
      getItemAt: (index: number) => found(this.seriesList[index]),
      add: (name: string) => {
        const series = new Series(this.host, this, name);
        this.seriesList = [...this.seriesList, series];
        return series;
      },
    };
  }

  setPosition(first: Range, last: Range) {
    // Univer finds the anchor cell on the active sheet, whichever sheet has the chart.
    const active = this.host.grid.workbook.getActiveSheet();
    this.host.grid.applySizes(active.getSheetId());
    const { rowHeader, columnHeader } = active.getSheet().getConfig();
    const startX = rowHeader.width + widthOf(active, 0, first.columnIndex);
    const startY = columnHeader.height + heightOf(active, 0, first.rowIndex);
    const initPosition = {
      startX,
      startY,
      endX: startX + widthOf(this.sheet, first.columnIndex, last.columnIndex + 1),
      endY: startY + heightOf(this.sheet, first.rowIndex, last.rowIndex + 1),
    };
    this.sheet.addFloatDomToPosition(
      { componentKey: CHART_COMPONENT, initPosition, data: { id: this.id } },
      this.id,
    );
  }
}

export class Series {
  chartType: string;
  markerStyle = "Automatic";
  markerSize = 5;
  markerBackgroundColor = "";
  markerForegroundColor = "";
  fillColor = "";
  readonly format = {
    line: { color: "", lineStyle: "Continuous", weight: 2 },
    fill: { setSolidColor: (color: string) => void (this.fillColor = color) },
  };
  private readonly sources: { x?: string; y?: string } = {};

  constructor(
    private readonly host: Host,
    private readonly chart: Chart,
    readonly name: string,
  ) {
    this.chartType = chart.chartType;
  }

  setXAxisValues(range: Range) {
    this.sources.x = this.track(range);
  }

  setValues(range: Range) {
    this.sources.y = this.track(range);
  }

  delete() {
    const { workbook } = this.host.grid;
    for (const source of Object.values(this.sources)) workbook.deleteDefinedName(source);
    this.chart.seriesList = this.chart.seriesList.filter((series) => series !== this);
  }

  // The members below are the workbench's own.

  get look() {
    return choose(CHART_TYPES, this.chartType);
  }

  cells(axis: "x" | "y") {
    return (
      rangeNamed(this.host, this.sources[axis] ?? "")
        ?.shownValues()
        .flat() ?? []
    );
  }

  private track({ reference }: Range) {
    const name = `${CHART_SOURCE_PREFIX}${++lastSource}`;
    this.host.grid.defineName(name, reference);
    return name;
  }
}
