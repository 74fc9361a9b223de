/** Each group's VMs at each hosting location, for the users that may move there too. */

import type { Model, RowSet } from "../../../../src/workbook/blueprint";
import type { Quantity } from "../../../../src/workbook/blueprint";
import { firstOf } from "../../../../src/workbook/formula";
import type { Rules } from "../../../../src/workbook/model";
import {
  ceiling,
  columnWhere,
  exceeds,
  LOCATIONS,
  ONE_DECIMAL,
  total,
  TWO_DECIMALS,
  whereSized,
  WHOLE_NUMBER,
} from "../../common/vocabulary";
import { whereGroupSized } from "../groups/density";
import {
  gridOf,
  listWhere,
  lookUp,
  maxWhere,
  orZero,
  rowOrZero,
  sumWhere,
  wholePeople,
} from "../joins";
import { usersServed } from "../locations/group-users";
import { BY_LOCATION, GROUPS, MODELS, PLACES } from "../rows";

/** Every hosting location with every group, location by location. */
const PAIRS: RowSet = { title: "Per hosting location and group", size: "clusters" };
const CLUSTERS: RowSet = { title: "Per cluster", size: "clusters", labelColumn: "clusterName" };

const pairs = gridOf(
  "pair",
  BY_LOCATION,
  { key: "Group", per: GROUPS, count: "[groupCount]" },
  PAIRS,
);
const wherePaired = pairs.column;
const users = { ...orZero, ...WHOLE_NUMBER };
const MOVES_HERE = "([pairPartner:]=[pairPlace])*([pairGroup:]=[pairGroup])";

const DESIGN_USERS: Model = {
  ...pairs.rules,
  pairPlace: wherePaired(
    "Row of the location",
    lookUp("hostingSource", "[pairLocation]"),
    rowOrZero(PLACES),
  ),
  pairPartner: wherePaired(
    "Row that it fails over to",
    lookUp("partner", "[pairLocation]"),
    rowOrZero(PLACES),
  ),
  pairIsPooled: wherePaired("Has pooled desktops", lookUp("groupIsPooled", "[pairGroup]"), orZero),
  pairServed: wherePaired("Users served", usersServed("[pairGroup]", "[pairPlace]"), users),
  pairMoved: wherePaired(
    "Users that it would move",
    `IF([pairPartner]>0,[pairServed]*${lookUp("group_failoverShare", "[pairGroup]")},0)`,
    users,
  ),
  pairIsPartner: wherePaired("Something fails over to it", "COUNTIF([partner:],[pairPlace])>0"),
  // One location is lost at a time, and moved users never move again.
  pairUsers: wherePaired(
    "Design users",
    `[pairServed]+IF([pairIsPartner],${maxWhere("pairMoved", MOVES_HERE)},0)`,
    users,
  ),
  // Nobody knows beforehand who will move, so every profile is copied.
  pairProfiles: wherePaired(
    "Users whose profiles it holds",
    `[pairServed]+IF([pairIsPartner],SUMPRODUCT(${MOVES_HERE}*([pairMoved:]>0)*[pairServed:]),0)`,
    users,
  ),
};

/** Whether a column of the pairs has any user of pooled desktops at a hosting location. */
export const hasPooled = (column: string, location: string) =>
  `SUMPRODUCT(([pairLocation:]=${location})*[pairIsPooled:]*[${column}:])>0`;

const cluster = listWhere(
  "cluster",
  "a cluster",
  { per: PAIRS, when: exceeds("[pairUsers]", "0") },
  CLUSTERS,
);

export const whereCluster = cluster.column;
export const ofPair = cluster.source;
export const ofGroup = (column: string) => lookUp(column, "[clusterGroup]");

/** The sum of a column of the clusters at this hosting location. */
export const overClusters = (column: string) => sumWhere(column, "clusterLocation", "[.row]");

const whereOnHosts = columnWhere("[clusterIsCloud]=FALSE", CLUSTERS);
const overGroup = (label: string, column: string, more: Partial<Quantity> = WHOLE_NUMBER) =>
  whereGroupSized(label, sumWhere(column, "clusterGroup", "[.row]"), more);

