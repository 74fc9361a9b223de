import type { DesignRange, Driver } from "../../sizing/range/result";
import { counted, inCurrency, roughly, withDecimals } from "../../src/readable";
import type { ChartSpec, Series } from "../ui/charts/chart-spec";

const costTitle = ({ currency, years }: DesignRange) =>
  [`Cost over ${counted(years, "year")}`, currency].filter(Boolean).join(", ");

/** A tornado of cost, or of hosts where the design is not priced. Nothing if no unknown moves it. */
export function tornado(design: DesignRange): ChartSpec | undefined {
  const figure = design.entered?.cost == null ? "hosts" : "cost";
  const entered = design.entered?.[figure] ?? 0;
  const drivers = design.drivers.filter(({ low, high }) =>
    [low, high].some((end) => (end[figure] ?? entered) !== entered),
  );
  const [top] = drivers;
  if (!top) return undefined;

  const ends = (end: "low" | "high", tone: Series["tone"]): Series => ({
    name: `At its ${end} end`,
    look: "spans",
    tone,
    points: drivers.map((driver) => ({
      x: driver.label,
      from: entered,
      y: driver[end][figure],
      label: driver[end].setting,
    })),
  });
  return {
    title: "What matters most",
    summary: `Each bar moves one unknown alone. ${top.label}: ${swingText(top, figure, design)}.`,
    xTitle: "Unknown",
    yTitle: figure === "cost" ? costTitle(design) : "Hosts",
    series: [
      ends("low", "muted"),
      ends("high", "brand"),
      { name: "As entered", look: "limit", tone: "accent", points: [{ x: 0, y: entered }] },
    ],
  };
}

function swingText({ low, high }: Driver, figure: "hosts" | "cost", { currency }: DesignRange) {
  const [from, to] = [low[figure], high[figure]]
    .filter((each) => each !== null)
    .sort((a, b) => a - b);
  if (from === undefined || to === undefined) return "at one end, the design gives no figure";
  return figure === "cost"
    ? `from ${roughly(from)} to ${inCurrency(roughly(to), currency)}`
    : `from ${withDecimals(from)} to ${counted(to, "host")}`;
}

/** The likely cost of each design that is ranked, if there are several. */
export function costRanges(designs: DesignRange[]): ChartSpec | undefined {
  const ranked = designs.filter(({ cheapestShare }) => cheapestShare !== null);
  const [first, second] = ranked;
  if (!first || !second) return undefined;
  const half = (name: string, end: "p10" | "p90", tone: Series["tone"]): Series => ({
    name,
    look: "spans",
    tone,
    points: ranked.map(({ name, cost }) => ({
      x: name,
      from: cost.p50 ?? undefined,
      y: cost[end],
    })),
  });
  return {
    title: "Likely cost of each design",
    summary:
      "8 times in 10, the cost lies within the bar. Its halves meet at the most likely cost.",
    xTitle: "Design",
    yTitle: costTitle(first),
    series: [half("Lower half", "p10", "muted"), half("Upper half", "p90", "brand")],
  };
}
