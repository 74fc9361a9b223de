/** Fits the shared zone, controller and outage rules to a design with offices and several sites. */

import type { Model, Quantity } from "../../../../src/workbook/blueprint";
import { onlyIf, percent, sentence } from "../../../../src/workbook/formula";
import { rowIn, siteWide } from "../../../../src/workbook/quantities";
import { flagged, type Subject } from "../../common/subject";
import {
  asVerdict,
  columnWhere,
  everyRow,
  exceeds,
  flagRows,
  toFixIt,
  whereSized,
  WHOLE_NUMBER,
} from "../../common/vocabulary";
import { sumWhere } from "../joins";
import { ofPlace } from "../locations/hosting";
import { PLACES } from "../rows";
import {
  HOST_LOGON_OVERRIDES,
  HOST_LOGON_REMEDY,
  HOST_LOGON_RULES,
  HOST_LOGON_VERDICT,
} from "./host-logons";

const needsOneWindow = ({ when = "TRUE", otherwise }: Quantity): Partial<Quantity> => ({
  when: `IF([hasOneWindow],${when},FALSE)`,
  otherwise: otherwise && onlyIf("[hasOneWindow]", otherwise),
});

const inItsSite = (column: string) => sumWhere(column, "site", "[site]");

const TOPOLOGY: Model = {
  // A location with its own database needs no RTT to be sized.
  isLinked: everyRow(
    "Row has an RTT",
    "AND([isSized],[hasOwnBroker],OR([hasDatabase],ISNUMBER([location_rttMs])))",
  ),
  topology: columnWhere("OR([isLinked],AND([isSized],NOT([hasOwnBroker])))")(
    "Topology",
    ofPlace("placeTopology"),
  ),
};

const SITES: Model = {
  loadInSite: whereSized("Load of its site's zones together", inItsSite("load"), {
    format: "0.0%",
  }),
  busiestSite: siteWide(
    "Row of the database whose zones have the highest load",
    "INDEX([site:],MATCH(MAX([loadInSite:]),[loadInSite:],0))",
    { ...rowIn(PLACES), when: "COUNT([loadInSite:])>0" },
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
};

const SUPPORT_RULES: Model = {
  releaseVerdict: siteWide("Verdict on the release", '"Unsupported"', {
    ...asVerdict,
    when: "IFERROR([isUnsupported],FALSE)",
  }),
  releaseRemedy: siteWide("Remedy: release", sentence`upgrade to release ${"[upgradeRelease]"}`, {
    when: '[releaseVerdict]<>""',
  }),
};

const passesOnlyStaggered = (load: string) => {
  const together = `N([${load}])*[unstaggeredDemand]/[demand]`;
  return `AND(NOT(${exceeds(`N([${load}])`, "[targetLoad]")}),${exceeds(together, "[targetLoad]")})`;
};

export const DESIGN_BROKERING: Subject = {
  title: "Zones",
  rules: [
    TOPOLOGY,
    SITES,
    HOST_LOGON_RULES,
    SUPPORT_RULES,
    flagRows(
      "staggered",
      "Passes only with staggered starts",
      "N([demand])>0",
      `OR(${passesOnlyStaggered("load")},${passesOnlyStaggered("outageLoad")})`,
    ),
  ],
  overrides: {
    ...HOST_LOGON_OVERRIDES,

    // All its locations, starting together, would make the same demand in this many minutes.
    presentWindow: {
      when: "N([demand])>0",
      formula: "SUMPRODUCT(([placeHost:]=[hostingSource])*[placeDemand:]*[placeWindow:])/[demand]",
    },
    timeToLaunch: needsOneWindow,
    maxRtt: needsOneWindow,
    maxUsers: needsOneWindow,
    controllers: {
      formula:
        "IF([isActive],MAX([controllersForUsers],[controllersForEnumerations],1)+[spareControllers],0)",
    },
    siteVdas: { label: "VDAs in the largest site", formula: "MAX([vdasInSite:])" },
    vdaWarning: { formula: 'IF([storedVms]>[zoneVdaLimit],"Warning","Within")' },
  },
  verdicts: [
    HOST_LOGON_VERDICT,
    {
      verdict: "releaseVerdict",
      describe: () =>
        sentence`release ${"[releaseText]"} ${"[releaseFault]"}.${toFixIt("[releaseRemedy]")}`,
    },
  ],
  remedies: [
    HOST_LOGON_REMEDY,
    {
      label: "Release: upgrade",
      mends: "release",
      step: "version",
      text: "releaseRemedy",
      changes: [{ input: "release", from: "upgradeRelease" }],
    },
  ],
  risks: [
    {
      ...flagged(
        "slowLogons",
        "Logons are slow",
        (names) =>
          sentence`The hosts get more logons at once than they can start quickly in ${names}.`,
      ),
      action: "Spread the logons, or add hosts.",
      weight: "major",
    },
    {
      ...flagged(
        "staggered",
        "A load passes only with staggered starts",
        (names) =>
          sentence`If all its offices started together, the load would be over the ${percent("[targetLoad]")} target: ${names}.`,
      ),
      action: "Confirm the start times from a history of logons.",
    },
  ],
  summary: { concern: onlyIf("[hasSlowLogons]", '" Logons reach "&[hostLogonsInWords]') },
  results: {
    locations: { verdict: "logonVerdict", reason: "logonReason", logonsPerHost: "logonsPerHost" },
  },
};
