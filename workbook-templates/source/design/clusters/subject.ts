import { resultTable } from "../../../../src/workbook/blocks";
import { sentence } from "../../../../src/workbook/formula";
import { flagged, type Subject } from "../../common/subject";
import { COMPACT, NAME_WIDTH, titledSheet, widths } from "../../common/titled-sheet";
import { exceeds, flagRows, rounded } from "../../common/vocabulary";
import { roomCheck } from "../faults";
import { clusterRows } from "../sizes";
import { CLUSTER_RULES } from "./rules";

const DENSITY_COLUMNS = [
  ...["groupName", "groupModelName", "groupCpuUsers", "groupCpuVms", "groupRamVms", "groupGpuVms"],
  ...["groupVcpuVms", "groupVmsPerHost", "groupLimit", "groupBasis", "groupVmVerdict"],
];

const CLUSTER_COLUMNS = [
  ...["clusterLocationName", "clusterGroupName", "clusterModelName", "clusterServed"],
  ...["clusterUsers", "clusterVms", "clusterVmsPerHost", "clusterHosts"],
];

export const CLUSTERS: Subject = {
  title: "Clusters",
  rules: [
    CLUSTER_RULES,
    flagRows(
      "small",
      "Has fewer users than one host carries",
      "[isSized]",
      `AND(NOT([isPrimary]),[isActive],NOT([isCloud]),${exceeds("1", rounded("[userHosts]"))})`,
    ),
  ],
  sheets: () => [
    titledSheet(
      {
        name: "Density",
        heading: "VMs per host",
        lead: "Users per host are the group's own test, or else the published figure for the host's CPU, less antivirus. The limit is whichever of CPU, RAM, GPU and vCPUs allows the fewest VMs.",
      },
      widths(DENSITY_COLUMNS.length, 10),
      [resultTable(DENSITY_COLUMNS, COMPACT)],
    ),
    titledSheet(
      {
        name: "Clusters",
        lead: "Each group's VMs at each location, and the share of a pool of hosts that they take. Design users are those served at a location, plus the most that any one other location would move there.",
      },
      [NAME_WIDTH, 20, 16, ...widths(5, 11)],
      [resultTable(CLUSTER_COLUMNS, { frozen: true })],
    ),
  ],
  sizes: (site, hasSpares) => ({ clusters: clusterRows(site, hasSpares) }),
  checks: [roomCheck("cluster", "[locationCount]*[groupCount]", "clusters")],
  risks: [
    {
      ...flagged(
        "small",
        "A location is too small to host",
        (names) =>
          sentence`A whole cluster is bought for fewer users than one host carries: ${names}.`,
      ),
      action: "Consider making it an office.",
    },
  ],
  results: {
    locations: { vdas: "vdas" },
    totals: { vdas: "totalVdas" },
    clusters: {
      location: "clusterLocationName",
      group: "clusterGroupName",
      users: "clusterUsers",
      vms: "clusterVms",
      vmsPerHost: "clusterVmsPerHost",
      limit: "clusterLimit",
      basis: "clusterBasis",
      hosts: "clusterHosts",
    },
  },
};
