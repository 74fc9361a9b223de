/** The middle of a design's Summary: what to buy, what happens on a bad day, and two charts. */

import { MAX_GROUPS } from "../../../../src/site/tables/groups";
import { heading, line, resultTable } from "../../../../src/workbook/blocks";
import type { Block, Chart, TableColumn } from "../../../../src/workbook/blueprint";
import { figure, onlyIf, sentence, text, type Formula } from "../../../../src/workbook/formula";
import type { CellStyle } from "../../../../src/workbook/plan";
import { COLORS, STYLES } from "../../../../src/workbook/theme";
import type { SummaryBody } from "../../common/subject";
import { widths } from "../../common/titled-sheet";
import { lookUp } from "../joins";
import { inCurrency } from "../money";
import { GROUP_NUMBERS } from "../rows";
import { seriesColor } from "../series-colors";

const COLUMNS = 12;
const CHART_ROWS = 12;
const HOSTS_CHART_COLUMNS = 5;
const KEY_COLUMNS = 2;
const DAY_CHART_AT = HOSTS_CHART_COLUMNS + KEY_COLUMNS;

const colorOf = (group: number) => seriesColor(group - 1);

const OTHER_HOSTS = { name: "Servers and spares", color: COLORS.grey };

const BODY: CellStyle = { ...STYLES.result, fontSize: 10, wrap: true };

const table = (columns: TableColumn[], rowHeight: number) =>
  resultTable(columns, { headerStyle: STYLES.workingHeader, bodyStyle: BODY, rowHeight });

const across = (formula: Formula, height: number) =>
  line([{ formula, span: COLUMNS, style: { ...STYLES.note, indent: 1, align: "left" } }], height);

const plural = (count: Formula, one: string, many: string) => `IF(${count}=1,"${one}","${many}")`;

const officesInWords = onlyIf(
  "AND([isComplete],[allOffices]>0)",
  sentence`${"[allOffices]"} ${plural("[allOffices]", "office has", "offices have")} ${figure("[allOfficeUsers]")} users and no servers. The most bandwidth that one needs is ${figure("MAX([placeMbps:])")} Mbps: see Offices. `,
);

const othersInWords = onlyIf(
  "[notShownCount]>0",
  sentence`${"[notShownCount]"} more ${plural("[notShownCount]", "is", "are")} on Data centres, and in every total.`,
);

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
  rows: CHART_ROWS,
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
  columns: COLUMNS - DAY_CHART_AT,
  rows: CHART_ROWS,
};

/** The first line of the key is for the hosts that no group takes. */
function keyLine(group: number): Block {
  if (group > MAX_GROUPS) return line([], 17);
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
          fontSize: 9,
          bold: true,
          color,
          verticalAlign: "center",
          indent: 1,
          align: "left",
        },
      },
    ],
    17,
  );
}

const dayNote = onlyIf(
  "ISNUMBER([busiestRow])",
  `${sentence`For ${lookUp("name", "[busiestRow]")}, which has the highest load.`}&${onlyIf(
    "SUMPRODUCT(([placeHost:]=[busiestPlace])*([placeDemand:]>0)*([placeIsTimed:]=0))>0",
    '" No start time: drawn at its peak all day."',
  )}`,
);

export const designSummaryBody = (): SummaryBody => ({
  columnWidths: widths(COLUMNS, 11.2),
  blocks: [
    heading("What to buy"),
    table(
      [
        { quantity: "shownName", span: 2, style: { bold: true } },
        { quantity: "shownUsers" },
        { quantity: "shownHosts", span: 4 },
        { quantity: "shownControllers" },
        { quantity: "shownServers" },
        { quantity: "shownStorage" },
        { quantity: "shownPrice", span: 2, labelFormula: inCurrency("Purchase") },
      ],
      20,
    ),
    across('TRIM([priceNotes]&" "&[serverHostsInWords])', 28),
    across(`${officesInWords}&${othersInWords}`, 16),
    heading("At the peak, and when something fails"),
    table(
      [
        { quantity: "shownName", span: 2, style: { bold: true } },
        { quantity: "shownVerdict" },
        { quantity: "shownOutage", span: 2 },
        { quantity: "shownLossVerdict", span: 2 },
        { quantity: "shownLossInWords", span: 5, style: { fontSize: 9 } },
      ],
      34,
    ),
    line([], 8),
    hostsChart,
    dayChart,
    ...Array.from({ length: CHART_ROWS }, (_, row) => keyLine(row)),
    line(
      [
        { span: DAY_CHART_AT },
        { formula: dayNote, span: COLUMNS - DAY_CHART_AT, style: { ...STYLES.note, fontSize: 9 } },
      ],
      16,
    ),
  ],
});
