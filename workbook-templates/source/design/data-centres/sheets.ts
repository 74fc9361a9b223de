import { resultTable } from "../../../../src/workbook/blocks";
import { STYLES } from "../../../../src/workbook/theme";
import { titledSheet, widths } from "../../common/titled-sheet";
import { CHART_BLOCKS } from "./charts";

const COLUMNS = [
  ...["name", "servedPeople", "users", "hosts", "vdas"],
  { quantity: "controllers", label: "Controllers" },
  ...["otherServers", "vmStorageTb", "profileStorageTb", "peakIops", "logonsPerHost"],
];

export const DATA_CENTRE_SHEETS = [
  titledSheet(
    {
      name: "Data centres",
      lead: "Every location that has servers. Design users include those who may fail over to it.",
    },
    [17, 13, 10, 10, 10, 12, 10, 10, 10, 11, 12],
    [resultTable(COLUMNS), ...CHART_BLOCKS],
  ),
  titledSheet(
    {
      name: "Verdicts",
      heading: "Verdicts, and what to do",
      lead: "At the morning peak, and in an outage of the site database at that time.",
    },
    widths(COLUMNS.length, 10),
    [
      resultTable(
        [
          "name",
          "logonVerdict",
          { quantity: "outageVerdict", label: "Database outage", span: 2 },
          { quantity: "why", span: COLUMNS.length - 4 },
        ],
        { bodyStyle: { ...STYLES.result, fontSize: 9, wrap: true }, rowHeight: 18 },
      ),
    ],
  ),
];
