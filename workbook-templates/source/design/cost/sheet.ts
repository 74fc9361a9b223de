import { gap, heading, line, resultTable } from "../../../../src/workbook/blocks";
import type { Chart, Model, RowSet } from "../../../../src/workbook/blueprint";
import { onlyIf, text, type Formula } from "../../../../src/workbook/formula";
import { STYLES } from "../../../../src/workbook/theme";
import { titledSheet, widths } from "../../common/titled-sheet";
import { columnWhere, WHOLE_NUMBER } from "../../common/vocabulary";
import { inCurrency, moneyColumn } from "../money";
import { seriesColor } from "../series-colors";
import { PARTS } from "./years";

/** The chart has a column for each year that it was built with. Its last takes in any later ones. */
const PLOTTED: RowSet = { title: "The chart on Cost", size: "plottedYears" };

const wherePlotted = columnWhere("AND([canOrder],[.row]<=[yearCount])", PLOTTED);
const LAST = "IF([.row]=[sizerRows_plottedYears],[yearCount],[.row])";

export const COST_CHART_RULES: Model = {
  plottedUntil: wherePlotted("Last year of the column", LAST, WHOLE_NUMBER),
  plottedYear: wherePlotted(
    "Year",
    `[.row]&${onlyIf("[plottedUntil]>[.row]", '" to "&[plottedUntil]')}`,
  ),
  ...Object.fromEntries(
    PARTS.map(({ key, label }) => [
      `plotted${key}`,
      wherePlotted(
        label,
        `SUMIFS([priced${key}:],[year:],">="&[.row],[year:],"<="&[plottedUntil])`,
        {
          ...WHOLE_NUMBER,
          otherwise: "0",
        },
      ),
    ]),
  ),
};

const WIDTHS = [7, 10, 8, ...widths(PARTS.length + 1, 14)];
const CHART_AT = 5;
const ROW_HEIGHT = 21;

const chart: Chart = {
  kind: "chart",
  type: "stackedColumn",
  title: "Cost by year, of what has a price",
  xTitle: "Year",
  yTitle: "Cost",
  yNumberFormat: "#,##0",
  series: PARTS.map(({ key, label }, index) => ({
    name: label,
    x: "plottedYear",
    y: `plotted${key}`,
    color: seriesColor(index),
    look: "columns",
  })),
  besideAt: CHART_AT,
  columns: WIDTHS.length - CHART_AT,
  rows: PARTS.length + 4,
};

const totalLine = (label: Formula, quantity: string, bold = false) =>
  line(
    [
      { formula: label, span: 3, style: { ...STYLES.label, wrap: false, bold } },
      { quantity, style: { ...STYLES.result, bold } },
    ],
    ROW_HEIGHT,
  );

export const costSheet = () =>
  titledSheet(
    {
      name: "Cost",
      lead: "Each year is bought for its own last day. Hardware is replaced at the end of its life, and life that remains at the end of the term earns no credit. Prices do not change over the years.",
    },
    WIDTHS,
    [
      line([{ formula: "[priceNotes]", span: WIDTHS.length, style: STYLES.note }], 30),
      chart,
      ...PARTS.map(({ key, label }) => totalLine(text(label), `total${key}`)),
      totalLine(inCurrency("Total cost"), "totalCost", true),
      totalLine('"Of that, priced so far"', "pricedCost"),
      totalLine('"Per named user per month"', "costPerUserMonth"),
      gap(ROW_HEIGHT),
      heading("Licences, cloud and other costs"),
      resultTable([
        { quantity: "runningName", span: 4 },
        { quantity: "runningUnit", span: 2 },
        { quantity: "runningQuantity" },
        moneyColumn("runningPrice", "Unit price"),
        { ...moneyColumn("runningCost", "Over the term"), span: 2 },
      ]),
      heading("By year"),
      resultTable([
        "shownYear",
        "shownYearNamedUsers",
        "shownYearHosts",
        ...PARTS.map(({ key }) => `year${key}`),
        moneyColumn("yearCost", "Cost"),
      ]),
    ],
  );
