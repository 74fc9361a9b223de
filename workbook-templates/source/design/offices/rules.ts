/** The locations that have users but no servers, and the bandwidth that each needs. */

import type { RowSet } from "../../../../src/workbook/blueprint";
import type { Rules } from "../../../../src/workbook/model";
import { constant, siteWide } from "../../../../src/workbook/quantities";
import { columnWhere, exceeds, flagRows, ONE_DECIMAL, WHOLE_NUMBER } from "../../common/vocabulary";
import { sumPerUser } from "../locations/group-users";
import { listWhere, PLACES } from "../rows";

const OFFICES: RowSet = { title: "Per office", size: "places", labelColumn: "officeName" };
const IS_OFFICE = "AND([placeIsSized],[placeIsOffice])";

const office = listWhere("office", "an office", { per: PLACES, when: IS_OFFICE }, OFFICES);

export const OFFICE_RULES: Rules = [
  {
    kbpsPerMbps: constant("kbps per Mbps", 1000, "Groups give bandwidth per user in kbps."),
    farOfficeMs: constant(
      "Far office over, ms",
      150,
      "Assumption: beyond it, typing and scrolling lag.",
    ),
    placeMbps: columnWhere(IS_OFFICE, PLACES)(
      "Bandwidth, Mbps",
      `(${sumPerUser("group_kbps")})/[kbpsPerMbps]`,
      ONE_DECIMAL,
    ),
  },
  office.rules,
  {
    officeName: office.column("Office", office.source("placeName")),
    officeParent: office.column("Served by", office.source("placeParentName")),
    officeUsers: office.column("Users", office.source("placeUsers"), WHOLE_NUMBER),
    officeRtt: office.column("RTT, ms", office.source("place_rttMs"), { format: "General" }),
    officeStart: office.column("Logons start", office.source("place_logonStart"), {
      format: "hh:mm",
    }),
    officeMbps: office.column("Bandwidth, Mbps", office.source("placeMbps"), {
      ...ONE_DECIMAL,
      style: { bold: true },
    }),
    allOfficeUsers: siteWide("Users in offices", "SUM([officeUsers:])", WHOLE_NUMBER),
    ...flagRows(
      "farOffice",
      "Far from its servers",
      "ISNUMBER([officeSource])",
      exceeds("N([officeRtt])", "[farOfficeMs]"),
      {
        per: OFFICES,
        name: "officeName",
        order: "officeSource",
      },
    ),
  },
];
