import { call } from "../../../functions/call";
import type { SiteInputs } from "../../../src/site/site-inputs";
import type { LocationResult } from "../../../workbook-templates/source/sizing-result";
import type { ChartSpec, Series } from "../../ui/charts/chart-spec";
import { curveSeries } from "../../ui/charts/curve-series";
import type { Sized } from "../../state/engine/use-answer";
import { counted, fixed, percent, rounded } from "../../ui/format";

const RTT_TITLE = "RTT to the database, ms";
const MINUTES_PER_SECOND = 1 / 60;
const MAX_BARS = 12;

const limit = (name: string, y: number | null | undefined, tone: Series["tone"]): Series[] =>
  typeof y === "number" ? [{ name, look: "limit", tone, points: [{ x: 0, y }] }] : [];

/** The locations that have the figure, highest first. */
function ranked(locations: LocationResult[], figure: (location: LocationResult) => unknown) {
  return locations
    .flatMap((location) => {
      const value = figure(location);
      return typeof value === "number" ? [{ ...location, value }] : [];
    })
    .sort((a, b) => b.value - a.value);
}

function launchRate(rttMs: number, { release, brokerCalibration }: SiteInputs) {
  return Number(call("BROKER_LAUNCH_RATE", rttMs, null, release, brokerCalibration));
}

export function launchRateChart(inputs: SiteInputs): ChartSpec {
  const { release, brokerCalibration } = inputs;
  const rateAt = (rttMs: number) => `${rounded(launchRate(rttMs, inputs))} at ${rttMs} ms`;
  return {
    title: `Brokering on ${release}`,
    summary: `Launches a second in one zone: ${[10, 90, 250].map(rateAt).join(", ")}.`,
    xTitle: RTT_TITLE,
    yTitle: "Launches a second",
    series: curveSeries("BROKER_LAUNCH_RATE", [null, null, release, brokerCalibration]),
  };
}

export function launchTimeChart({ site: { inputs }, result }: Sized): ChartSpec | undefined {
  const timed = ranked(result.locations, ({ timeToLaunchS }) => timeToLaunchS);
  // Each location lies on a curve of its own. The one drawn is that of the most launches.
  const [largest] = ranked(timed, ({ timeToLaunchS, sizedRttMs }) =>
    timeToLaunchS && sizedRttMs ? timeToLaunchS * launchRate(sizedRttMs, inputs) : null,
  );
  const [slowest] = timed;
  if (!slowest || !largest) return undefined;

  const args = [largest.value, null, null, inputs.release, inputs.brokerCalibration];
  const markers = timed.map(({ name, sizedRttMs, value }) => ({
    label: name,
    x: sizedRttMs ?? 0,
    y: value * MINUTES_PER_SECOND,
  }));
  const hasSeparateSite = timed.some(({ topology }) => topology === "Separate site");
  return {
    title: "Time to launch against RTT",
    summary: [
      `${slowest.name} takes longest: ${rounded(slowest.value * MINUTES_PER_SECOND)} min, in a window of ${rounded(slowest.windowMinutes)}.`,
      `The curve is the ${fixed(largest.value)} launches of ${largest.name} at any RTT.`,
      ...(hasSeparateSite ? ["A separate site is drawn at the RTT of its own database."] : []),
    ].join(" "),
    xTitle: RTT_TITLE,
    yTitle: "Minutes",
    series: [
      { name: "Locations", look: "markers", tone: "accent", points: markers },
      ...limit("Logon window", inputs.logonWindow, "muted"),
      ...curveSeries("BROKER_TIME_TO_LAUNCH", args, MINUTES_PER_SECOND),
    ],
  };
}

/** For a design whose locations have no single logon window, and so no time to launch. */
export function loadChart({ site: { inputs }, result }: Sized): ChartSpec | undefined {
  const loaded = ranked(result.locations, ({ load }) => load);
  const [busiest] = loaded;
  if (!busiest) return undefined;
  const points = loaded.slice(0, MAX_BARS).map(({ name, value }) => ({ x: name, y: value * 100 }));
  return {
    title: "Logon load at the peak",
    summary: `${busiest.name} is busiest, at ${percent(busiest.value)} of its brokering capacity.`,
    xTitle: "Location",
    yTitle: "% of capacity",
    series: [
      { name: "Load", look: "bars", tone: "brand", points },
      ...limit("Target load", inputs.targetLoad * 100, "accent"),
    ],
  };
}

export function outageChart({ site: { inputs }, result }: Sized): ChartSpec | undefined {
  const [busiest] = ranked(result.locations, ({ outageRequests }) => outageRequests);
  const capacity = result.totals.outageCapacity;
  if (!busiest || typeof capacity !== "number") return undefined;
  return {
    title: "Local Host Cache against demand",
    summary: `${busiest.name} asks most: ${rounded(busiest.value)} requests a second. Its one elected broker serves ${rounded(capacity)} when congested.`,
    xTitle: "Concurrent requests",
    yTitle: "Requests a second",
    series: [
      ...limit(`Demand in ${busiest.name}`, busiest.value, "accent"),
      ...curveSeries("LHC_THROUGHPUT", [null, inputs.controllerCpu, inputs.lhcCalibration]),
    ],
  };
}

interface Bars {
  name: string;
  figure: "hostsWithoutAntivirus" | "hosts" | "frontEndIops" | "peakIops";
}

/** Two bars for each of the largest locations, and a sentence where others are left out. */
function pairedBars(locations: LocationResult[], before: Bars, after: Bars) {
  const all = ranked(locations, (location) => location[after.figure]);
  const bars = ({ name, figure }: Bars, tone: Series["tone"]): Series => ({
    name,
    look: "bars",
    tone,
    points: all.slice(0, MAX_BARS).map((each) => ({ x: each.name, y: each[figure] ?? null })),
  });
  const series = [bars(before, "muted"), bars(after, "brand")];
  const omission = all.length > MAX_BARS ? ` These are the ${MAX_BARS} largest locations.` : "";
  return { series, omission, largest: all[0] };
}

export function hostsChart({ result: { locations } }: Sized): ChartSpec | undefined {
  const { series, omission, largest } = pairedBars(
    locations,
    { name: "Without antivirus", figure: "hostsWithoutAntivirus" },
    { name: "As sized", figure: "hosts" },
  );
  if (!largest) return undefined;
  const added = locations.reduce(
    (sum, { hosts, hostsWithoutAntivirus }) =>
      sum + (hosts ?? 0) - (hostsWithoutAntivirus ?? hosts ?? 0),
    0,
  );
  return {
    title: "Hosts before and after antivirus",
    summary: `Antivirus adds ${counted(added, "host")} in all.${omission}`,
    xTitle: "Location",
    yTitle: "Hosts",
    series,
  };
}

export function storageChart({ site, result }: Sized): ChartSpec | undefined {
  const { series, omission, largest } = pairedBars(
    result.locations,
    { name: "Front end", figure: "frontEndIops" },
    // The array is judged at the peak. The mean can lie under its line where it is too slow.
    { name: "Back end at the peak", figure: "peakIops" },
  );
  if (!largest) return undefined;
  return {
    title: "Front-end and back-end IOPS",
    summary: `${largest.name} needs most: ${fixed(largest.value)} back-end IOPS at the peak.${omission}`,
    xTitle: "Location",
    yTitle: "IOPS",
    series: [...series, ...limit("The array", site.inputs.arrayIops, "accent")],
  };
}
