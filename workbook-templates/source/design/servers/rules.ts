/** How many of each kind of server each location has, standby ones included. */

import { SERVER_SCOPES } from "../../../../src/site/tables/infrastructure";
import type { Model, RowSet } from "../../../../src/workbook/blueprint";
import { firstOf, onlyIf, type Formula } from "../../../../src/workbook/formula";
import type { Rules } from "../../../../src/workbook/model";
import { constant } from "../../../../src/workbook/quantities";
import { ceiling, columnWhere, whereSized, WHOLE_NUMBER } from "../../common/vocabulary";
import { gridOf, lookUp, orZero, sumWhere } from "../joins";
import { BY_LOCATION, SERVERS } from "../rows";

const POSTS: RowSet = { title: "Per hosting location and kind of server", size: "posts" };

export const posts = gridOf(
  "post",
  BY_LOCATION,
  { key: "Server", per: SERVERS, count: "[serverCount]" },
  POSTS,
);

const ofLocation = (column: string) => lookUp(column, "[postLocation]");
const ofServer = (column: string) => lookUp(column, "[postServer]");
const overPosts = (column: string) => sumWhere(column, "postLocation", "[.row]");

/** One formula for each scope of a set of servers. */
const byScope = (formulas: Record<(typeof SERVER_SCOPES)[number], Formula>) =>
  `CHOOSE(${ofServer("serverScope")},${SERVER_SCOPES.map((scope) => formulas[scope]).join(",")})`;

/** One spare on top of those that the load needs. */
function serversFor(capacity: string, loads: Parameters<typeof byScope>[0]) {
  return `IF(${ofServer(capacity)}="",0,${ceiling(`${byScope(loads)}/${ofServer(capacity)}`)}+1)`;
}

const partnerOf = (place: Formula) => `N(${lookUp("placePartner", place)})`;

const PER_LOCATION: Model = {
  usersInSite: whereSized(
    "Users served in its site",
    sumWhere("servedUsers", "site", "[site]"),
    WHOLE_NUMBER,
  ),
  vmsInSite: whereSized("VMs in its site", sumWhere("vdas", "site", "[site]"), WHOLE_NUMBER),
  backsUpSite: whereSized(
    "Takes over from its database's location",
    `AND([isActive],${partnerOf("[site]")}=[hostingSource])`,
  ),
  backsUpPrimary: whereSized(
    "Takes over from the primary",
    `AND([isActive],${partnerOf("[primaryPlace]")}=[hostingSource])`,
  ),
  siteHasStandby: whereSized(
    "Its partner backs up its site",
    `IF([partner]>0,AND(${lookUp("isActive", "[partnerLocation]")},${lookUp("site", "[partnerLocation]")}=[hostingSource]),FALSE)`,
  ),
};

const COUNTS: Model = {
  serverScope: columnWhere("[serverIsValid]", SERVERS)(
    `Scope: ${SERVER_SCOPES.map((scope, index) => `${index + 1} ${scope}`).join(", ")}`,
    firstOf(['[server_per]="location"', "1"], ['[server_per]="site"', "2"], "3"),
    WHOLE_NUMBER,
  ),
  serverIsNeeded: columnWhere("[serverIsValid]", SERVERS)(
    "Is needed",
    'OR([hasOwnBroker],[server_withDaas]<>"no")',
  ),

  postIsHome: posts.column(
    "A set belongs here",
    `AND(${ofServer("serverIsNeeded")},${byScope({ location: ofLocation("isActive"), site: ofLocation("hasDatabase"), design: ofLocation("isPrimary") })})`,
    { otherwise: "FALSE" },
  ),
  // A site or a design counts served users, so that nobody who may fail over counts twice.
  postWorking: columnWhere("[postIsHome]", POSTS)(
    "Servers in the set",
    `MAX(${[
      ofServer("server_minimum"),
      serversFor("server_usersPerServer", {
        location: ofLocation("users"),
        site: ofLocation("usersInSite"),
        design: "SUM([servedUsers:])",
      }),
      serversFor("server_vmsPerServer", {
        location: ofLocation("vdas"),
        site: ofLocation("vmsInSite"),
        design: "SUM([vdas:])",
      }),
    ].join(",")})`,
    orZero,
  ),
  postStandby: posts.column(
    "Standby servers",
    `IF(AND(${ofServer("serverIsNeeded")},${byScope({ location: "FALSE", site: ofLocation("backsUpSite"), design: ofLocation("backsUpPrimary") })}),N(${ofServer("server_standby")}),0)`,
    orZero,
  ),
  postServers: posts.column("Servers", "[postWorking]+[postStandby]", orZero),
  postVcpus: posts.column("vCPUs", `[postServers]*N(${ofServer("server_vcpus")})`, WHOLE_NUMBER),
  postRamGb: posts.column("RAM, GB", `[postServers]*N(${ofServer("server_ramGb")})`, WHOLE_NUMBER),

  postIsLost: columnWhere("[postWorking]>0", POSTS)(
    "Is lost with its location, and has no standby",
    byScope({
      location: "FALSE",
      site: `NOT(AND(N(${ofServer("server_standby")})>0,${ofLocation("siteHasStandby")}))`,
      design: `NOT(AND(N(${ofServer("server_standby")})>0,COUNTIF([backsUpPrimary:],TRUE)>0))`,
    }),
    { otherwise: "FALSE" },
  ),
  postLostSoFar: posts.column(
    "Such kinds down to here",
    `IF([postServer]=1,"",[postLostSoFar^])&${onlyIf("[postIsLost]", `", "&${ofServer("serverName")}`)}`,
  ),
};

const TOTALS: Model = {
  controllerRamGb: constant("RAM of a controller, GB", 8, "Assumption."),
  otherServers: whereSized("Other servers", overPosts("postServers"), WHOLE_NUMBER),
  serverVcpus: whereSized(
    "vCPUs of controllers and other servers",
    `[controllers]*[controllerVcpus]+${overPosts("postVcpus")}`,
    WHOLE_NUMBER,
  ),
  serverRamGb: whereSized(
    "Their RAM, GB",
    `[controllers]*[controllerRamGb]+${overPosts("postRamGb")}`,
    WHOLE_NUMBER,
  ),
  serversLost: columnWhere("AND([isSized],[serverCount]>0)")(
    "Servers that are lost with it, and have no standby",
    `MID(${posts.at("postLostSoFar", "[.row]", "[serverCount]")},3,9999)`,
  ),
};

export const SERVER_RULES: Rules = [PER_LOCATION, posts.rules, COUNTS, TOTALS];
