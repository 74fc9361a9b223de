import type { ChartConfiguration, ChartDataset, Plugin, Point as Position, Scale } from "chart.js";
import { rounded } from "../format";
import { barNames, type ChartSpec, type Series } from "./chart-spec";

export interface Palette {
  text: string;
  grid: string;
  stroke: (tone: Series["tone"]) => string;
  fill: (tone: Series["tone"]) => string;
}

const LOOKS = {
  line: { showLine: true, borderWidth: 2, pointRadius: 0 },
  dashed: { showLine: true, borderWidth: 2, pointRadius: 0, borderDash: [5, 3] },
  dots: { pointRadius: 3.5 },
  markers: { pointRadius: 5, pointStyle: "rectRot", order: -1 },
  bars: { type: "bar", borderWidth: 1, categoryPercentage: 0.75, barPercentage: 0.9 },
  spans: { type: "bar", borderWidth: 1, borderSkipped: false, grouped: false, barPercentage: 0.8 },
} as const;

const LONGEST_NAME = 14;
const shortened = (name: string) =>
  name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;

export function chartConfig(spec: ChartSpec, palette: Palette): ChartConfiguration {
  const names = barNames(spec);
  const sideways = names.length > 0;
  const drawn = spec.series.filter(({ look }) => look !== "limit");
  const limits = spec.series.filter(({ look }) => look === "limit");
  const highestLimit = Math.max(0, ...limits.map(({ points }) => points[0]?.y ?? 0));

  const axis = (title: string) => ({
    type: "linear" as const,
    beginAtZero: true,
    title: { display: true, text: title, color: palette.text, padding: 2 },
    ticks: {
      color: palette.text,
      maxTicksLimit: 6,
      maxRotation: 0,
      format: COMPACT,
    },
    grid: { color: palette.grid, tickLength: 4 },
    border: { color: palette.text },
  });
  const valueAxis = drawn.some(({ look }) => look === "spans")
    ? { ...axis(spec.yTitle), beginAtZero: false }
    : { ...axis(spec.yTitle), suggestedMax: highestLimit * 1.05, ...(sideways && FULL_WIDTH) };
  const nameAxis = {
    type: "category" as const,
    labels: names.map(shortened),
    ticks: { color: palette.text, autoSkip: false },
    grid: { display: false },
    border: { color: palette.text },
  };

  return {
    type: sideways ? "bar" : "scatter",
    data: { datasets: drawn.map((series) => dataset(series, sideways, palette)) },
    plugins: [limitLines(limits, sideways, palette), markerLabels(drawn, palette)],
    options: {
      animation: false,
      locale: "en-US",
      maintainAspectRatio: false,
      indexAxis: sideways ? "y" : "x",
      layout: { padding: { top: 4, right: 6 } },
      scales: sideways
        ? { x: valueAxis, y: nameAxis }
        : { x: { ...axis(spec.xTitle), ...FULL_WIDTH }, y: valueAxis },
      plugins: {
        tooltip: {
          displayColors: false,
          callbacks: {
            title: () => "",
            label: ({ datasetIndex, dataIndex }) => {
              const series = drawn[datasetIndex];
              const { x = "", y, label } = series?.points[dataIndex] ?? {};
              const place = typeof x === "string" ? x : `${spec.xTitle}: ${rounded(x)}`;
              return [label ?? series?.name ?? "", place, `${spec.yTitle}: ${rounded(y)}`];
            },
          },
        },
      },
    },
  };
}

/** The axis ends at the last point. A tick there would crowd the round one before it. */
const FULL_WIDTH = {
  bounds: "data",
  afterBuildTicks({ ticks }: Scale) {
    const [first = 0, second = 0] = ticks.map(({ value }) => value);
    const [penultimate = 0, last = 0] = ticks.slice(-2).map(({ value }) => value);
    if (last - penultimate < 0.9 * (second - first)) ticks.pop();
  },
} as const;

const COMPACT = { notation: "compact", maximumFractionDigits: 3 } as const;

function dataset(
  { look, tone, points }: Series,
  sideways: boolean,
  palette: Palette,
): ChartDataset {
  return {
    ...(look === "limit" ? {} : LOOKS[look]),
    clip: false,
    borderColor: palette.stroke(tone),
    backgroundColor: palette.fill(tone),
    data: points.map(({ x, y, from }): number | null | [number, number] | Position => {
      if (!sideways) return { x: Number(x), y: y ?? NaN };
      return from === undefined || y === null ? y : [from, y];
    }),
  };
}

const limitLines = (limits: Series[], sideways: boolean, palette: Palette): Plugin => ({
  id: "limitLines",
  afterDatasetsDraw({ ctx, chartArea: { left, right, top, bottom }, scales }) {
    for (const { tone, points } of limits) {
      const at = scales[sideways ? "x" : "y"]?.getPixelForValue(points[0]?.y ?? NaN) ?? NaN;
      ctx.save();
      ctx.strokeStyle = palette.stroke(tone);
      ctx.lineWidth = 1.5;
      ctx.setLineDash([2, 2]);
      ctx.stroke(new Path2D(sideways ? `M${at} ${top}V${bottom}` : `M${left} ${at}H${right}`));
      ctx.restore();
    }
  },
});

const LABEL_HEIGHT = 12;
const LABEL_GAP = 7;

/** Names each marker where there is room. The table beneath the chart names them all. */
const markerLabels = (drawn: Series[], palette: Palette): Plugin => ({
  id: "markerLabels",
  afterDatasetsDraw(chart) {
    const { ctx, chartArea } = chart;
    const markers = drawn.flatMap(({ look, points }, index) =>
      chart.getDatasetMeta(index).data.flatMap(({ x, y }, point) => {
        const label = points[point]?.label;
        return label && look !== "spans" ? [{ x, y, text: shortened(label) }] : [];
      }),
    );
    const taken: DOMRect[] = [];
    const isInside = (box: DOMRect) =>
      box.left >= chartArea.left &&
      box.right <= chart.width &&
      box.top >= 0 &&
      box.bottom <= chartArea.bottom;

    ctx.save();
    ctx.font = `10px ${getComputedStyle(chart.canvas).fontFamily}`;
    ctx.fillStyle = palette.text;
    ctx.textBaseline = "middle";
    for (const marker of markers) {
      const { x, y, text } = marker;
      // A name close to another marker would be read as that one's.
      const others = markers.filter((other) => other !== marker).map(surroundings);
      const isFree = (box: DOMRect) =>
        isInside(box) && ![...others, ...taken].some((other) => overlap(box, other));
      const { width } = ctx.measureText(text);
      const at = (left: number, top: number) => new DOMRect(left, top, width, LABEL_HEIGHT);
      const above = y - LABEL_GAP - LABEL_HEIGHT + 2;
      const beside = y - LABEL_HEIGHT / 2;
      const box = [
        at(x - width / 2, above),
        at(x + 2, above),
        at(x + LABEL_GAP, beside),
        at(x - LABEL_GAP - width, beside),
      ].find(isFree);
      if (!box) continue;
      taken.push(box);
      ctx.fillText(text, box.left, box.top + LABEL_HEIGHT / 2);
    }
    ctx.restore();
  },
});

const surroundings = ({ x, y }: { x: number; y: number }) =>
  new DOMRect(x - LABEL_GAP, y - LABEL_GAP, 2 * LABEL_GAP, 2 * LABEL_GAP);

const overlap = (a: DOMRect, b: DOMRect) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
