/** How each location's users divide among the groups. */

import { namedColumnFields } from "../../../../src/site/state-names";
import type { Model, Quantity } from "../../../../src/workbook/blueprint";
import {
  figure,
  firstOf,
  joinWhere,
  sentence,
  type Case,
  type Formula,
} from "../../../../src/workbook/formula";
import type { Rules } from "../../../../src/workbook/model";
import { listOf, rowIn, siteWide } from "../../../../src/workbook/quantities";
import { typedColumn } from "../../common/input-table";
import { columnWhere, rounded, WHOLE_NUMBER } from "../../common/vocabulary";
import { isBlank, lookUp, rowNamed, rowOrZero, sumWhere } from "../joins";
import { GROUP_NUMBERS, GROUPS, PLACES } from "../rows";
import { wherePlace } from "./structure";

const OWN_FIELDS = namedColumnFields("locations");
const OWN_CELLS = OWN_FIELDS.map((field) => `[place_${field}]`);

const ownColumns = listOf("Columns of own counts", OWN_FIELDS);

const OWN_COLUMNS: Model = {
  ownHeading: ownColumns.formulas(
    "Heading",
    (field) => `IFERROR(${lookUp(typedColumn("locations", field), "1")}&"","")`,
  ),
  ownEntries: ownColumns.formulas(
    "Counts entered",
    (field) => `COUNT([place_${field}:])`,
    WHOLE_NUMBER,
  ),
  ownGroup: ownColumns.each(
    "Row of its group, if it has counts",
    `IF(${isBlank("[ownHeading]")},0,${rowNamed("groupNameKey", "[ownHeading]")})`,
    { ...rowIn(GROUPS), when: "[ownEntries]>0" },
  ),
  ownFault: ownColumns.each(
    "What is wrong",
    firstOf(
      [isBlank("[ownHeading]"), '"its column has no heading, so type the group\'s name there"'],
      ["[ownGroup]=0", sentence`there is no group “${"[ownHeading]"}”`],
      ["COUNTIF([ownGroup:],[ownGroup])>1", sentence`two columns are headed “${"[ownHeading]"}”`],
      '""',
    ),
    { when: "[ownEntries]>0" },
  ),
  hasOwnFault: siteWide("One of these columns is wrong", 'SUMPRODUCT(--([ownFault:]<>""))>0'),
  groupOwnColumn: columnWhere("[groupIsUsed]", GROUPS)(
    "Its column of own counts, or 0",
    "IFERROR(MATCH([.row],[ownGroup:],0),0)",
    rowOrZero(ownColumns.per),
  ),
};

/** A figure of the group with this number, or 0 where there are fewer groups. */
export const ofNthGroup = (column: string, group: number) =>
  `IF(${group}<=[groupCount],N(${lookUp(column, String(group))}),0)`;

const rulesOfGroup = (group: number): [string, Quantity][] => [
  [
    `shareOf${group}`,
    siteWide(`Share of group ${group}`, ofNthGroup("group_share", group), { format: "0.0%" }),
  ],
  [
    `ownColumnOf${group}`,
    siteWide(
      `Column of own counts of group ${group}`,
      ofNthGroup("groupOwnColumn", group),
      WHOLE_NUMBER,
    ),
  ],
  [
    `placeOwn${group}`,
    wherePlace(
      `Own count in group ${group}`,
      `CHOOSE([ownColumnOf${group}]+1,"",${OWN_CELLS.join(",")})`,
      WHOLE_NUMBER,
    ),
  ],
  [
    `placeUsers${group}`,
    columnWhere("[placeIsSized]", PLACES)(
      `Users in group ${group}`,
      `IF([placeOwn${group}]="",[placeRestPerShare]*[shareOf${group}],[placeOwn${group}])*[growthFactor]`,
      { ...WHOLE_NUMBER, otherwise: "0" },
    ),
  ],
];

const sumOverGroups = (term: (group: number) => Formula) => GROUP_NUMBERS.map(term).join("+");

const ownColumnFaults = OWN_CELLS.map((cell, index): Case => {
  const fault = lookUp("ownFault", String(index + 1));
  return [`AND(${cell}<>"",${fault}<>"")`, fault];
});

export const GROUP_USER_RULES: Rules = [
  OWN_COLUMNS,
  Object.fromEntries(GROUP_NUMBERS.flatMap(rulesOfGroup)),
  {
    placeRest: wherePlace(
      "Users beyond its own counts",
      `[place_users]-(${OWN_CELLS.map((cell) => `N(${cell})`).join("+")})`,
      WHOLE_NUMBER,
    ),
    placeOpenShare: wherePlace(
      "Shares of the groups without an own count",
      sumOverGroups((group) => `IF([placeOwn${group}]="",[shareOf${group}],0)`),
      { format: "0.0%" },
    ),
    placeRestPerShare: wherePlace(
      "Those users per whole share",
      "IF([placeOpenShare]>0,[placeRest]/[placeOpenShare],0)",
      WHOLE_NUMBER,
    ),
    placeOwnFault: columnWhere("[hasOwnFault]", PLACES)(
      "What is wrong with the columns that it uses",
      joinWhere(ownColumnFaults, ", and "),
    ),
    placeCountFault: wherePlace(
      "What is wrong with its own counts",
      firstOf(
        ['[placeOwnFault]<>""', '"it has an own count, but "&[placeOwnFault]'],
        [
          "[placeRest]<0",
          sentence`its own counts add up to ${figure("[place_users]-[placeRest]")}, and it has only ${figure("[place_users]")} users`,
        ],
        [
          `AND([placeRest]>0,${rounded("[placeOpenShare]")}=0,[sharesAddUp])`,
          sentence`${figure("[placeRest]")} of its users are in no group, since no group without an own count has a share`,
        ],
        '""',
      ),
    ),
  },
];

/** One group's users in all the locations that use these servers. */
export const usersServed = (group: Formula, host: Formula) =>
  `CHOOSE(${group},${GROUP_NUMBERS.map((each) => sumWhere(`placeUsers${each}`, "placeHost", host)).join(",")})`;

/** Over this location's users, the sum of a figure that each group has per user. */
export const sumPerUser = (groupColumn: string) =>
  sumOverGroups((group) => `[placeUsers${group}]*${ofNthGroup(groupColumn, group)}`);
