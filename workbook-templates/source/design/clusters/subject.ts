import { heading, paragraph, resultTable } from "../../../../src/workbook/blocks";
import { sentence } from "../../../../src/workbook/formula";
import { flagged, type Subject } from "../../common/subject";
import { NAME_WIDTH, titledSheet } from "../../common/titled-sheet";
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
        name: "Clusters",
        lead: "The limit is whichever of CPU, RAM, GPU and vCPUs allows the fewest VMs on a host.",
      },
      [NAME_WIDTH, 18, 14, 12, 10, 10, 9, 9, 9, 13, 13],
      [
        heading("VMs per host"),
        paragraph(
          "Users per host are the group's own test or, without one, the published figure for the host's CPU over the group's CPU weight. Antivirus comes off that, and a VSImax is taken at the target load.",
          DENSITY_COLUMNS.length,
        ),
        resultTable(DENSITY_COLUMNS),
        heading("VMs"),
        paragraph(
          "Design users are those served at a location, plus the most that any one other location would move there.",
          DENSITY_COLUMNS.length,
        ),
        resultTable(CLUSTER_COLUMNS),
      ],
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
