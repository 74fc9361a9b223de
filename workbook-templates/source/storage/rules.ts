/** The IOPS that users ask for, against the array and each VM's write cache. */

import { RAID_WRITE_PENALTIES } from "../../../src/site/inputs/storage";
import type { Model } from "../../../src/workbook/blueprint";
import { figure, firstOf, sentence } from "../../../src/workbook/formula";
import { basisOf, call, listOf, siteWide } from "../../../src/workbook/quantities";
import {
  asLoad,
  asVerdict,
  ceiling,
  columnWhere,
  exceeds,
  flagRows,
  isYes,
  loadVerdict,
  orCheckInputs,
  rounded,
  total,
  whereSized,
  WHOLE_NUMBER,
} from "../common/vocabulary";

const raid = listOf("RAID levels", [...RAID_WRITE_PENALTIES]);
const cache = call("PVS_WC_IOPS", "[cacheDiskIops]", isYes("buffering"), isYes("pvsHotfix16"));
const ifDiskKnown = {
  when: "AND([inputsAreValid],ISNUMBER([cacheDiskIops]))",
  otherwise: '"unknown"',
};

export const STORAGE_RULES: Model = {
  listedRaid: raid.values("Level", ([level]) => level),
  listedPenalty: raid.values("Disk writes per write", ([, penalty]) => penalty, WHOLE_NUMBER),
  raidPenalty: siteWide(
    "RAID write penalty",
    "INDEX([listedPenalty:],MATCH([raidLevel],[listedRaid:],0))",
    {
      ...WHOLE_NUMBER,
      when: "[inputsAreValid]",
      note: "Disk writes for each write. The back end is reads + this × writes.",
    },
  ),
  backEndIops: whereSized(
    "Back-end IOPS",
    "[frontEndIops]*(1-[writeShare]+[raidPenalty]*[writeShare])",
    WHOLE_NUMBER,
  ),
  peakIops: whereSized("Back-end IOPS at the peak", "[backEndIops]*[iopsPeak]", {
    ...WHOLE_NUMBER,
    style: { bold: true },
  }),
  totalPeakIops: total("Back-end IOPS at the peak", "peakIops", {
    note: "What the arrays must deliver while users log on.",
  }),
  totalFrontEndIops: total("Front-end IOPS", "frontEndIops", { note: "What the VMs ask for." }),
  totalBackEndIops: total("Back-end IOPS", "backEndIops", {
    note: "What the disks deliver on average.",
  }),

  arrayLoad: whereSized(
    "Array load",
    'IF(ISNUMBER([arrayIops]),[peakIops]/[arrayIops],"unknown")',
    asLoad,
  ),
  arrayVerdict: whereSized(
    "Array",
    firstOf(['[arrayLoad]="unknown"', '"Unknown"'], loadVerdict("[arrayLoad]")),
    orCheckInputs,
  ),
  ...flagRows("arrayOver", "Array over capacity", "[isSized]", '[arrayVerdict]="Over capacity"'),
  ...flagRows("arrayTight", "Array is tight", "[isSized]", '[arrayVerdict]="Tight"'),
  arrayIopsNeeded: siteWide(
    "Array IOPS for the target load",
    // In the millions, binary noise reaches the ninth decimal.
    ceiling("ROUND(MAX([arrayLoad:])*[arrayIops]/[targetLoad],4)"),
    { ...WHOLE_NUMBER, when: "[arrayOverCount]+[arrayTightCount]>0" },
  ),
  arrayRemedy: siteWide(
    "Remedy: array",
    sentence`use arrays of ${figure("[arrayIopsNeeded]")} back-end IOPS`,
    { when: "ISNUMBER([arrayIopsNeeded])" },
  ),

  cacheIops: siteWide("IOPS that one VM's write cache delivers", cache, {
    ...WHOLE_NUMBER,
    ...ifDiskKnown,
    note: "A warning only: it rests on one measurement of a cache mode that is now deprecated.",
  }),
  cacheBasis: siteWide("Basis", basisOf(cache), {
    ...ifDiskKnown,
    note: "How that figure is known.",
  }),
  cacheVerdict: columnWhere("[isHosted]")(
    "Write cache",
    firstOf(
      ['[cacheIops]="unknown"', '"Unknown"'],
      [exceeds("[vmIops]", rounded("[cacheIops]")), '"Warning"'],
      '"Within"',
    ),
    asVerdict,
  ),
  ...flagRows("slowCache", "Write cache too slow", "[isHosted]", '[cacheVerdict]="Warning"'),
};
