/** How many of each item each location needs. */

import type { Model, RowSet } from "../../../../src/workbook/blueprint";
import { firstOf, type Formula } from "../../../../src/workbook/formula";
import { rowIn, siteWide } from "../../../../src/workbook/quantities";
import { ceiling, columnWhere, LOCATIONS, whereSized, WHOLE_NUMBER } from "../../common/vocabulary";
import { lookUp, orZero, rowOrZero, SERVERS, sumWhere } from "../rows";
import { byKind, ITEMS, kindNumber } from "./items";

/** Every hosting location with every item, location by location. */
export const NEEDS: RowSet = { title: "Per hosting location and item", size: "needs" };

export const whereNeed = columnWhere("[.row]<=[needCount]", NEEDS);
export const ofItem = (column: string) => lookUp(column, "[needItem]");
const ofLocation = (column: string) => lookUp(column, "[needLocation]");
const ofServer = (column: string) => lookUp(column, "[needServer]");

/** The sum of a column of the needs at this hosting location. */
export const overNeeds = (column: string) => sumWhere(column, "needLocation", "[.row]");

/** One spare on top of those that the load needs. */
const serversFor = (load: Formula, capacity: string) =>
  `IF(${ofServer(capacity)}="",0,${ceiling(`${load}/${ofServer(capacity)}`)}+1)`;

const servers = (isHere: string, users: Formula, vms: Formula) =>
  `IF(${ofLocation(isHere)},MAX(${ofServer("server_minimum")},${serversFor(users, "server_usersPerServer")},${serversFor(vms, "server_vmsPerServer")}),0)`;

// A site or a design counts served users, so that nobody who may fail over counts twice.
const serverCount = firstOf(
  [
    `${ofServer("server_per")}="location"`,
    servers("isActive", ofLocation("users"), ofLocation("vdas")),
  ],
  [
    `${ofServer("server_per")}="site"`,
    servers("hasDatabase", ofLocation("usersInSite"), ofLocation("vmsInSite")),
  ],
  servers("isPrimary", "SUM([servedUsers:])", "SUM([vdas:])"),
);

const whereOrdered = columnWhere("AND([isSized],[canOrder])");

export const QUANTITY_RULES: Model = {
  usersInSite: whereSized(
    "Users served in its site",
    sumWhere("servedUsers", "site", "[site]"),
    WHOLE_NUMBER,
  ),
  vmsInSite: whereSized("VMs in its site", sumWhere("vdas", "site", "[site]"), WHOLE_NUMBER),
  // Without an RTT or a role, nobody knows whether a location needs a database of its own.
  canOrder: siteWide("The order can be made up", "AND([isComplete],[openTopologyCount]=0)"),
  needCount: siteWide(
    "Pairs of location and item",
    "IF([canOrder],[locationCount]*[itemCount],0)",
    WHOLE_NUMBER,
  ),
  needLocation: whereNeed(
    "Hosting location",
    "INT(([.row]-1)/[itemCount])+1",
    rowOrZero(LOCATIONS),
  ),
  needItem: whereNeed("Item", "[.row]-([needLocation]-1)*[itemCount]", rowOrZero(ITEMS)),
  needKind: whereNeed("Kind", ofItem("itemKind"), orZero),
  needServer: whereNeed("Row of its server", ofItem("itemServer"), rowIn(SERVERS)),
  needServers: columnWhere(`[needKind]=${kindNumber("server")}`, NEEDS)(
    "Servers",
    serverCount,
    WHOLE_NUMBER,
  ),
  needQuantity: whereNeed(
    "Quantity",
    byKind("[needKind]", {
      host: `SUMIFS([clusterHosts:],[clusterLocation:],[needLocation],[clusterModel:],${ofItem("itemModel")})`,
      controller: ofLocation("controllers"),
      server: "[needServers]",
      "VM storage": ofLocation("vmStorageTb"),
      "profile storage": ofLocation("profileStorageTb"),
      total: "0",
    }),
    orZero,
  ),
  needVcpus: whereNeed("vCPUs", `[needQuantity]*${ofItem("itemVcpus")}`, WHOLE_NUMBER),
  needRamGb: whereNeed("RAM, GB", `[needQuantity]*${ofItem("itemRamGb")}`, WHOLE_NUMBER),
  otherServers: whereOrdered(
    "Other servers",
    `SUMIFS([needQuantity:],[needLocation:],[.row],[needKind:],${kindNumber("server")})`,
    WHOLE_NUMBER,
  ),
  serverVcpus: whereOrdered(
    "vCPUs of controllers and other servers",
    overNeeds("needVcpus"),
    WHOLE_NUMBER,
  ),
  serverRamGb: whereOrdered("Their RAM, GB", overNeeds("needRamGb"), WHOLE_NUMBER),
};
