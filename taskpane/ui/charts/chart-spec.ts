export interface Point {
  /** A number on a numeric axis, or the name of a bar. */
  x: number | string;
  /** Null breaks a line. */
  y: number | null;
  /** Where a span starts. It ends at `y`. */
  from?: number;
  /** Names a marker on the chart and in its table. */
  label?: string;
}

export interface Series {
  name: string;
  /**
   * "dots" are published measurements and "markers" the customer's own points. "dashed" is an
   * estimated stretch. "limit" is a level across the whole chart, at the `y` of its one point.
   * "spans" are bars that need not start at zero, and those of one name share a line.
   */
  look: "line" | "dashed" | "dots" | "markers" | "limit" | "bars" | "spans";
  tone: "brand" | "accent" | "muted";
  points: Point[];
}

export interface ChartSpec {
  title: string;
  /** What the chart says, in a sentence. It is shown beneath it, and read out in its place. */
  summary: string;
  xTitle: string;
  yTitle: string;
  series: Series[];
}

/** Named bars lie on their side, where a narrow pane has room for the names. */
export const barNames = ({ series }: ChartSpec): string[] =>
  (series.find(({ look }) => look === "bars" || look === "spans")?.points ?? []).flatMap(({ x }) =>
    typeof x === "string" ? [x] : [],
  );
