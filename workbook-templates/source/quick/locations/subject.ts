import { INPUT_TABLES } from "../../../../src/site/input-tables";
import { paragraph } from "../../../../src/workbook/blocks";
import { sentence } from "../../../../src/workbook/formula";
import { COMMON_RULES } from "../../common/common-rules";
import {
  inputTableBlocks,
  inputTableRules,
  tableSizes,
  type TableRules,
} from "../../common/input-table";
import { logonAssumptionRules } from "../../common/logon-assumption";
import { flagged, type Subject } from "../../common/subject";
import { totalRowCheck, totalRowRules } from "../../common/total-row";
import { LOCATIONS, SUMMARY_ROWS } from "../../common/vocabulary";
import { LOCATION_RULES } from "./rules";
import { locationRowsFor, summaryRowsFor } from "./spare-rows";

const DESIGN_ONLY = ["role", "parent", "failoverTo", "failoverRttMs", "cloud", "logonStart"];

/** A template keeps the columns that it does not use, so that changing template loses nothing. */
const TABLE: TableRules = {
  table: "locations",
  fields: Object.keys(INPUT_TABLES.locations.fields).filter((key) => !DESIGN_ONLY.includes(key)),
  per: LOCATIONS,
  prefix: "",
  cellPrefix: "location",
};

const table = inputTableRules(TABLE);

export const LOCATION_LIST: Subject = {
  title: "Locations",
  rules: [
    COMMON_RULES,
    table.model,
    totalRowRules(TABLE, table.rows),
    LOCATION_RULES,
    logonAssumptionRules(TABLE, table.rows),
  ],
  inputBlocks: [
    paragraph(
      "RTT is from a location's controllers to the site database, not from users to their desktops. Unless one is marked, the primary is the location with the lowest RTT, if that is 10 ms or less. Blank “own” columns take the site's value.",
      TABLE.fields.length,
    ),
    ...inputTableBlocks(TABLE),
  ],
  sizes: ({ locations: { length } }, hasSpares) => ({
    ...tableSizes("locations", locationRowsFor(length, hasSpares), hasSpares),
    [SUMMARY_ROWS.size]: summaryRowsFor(length, hasSpares),
  }),
  checks: [
    ...table.checks,
    totalRowCheck,
    {
      label: "There is a location",
      when: "[locationCount]=0",
      text: '"Enter a location on Inputs."',
    },
    flagged(
      "repeated",
      "Names are unique",
      (names) => sentence`A name is used twice, and each row is sized on its own: ${names}.`,
    ),
  ],
  risks: [
    {
      label: "Example data is still here",
      isForAuthor: true,
      action: "Replace them with your own.",
      weight: "major",
      when: "SUM([exampleMatches:])>0",
      text: sentence`This workbook still has ${"SUM([exampleMatches:])"} of the example's locations.`,
    },
  ],
  results: {
    locations: { name: "name", users: "users" },
    totals: { locations: "locationCount", users: "totalUsers" },
  },
};
