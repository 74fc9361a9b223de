import { LHC_CONCURRENCIES } from "../../../../src/measurements/lhc";
import { figures, gap, resultTable } from "../../../../src/workbook/blocks";
import type { Chart, Model, SheetBlueprint } from "../../../../src/workbook/blueprint";
import { call, listOf } from "../../../../src/workbook/quantities";
import { COLORS } from "../../../../src/workbook/theme";
import { NAME_WIDTH, titledSheet } from "../../common/titled-sheet";
import { chartGap, WHOLE_NUMBER } from "../../common/vocabulary";

const curve = listOf("The curve on Outage", LHC_CONCURRENCIES);
const ifCached = { ...chartGap, when: "[hasLhc]" };

const chart: Chart = {
  kind: "chart",
  type: "scatter",
  title: "One elected broker against the busiest location",
  xTitle: "Concurrent requests",
  yTitle: "Requests per second",
  yNumberFormat: "0",
  xMax: Math.max(...LHC_CONCURRENCIES),
  xStep: 10,
  series: [
    {
      name: "Local Host Cache",
      x: "lhcConcurrency",
      y: "lhcRate",
      color: COLORS.navy,
      look: "line",
    },
    {
      name: "Busiest location",
      x: "lhcConcurrency",
      y: "lhcDemand",
      color: COLORS.orange,
      look: "dashedLine",
    },
  ],
  columns: 8,
  rows: 14,
};

export const OUTAGE_CHART_RULES: Model = {
  lhcConcurrency: curve.values("Concurrency", (concurrency) => concurrency, WHOLE_NUMBER),
  lhcRate: curve.each(
    "Capacity",
    call("LHC_THROUGHPUT", "[lhcConcurrency]", "[controllerCpu]", "[lhcCalibration]"),
    ifCached,
  ),
  lhcDemand: curve.each("Busiest location", "MAX([outageRequests:])", ifCached),
};

const COLUMNS = Object.entries({
  ...{ name: NAME_WIDTH, outageVerdict: 21, outageLoad: 13, outageRequests: 13 },
  ...{ backlog: 14, recovery: 13, vdas: 12, vdaWarning: 13 },
});

export const outageSheet = (model: Model): SheetBlueprint =>
  titledSheet(
    {
      name: "Outage",
      heading: "Database outage",
      lead: "If the site database fails at the logon peak, one elected broker serves each zone: more controllers add nothing. Requests pile up during failover. The time shown is only to clear that backlog: the failover time comes on top, and so does the VDAs' re-registration, which can take 5 minutes to start. Only a drill can prove a pass.",
    },
    COLUMNS.map(([, width]) => width),
    [
      ...figures(model, ["outageCapacity", "outageWait", "outageBasis"], {
        label: 2,
        value: 1,
        note: 5,
      }),
      gap(),
      chart,
      resultTable(COLUMNS.map(([quantity]) => quantity)),
    ],
  );
