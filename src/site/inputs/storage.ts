import { badInput, quote } from "../../refusal";
import { amount, factor, percent } from "../field-kinds";
import type { Inputs } from "./input";

const iops = { kind: "number", measure: "count", unit: "IOPS", min: 1, max: 1e9 } as const;

export const RAID_WRITE_PENALTIES = new Map([
  ["RAID 0", 1],
  ["RAID 1", 2],
  ["RAID 10", 2],
  ["RAID 5", 4],
  ["RAID 6", 6],
]);
const RAID_LEVELS = [...RAID_WRITE_PENALTIES.keys()];
const readRaidNumber = (given: string | number) =>
  RAID_LEVELS.find((level) => level === `RAID ${given}`) ??
  badInput(`${quote(given)} is not one of ${RAID_LEVELS.join(", ")}`);

export const STORAGE_INPUTS = {
  iopsPerUser: {
    ...amount,
    group: "storage",
    owner: "firm",
    label: "IOPS per user",
    unit: "IOPS",
    min: 0.01,
    max: 10_000,
    default: 20,
    reason: "Assumption. Nutanix reference designs imply 16 to 33.",
  },
  iopsPeak: {
    ...factor,
    group: "storage",
    owner: "firm",
    label: "Peak IOPS over the mean",
    min: 1,
    default: 1.4,
    reason: "The logon peak was 1.39 to 1.47 times the mean in Nutanix reference designs.",
  },
  writeShare: {
    ...percent,
    group: "storage",
    owner: "firm",
    label: "Write share",
    min: 0,
    max: 1,
    default: 0.8,
    reason: "The published Iometer mix. Nutanix reference designs imply 79% to 86%.",
  },
  ramCacheOffload: {
    ...percent,
    group: "storage",
    owner: "firm",
    label: "RAM cache offload",
    min: 0,
    max: 1,
    default: 0,
    reason: "Cautious assumption. A 256 MB cache cut IOPS by 90% to 95% (virtualfeller.com).",
  },
  raidLevel: {
    group: "storage",
    owner: "firm",
    label: "RAID level",
    kind: "choice",
    choices: RAID_LEVELS,
    read: readRaidNumber,
    default: "RAID 10",
    reason: "Assumption.",
  },
  arrayIops: {
    ...iops,
    group: "storage",
    owner: "customer",
    label: "Back-end IOPS of each location's array",
    blank: "unknown",
    default: null,
    importAssumes: "raidLevel",
    reason: "Unknown until measured, and never shown as a pass.",
  },
  cacheDiskIops: {
    ...iops,
    group: "storage",
    owner: "customer",
    label: "Raw IOPS of a VM's cache disk",
    blank: "unknown",
    default: null,
    reason: "Unknown until measured, and never shown as a pass.",
  },
  buffering: {
    group: "storage",
    owner: "customer",
    label: "Intermediate buffering is on",
    kind: "yesNo",
    default: false,
    reason: "Off in PVS 6 unless WcHDNoIntermediateBuffering is 2 (blocksandbytes.com).",
  },
  pvsHotfix16: {
    group: "storage",
    owner: "customer",
    label: "PVS 6.1 hotfix 16 or later",
    kind: "yesNo",
    default: false,
    reason: "Cautious assumption: the author was unsure that the hotfix caused the gain.",
  },
  namedUserRatio: {
    ...factor,
    group: "storage",
    owner: "customer",
    label: "Named users per concurrent user",
    min: 1,
    default: 1,
    reason: "Assumption: everyone works at once. Profiles and licences count named users.",
  },
  profileIops: {
    ...amount,
    group: "storage",
    owner: "firm",
    label: "Profile IOPS per user",
    unit: "IOPS",
    min: 0,
    max: 10_000,
    default: 10,
    reason: "Microsoft's figure for FSLogix at work. At logon it is 50.",
  },
} as const satisfies Inputs;
