/** Fits the shared zone, controller and outage rules to a design with offices and several sites. */

import { quantityOf, type Model, type Quantity } from "../../../../src/workbook/blueprint";
import { onlyIf, percent, sentence } from "../../../../src/workbook/formula";
import { siteWide } from "../../../../src/workbook/quantities";
import { flagged, type Subject } from "../../common/subject";
import { everyRow, flagRows, exceeds, whereSized, WHOLE_NUMBER } from "../../common/vocabulary";
import { CONTROLLERS } from "../../brokering/controllers/subject";
import { OUTAGE } from "../../brokering/outage/subject";
import { ZONES } from "../../brokering/zones/subject";
import { HOSTING_RULES, ofPlace } from "../locations/hosting";
import { STRUCTURE_RULES } from "../locations/structure";
import { sumWhere } from "../rows";

const SHARED: Model = { ...ZONES.rules, ...CONTROLLERS.rules, ...OUTAGE.rules };

const changed = (name: string, change: Partial<Quantity>): Model => ({
  [name]: { ...quantityOf(SHARED, name), ...change },
});

function needsOneWindow(name: string): Model {
  const { when = "TRUE", otherwise } = quantityOf(SHARED, name);
  return changed(name, {
    when: `IF([hasOneWindow],${when},FALSE)`,
    otherwise: otherwise && onlyIf("[hasOneWindow]", otherwise),
  });
}

const inItsSite = (column: string) => sumWhere(column, "site", "[site]");

const TOPOLOGY: Model = {
  isPrimary: quantityOf(HOSTING_RULES, "isPrimary"),
  primaryCount: quantityOf(STRUCTURE_RULES, "primaryCount"),
  // A location with its own database needs no RTT to be sized.
  isLinked: everyRow(
    "Row has an RTT",
    "AND([isSized],OR([hasDatabase],ISNUMBER([location_rttMs])))",
  ),
  ...changed("topology", { formula: ofPlace("placeTopology") }),
  ...changed("sizedRtt", {
    formula: 'IF(OR([topology]="Separate site",N([rtt])=0),[localRttMs],[rtt])',
  }),
};

const SITES: Model = {
  siteDemand: quantityOf(HOSTING_RULES, "siteDemand"),
  loadInSite: whereSized("Load of its site's zones together", inItsSite("load"), {
    format: "0.0%",
  }),
  busiestSite: siteWide(
    "Row of the database whose zones have the highest load",
    "INDEX([site:],MATCH(MAX([loadInSite:]),[loadInSite:],0))",
    { ...WHOLE_NUMBER, when: "COUNT([loadInSite:])>0" },
  ),
  inMainSite: whereSized("Is in that site", "IF([site]=[busiestSite],1,0)", WHOLE_NUMBER),
  zonesInSite: whereSized(
    "Satellite zones in its site",
    'COUNTIFS([site:],[site],[topology:],"Zone")',
    WHOLE_NUMBER,
  ),
  largestZoneCount: siteWide(
    "Most zones in one site, with its primary",
    "MAX([zonesInSite:])+1",
    WHOLE_NUMBER,
  ),
  vdasInSite: whereSized(
    "VDAs in its site, with those that are off",
    inItsSite("storedVms"),
    WHOLE_NUMBER,
  ),
  siteVdas: siteWide("VDAs in the largest site", "MAX([vdasInSite:])", WHOLE_NUMBER),
  ...changed("vdaWarning", { formula: 'IF([storedVms]>[zoneVdaLimit],"Warning","Within")' }),
};

const passesOnlyStaggered = (load: string) => {
  const together = `N([${load}])*[unstaggeredDemand]/[demand]`;
  return `AND(NOT(${exceeds(`N([${load}])`, "[targetLoad]")}),${exceeds(together, "[targetLoad]")})`;
};

export const DESIGN_BROKERING: Subject = {
  title: "Zones",
  rules: {
    ...TOPOLOGY,
    ...SITES,
    // All its locations, starting together, would make the same demand in this many minutes.
    ...changed("presentWindow", {
      when: "N([demand])>0",
      formula: "SUMPRODUCT(([placeHost:]=[hostingSource])*[placeDemand:]*[placeWindow:])/[demand]",
    }),
    ...needsOneWindow("timeToLaunch"),
    ...needsOneWindow("maxRtt"),
    ...needsOneWindow("maxUsers"),
    position: whereSized("Position in the table", ofPlace("placePosition"), WHOLE_NUMBER),
    ...changed("controllers", {
      formula:
        "IF([isActive],MAX([controllersForUsers],[controllersForEnumerations],1)+[spareControllers],0)",
    }),
    ...flagRows(
      "staggered",
      "Passes only with staggered starts",
      "N([demand])>0",
      `OR(${passesOnlyStaggered("load")},${passesOnlyStaggered("outageLoad")})`,
    ),
  },
  omits: ["The primary has no users", "One primary at most", "The primary is near its database"],
  risks: [
    flagged(
      "staggered",
      "A load passes only with staggered starts",
      (names) =>
        sentence`If all its offices started together, the load would be over the ${percent("[targetLoad]")} target: ${names}.`,
    ),
  ],
};
