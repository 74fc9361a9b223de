import { figure, firstOf, onlyIf, sentence } from "../../../src/workbook/formula";
import { flagged, type Subject } from "../common/subject";
import { isTightOrOver, loadInWords, toFixIt } from "../common/vocabulary";
import { STORAGE_RULES } from "./rules";

/** The array and the write cache. Each model adds its own demand, and its own sheet. */
export const ARRAY_AND_CACHE: Subject = {
  title: "Storage",
  rules: STORAGE_RULES,
  results: {
    locations: {
      arrayVerdict: "arrayVerdict",
      cacheVerdict: "cacheVerdict",
      frontEndIops: "frontEndIops",
      backEndIops: "backEndIops",
      peakIops: "peakIops",
    },
    totals: {
      frontEndIops: "totalFrontEndIops",
      backEndIops: "totalBackEndIops",
      peakIops: "totalPeakIops",
    },
  },
  verdicts: [
    {
      verdict: "arrayVerdict",
      load: "arrayLoad",
      describe: (at) =>
        sentence`${at("name")} takes ${loadInWords(`N(${at("arrayLoad")})`)} of its array's IOPS at the peak.${toFixIt("[arrayRemedy]")}`,
    },
    {
      verdict: "cacheVerdict",
      describe: (at) =>
        sentence`a VM in ${at("name")} asks for ${figure(at("vmIops"))} IOPS, and its write cache may deliver ${figure("[cacheIops]")}.${onlyIf("[slowCacheCount]>0", '" Use a faster cache disk, or cache in RAM."')}`,
    },
  ],
  remedies: [
    {
      label: "Array: more IOPS",
      mends: "arrayVerdict",
      step: "storage",
      text: "arrayRemedy",
      changes: [{ input: "arrayIops", from: "arrayIopsNeeded" }],
    },
  ],
  evidence: ["pvs"],
  risks: [
    {
      ...flagged(
        "arrayTight",
        "The array is tight",
        (names) => sentence`The array is over its target load in ${names}.`,
      ),
      action: "Order a faster array, or cache in RAM.",
    },
    {
      ...flagged(
        "slowCache",
        "A write cache may be too slow",
        (names) =>
          sentence`A VM asks for more IOPS than its PVS write cache may deliver: ${names}.`,
      ),
      action: "Use a faster cache disk, or cache in RAM.",
    },
  ],
  advice: [
    {
      label: "PVS write cache",
      when: 'AND([slowCacheCount]>0,[buffering]<>"yes")',
      text: '"Prefer cache in RAM with overflow to disk. In the older mode, WcHDNoIntermediateBuffering = 2 gave twenty times the IOPS; it is not for Hyper-V."',
    },
  ],
  recommendedTests: [
    {
      text: "Storage test: DiskSpd or Iometer on the array and a cache disk, at 4 KB random with 80% writes.",
    },
  ],
  summary: {
    headline: firstOf(
      ["[arrayOverCount]>0", sentence`The array is too slow for ${"[arrayOverNames]"}. `],
      ["[arrayTightCount]>0", sentence`The array is tight in ${"[arrayTightNames]"}. `],
      onlyIf("[slowCacheCount]>0", '"The VMs\' write cache may be too slow. "'),
    ),
    unchecked: onlyIf(
      '[arrayIops]=""',
      '" Storage is not checked, as the array\'s IOPS are not entered."',
    ),
    concern: onlyIf(
      isTightOrOver("[arrayVerdict]"),
      sentence` Array load is ${loadInWords("[arrayLoad]")}: ${"[arrayRemedy]"}.`,
    ),
    billOfMaterials: ["totalFrontEndIops", "totalPeakIops"],
  },
};
