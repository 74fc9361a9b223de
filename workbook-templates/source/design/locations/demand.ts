/** Each location's logon window on one clock, and the demand while it is open. */

import { MINUTES_PER_DAY } from "../../../../src/values/clock-time";
import type { Model } from "../../../../src/workbook/blueprint";
import type { Formula } from "../../../../src/workbook/formula";
import { constant, siteWide } from "../../../../src/workbook/quantities";
import { columnWhere, TWO_DECIMALS, WHOLE_NUMBER } from "../../common/vocabulary";
import { lookUp, orZero, rowOrZero, wholePeople } from "../joins";
import { PLACES } from "../rows";

const wherePlaceSized = columnWhere("[placeIsSized]", PLACES);
const rate = { ...orZero, ...TWO_DECIMALS };

const ownOrSite = (field: string) => `IF([place_${field}]="",[${field}],[place_${field}])`;

/** The demand of the chosen locations whose windows are open at a minute of the day. */
export const demandAt = (minute: Formula, isChosen: Formula) =>
  `SUMPRODUCT((${isChosen})*[placeDemand:]*((${minute}-[placeStart:]+[minutesPerDay]*(${minute}<[placeStart:]))<[placeOpenFor:]))`;

export const DEMAND_RULES: Model = {
  minutesPerDay: constant("Minutes per day", MINUTES_PER_DAY, "Windows wrap at midnight."),
  placeIsSized: columnWhere(undefined, PLACES)(
    "Row can be sized",
    "AND([placeIsValid],[designIsValid])",
  ),
  growthFactor: siteWide(
    "Users at the end, for each one today",
    "(1+[userGrowth])*(1+[yearlyGrowth])^[years]",
    {
      format: "0.000",
      when: "[inputsAreValid]",
    },
  ),
  usersToday: siteWide("Concurrent users today", "SUM([place_users:])", {
    ...WHOLE_NUMBER,
    when: "[isComplete]",
    otherwise: '"incomplete"',
  }),
  placeUsers: wherePlaceSized("Users", "[place_users]*[growthFactor]", WHOLE_NUMBER),
  ...wholePeople("placePeople", "People", "[placeUsers]", "[placeIsSized]", PLACES),
  placeSite: wherePlaceSized(
    "Row of its database",
    `IF([hasOwnBroker],${lookUp("placeDatabase", "[placeHost]")},[primaryPlace])`,
    rowOrZero(PLACES),
  ),
  placeWindow: wherePlaceSized(
    "Window, min",
    `MAX(${ownOrSite("logonWindow")},N([place_minLogonWindow]))`,
    orZero,
  ),
  placeLogons: wherePlaceSized(
    "Logons in the window",
    `[placeUsers]*${ownOrSite("logonShare")}`,
    WHOLE_NUMBER,
  ),
  placeDemand: wherePlaceSized(
    "Demand, launches per s",
    `[placeLogons]*${ownOrSite("peakFactor")}/([placeWindow]*[secondsPerMinute])`,
    rate,
  ),
  placeIsTimed: wherePlaceSized("Has a start", 'IF([place_logonStart]="",0,1)', orZero),
  placeStart: wherePlaceSized(
    "Start, minute of the day",
    "MOD(ROUND(N([place_logonStart])*[minutesPerDay],0),[minutesPerDay])",
    orZero,
  ),
  // A location without a start coincides with every other.
  placeOpenFor: wherePlaceSized(
    "Counted for, min",
    "IF([placeIsTimed]=1,[placeWindow],[minutesPerDay])",
    orZero,
  ),
  // A sum of windows is highest at the moment that one of them opens.
  placeHostDemand: wherePlaceSized(
    "Demand on its servers as it starts",
    demandAt("[placeStart]", "[placeHost:]=[placeHost]"),
    rate,
  ),
  placeSiteDemand: wherePlaceSized(
    "Demand on its database as it starts",
    demandAt("[placeStart]", "[placeSite:]=[placeSite]"),
    rate,
  ),
};
