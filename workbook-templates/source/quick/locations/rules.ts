/** What each location asks of the site. */

import { exampleSite } from "../../../../src/site/example-site";
import type { LocationField } from "../../../../src/site/tables/locations";
import type { Model } from "../../../../src/workbook/blueprint";
import { firstOf, onlyIf } from "../../../../src/workbook/formula";
import { listOf, siteWide } from "../../../../src/workbook/quantities";
import {
  columnWhere,
  everyRow,
  total,
  TWO_DECIMALS,
  whereSized,
  whereUsed,
  WHOLE_NUMBER,
} from "../../common/vocabulary";

const ownOrSite = (field: LocationField) =>
  `IF([location_${field}]="",[${field}],[location_${field}])`;

const example = listOf("The worked example", exampleSite().locations);

export const LOCATION_RULES: Model = {
  isSized: everyRow("Row can be sized", "AND([isValid],[inputsAreValid])"),
  primaryCount: siteWide(
    "Locations marked primary",
    'COUNTIF([location_primary:],"yes")',
    WHOLE_NUMBER,
  ),
  nearbyRtt: columnWhere("AND([isValid],ISNUMBER([location_rttMs]))")(
    "RTT, if low enough for a primary",
    onlyIf("[location_rttMs]<=[maxPrimaryRttMs]", "[location_rttMs]"),
    { format: "General" },
  ),
  primaryRow: siteWide(
    "Row of the primary, or 0",
    firstOf(
      ["[primaryCount]>0", 'INDEX([inputRow:],MATCH("yes",[location_primary:],0))'],
      ["COUNT([nearbyRtt:])>0", "INDEX([inputRow:],MATCH(MIN([nearbyRtt:]),[nearbyRtt:],0))"],
      "0",
    ),
    { ...WHOLE_NUMBER, note: "The marked location, or else the nearest to the database." },
  ),
  isPrimary: whereUsed("Is the primary", "[inputRow]=[primaryRow]"),

  inMainSite: whereSized("Uses the primary's database", "1", WHOLE_NUMBER),

  users: whereSized("Users", "[location_users]*(1+[userGrowth])", WHOLE_NUMBER),
  totalUsers: total("Concurrent users", "users"),
  windowMinutes: whereSized(
    "Window, min",
    `MAX(${ownOrSite("logonWindow")},N([location_minLogonWindow]))`,
    { format: "General" },
  ),
  share: whereSized("Share in the window", ownOrSite("logonShare"), { format: "0%" }),
  peak: whereSized("Peak factor", ownOrSite("peakFactor"), TWO_DECIMALS),
  demandPerUser: whereSized(
    "Launches per s and user",
    "[share]*[peak]/([windowMinutes]*[secondsPerMinute])",
    { format: "0.00000" },
  ),
  demand: whereSized("Demand, launches per s", "[users]*[demandPerUser]", TWO_DECIMALS),

  exampleName: example.values("Location", ({ name }) => name),
  exampleUsers: example.values("Users", ({ users }) => users ?? 0, WHOLE_NUMBER),
  exampleRtt: example.values("RTT, ms", ({ rttMs }) => rttMs ?? 0, WHOLE_NUMBER),
  exampleMatches: example.each(
    "Still on Inputs",
    "COUNTIFS([location_name:],[exampleName],[location_users:],[exampleUsers],[location_rttMs:],[exampleRtt])",
    WHOLE_NUMBER,
  ),
};
