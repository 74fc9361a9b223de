import { BROKER_RTTS_MS } from "../../../../src/measurements/broker";
import {
  figures,
  gap,
  heading,
  paragraph,
  resultTable,
  workingTable,
} from "../../../../src/workbook/blocks";
import type { Chart, Model, SheetBlueprint } from "../../../../src/workbook/blueprint";
import { listOf, rowIn, siteWide } from "../../../../src/workbook/quantities";
import { COLORS } from "../../../../src/workbook/theme";
import { NAME_WIDTH, titledSheet } from "../../common/titled-sheet";
import { chartGap, LOCATIONS, WHOLE_NUMBER } from "../../common/vocabulary";
import { rateAt } from "./rules";

// Time is straight between the published points, so the rate between them is a curve.
const CURVE_RTTS_MS = [1, 20, 30, 65, 120, 200, ...BROKER_RTTS_MS].sort((a, b) => a - b);
const curve = listOf("The curve on Zones", CURVE_RTTS_MS);
const ifValid = { ...chartGap, when: "[inputsAreValid]" };
const ofMostLoaded = (column: string) => `INDEX([${column}:],[mostLoadedRow])`;
// A chart cannot label its dots from cells, so it has one, which is named beside it.
const asDot = { ...chartGap, when: "AND([.row]=1,ISNUMBER([mostLoadedRow]))" };

export const ZONE_CHART_RULES: Model = {
  curveRtt: curve.values("RTT, ms", (rttMs) => rttMs, WHOLE_NUMBER),
  curveRate: curve.each("Capacity", rateAt("[curveRtt]"), ifValid),
  curveTarget: curve.each("At target load", "[curveRate]*[targetLoad]", ifValid),
  mostLoadedRow: siteWide("Row of the most loaded location", "MATCH(MAX([load:]),[load:],0)", {
    ...rowIn(LOCATIONS),
    when: "COUNT([load:])>0",
  }),
  mostLoadedName: siteWide("Most loaded location", ofMostLoaded("name"), {
    when: "ISNUMBER([mostLoadedRow])",
  }),
  plottedRtt: curve.each("Most loaded: RTT", ofMostLoaded("sizedRtt"), asDot),
  plottedDemand: curve.each("Most loaded: demand", ofMostLoaded("demand"), asDot),
};

const COLUMNS = Object.entries({
  ...{ name: NAME_WIDTH, users: 9, rtt: 8, topology: 14, verdict: 15, load: 9 },
  ...{ linkMaxRtt: 9, linkMinMbps: 9, linkLimit: 22, demand: 11, launchRate: 11, basis: 13 },
  ...{ timeToLaunch: 10, wait: 12, errorRate: 9, maxRtt: 12, maxUsers: 11 },
});
/** The columns to the left of the chart. */
const NOTE_COLUMNS = 8;

const chart: Chart = {
  kind: "chart",
  type: "scatter",
  title: "Brokering capacity of one zone",
  xTitle: "RTT to the site database, ms",
  yTitle: "Launches per second",
  yNumberFormat: "0",
  xMax: Math.max(...BROKER_RTTS_MS),
  xStep: 50,
  series: [
    { name: "Capacity", x: "curveRtt", y: "curveRate", color: COLORS.navy, look: "line" },
    {
      name: "At target load",
      x: "curveRtt",
      y: "curveTarget",
      color: COLORS.blue,
      look: "dashedLine",
    },
    {
      name: "Demand of the most loaded location",
      x: "plottedRtt",
      y: "plottedDemand",
      color: COLORS.orange,
      look: "dots",
    },
  ],
  besideAt: NOTE_COLUMNS,
  columns: COLUMNS.length - NOTE_COLUMNS,
  rows: 12,
};

export const zonesSheet = (model: Model): SheetBlueprint =>
  titledSheet(
    {
      name: "Zones",
      lead: "Load is the logon demand over what a zone can broker at its round-trip time (RTT) to the site database. A separate site has its own database. The highest RTT is a performance limit, not Citrix's support statement.",
    },
    COLUMNS.map(([, width]) => width),
    [
      chart,
      ...figures(
        model,
        ["mostLoadedName", "planningConcurrency", "spannedLoad", "spannedVerdict"],
        {
          label: 2,
          value: 2,
          note: NOTE_COLUMNS - 4,
        },
      ),
      heading("Citrix's older link limits"),
      paragraph(
        "Second-hand (van Kaam), and from before the brokering fix of 7.11. Whether Citrix still holds to them is not known. The verdicts rest on measurements, not on these.",
        NOTE_COLUMNS,
      ),
      workingTable([
        "listedSessions",
        { quantity: "listedMaxRtt", span: 2 },
        { quantity: "listedMinMbps", span: 1 },
      ]),
      gap(),
      resultTable(COLUMNS.map(([quantity]) => quantity)),
    ],
  );
