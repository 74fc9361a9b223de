/** Each group's cluster at each hosting location, sized for the users that may move there. */

import type { Model, RowSet } from "../../../../src/workbook/blueprint";
import type { Rules } from "../../../../src/workbook/model";
import { constant, siteWide } from "../../../../src/workbook/quantities";
import {
  ceiling,
  columnWhere,
  exceeds,
  LOCATIONS,
  total,
  whereSized,
  WHOLE_NUMBER,
} from "../../common/vocabulary";
import { usersServed } from "../locations/group-users";
import {
  GROUPS,
  listWhere,
  lookUp,
  maxWhere,
  MODELS,
  orZero,
  PLACES,
  rowOrZero,
  sumWhere,
} from "../rows";

/** Every hosting location with every group, location by location. */
const PAIRS: RowSet = { title: "Per hosting location and group", size: "clusters" };
const CLUSTERS: RowSet = { title: "Per cluster", size: "clusters", labelColumn: "clusterName" };

const wherePaired = columnWhere("[.row]<=[pairCount]", PAIRS);
const users = { ...orZero, ...WHOLE_NUMBER };
const MOVES_HERE = "([pairPartner:]=[pairPlace])*([pairGroup:]=[pairGroup])";

const DESIGN_USERS: Model = {
  pairCount: siteWide(
    "Pairs of location and group",
    "IF([designIsValid],[locationCount]*[groupCount],0)",
    WHOLE_NUMBER,
  ),
  pairLocation: wherePaired(
    "Hosting location",
    "INT(([.row]-1)/[groupCount])+1",
    rowOrZero(LOCATIONS),
  ),
  pairGroup: wherePaired("Group", "[.row]-([pairLocation]-1)*[groupCount]", rowOrZero(GROUPS)),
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
  pairIsPooled: wherePaired(
    "Has pooled desktops",
    `IF(${lookUp("group_delivery", "[pairGroup]")}="pooled desktops",1,0)`,
    orZero,
  ),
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

const ifAllFit = { when: "AND([isSized],[everyGroupFits])" };

const HOSTS: Rules = [
  cluster.rules,
  {
    hostsPerSpare: constant(
      "Working hosts that share one set of spares",
      32,
      "Assumption: a larger cluster is split.",
    ),
    clusterLocation: whereCluster("Hosting location", ofPair("pairLocation"), rowOrZero(LOCATIONS)),
    clusterGroup: whereCluster("Row of its group", ofPair("pairGroup"), rowOrZero(GROUPS)),
    clusterModel: whereCluster("Row of its host model", ofGroup("groupModel"), rowOrZero(MODELS)),
    clusterLocationName: whereCluster("Location", lookUp("name", "[clusterLocation]")),
    clusterGroupName: whereCluster("Group", ofGroup("groupName")),
    clusterName: whereCluster("Cluster", '[clusterLocationName]&": "&[clusterGroupName]'),
    clusterModelName: whereCluster("Host model", ofGroup("groupModelName")),
    clusterServed: whereCluster("Users served", ofPair("pairServed"), WHOLE_NUMBER),
    clusterUsers: whereCluster("Design users", ofPair("pairUsers"), WHOLE_NUMBER),
    clusterVms: whereCluster(
      "VMs",
      ceiling(`[clusterUsers]/${ofGroup("group_usersPerVm")}`),
      WHOLE_NUMBER,
    ),
    clusterVmsPerHost: whereCluster("VMs per host", ofGroup("groupVmsPerHost"), WHOLE_NUMBER),
    clusterLimit: whereCluster("Limit", ofGroup("groupLimit")),
    clusterBasis: whereCluster("Basis", ofGroup("groupBasis")),
    clusterWorkingHosts: whereCluster(
      "Working hosts",
      `IF([clusterVmsPerHost]>0,${ceiling("[clusterVms]/[clusterVmsPerHost]")},"none fits")`,
      WHOLE_NUMBER,
    ),
    clusterHosts: whereCluster(
      "Hosts with spares",
      `IF([clusterVmsPerHost]>0,[clusterWorkingHosts]+[spareHosts]*${ceiling("[clusterWorkingHosts]/[hostsPerSpare]")},"none fits")`,
      { ...WHOLE_NUMBER, style: { bold: true } },
    ),
    // A dedicated desktop exists for every named user, switched on or not.
    clusterStoredVms: whereCluster(
      "VMs, with those that are off",
      `[clusterVms]*IF(${ofGroup("group_delivery")}="dedicated desktops",[namedUserRatio],1)`,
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
  hosts: whereSized("Hosts", overClusters("clusterHosts"), {
    ...WHOLE_NUMBER,
    ...ifAllFit,
    style: { bold: true },
  }),
  vdas: whereSized("VDAs", overClusters("clusterVms"), WHOLE_NUMBER),
  storedVms: whereSized(
    "VDAs, with those that are off",
    overClusters("clusterStoredVms"),
    WHOLE_NUMBER,
  ),
  totalHosts: total("Hosts", "hosts", {
    note: "With spares, and with room for the users who fail over.",
  }),
  totalVdas: total("VDAs", "vdas", { note: "One for each VM, standby ones included." }),
  groupHosts: columnWhere("[groupIsSized]", GROUPS)(
    "Hosts",
    sumWhere("clusterHosts", "clusterGroup", "[.row]"),
    WHOLE_NUMBER,
  ),
};

export const CLUSTER_RULES: Rules = [DESIGN_USERS, HOSTS, PER_LOCATION];