const HOSTS: Rules = [
  cluster.rules,
  {
    clusterLocation: whereCluster("Hosting location", ofPair("pairLocation"), rowOrZero(LOCATIONS)),
    clusterGroup: whereCluster("Row of its group", ofPair("pairGroup"), rowOrZero(GROUPS)),
    clusterModel: whereCluster("Row of its host model", ofGroup("groupModel"), rowOrZero(MODELS)),
    clusterLocationName: whereCluster("Location", lookUp("name", "[clusterLocation]")),
    clusterGroupName: whereCluster("Group", ofGroup("groupName")),
    clusterName: whereCluster("Cluster", '[clusterLocationName]&": "&[clusterGroupName]'),
    clusterIsCloud: whereCluster("Is in the cloud", lookUp("isCloud", "[clusterLocation]")),
    clusterModelName: whereCluster(
      "Host model",
      `IF([clusterIsCloud],"cloud",${ofGroup("groupModelName")})`,
    ),
    clusterServed: whereCluster("Users served", ofPair("pairServed"), WHOLE_NUMBER),
    clusterUsers: whereCluster("Design users", ofPair("pairUsers"), WHOLE_NUMBER),
    clusterVms: whereCluster(
      "VMs",
      ceiling(`[clusterUsers]/${ofGroup("group_usersPerVm")}`),
      WHOLE_NUMBER,
    ),
    clusterSeats: whereCluster(
      "Users that they carry",
      `[clusterVms]*${ofGroup("group_usersPerVm")}`,
      WHOLE_NUMBER,
    ),
    clusterSessionVms: whereCluster(
      "Session host VMs",
      `[clusterVms]*${ofGroup("groupSharesVm")}`,
      WHOLE_NUMBER,
    ),
    clusterVmsPerHost: whereOnHosts("VMs per host", ofGroup("groupVmsPerHost"), WHOLE_NUMBER),
    clusterLimit: whereOnHosts("Limit", ofGroup("groupLimit")),
    clusterBasis: whereOnHosts("Basis", ofGroup("groupBasis")),
    clusterHosts: whereCluster(
      "Share of hosts",
      firstOf(
        ["[clusterIsCloud]", "0"],
        ["[clusterVmsPerHost]>0", "[clusterVms]/[clusterVmsPerHost]"],
        '"none fits"',
      ),
      { ...TWO_DECIMALS, style: { bold: true } },
    ),
    // A dedicated desktop exists for every named user, switched on or not.
    clusterStoredVms: whereCluster(
      "VMs, with those that are off",
      `[clusterVms]*IF(${ofGroup("groupKeepsVm")}=1,${ofGroup("groupRatio")},1)`,
      WHOLE_NUMBER,
    ),
    clusterCloudUsers: whereCluster(
      "Users served in the cloud",
      "IF([clusterIsCloud],[clusterServed],0)",
      WHOLE_NUMBER,
    ),
    // Those kept for a failover are off.
    clusterRentedVms: whereCluster(
      "Cloud VMs that are on",
      ceiling(`[clusterCloudUsers]/${ofGroup("group_usersPerVm")}`),
      WHOLE_NUMBER,
    ),
  },
];

const PER_LOCATION: Model = {
  users: whereSized("Design users", overClusters("clusterUsers"), WHOLE_NUMBER),
  isActive: whereSized("Has a database or users", "OR([hasDatabase],[users]>0)", {
    otherwise: "FALSE",
  }),
  hasPooledDesktops: whereSized("Has pooled desktops", hasPooled("pairUsers", "[.row]"), {
    otherwise: "FALSE",
  }),
  vdas: whereSized("VDAs", overClusters("clusterVms"), WHOLE_NUMBER),
  storedVms: whereSized(
    "VDAs, with those that are off",
    overClusters("clusterStoredVms"),
    WHOLE_NUMBER,
  ),
  totalVdas: total("VDAs", "vdas", { note: "One for each VM, standby ones included." }),
};

const PER_GROUP: Model = {
  groupUsers: overGroup("Users", "clusterServed"),
  ...wholePeople("groupPeople", "People", "[groupUsers]", "[groupIsSized]", GROUPS),
  groupVms: overGroup("VMs", "clusterVms"),
  groupHosts: overGroup("Share of hosts", "clusterHosts", ONE_DECIMAL),
  groupCloudUsers: overGroup("Users in the cloud", "clusterCloudUsers"),
  groupRentedVms: overGroup("Cloud VMs that are on", "clusterRentedVms"),
};

export const CLUSTER_RULES: Rules = [DESIGN_USERS, HOSTS, PER_LOCATION, PER_GROUP];
