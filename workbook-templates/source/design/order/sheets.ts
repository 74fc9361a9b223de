import { figures, gap, heading, line, resultTable } from "../../../../src/workbook/blocks";
import { quantityOf, type Model } from "../../../../src/workbook/blueprint";
import { onlyIf, sentence, text, type Formula } from "../../../../src/workbook/formula";
import { STYLES } from "../../../../src/workbook/theme";
import { NAME_WIDTH, titledSheet, widths } from "../../common/titled-sheet";
import { TOTAL_LINE } from "./prices";

export const LEFT_OUT =
  "Not included, unless listed: hosts for the controllers and other servers, and Windows, RDS, hypervisor and vGPU licences.";

/** "Price, EUR" */
export const inCurrency = (label: string) =>
  `${text(label)}&${onlyIf('[currency]<>""', '", "&[currency]')}`;

const LINE_COLUMNS = [
  { quantity: "lineLocation" },
  { quantity: "lineName" },
  { quantity: "lineSpecification" },
  { quantity: "lineQuantity" },
  { quantity: "lineUnitPrice", labelFormula: inCurrency("Unit price") },
  { quantity: "linePrice", labelFormula: inCurrency("Price") },
];

export function orderSheet(model: Model) {
  const costLine = (quantity: string, note: Formula, bold = false) =>
    line(
      [
        {
          formula: inCurrency(quantityOf(model, quantity).label),
          style: { ...STYLES.label, wrap: false, bold },
        },
        { quantity, style: { ...STYLES.result, bold } },
        {
          formula: note,
          span: LINE_COLUMNS.length - 2,
          style: { ...STYLES.label, ...STYLES.note },
        },
      ],
      18,
    );
  const note = (formula: Formula) =>
    line([{ formula, span: LINE_COLUMNS.length, style: STYLES.note }], 18);

  return titledSheet(
    {
      name: "Order",
      lead: `What to buy for each data centre, and what the design costs. ${LEFT_OUT}`,
    },
    [30, 19, 42, 9, 13, 14],
    [
      costLine("totalPurchase", '"The lines below."'),
      costLine("totalSupport", "[supportInWords]"),
      costLine("totalLicences", "[licencesInWords]"),
      costLine("totalCost", onlyIf("[canOrder]", sentence`Over ${"[yearsInWords]"}.`), true),
      costLine("costPerUserMonth", '""'),
      note(
        `IF([lineCount]>ROWS([lineSource:]),"Some lines are missing below: see Checks.",[priceWarning])`,
      ),
      heading("By data centre"),
      resultTable(LINE_COLUMNS.map((column) => ({ ...column, tints: [TOTAL_LINE] }))),
    ],
  );
}

const TOTALS = ["totalUsers", "totalHosts", "totalVdas", "totalControllers"];
const HARDWARE_COLUMNS = [
  ...["name", "topology", "servedUsers", "users", "hosts", "vdas", "controllers", "otherServers"],
  ...["serverVcpus", "serverRamGb"],
];

export const dataCentresSheet = (model: Model) =>
  titledSheet(
    {
      name: "Data centres",
      lead: "Every location that has servers. Design users include those who may fail over to it. No hosts are counted for the controllers and other servers: their vCPUs and RAM are here so that you can place them.",
    },
    [NAME_WIDTH, 14, ...widths(6, 12), 14, 12],
    [
      ...figures(model, TOTALS, { label: 1, value: 1, note: 8 }),
      gap(),
      resultTable(HARDWARE_COLUMNS),
    ],
  );
