/** Terabytes and IOPS at each hosting location, from its clusters. */

import type { Model } from "../../../../src/workbook/blueprint";
import { constant } from "../../../../src/workbook/quantities";
import { everyRow, total, TWO_DECIMALS, whereSized, WHOLE_NUMBER } from "../../common/vocabulary";
import { ofGroup, ofPair, overClusters, whereCluster } from "../clusters/rules";
import { maxWhere, orZero } from "../joins";

const afterCache = `${ofGroup("group_iopsPerUser")}*(1-[ramCacheOffload])`;

export const DESIGN_STORAGE_RULES: Model = {
  gbPerTb: constant("GB per TB", 1000, "Usable, before any deduplication."),
  clusterIops: whereCluster("Front-end IOPS", `[clusterUsers]*${afterCache}`, WHOLE_NUMBER),
  clusterVmIops: whereCluster(
    "IOPS of one full VM",
    `${ofGroup("group_usersPerVm")}*${afterCache}`,
    { ...orZero, ...WHOLE_NUMBER },
  ),
  clusterVmGb: whereCluster(
    "VM storage, GB",
    `[clusterStoredVms]*${ofGroup("group_diskGb")}`,
    WHOLE_NUMBER,
  ),
  clusterProfileGb: whereCluster(
    "Profile storage, GB",
    `${ofGroup("groupRatio")}*${ofGroup("group_profileGb")}*${ofPair("pairProfiles")}`,
    WHOLE_NUMBER,
  ),

  isHosted: everyRow("Has its own hosts", "AND([isSized],NOT([isCloud]))"),
  frontEndIops: whereSized("Front-end IOPS", overClusters("clusterIops"), WHOLE_NUMBER),
  vmIops: whereSized(
    "IOPS of the busiest VM",
    maxWhere("clusterVmIops", "[clusterLocation:]=[.row]"),
    WHOLE_NUMBER,
  ),
  profileIopsPerLogon: constant(
    "Profile IOPS that a logon adds",
    40,
    "Microsoft: 50 at logon against 10 at work, for a minute.",
  ),
  profileLoad: whereSized(
    "Profile IOPS at the peak",
    "[users]*[profileIops]+[profileIopsPerLogon]*[demand]*[secondsPerMinute]",
    WHOLE_NUMBER,
  ),
  vmStorageTb: whereSized(
    "VM storage, TB",
    `${overClusters("clusterVmGb")}/[gbPerTb]`,
    TWO_DECIMALS,
  ),
  profileStorageTb: whereSized(
    "Profile storage, TB",
    `${overClusters("clusterProfileGb")}/[gbPerTb]`,
    TWO_DECIMALS,
  ),
  totalVmStorageTb: total("VM storage, TB", "vmStorageTb", {
    ...TWO_DECIMALS,
    note: "Usable, before any deduplication.",
  }),
  totalProfileStorageTb: total("Profile storage, TB", "profileStorageTb", {
    ...TWO_DECIMALS,
    note: "A partner holds a copy of every profile that may move to it.",
  }),
  totalProfileIops: total("Profile IOPS at the peak", "profileLoad", {
    note: "On the file servers, apart from the IOPS above.",
  }),
};
