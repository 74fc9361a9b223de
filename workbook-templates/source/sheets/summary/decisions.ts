/** Each location's verdicts and the reasons, in the order of entry. */

import { resultTable } from "../../../../src/workbook/blocks";
import {
  quantityOf,
  type Model,
  type Quantity,
  type Table,
} from "../../../../src/workbook/blueprint";
import { onlyIf, type Formula } from "../../../../src/workbook/formula";
import { rowIn, siteWide } from "../../../../src/workbook/quantities";
import { STYLES } from "../../../../src/workbook/theme";
import type { Subject } from "../../common/subject";
import {
  columnWhere,
  LOCATIONS,
  SUMMARY_ROWS,
  whereSized,
  whereUsed,
  WHOLE_NUMBER,
} from "../../common/vocabulary";

const ROW_HEIGHT = 40;

export const decisionColumns = (subjects: Subject[]) => [
  { quantity: "name", width: 18 },
  { quantity: "users", width: 10 },
  ...subjects.flatMap(({ summary }) => summary?.columns ?? []),
];

function whyFormula(subjects: Subject[]): Formula {
  const parts = subjects.flatMap(({ summary }) => summary ?? []);
  const lead = parts.find((part) => part.reason);
  const concerns = parts.flatMap((part) => (part !== lead && part.concern) || []);
  return [`[${lead?.reason}]`, ...concerns].join("&");
}

export function decisionRules(subjects: Subject[], model: Model): Model {
  const whereShown = columnWhere("ISNUMBER([slotRow])", SUMMARY_ROWS);
  const why = whereSized("Why", whyFormula(subjects), {
    otherwise: onlyIf("[isUsed]", '"An input is blank or wrong."'),
  });
  const shown = (name: string, { label, format, tints }: Quantity): [string, Quantity] => [
    `shown_${name}`,
    whereShown(label, `IFERROR(INDEX([${name}:],[slotRow]),"no answer")`, { format, tints }),
  ];
  return {
    why,

    locationNumber: whereUsed("Number", "[.row]", rowIn(LOCATIONS)),
    slotRow: columnWhere("[.row]<=[locationCount]", SUMMARY_ROWS)(
      "Row",
      "SMALL([locationNumber:],[.row])",
      rowIn(LOCATIONS),
    ),
    hiddenCount: siteWide(
      "Locations not on Summary",
      "MAX(0,[locationCount]-ROWS([slotRow:]))",
      WHOLE_NUMBER,
    ),
    ...Object.fromEntries([
      ...decisionColumns(subjects).map(({ quantity }) =>
        shown(quantity, quantityOf(model, quantity)),
      ),
      shown("why", why),
    ]),
  };
}

export const decisionTable = (subjects: Subject[], whySpan: number): Table =>
  resultTable(
    [
      ...decisionColumns(subjects).map(({ quantity, label }) => ({
        quantity: `shown_${quantity}`,
        label,
      })),
      { quantity: "shown_why", span: whySpan, style: { fontSize: 9 } },
    ],
    { bodyStyle: { ...STYLES.result, fontSize: 10, wrap: true }, rowHeight: ROW_HEIGHT },
  );

export const decisionWidths = (subjects: Subject[]) =>
  decisionColumns(subjects).map(({ width }) => width);
