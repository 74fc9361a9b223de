import { figures, resultTable } from "../../../../src/workbook/blocks";
import { exactPercent, sentence } from "../../../../src/workbook/formula";
import { siteWide } from "../../../../src/workbook/quantities";
import type { Subject } from "../../common/subject";
import { NAME_WIDTH, titledSheet, widths } from "../../common/titled-sheet";
import { ONE_DECIMAL, whereSized, WHOLE_NUMBER } from "../../common/vocabulary";
import { whereHosted } from "../hosts/rules";

const COLUMNS = [
  "name",
  "users",
  "frontEndIops",
  "backEndIops",
  "peakIops",
  "arrayLoad",
  "arrayVerdict",
  "vmIops",
  "cacheVerdict",
];
const FIGURES = [
  "totalFrontEndIops",
  "totalBackEndIops",
  "totalPeakIops",
  "raidPenalty",
  "cacheIops",
  "cacheBasis",
];

export const STORAGE: Subject = {
  title: "Storage",
  rules: {
    diskIopsPerUser: siteWide(
      "IOPS per user after the RAM cache",
      "[iopsPerUser]*(1-[ramCacheOffload])",
      {
        ...ONE_DECIMAL,
        when: "[inputsAreValid]",
      },
    ),
    storageAssumption: siteWide(
      "Storage assumptions in words",
      sentence`A user makes ${"ROUND([diskIopsPerUser],1)"} disk IOPS, ${exactPercent("[writeShare]")} of them writes, on ${"[raidLevel]"}. The peak is ${"[iopsPeak]"} times that.`,
      { when: "[inputsAreValid]" },
    ),

    frontEndIops: whereSized("Front-end IOPS", "[users]*[diskIopsPerUser]", WHOLE_NUMBER),
    vmIops: whereHosted(
      "IOPS of one full VM",
      `IF([users]=0,0,[diskIopsPerUser]*IF([isDesktops],1,[usersPerHost]/[vmsPerHost]))`,
      WHOLE_NUMBER,
    ),
  },
  summary: { assumptions: ["[storageAssumption]"] },
  sheets: (model) => [
    titledSheet(
      {
        name: "Storage",
        lead: "Each location's peak back-end IOPS are compared with one array of the size entered, and one VM's IOPS with what its write cache delivers. Unknown is never a pass. These figures follow from your inputs, not from a published curve.",
      },
      [NAME_WIDTH, ...widths(COLUMNS.length - 1, 14)],
      [
        ...figures(model, FIGURES, { label: 2, value: 1, note: 6 }),
        resultTable(COLUMNS, { frozen: true }),
      ],
    ),
  ],
};
