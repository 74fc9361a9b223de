import { firstOf, sentence } from "../../../../src/workbook/formula";
import { siteWide } from "../../../../src/workbook/quantities";
import { whereLinked } from "../../brokering/zones/rules";
import { flagged, type Subject } from "../../common/subject";
import {
  everyRow,
  exceeds,
  flagRows,
  rounded,
  TWO_DECIMALS,
  WHOLE_NUMBER,
} from "../../common/vocabulary";

/** One site, in which the RTT alone decides between a zone and a separate site. */
export const TOPOLOGY: Subject = {
  title: "Zones",
  rules: {
    isLinked: everyRow("Row has an RTT", "AND([isSized],ISNUMBER([location_rttMs]))"),
    topology: whereLinked(
      "Topology",
      firstOf(
        [`${rounded("[rtt]")}>=[separateFromMs]`, '"Separate site"'],
        ["[isPrimary]", '"Primary"'],
        '"Zone"',
      ),
    ),
    largestZoneCount: siteWide(
      "Zones in the site, with its primary",
      "[zoneCount]+1",
      WHOLE_NUMBER,
    ),
    siteDemand: siteWide(
      "Demand on the site's database",
      "SUMIF([inMainSite:],1,[demand:])",
      TWO_DECIMALS,
    ),
    ...flagRows(
      "farPrimary",
      "Primary is far away",
      "[isLinked]",
      `AND([isPrimary],${exceeds("N([rtt])", "[maxPrimaryRttMs]")})`,
    ),
    ...flagRows(
      "emptyPrimary",
      "Primary has no users",
      "[isLinked]",
      'AND([topology]="Primary",[users]=0)',
    ),
  },
  overrides: { inMainSite: { formula: 'IF([topology]="Separate site",0,1)' } },
  checks: [
    {
      label: "One primary at most",
      when: "[primaryCount]>1",
      text: '"Several locations are marked primary. The first is taken."',
    },
    flagged(
      "farPrimary",
      "The primary is near its database",
      (names) =>
        sentence`The primary, ${names}, is over ${"[maxPrimaryRttMs]"} ms from the site database. Mark the location that holds it, or none.`,
    ),
  ],
  risks: [
    {
      ...flagged(
        "emptyPrimary",
        "The primary has no users",
        (names) => sentence`No controllers are counted for ${names}, which has no users.`,
      ),
      action: "Add them to the order: a site needs them beside its database.",
    },
  ],
};
