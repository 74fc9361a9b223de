import { heading, line, resultTable } from "../../../../src/workbook/blocks";
import type { TableColumn, Tint } from "../../../../src/workbook/blueprint";
import type { Formula } from "../../../../src/workbook/formula";
import { COLORS, STYLES } from "../../../../src/workbook/theme";
import { titledSheet } from "../../common/titled-sheet";
import { moneyColumn } from "../money";

/** Sets a total apart from its lines. */
const totalTint = (name: string, quantity: string): Tint => ({
  formula: `AND([${name}]<>"",[${quantity}]="")`,
  style: { bold: true, color: COLORS.navy, fill: COLORS.rule },
});

const BILL_COLUMNS: TableColumn[] = [
  { quantity: "billName" },
  { quantity: "billSpecification", span: 2 },
  moneyColumn("billUnitPrice", "Unit price"),
  { quantity: "billQuantityShownNow" },
  moneyColumn("billPriceNow", "Price now"),
  { quantity: "billQuantityShown" },
  moneyColumn("billPrice", "Whole term"),
];

const LINE_COLUMNS: TableColumn[] = [
  { quantity: "lineLocation" },
  { quantity: "lineName" },
  { quantity: "lineDetail", span: 3, style: { fontSize: 9 } },
  { quantity: "lineQuantityShownNow" },
  { quantity: "lineQuantityShown" },
  moneyColumn("linePrice", "Whole term"),
];

const WIDTHS = [20, 19, 26, 12, 9, 12, 9, 12];

const note = (formula: Formula) => line([{ formula, span: WIDTHS.length, style: STYLES.note }], 30);

const withTotals = (columns: TableColumn[], tint: Tint) =>
  resultTable(
    columns.map((column) => ({ ...column, tints: [tint] })),
    { bodyStyle: { ...STYLES.result, fontSize: 10, wrap: true } },
  );

export const orderSheet = () =>
  titledSheet(
    {
      name: "Order",
      lead: "What to buy now, for the first year, and in all by the last. Replacements and running costs are on Cost.",
    },
    WIDTHS,
    [
      note(
        `TRIM(IF([lineCount]>ROWS([lineSource:]),"Some lines are missing below: see Checks.",[priceNotes])&" "&[serverHostsInWords])`,
      ),
      heading("Everything to order"),
      withTotals(BILL_COLUMNS, totalTint("billName", "billQuantityShown")),
      heading("By data centre"),
      withTotals(LINE_COLUMNS, totalTint("lineName", "lineQuantityShown")),
    ],
  );
