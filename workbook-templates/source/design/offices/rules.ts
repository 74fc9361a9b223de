/** The locations that have users but no servers, and the bandwidth that each needs. */

import type { RowSet } from "../../../../src/workbook/blueprint";
import type { Rules } from "../../../../src/workbook/model";
import { constant, siteWide } from "../../../../src/workbook/quantities";
import { asVerdict, columnWhere, ONE_DECIMAL, WHOLE_NUMBER } from "../../common/vocabulary";
import { listWhere, lookUp } from "../joins";
import { sumPerUser } from "../locations/group-users";
import { PLACES } from "../rows";

const OFFICES: RowSet = { title: "Per office", size: "places", labelColumn: "officeName" };

const IS_OFFICE = "AND([placeIsSized],[placeIsOffice])";

// A data centre's own users are remote too, once they have failed over.
const office = listWhere(
  "office",
  "a location with users",
  { per: PLACES, when: `OR(${IS_OFFICE},N([placeUsers])>0)` },
  OFFICES,
);

export const OFFICE_RULES: Rules = [
  {
    kbpsPerMbps: constant("kbps per Mbps", 1000, "Groups give bandwidth per user in kbps."),
    placeMbps: columnWhere(IS_OFFICE, PLACES)(
      "Bandwidth, Mbps",
      `(${sumPerUser("group_kbps")})/[kbpsPerMbps]`,
      ONE_DECIMAL,
    ),
    allOffices: siteWide("Offices", "COUNT([placeMbps:])", WHOLE_NUMBER),
    allOfficeUsers: siteWide(
      "Users in offices",
      "SUMIF([placeIsOffice:],TRUE,[placePeople:])",
      WHOLE_NUMBER,
    ),
  },
  office.rules,
  {
    officeName: office.column("Location", office.source("placeName")),
    officeParent: office.column("Served by", lookUp("placeName", office.source("placeHost"))),
    officeUsers: office.column("Users", office.source("placePeople"), WHOLE_NUMBER),
    officeRtt: office.column("RTT, ms", office.source("placeServerRtt"), { format: "General" }),
    officeStart: office.column("Logons start", office.source("place_logonStart"), {
      format: "hh:mm",
    }),
    officeMbps: office.column("Bandwidth, Mbps", office.source("placeMbps"), {
      ...ONE_DECIMAL,
      style: { bold: true },
    }),
    officeLatency: office.column("Latency", office.source("placeLatency"), asVerdict),
    officeFailoverRtt: office.column("RTT after failover, ms", office.source("placeFailoverRtt"), {
      format: "General",
    }),
    officeFailoverLatency: office.column(
      "Latency then",
      office.source("placeFailoverLatency"),
      asVerdict,
    ),
  },
];
