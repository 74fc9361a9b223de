/** The hosts of one model at one location, which its groups and its servers share. */

import type { Model, RowSet } from "../../../../src/workbook/blueprint";
import type { Formula } from "../../../../src/workbook/formula";
import type { Rules } from "../../../../src/workbook/model";
import { constant } from "../../../../src/workbook/quantities";
import {
  ceiling,
  columnWhere,
  floor,
  LOCATIONS,
  rounded,
  total,
  TWO_DECIMALS,
  whereSized,
  WHOLE_NUMBER,
} from "../../common/vocabulary";
import { gridOf, listWhere, lookUp, maxWhere, orZero, rowOrZero, sumWhere } from "../joins";
import { BY_LOCATION, BY_MODEL, MODELS } from "../rows";

const SLOTS: RowSet = { title: "Per hosting location and host model", size: "slots" };
export const POOLS: RowSet = { title: "Per pool", size: "pools", labelColumn: "poolName" };

export const slots = gridOf("slot", BY_LOCATION, BY_MODEL, SLOTS);

const whereManaged = columnWhere("N([managedOn])>0");
const ofManagement = (column: string) => lookUp(column, "[managedOn]");
const IS_HERE = "[slotLocation:]=[.row]";

const WHAT_RUNS_WHERE: Model = {
  slotUserHosts: slots.column(
    "Hosts for users",
    rounded(
      "SUMIFS([clusterHosts:],[clusterLocation:],[slotLocation],[clusterModel:],[slotModel])",
    ),
    { ...orZero, ...TWO_DECIMALS },
  ),
  userHosts: whereSized(
    "Hosts for users",
    sumWhere("slotUserHosts", "slotLocation", "[.row]"),
    TWO_DECIMALS,
  ),
  mostUserHosts: whereSized(
    "Most of those in one pool",
    maxWhere("slotUserHosts", IS_HERE),
    TWO_DECIMALS,
  ),
  // The marked model is not bought for the servers alone where another pool can take them.
  managedOn: columnWhere("AND([isSized],NOT([isCloud]),[managementModel]>0)")(
    "Row of the host model that runs its servers",
    `IF(OR([userHosts]=0,${slots.at("slotUserHosts", "[.row]", "[managementModel]")}>0),[managementModel],${lookUp("slotModel", `MATCH(1,INDEX((${IS_HERE})*([slotUserHosts:]=[mostUserHosts]),0),0)`)})`,
    rowOrZero(MODELS),
  ),
  serverVcpusPerCore: constant("vCPUs per core for servers", 2, "Assumption."),
  managementHosts: whereManaged(
    "Hosts for servers",
    `MAX([serverVcpus]/([serverVcpusPerCore]*${ofManagement("model_cores")}),[serverRamGb]/MAX(1,${ofManagement("model_ramGb")}-[hostReservedRamGb]))`,
    TWO_DECIMALS,
  ),
  slotManagementHosts: slots.column(
    "Hosts for servers",
    `IF(${lookUp("managedOn", "[slotLocation]")}=[slotModel],${lookUp("managementHosts", "[slotLocation]")},0)`,
    { ...orZero, ...TWO_DECIMALS },
  ),
};

export const pool = listWhere(
  "pool",
  "a pool",
  { per: SLOTS, when: "[slotUserHosts]+[slotManagementHosts]>0" },
  POOLS,
);

const workingHosts = (scale: Formula) => ceiling(`[poolUserHosts]${scale}+[poolManagementHosts]`);

const withSpares = (working: Formula) =>
  `MAX([poolMinimum],${working}+[spareHosts]*ROUNDUP(${working}/[hostsPerSpare],0))`;

/** The hosts that this pool would need with its users multiplied by a factor. */
export const hostsAtScale = (factor: Formula) => withSpares(workingHosts(`*${factor}`));

const inPool = (column: string) =>
  `SUMIFS([${column}:],[clusterLocation:],[poolLocation],[clusterModel:],[poolModel])`;

const HOSTS: Model = {
  hostsPerSpare: constant(
    "Working hosts that share one set of spares",
    32,
    "Assumption: a larger cluster is split.",
  ),
  slotPool: columnWhere("ISNUMBER([poolMark])", SLOTS)(
    "Row of its pool",
    "MATCH([.row],[poolSource:],0)",
    rowOrZero(POOLS),
  ),
  poolLocation: pool.column("Hosting location", pool.source("slotLocation"), rowOrZero(LOCATIONS)),
  poolModel: pool.column("Row of its host model", pool.source("slotModel"), rowOrZero(MODELS)),
  poolLocationName: pool.column("Location", lookUp("name", "[poolLocation]")),
  poolModelName: pool.column("Host model", lookUp("modelName", "[poolModel]")),
  poolName: pool.column("Pool", '[poolLocationName]&": "&[poolModelName]'),
  poolMinimum: pool.column(
    "Smallest cluster",
    `N(${lookUp("model_minimum", "[poolModel]")})`,
    WHOLE_NUMBER,
  ),
  poolUserHosts: pool.column("For users", pool.source("slotUserHosts"), TWO_DECIMALS),
  poolManagementHosts: pool.column("For servers", pool.source("slotManagementHosts"), TWO_DECIMALS),
  poolWorkingHosts: pool.column("Working hosts", workingHosts(""), WHOLE_NUMBER),
  poolHosts: pool.column("Hosts with spares", withSpares("[poolWorkingHosts]"), {
    ...WHOLE_NUMBER,
    style: { bold: true },
  }),
  poolUsableHosts: pool.column(
    "Hosts that are not spares",
    "MAX([poolWorkingHosts],[poolHosts]-[spareHosts]*ROUNDUP([poolHosts]/([hostsPerSpare]+[spareHosts]),0))",
    WHOLE_NUMBER,
  ),
  poolRoom: columnWhere("N([poolUserHosts])>0", POOLS)(
    "Room for more users",
    `MAX(0,${floor(`([poolUsableHosts]-[poolManagementHosts])*${inPool("clusterSeats")}/[poolUserHosts]-${inPool("clusterUsers")}`)})`,
    WHOLE_NUMBER,
  ),

  hosts: columnWhere("AND([isSized],[everyGroupFits])")(
    "Hosts",
    sumWhere("poolHosts", "poolLocation", "[.row]"),
    {
      ...WHOLE_NUMBER,
      style: { bold: true },
    },
  ),
  totalHosts: total("Hosts", "hosts", {
    note: "With spares, and with room for the users who fail over.",
  }),
};

export const POOL_RULES: Rules = [slots.rules, WHAT_RUNS_WHERE, pool.rules, HOSTS];
