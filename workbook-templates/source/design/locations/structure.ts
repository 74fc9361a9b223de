/** Each location's role, and whose servers and database it uses. */

import type { Model } from "../../../../src/workbook/blueprint";
import { firstOf, onlyIf, sentence, text, type Formula } from "../../../../src/workbook/formula";
import type { Rules } from "../../../../src/workbook/model";
import { constant, rowIn, siteWide } from "../../../../src/workbook/quantities";
import { ROLE } from "../../common/kinds";
import { columnWhere, exceeds, isYes, rounded, WHOLE_NUMBER } from "../../common/vocabulary";
import { isBlank, lookUp, orZero, rowNamed, rowOrZero } from "../joins";
import { PLACES } from "../rows";

export const wherePlace = columnWhere("[placeIsValid]", PLACES);

const PRIMARY: Model = {
  placeIsOffice: columnWhere(undefined, PLACES)(
    "Is an office",
    `IFERROR(${ROLE.trait("hostsUsers", "[place_role]")}=0,FALSE)`,
  ),
  primaryCount: siteWide(
    "Locations marked primary",
    'COUNTIF([place_primary:],"yes")',
    WHOLE_NUMBER,
  ),
  // The RTT of a location with a parent is to that parent, and says nothing of the primary.
  placeMayBePrimary: wherePlace(
    "May be the primary",
    `IF(AND(NOT([placeIsOffice]),${isBlank("[place_parent]")},ISNUMBER([place_rttMs]),NOT(${exceeds("N([place_rttMs])", "[maxPrimaryRttMs]")})),1,0)`,
    orZero,
  ),
  placeRtt: wherePlace("RTT, or 0", "N([place_rttMs])", orZero),
  roleWeight: constant(
    "Weight of having no role",
    1e7,
    "Between equal RTTs the primary is the location without a role, then the larger, then the first by name.",
  ),
  placeClaim: wherePlace(
    "Claim to be the primary",
    '[place_users]+IF([place_role]="",[roleWeight],0)',
    orZero,
  ),
  placeIsPrimary: wherePlace(
    "Is the primary",
    firstOf(
      ["[primaryCount]>0", '[place_primary]="yes"'],
      ["[placeMayBePrimary]=0", "FALSE"],
      "SUMPRODUCT([placeMayBePrimary:]*(([placeRtt:]<[placeRtt])+([placeRtt:]=[placeRtt])*(([placeClaim:]>[placeClaim])+([placeClaim:]=[placeClaim])*([placeNameKey:]<[placeNameKey]))))=0",
    ),
    { otherwise: "FALSE" },
  ),
  primaryPlace: siteWide(
    "Row of the primary",
    "IFERROR(MATCH(TRUE,[placeIsPrimary:],0),0)",
    rowIn(PLACES),
  ),
};

const isTooFar = `${rounded("[placeRtt]")}>=[separateFromMs]`;
const named = (column: string) =>
  `IF(${isBlank(`[${column}]`)},"",${rowNamed("placeNameKey", `[${column}]`)})`;

const LINKS: Model = {
  // With DaaS no location holds a database, but this still says what its RTT is measured to.
  placeHasDatabase: wherePlace(
    "Holds a database, by its role",
    `AND(NOT([placeIsOffice]),OR([placeIsPrimary],IF([place_role]="",${isTooFar},${ROLE.trait("holdsDatabase", "[place_role]")}=1)))`,
    { otherwise: "FALSE" },
  ),
  placeTopology: wherePlace(
    "Topology",
    firstOf(
      ["[placeIsOffice]", '"Office"'],
      ["[placeIsPrimary]", '"Primary"'],
      ["AND([hasOwnBroker],[placeHasDatabase])", '"Separate site"'],
      '"Zone"',
    ),
  ),
  placeNamedParent: wherePlace("Row of the parent named", named("place_parent"), rowIn(PLACES)),
  placePartner: wherePlace("Row that it fails over to", named("place_failoverTo"), rowIn(PLACES)),
  placeParent: wherePlace(
    "Row of its parent",
    'IF([placeNamedParent]="",[primaryPlace],[placeNamedParent])',
    rowOrZero(PLACES),
  ),
  placeHost: wherePlace(
    "Row of its servers",
    "IF([placeIsOffice],[placeParent],[.row])",
    rowOrZero(PLACES),
  ),
  placeDatabase: wherePlace(
    "Row of its servers' database, if it hosts",
    "IF([placeHasDatabase],[.row],[placeParent])",
    rowOrZero(PLACES),
  ),
};

const parentIs = (column: string) => lookUp(column, "[placeNamedParent]");
const aboutParent = (fault: string) =>
  `${sentence`its parent “${"[place_parent]"}” `}&${text(fault)}`;
const aboutPartner = (fault: string) =>
  `${sentence`it fails over to “${"[place_failoverTo]"}”, which `}&${text(fault)}`;

const parentFault: Formula = firstOf(
  ['[placeNamedParent]=""', '""'],
  ["[placeNamedParent]=0", aboutParent("is not in the list")],
  ["[placeNamedParent]=[.row]", '"it is its own parent"'],
  ["[placeIsPrimary]", '"the primary has no parent, so leave Parent blank"'],
  onlyIf(parentIs("placeIsValid"), "[placeParentLacks]"),
);

const parentLacks: Formula = firstOf(
  [parentIs("placeIsOffice"), aboutParent("is an office, which has no servers")],
  [
    `AND(NOT([placeIsOffice]),NOT(${parentIs("placeHasDatabase")}))`,
    aboutParent("is a zone, which has no database"),
  ],
  '""',
);

const partnerFault: Formula = firstOf(
  ['[placePartner]=""', '""'],
  ["[placeIsOffice]", '"an office fails over with its parent, so leave Fails over to blank"'],
  ["[placePartner]=0", aboutPartner("is not in the list")],
  ["[placePartner]=[.row]", '"it fails over to itself"'],
  [lookUp("placeIsOffice", "[placePartner]"), aboutPartner("is an office and has no servers")],
  '""',
);

const roleFault: Formula = firstOf(
  ["AND([placeIsOffice],[placeIsPrimary])", '"an office cannot be the primary"'],
  [
    `AND([placeIsOffice],${isYes("place_cloud")})`,
    '"an office has no servers, so it cannot be in the cloud"',
  ],
  ["AND([placeIsPrimary],[primaryCount]>1)", '"only one location can be marked primary"'],
  [
    `AND([placeIsPrimary],${exceeds("[placeRtt]", "[maxPrimaryRttMs]")})`,
    sentence`the primary holds the database, so its RTT is ${"[maxPrimaryRttMs]"} ms or less`,
  ],
  [
    `AND([hasOwnBroker],[placeTopology]="Zone",${isTooFar})`,
    sentence`a zone must be under ${"[separateFromMs]"} ms from its database, so make it a separate site or an office`,
  ],
  '""',
);

export const STRUCTURE_RULES: Rules = [
  PRIMARY,
  LINKS,
  {
    placeRoleFault: wherePlace("What is wrong with its role", roleFault),
    placeParentLacks: columnWhere("N([placeNamedParent])>0", PLACES)(
      "What its parent lacks",
      parentLacks,
    ),
    placeParentFault: wherePlace("What is wrong with its parent", parentFault),
    placePartnerFault: wherePlace("What is wrong with its failover", partnerFault),
  },
];
