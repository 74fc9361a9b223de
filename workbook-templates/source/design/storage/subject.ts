import { figures, gap, resultTable } from "../../../../src/workbook/blocks";
import { onlyIf, text } from "../../../../src/workbook/formula";
import type { Subject } from "../../common/subject";
import { NAME_WIDTH, titledSheet, widths } from "../../common/titled-sheet";
import { CHECK_INPUTS } from "../../verdicts";
import { DESIGN_STORAGE_RULES } from "./rules";

const COLUMNS = [
  ...["name", "vmStorageTb", "profileStorageTb", "backEndIops", "peakIops", "profileLoad"],
  ...["arrayLoad", "arrayVerdict", "vmIops", "cacheVerdict"],
];
const FIGURES = [
  ...["totalVmStorageTb", "totalProfileStorageTb", "totalFrontEndIops", "totalPeakIops"],
  ...["totalProfileIops", "raidPenalty", "cacheIops", "cacheBasis"],
];

export const DESIGN_STORAGE: Subject = {
  title: "Storage",
  rules: DESIGN_STORAGE_RULES,
  // The cloud has no array to judge.
  overrides: {
    arrayLoad: { when: "[isHosted]" },
    arrayVerdict: {
      when: "[isHosted]",
      otherwise: onlyIf("AND([isUsed],NOT([isSized]))", text(CHECK_INPUTS)),
    },
  },
  sheets: (model) => [
    titledSheet(
      {
        name: "Storage",
        lead: "Storage is sized for the design users, so it carries a failover too. Each location's peak IOPS are compared with one array of the size entered, and its busiest VM with what a write cache delivers. Unknown is never a pass.",
      },
      [NAME_WIDTH, ...widths(COLUMNS.length - 1, 12)],
      [...figures(model, FIGURES, { label: 3, value: 1, note: 6 }), gap(), resultTable(COLUMNS)],
    ),
  ],
  results: {
    locations: {
      vmStorageTb: "vmStorageTb",
      profileStorageTb: "profileStorageTb",
      profileIops: "profileLoad",
    },
    totals: {
      vmStorageTb: "totalVmStorageTb",
      profileStorageTb: "totalProfileStorageTb",
    },
  },
};
