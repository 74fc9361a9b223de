import { exampleDesign } from "../../../../src/site/example-design";
import { sheetFields } from "../../../../src/site/state-names";
import { figure, sentence } from "../../../../src/workbook/formula";
import { listOf, siteWide } from "../../../../src/workbook/quantities";
import { COMMON_RULES } from "../../common/common-rules";
import {
  inputTableBlocks,
  inputTableRules,
  tableSizes,
  type TableRules,
} from "../../common/input-table";
import { logonAssumptionRules } from "../../common/logon-assumption";
import type { Finding, Subject } from "../../common/subject";
import { titledSheet, widths } from "../../common/titled-sheet";
import { totalRowCheck, totalRowRules } from "../../common/total-row";
import { flagRows, WHOLE_NUMBER } from "../../common/vocabulary";
import { faultCheck, passesAll, repeatedNameCheck, roomCheck, withholding } from "../faults";
import { lookUp, PLACES } from "../rows";
import { hostingRows, placeRows } from "../sizes";
import { withOffices } from "./arrange";
import { DEMAND_RULES } from "./demand";
import { GROUP_USER_RULES } from "./group-users";
import { HOSTING_RULES } from "./hosting";
import { STRUCTURE_RULES, wherePlace } from "./structure";

const TABLE: TableRules = {
  table: "locations",
  fields: sheetFields("locations").filter((field) => field !== "vsimax"),
  per: PLACES,
  prefix: "place",
  cellPrefix: "place",
  endsSheet: true,
};

const table = inputTableRules(TABLE);

const faults = [
  faultCheck("Every role is possible", "placeRoleFault", table.rows),
  faultCheck("Every parent can be one", "placeParentFault", table.rows),
  faultCheck("Every failover partner can be one", "placePartnerFault", table.rows),
  faultCheck("Own counts fit their locations", "placeCountFault", table.rows),
];

const checks: Finding[] = [
  ...table.checks,
  totalRowCheck,
  repeatedNameCheck("location", "place"),
  withholding(
    "There is a location",
    "[placeCount]=0",
    '"Enter a location on the Locations sheet."',
  ),
  ...faults.map(({ check }) => check),
  withholding(
    "There is a primary",
    "AND([placeCount]>0,[placeInvalidCount]=0,[primaryPlace]=0)",
    sentence`No location is the primary. Mark the data centre that holds the site database, or give it an RTT of ${"[maxPrimaryRttMs]"} ms or less.`,
  ),
  roomCheck("hosting location", "[hostingCount]", "locations"),
];

const example = listOf("The worked example", exampleDesign().locations);

export const PLACE_LIST: Subject = {
  title: "Locations",
  rules: [
    COMMON_RULES,
    table.model,
    totalRowRules(TABLE, table.rows),
    STRUCTURE_RULES,
    GROUP_USER_RULES,
    Object.fromEntries(faults.flatMap(({ rules }) => Object.entries(rules))),
    {
      placesAreValid: passesAll("The locations pass their checks", checks),
      designIsValid: siteWide(
        "The design can be sized",
        "AND([inputsAreValid],[placesAreValid],[groupsAreValid],[serversAreValid])",
      ),
      ...flagRows(
        "openTopology",
        "Has no RTT and no role",
        "[placeIsSized]",
        'AND([place_role]="",[place_rttMs]="",NOT([placeIsPrimary]))',
        table.rows,
      ),
    },
    DEMAND_RULES,
    HOSTING_RULES,
    logonAssumptionRules(TABLE, table.rows),
    {
      placeParentName: wherePlace(
        "Parent",
        `IF(AND([placeIsSized],NOT([placeHasDatabase])),${lookUp("placeName", "[placeParent]")},"")`,
      ),
      exampleName: example.values("Location", ({ name }) => name),
      exampleUsers: example.values("Users", ({ users }) => users ?? 0, WHOLE_NUMBER),
      exampleMatches: example.each(
        "Still entered",
        "IF([exampleUsers]>0,COUNTIFS([place_name:],[exampleName],[place_users:],[exampleUsers]),0)",
        WHOLE_NUMBER,
      ),
    },
  ],
  sheets: () => [
    titledSheet(
      {
        name: "Locations",
        tab: "input",
        lead: "An office has users but no servers. Its parent is the location whose servers it uses, and a zone's is the one whose database it uses; blank is the primary. RTT is to the parent. Without a role, RTT decides between zone and separate site. Starts are on one clock for the whole design, and a blank one coincides with every other. In the last columns, head a column with a group's name to give a location its own count in that group.",
      },
      [24, 12, 11, 9, 13, 17, 17, 9, 10, 9, 9, 12, 12, 16, ...widths(8, 12)],
      inputTableBlocks(TABLE),
    ),
  ],
  sizes: (site, hasSpares) => {
    const rows = placeRows(site, hasSpares);
    return {
      ...tableSizes("locations", rows, hasSpares),
      places: rows,
      locations: hostingRows(site, hasSpares),
    };
  },
  checks,
  risks: [
    {
      label: "Example data is still here",
      when: "SUM([exampleMatches:])>0",
      text: sentence`This design still has ${figure("SUM([exampleMatches:])")} of the example's offices.`,
    },
  ],
  results: {
    locations: {
      name: "name",
      servedUsers: "servedUsers",
      designUsers: "users",
    },
    places: {
      name: "placeName",
      topology: "placeTopology",
      parent: "placeParentName",
      users: "placeUsers",
      rttMs: "place_rttMs",
      windowMinutes: "placeWindow",
      mbps: "placeMbps",
      position: "placePosition",
    },
    totals: { locations: "placeCount", users: "totalUsers" },
  },
  arrange: withOffices,
};
