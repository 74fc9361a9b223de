/** Each location's verdicts and the reasons: all of them on Decisions, and the worst on Summary. */

import { MAX_LOCATIONS } from "../../../../src/site/tables/locations";
import { resultTable } from "../../../../src/workbook/blocks";
import {
  quantityOf,
  type Model,
  type Quantity,
  type SheetBlueprint,
  type Table,
  type TableColumn,
} from "../../../../src/workbook/blueprint";
import { onlyIf, type Formula } from "../../../../src/workbook/formula";
import { rowIn, siteWide } from "../../../../src/workbook/quantities";
import { STYLES } from "../../../../src/workbook/theme";
import type { Subject } from "../../common/subject";
import { titledSheet } from "../../common/titled-sheet";
import {
  columnWhere,
  everyRow,
  LOCATIONS,
  SUMMARY_ROWS,
  whereSized,
  whereUsed,
  WHOLE_NUMBER,
} from "../../common/vocabulary";
import { severityName } from "./worst-verdict";

/** More than can name one location, so that no number of risks outweighs a verdict. */
const MAX_RISKS = 100;
const ROW_HEIGHT = 40;
const SHEET_WIDTH = 146;
const NOTES = { quantity: "location_notes", width: 20 };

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

/** Orders the locations by verdict, then by risks, then by load. */
function rankingRules(subjects: Subject[], model: Model): Model {
  const isPerLocation = (name: string) => model[name]?.per === LOCATIONS;
  const severities = subjects
    .flatMap(({ verdicts = [] }) => verdicts.map(severityName))
    .filter(isPerLocation);
  const risks = subjects.flatMap(({ risks = [] }) =>
    risks.flatMap(({ flag, minor, when }) =>
      !minor && isPerLocation(`${flag}Row`) ? [`IF(AND(ISNUMBER([${flag}Row]),${when}),1,0)`] : [],
    ),
  );
  const orZero = (formula: Formula) => `IFERROR(${formula},0)`;
  return {
    severity: whereUsed(
      "Severity of its worst verdict",
      orZero(`MAX(${["0", ...severities.map((name) => `[${name}]`)].join(",")})`),
      { format: "0.000000" },
    ),
    locationRisks: whereUsed("Risks that name it", orZero(["0", ...risks].join("+")), WHOLE_NUMBER),
    concern: everyRow(
      "Concern",
      `IF([isUsed],ROUND(INT([severity])*${MAX_RISKS}+[locationRisks]+[severity],6),-1)`,
      { format: "0.000000" },
    ),
    // Without a load to tell them apart, the larger location comes first.
    tieBreak: everyRow("Tie break", `ROUND(IFERROR(N([users]),0),0)-[.row]/${10 * MAX_LOCATIONS}`, {
      format: "0.000",
    }),
    placeByConcern: whereUsed(
      "Place by concern",
      "1+SUMPRODUCT(([concern:]>[concern])+([concern:]=[concern])*([tieBreak:]>[tieBreak]))",
      WHOLE_NUMBER,
    ),
  };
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
    ...rankingRules(subjects, model),
    slotRow: columnWhere("[.row]<=[locationCount]", SUMMARY_ROWS)(
      "Row",
      "MATCH([.row],[placeByConcern:],0)",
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

/** `prefix` chooses between every location's columns and their copies on Summary. */
export const decisionTable = (
  subjects: Subject[],
  prefix: "" | "shown_",
  prose: TableColumn[],
): Table =>
  resultTable(
    [
      ...decisionColumns(subjects).map(({ quantity, label }) => ({
        quantity: prefix + quantity,
        label,
      })),
      ...prose.map((column) => ({ ...column, style: { fontSize: 9 } })),
    ],
    { bodyStyle: { ...STYLES.result, fontSize: 10, wrap: true }, rowHeight: ROW_HEIGHT },
  );

export const decisionWidths = (subjects: Subject[]) =>
  decisionColumns(subjects).map(({ width }) => width);

export function decisionsSheet(subjects: Subject[], model: Model): SheetBlueprint {
  const notes = model[NOTES.quantity]?.per === LOCATIONS ? [NOTES] : [];
  const table = decisionTable(subjects, "", [{ quantity: "why" }, ...notes]);
  const widths = decisionWidths(subjects);
  const whyWidth = widths.reduce((rest, width) => rest - width, SHEET_WIDTH - NOTES.width);
  return {
    ...titledSheet(
      {
        name: "Decisions",
        heading: "Decision per location",
        lead: "Every location, in the order of entry, with what to do where a verdict does not pass. The figures behind each are on the sheets that follow.",
      },
      [...widths, whyWidth, ...notes.map(({ width }) => width)],
      [{ ...table, frozen: true }],
    ),
    isReport: true,
  };
}
