/** The middle of a design's Summary: the totals, what to buy, and what happens on a bad day. */

import { heading, line, resultTable } from "../../../../src/workbook/blocks";
import type { TableColumn } from "../../../../src/workbook/blueprint";
import { figure, onlyIf, sentence, type Formula } from "../../../../src/workbook/formula";
import type { CellStyle } from "../../../../src/workbook/plan";
import { COLORS, STYLES } from "../../../../src/workbook/theme";
import type { SummaryBody } from "../../common/subject";
import { toPageWidth, widths } from "../../common/titled-sheet";
import { inCurrency } from "../money";

const COLUMNS = 12;
const BODY: CellStyle = { ...STYLES.result, fontSize: 10, wrap: true };

const table = (columns: TableColumn[], rowHeight: number) =>
  resultTable(columns, { headerStyle: STYLES.workingHeader, bodyStyle: BODY, rowHeight });

const across = (formula: Formula, height: number) =>
  line([{ formula, span: COLUMNS, style: { ...STYLES.note, indent: 1, align: "left" } }], height);

const plural = (count: Formula, one: string, many: string) => `IF(${count}=1,"${one}","${many}")`;

const officesInWords = onlyIf(
  "AND([isComplete],[allOffices]>0)",
  sentence`${"[allOffices]"} ${plural("[allOffices]", "office has", "offices have")} ${figure("[allOfficeUsers]")} users and no servers. The most bandwidth that one needs is ${figure("MAX([placeMbps:])")} Mbps. `,
);

const othersInWords = onlyIf(
  "[notShownCount]>0",
  sentence`${"[notShownCount]"} more ${plural("[notShownCount]", "is", "are")} on Data centres, and in every total.`,
);

const TOTALS: [label: Formula, quantity: string][] = [
  ['IF(N([yearlyGrowth])>0,"Users in year "&[years],"Concurrent users")', "totalUsers"],
  ['"Hosts"', "totalHosts"],
  ['"Named users"', "namedUsers"],
  [inCurrency("To buy now"), "purchaseNow"],
  [sentence`Cost over ${"[yearsInWords]"}`, "totalCost"],
  ['"Per named user a month"', "costPerUserMonth"],
];

const TILE_COLUMNS = COLUMNS / TOTALS.length;
const TILE: CellStyle = {
  align: "center",
  indent: 0,
  verticalAlign: "center",
  color: COLORS.navy,
  fill: COLORS.wash,
};

export const designSummaryBody = (): SummaryBody => ({
  columnWidths: toPageWidth(widths(COLUMNS, 1)),
  blocks: [
    line(
      TOTALS.map(([formula]) => ({
        formula,
        span: TILE_COLUMNS,
        style: { ...TILE, fontSize: 9, color: COLORS.grey },
      })),
      18,
    ),
    line(
      TOTALS.map(([, quantity]) => ({
        quantity,
        span: TILE_COLUMNS,
        style: { ...TILE, fontSize: 14, bold: true },
      })),
      26,
    ),
    heading("What to buy"),
    table(
      [
        { quantity: "shownName", span: 2, style: { bold: true } },
        { quantity: "shownUsers" },
        { quantity: "shownHosts", span: 3 },
        { quantity: "shownControllers", span: 2 },
        { quantity: "shownServers" },
        { quantity: "shownStorage" },
        { quantity: "shownPrice", span: 2, labelFormula: inCurrency("Purchase") },
      ],
      20,
    ),
    across(
      `TRIM(${officesInWords}&${othersInWords}&" "&[priceNotes]&" "&[serverHostsInWords])`,
      28,
    ),
    heading("At the peak, and when something fails"),
    table(
      [
        { quantity: "shownName", span: 2, style: { bold: true } },
        { quantity: "shownVerdict", span: 2 },
        { quantity: "shownOutage", span: 2 },
        { quantity: "shownLossVerdict", span: 2 },
        { quantity: "shownLossInWords", span: 4, style: { fontSize: 9 } },
      ],
      28,
    ),
  ],
});
