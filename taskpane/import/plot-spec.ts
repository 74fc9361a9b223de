import type { Curve, Plot } from "../../src/inputs/files/fill/fill";
import type { ChartSpec } from "../charts/chart-spec";
import { counted, rounded } from "../ui/format";

const pointsOf = (curve: Curve, factor = 1) => curve.map(([x, y]) => ({ x, y: y * factor }));

export function plotSpec(plot: Plot): ChartSpec {
  if (plot.kind === "lhc") {
    const { cpu, factor, points, published } = plot;
    return {
      title: "Your broker on the published curve",
      summary: `Your points lie at ${rounded(factor)} times the published ${cpu}.`,
      xTitle: "Concurrent requests",
      yTitle: "Requests a second",
      series: [
        { name: `Published ${cpu}`, look: "dots", tone: "muted", points: pointsOf(published) },
        { name: "Calibrated", look: "dashed", tone: "brand", points: pointsOf(published, factor) },
        { name: "Your log", look: "markers", tone: "accent", points: pointsOf(points) },
      ],
    };
  }
  const { start, step, minutes, counts } = plot;
  const isInside = ([offset]: [number, number]) => offset >= 0 && offset < minutes;
  const inside = counts.filter(isInside);
  const logons = inside.reduce((total, [, count]) => total + count, 0);
  const outside = counts.map((count) => ({ x: count[0], y: isInside(count) ? null : count[1] }));
  return {
    title: "The busiest window",
    summary: `${counted(logons, "logon")} in the ${counted(minutes, "minute")} from ${start}, in all zones together.`,
    xTitle: "Minutes from its start",
    yTitle: step === 1 ? "Logons a minute" : `Logons in ${step} minutes`,
    series: [
      {
        name: "In the window",
        look: "bars",
        tone: "brand",
        points: counts.map((count) => ({ x: count[0], y: isInside(count) ? count[1] : null })),
      },
      { name: "Before and after", look: "bars", tone: "muted", points: outside },
    ],
  };
}
