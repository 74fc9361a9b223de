import { figures, gap, resultTable } from "../../../../src/workbook/blocks";
import type { Subject } from "../../common/subject";
import { NAME_WIDTH, titledSheet, widths } from "../../common/titled-sheet";
import { STORAGE } from "../../quick/storage/subject";
import { DESIGN_STORAGE_RULES } from "./rules";

const COLUMNS = [
  ...["name", "vmStorageTb", "profileStorageTb", "frontEndIops", "backEndIops", "profileLoad"],
  ...["arrayLoad", "arrayVerdict", "vmIops", "cacheVerdict"],
];
const FIGURES = [
  ...["totalVmStorageTb", "totalProfileStorageTb", "totalFrontEndIops", "totalBackEndIops"],
  ...["totalProfileIops", "raidPenalty", "cacheIops", "cacheBasis"],
];

/** The array and write-cache rules are those of Site sizing. The demand comes from the clusters. */
export const DESIGN_STORAGE: Subject = {
  ...STORAGE,
  rules: { ...STORAGE.rules, ...DESIGN_STORAGE_RULES },
  // Each group has its own IOPS per user.
  summary: { ...STORAGE.summary, assumptions: [] },
  sheets: (model) => [
    titledSheet(
      {
        name: "Storage",
        lead: "Storage is sized for the design users, so it carries a failover too. Each location's back-end IOPS are compared with one array of the size entered, and its busiest VM with what a write cache delivers. Unknown is never a pass.",
      },
      [NAME_WIDTH, ...widths(COLUMNS.length - 1, 12)],
      [...figures(model, FIGURES, { label: 3, value: 1, note: 6 }), gap(), resultTable(COLUMNS)],
    ),
  ],
  results: {
    locations: {
      ...STORAGE.results?.locations,
      vmStorageTb: "vmStorageTb",
      profileStorageTb: "profileStorageTb",
    },
    totals: {
      ...STORAGE.results?.totals,
      vmStorageTb: "totalVmStorageTb",
      profileStorageTb: "totalProfileStorageTb",
    },
  },
};
