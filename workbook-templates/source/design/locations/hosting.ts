/** The hosting locations, as the rows that the zone, controller and outage rules work on. */

import type { Rules } from "../../../../src/workbook/model";
import { rowIn, siteWide } from "../../../../src/workbook/quantities";
import {
  columnWhere,
  everyRow,
  LOCATIONS,
  total,
  TWO_DECIMALS,
  whereSized,
  whereUsed,
  WHOLE_NUMBER,
} from "../../common/vocabulary";
import { listWhere, maxWhere, sumWhere } from "../joins";
import { PLACES } from "../rows";

const hosting = listWhere(
  "hosting",
  "a hosting location",
  { per: PLACES, when: "AND([placeIsUsed],NOT([placeIsOffice]))" },
  LOCATIONS,
);

/** This hosting location's entry in a column of all the entered locations. */
export const ofPlace = hosting.source;

/** The sum of such a column over this location and its offices. */
export const overMembers = (column: string) => sumWhere(column, "placeHost", "[hostingSource]");

const IS_MEMBER = "([placeHost:]=[hostingSource])*([placeDemand:]>0)";
const IS_TIMED_MEMBER = `${IS_MEMBER}*[placeIsTimed:]`;

const whereOneWindow = columnWhere("[hasOneWindow]");

export const HOSTING_RULES: Rules = [
  hosting.rules,
  {
    isUsed: everyRow("Row is in use", "ISNUMBER([hostingSource])"),
    isSized: everyRow("Row can be sized", "AND([isUsed],[designIsValid])"),
    name: whereUsed("Location", ofPlace("placeName")),
    inputRow: whereUsed("Row on Locations", ofPlace("placeInputRow"), WHOLE_NUMBER),
    location_rttMs: whereUsed("RTT entered, ms", ofPlace("place_rttMs"), { format: "General" }),
    locationCount: siteWide("Hosting locations", "COUNT([hostingSource:])", WHOLE_NUMBER),

    isPrimary: whereUsed("Is the primary", "[hostingSource]=[primaryPlace]"),
    hasDatabase: whereSized("Holds a database", "[site]=[hostingSource]", { otherwise: "FALSE" }),
    isCloud: whereSized("Is in the cloud", `${ofPlace("place_cloud")}="yes"`, {
      otherwise: "FALSE",
    }),
    position: whereSized("Position in the table", ofPlace("placePosition"), WHOLE_NUMBER),
    site: whereSized("Row of its database", ofPlace("placeSite"), rowIn(PLACES)),
    partner: whereSized(
      "Row that it fails over to, or 0",
      `N(${ofPlace("placePartner")})`,
      rowIn(PLACES),
    ),

    servedUsers: whereSized("Users served", overMembers("placeUsers"), WHOLE_NUMBER),
    servedPeople: whereSized("Users served", overMembers("placePeople"), WHOLE_NUMBER),
    partnerLocation: columnWhere("N([partner])>0")(
      "Hosting location that takes over",
      "MATCH([partner],[hostingSource:],0)",
      rowIn(LOCATIONS),
    ),
    totalUsers: total("Concurrent users", "servedUsers"),
    demand: whereSized(
      "Demand, launches per s",
      maxWhere("placeHostDemand", "[placeHost:]=[hostingSource]"),
      TWO_DECIMALS,
    ),
    unstaggeredDemand: whereSized(
      "Demand if all start together",
      overMembers("placeDemand"),
      TWO_DECIMALS,
    ),
    siteDemand: siteWide("Demand on the busiest database", "MAX([placeSiteDemand:])", TWO_DECIMALS),

    longestWindow: whereSized(
      "Longest window, min",
      maxWhere("placeWindow", IS_MEMBER),
      WHOLE_NUMBER,
    ),
    latestStart: whereSized("Latest start", maxWhere("placeStart", IS_TIMED_MEMBER), WHOLE_NUMBER),
    hasOneWindow: whereSized(
      "All its users log on in one window",
      `AND([servedUsers]>0,SUMPRODUCT(${IS_MEMBER}*([placeWindow:]<>[longestWindow])+${IS_TIMED_MEMBER}*([placeStart:]<>[latestStart]))=0)`,
      { otherwise: "FALSE" },
    ),
    windowMinutes: whereOneWindow("Window, min", "[longestWindow]", { format: "General" }),
    logons: whereOneWindow("Logons in the window", overMembers("placeLogons"), WHOLE_NUMBER),
    share: whereOneWindow("Logons per design user", "[logons]/[users]", TWO_DECIMALS),
    peak: whereOneWindow(
      "Peak factor",
      "[demand]*[windowMinutes]*[secondsPerMinute]/[logons]",
      TWO_DECIMALS,
    ),
    demandPerUser: whereOneWindow("Launches per s and user", "[demand]/[servedUsers]", {
      format: "0.00000",
    }),
  },
];
