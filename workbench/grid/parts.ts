/** The parts of a workbook that Univer does not hold. They are plain data, so they can be saved. */
export interface WorkbookParts {
  charts: ChartData[];
  comments: CommentData[];
  customXml: { id: string; xml: string }[];
  /** By sheet id. */
  pageLayouts: Record<string, PageLayoutData>;
  /** The add-in's document settings, each as JSON. */
  settings: Record<string, string>;
}

/** A hidden defined name, which the grid moves with its cells as rows come and go. */
export type Anchor = string;

export interface CommentData {
  id: string;
  cell: Anchor;
  content: string;
  /** Otherwise it is a threaded comment. */
  kind?: "note";
}

export const emptyParts = (): WorkbookParts => ({
  charts: [],
  comments: [],
  customXml: [],
  pageLayouts: {},
  settings: {},
});

// The properties below have the names that Excel's API gives them.

const newFont = () => ({ size: 10, bold: false, color: "" });
const newTitle = () => ({ text: "", visible: true, format: { font: newFont() } });

const newAxis = () => ({
  title: newTitle(),
  numberFormat: "General",
  minimum: "" as number | "",
  maximum: "" as number | "",
  majorUnit: "" as number | "",
  visible: true,
  majorGridlines: { visible: true },
  format: { font: newFont() },
});

const newDataLabels = () => ({
  showValue: false,
  numberFormat: "General",
  position: "Center",
  format: { font: newFont() },
});

export const newSeries = (name: string, chartType: string) => ({
  name,
  chartType,
  sources: {} as { x?: Anchor; y?: Anchor },
  hasDataLabels: false,
  dataLabels: newDataLabels(),
  gapWidth: 150,
  overlap: 0,
  markerStyle: "Automatic",
  markerSize: 5,
  markerBackgroundColor: "",
  markerForegroundColor: "",
  fillColor: "",
  line: { color: "", lineStyle: "Continuous", weight: 2 },
});

export const newChart = (sheetId: string, chartType: string) => ({
  id: crypto.randomUUID() as string,
  sheetId,
  chartType,
  name: "Chart 1",
  place: undefined as Anchor | undefined,
  title: newTitle(),
  legend: { visible: true, position: "Right", format: { font: newFont() } },
  axes: { categoryAxis: newAxis(), valueAxis: newAxis() },
  dataLabels: newDataLabels(),
  displayBlanksAs: "NotPlotted",
  seriesList: [] as SeriesData[],
});

export const newPageLayout = () => ({
  orientation: "Portrait",
  paperSize: "Letter",
  zoom: {} as { horizontalFitToPages?: number; verticalFitToPages?: number },
  centerHorizontally: false,
  headersFooters: {
    defaultForAllPages: {
      leftHeader: "",
      centerHeader: "",
      rightHeader: "",
      leftFooter: "",
      centerFooter: "",
      rightFooter: "",
    },
  },
  marginInches: {} as Record<string, number>,
  printArea: undefined as Anchor | undefined,
  titleRows: undefined as Anchor | undefined,
});

export type SeriesData = ReturnType<typeof newSeries>;
export type ChartData = ReturnType<typeof newChart>;
export type PageLayoutData = ReturnType<typeof newPageLayout>;

/** How a series of each supported chart type is drawn. */
export const SERIES_LOOKS: Record<string, "columns" | "line" | "dots"> = {
  XYScatter: "dots",
  XYScatterLinesNoMarkers: "line",
  ColumnClustered: "columns",
  ColumnStacked: "columns",
  Line: "line",
  LineMarkers: "dots",
};
