/** Two charts side by side: what the hosts are for, and the logons over a day. */

import { MAX_GROUPS } from "../../../../src/site/tables/groups";
import { line } from "../../../../src/workbook/blocks";
import type { Block, Chart } from "../../../../src/workbook/blueprint";
import { figure, onlyIf, sentence, text } from "../../../../src/workbook/formula";
import { COLORS, STYLES } from "../../../../src/workbook/theme";
import { lookUp } from "../joins";
import { GROUP_NUMBERS } from "../rows";
import { seriesColor } from "../series-colors";

const ROWS = 11;
const ROW_HEIGHT = 16;
const HOSTS_CHART_COLUMNS = 4;
const KEY_COLUMNS = 2;
const DAY_CHART_AT = HOSTS_CHART_COLUMNS + KEY_COLUMNS;
const DAY_CHART_COLUMNS = 5;

const colorOf = (group: number) => seriesColor(group - 1);

const OTHER_HOSTS = { name: "Servers and spares", color: COLORS.grey };

const hostsChart: Chart = {
  kind: "chart",
  type: "stackedColumn",
  title: "Hosts by group",
  yTitle: "Hosts",
  yNumberFormat: "0",
  // The key is in cells, since groups are renamed, added and removed in the sheet.
  legend: false,
  series: [
    ...GROUP_NUMBERS.map((group) => ({
      name: `Group ${group}`,
      y: `shownHostsOf${group}`,
      color: colorOf(group),
    })),
    { ...OTHER_HOSTS, y: "shownOtherHosts" },
  ].map((series) => ({ ...series, x: "shownName", look: "columns" })),
  besideAt: 0,
  columns: HOSTS_CHART_COLUMNS,
  rows: ROWS,
};

const dayChart: Chart = {
  kind: "chart",
  type: "scatter",
  title: "Logon demand over the day",
  xTitle: "Hour",
  yTitle: "Launches per second",
  yNumberFormat: "0",
  xMax: 24,
  xStep: 3,
  series: [
    { name: "Demand", x: "dayHour", y: "dayDemand", color: COLORS.orange, look: "line" },
    { name: "Capacity", x: "dayEnd", y: "dayCapacity", color: COLORS.navy, look: "line" },
    {
      name: "In an outage",
      x: "dayEnd",
      y: "dayOutageCapacity",
      color: COLORS.blue,
      look: "dashedLine",
    },
  ],
  besideAt: DAY_CHART_AT,
  columns: DAY_CHART_COLUMNS,
  rows: ROWS,
};

/** The first line of the key is for the hosts that no group takes. */
function keyLine(group: number): Block {
  if (group > MAX_GROUPS) return line([], ROW_HEIGHT);
  const [name, hosts, color] =
    group === 0
      ? [text(OTHER_HOSTS.name), "[totalHosts]-SUM([groupHosts:])", OTHER_HOSTS.color]
      : [lookUp("groupName", String(group)), lookUp("groupHosts", String(group)), colorOf(group)];
  return line(
    [
      ...Array.from({ length: HOSTS_CHART_COLUMNS }, () => ({})),
      {
        formula: onlyIf(
          `AND([isComplete],${group}<=[groupCount])`,
          sentence`■ ${name}: ${figure(hosts, 1)}`,
        ),
        span: KEY_COLUMNS,
        style: {
          fontSize: 8,
          bold: true,
          color,
          verticalAlign: "center",
          indent: 1,
          align: "left",
        },
      },
    ],
    ROW_HEIGHT,
  );
}

const dayNote = onlyIf(
  "ISNUMBER([busiestRow])",
  `${sentence`For ${lookUp("name", "[busiestRow]")}, which has the highest load.`}&${onlyIf(
    "SUMPRODUCT(([placeHost:]=[busiestPlace])*([placeDemand:]>0)*([placeIsTimed:]=0))>0",
    '" No start time: drawn at its peak all day."',
  )}`,
);

export const CHART_BLOCKS: Block[] = [
  hostsChart,
  dayChart,
  ...Array.from({ length: ROWS }, (_, row) => keyLine(row)),
  line(
    [
      { span: DAY_CHART_AT },
      { formula: dayNote, span: DAY_CHART_COLUMNS, style: { ...STYLES.note, fontSize: 8 } },
    ],
    22,
  ),
];
