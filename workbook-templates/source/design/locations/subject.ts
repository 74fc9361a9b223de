import { exampleDesign } from "../../../../src/site/example-design";
import { exampleManufacturer } from "../../../../src/site/example-manufacturer";
import { sheetFields } from "../../../../src/site/state-names";
import { exactPercent, figure, firstOf, onlyIf, sentence } from "../../../../src/workbook/formula";
import { listOf, siteWide } from "../../../../src/workbook/quantities";
import { COMMON_RULES } from "../../common/common-rules";
import { inputTableBlocks, tableSizes } from "../../common/input-table";
import { ROLE } from "../../common/kinds";
import { logonAssumptionRules } from "../../common/logon-assumption";
import type { Finding, Subject } from "../../common/subject";
import { titledSheet, widths } from "../../common/titled-sheet";
import { totalRowCheck, totalRowRules } from "../../common/total-row";
import { flagRows, WHOLE_NUMBER } from "../../common/vocabulary";
import { checkedTable, passesAll, roomCheck, tableOf, withholding } from "../faults";
import { lookUp } from "../joins";
import { PLACES } from "../rows";
import { hostingRows, placeRows } from "../sizes";
import { withOffices } from "./arrange";
import { DEMAND_RULES } from "./demand";
import { GROUP_USER_RULES } from "./group-users";
import { HOSTING_RULES } from "./hosting";
import { PLACE_LABELS } from "./questions";
import { STRUCTURE_RULES, wherePlace } from "./structure";

const TABLE = tableOf("locations", PLACES, "place", {
  fields: sheetFields("locations").filter((field) => field !== "vsimax"),
  labels: PLACE_LABELS,
  endsSheet: true,
});

const table = checkedTable(TABLE, {
  placeRoleFault: "Every role is possible",
  placeParentFault: "Every parent can be one",
  placePartnerFault: "Every failover partner can be one",
  placeCountFault: "Own counts fit their locations",
});

const checks: Finding[] = [
  ...table.checks,
  totalRowCheck,
  withholding(
    "There is a location",
    "[placeCount]=0",
    '"Enter a location on the Locations sheet."',
  ),

  withholding(
    "There is a primary",
    "AND([placeCount]>0,[placeInvalidCount]=0,[primaryPlace]=0)",
    sentence`No location is the primary. Mark the data centre that holds the site database, or give it an RTT of ${"[maxPrimaryRttMs]"} ms or less.`,
  ),
  roomCheck("hosting location", "[hostingCount]", "locations"),
];

const example = listOf(
  "The worked examples",
  [exampleDesign(), exampleManufacturer()].flatMap(({ locations }) => locations),
);

export const PLACE_LIST: Subject = {
  title: "Locations",
  rules: [
    COMMON_RULES,
    table.rules,
    ROLE.rules,
    totalRowRules(TABLE, table.rows),
    STRUCTURE_RULES,
    GROUP_USER_RULES,

    {
      placesAreValid: passesAll("The locations pass their checks", checks),
      designIsValid: siteWide(
        "The design can be sized",
        "AND([inputsAreValid],[placesAreValid],[groupsAreValid],[serversAreValid],[costsAreValid])",
      ),
      ...flagRows(
        "openTopology",
        "Has no RTT and no role",
        "[placeIsSized]",
        'AND([hasOwnBroker],[place_role]="",[place_rttMs]="",NOT([placeIsPrimary]))',
        table.rows,
      ),
    },
    DEMAND_RULES,
    HOSTING_RULES,
    logonAssumptionRules(TABLE, table.rows),
    {
      growthInWords: siteWide(
        "Growth in words",
        firstOf(
          ["[growthFactor]=1", `"Users are today's, with no growth."`],
          ["[yearlyGrowth]=0", sentence`Users include ${exactPercent("[userGrowth]")} growth.`],
          sentence`Users grow by ${onlyIf("[userGrowth]>0", sentence`${exactPercent("[userGrowth]")} at once and `)}${exactPercent("[yearlyGrowth]")} a year, and every verdict is for the end of year ${"[years]"}.`,
        ),
        { when: "[inputsAreValid]" },
      ),
      placeParentName: wherePlace(
        "Parent",
        `IF(AND([placeIsSized],[placeSite]<>[.row]),${lookUp("placeName", "[placeParent]")},"")`,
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
        lead: "An office has users but no servers. Its parent is the location whose servers it uses, and a zone's is the one whose database it uses; blank is the primary. RTT is to the parent, and a separate site's is to the primary. Without a role, RTT decides between zone and separate site. Starts are on one clock for the whole design, and a blank one coincides with every other. In the last columns, head a column with a group's name to give a location its own count in that group.",
      },
      [24, 12, 11, 9, 13, 17, 17, 11, 9, 9, 10, 9, 9, 10, 12, 12, 16, ...widths(8, 12)],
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
      isForAuthor: true,
      action: "Replace them with the customer's.",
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
    totals: { locations: "placeCount", users: "totalUsers", usersToday: "usersToday" },
  },
  overrides: {
    loadAssumption: {
      formula: `[growthInWords]&${sentence` The target load is ${exactPercent("[targetLoad]")} of capacity.`}`,
    },
  },
  arrange: withOffices,
};
