import { heading, paragraph, resultTable } from "../../../../src/workbook/blocks";
import { sentence } from "../../../../src/workbook/formula";
import { flagged, type Subject } from "../../common/subject";
import { NAME_WIDTH, titledSheet } from "../../common/titled-sheet";
import { exceeds, flagRows } from "../../common/vocabulary";
import { roomCheck } from "../faults";
import { lookUp } from "../rows";
import { clusterRows } from "../sizes";
import { CLUSTER_RULES } from "./rules";

const DENSITY_COLUMNS = [
  ...[
    "groupName",
    "groupModelName",
    "groupDensity",
    "groupPenalty",
    "groupCpuUsers",
    "groupCpuBasis",
  ],
  ...["groupCpuVms", "groupRamVms", "groupGpuVms", "groupVmsPerHost", "groupLimit"],
];
const CLUSTER_COLUMNS = [
  ...[
    "clusterLocationName",
    "clusterGroupName",
    "clusterModelName",
    "clusterServed",
    "clusterUsers",
  ],
  ...[
    "clusterVms",
    "clusterVmsPerHost",
    "clusterLimit",
    "clusterBasis",
    "clusterWorkingHosts",
    "clusterHosts",
  ],
];

const usersOfOneHost = `${lookUp("groupVmsPerHost", "1")}*${lookUp("group_usersPerVm", "1")}`;

export const CLUSTERS: Subject = {
  title: "Clusters",
  rules: [
    CLUSTER_RULES,
    flagRows(
      "small",
      "Has fewer users than one host carries",
      "[isSized]",
      `AND(NOT([isPrimary]),[isActive],${exceeds(`${usersOfOneHost}-[users]`, "0")})`,
    ),
  ],
  sheets: () => [
    titledSheet(
      {
        name: "Clusters",
        lead: "Each group has its own cluster at each location. The limit is whichever of CPU, RAM and GPU allows the fewest VMs on a host.",
      },
      [NAME_WIDTH, 18, 14, 10, 10, 11, 9, 9, 13, 10, 10],
      [
        heading("VMs per host"),
        paragraph(
          "Users per host are the group's own test or, without one, the published figure for the host's CPU over the group's CPU weight. Antivirus comes off that, and a VSImax is taken at the target load.",
          DENSITY_COLUMNS.length,
        ),
        resultTable(DENSITY_COLUMNS),
        heading("Hosts"),
        paragraph(
          "Design users are those served at a location, plus the most that any one other location would move there. Spares are added for every 32 working hosts.",
          CLUSTER_COLUMNS.length,
        ),
        resultTable(CLUSTER_COLUMNS),
      ],
    ),
  ],
  sizes: (site, hasSpares) => ({ clusters: clusterRows(site, hasSpares) }),
  checks: [roomCheck("cluster", "[locationCount]*[groupCount]", "clusters")],
  risks: [
    flagged(
      "small",
      "A location is too small to host",
      (names) =>
        sentence`Fewer users than one host carries, so consider making it an office: ${names}.`,
    ),
  ],
  results: {
    locations: { hosts: "hosts", vdas: "vdas" },
    totals: { hosts: "totalHosts", vdas: "totalVdas" },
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
