/** What a design's host count rests on, for Summary. */

import { HOST_MODEL_TABLE } from "../../../../src/site/tables/host-models";
import type { Model } from "../../../../src/workbook/blueprint";
import { counted, figure, onlyIf, sentence, type Formula } from "../../../../src/workbook/formula";
import { siteWide } from "../../../../src/workbook/quantities";
import { ANTIVIRUS_IN_WORDS } from "../../common/antivirus";
import { columnWhere } from "../../common/vocabulary";
import { lookUp, sumWhere } from "../joins";
import { GROUP_NUMBERS, GROUPS, MODELS, numbers } from "../rows";

/** Joins a column whose entries each start with a separator of two characters. */
const joinColumn = (column: string, rows: number[]): Formula =>
  `REPLACE(${rows.map((row) => onlyIf(`ROWS([${column}:])>=${row}`, lookUp(column, String(row)))).join("&")},1,2,"")`;

const ifComplete = { when: "[isComplete]" };

export const ASSUMPTION_RULES: Model = {
  groupInWords: columnWhere("N([groupPeople])>0", GROUPS)(
    "Group in words",
    sentence`, ${figure("[groupPeople]")} ${"[groupName]"} (${"[group_delivery]"})`,
  ),
  modelInWords: columnWhere(`${sumWhere("poolHosts", "poolModel", "[.row]")}>0`, MODELS)(
    "Host model in words",
    sentence`; ${"[modelName]"} (${"[modelSpecification]"})`,
  ),
  groupsAssumption: siteWide(
    "Groups in words",
    onlyIf("SUM([groupPeople:])>0", sentence`Users: ${joinColumn("groupInWords", GROUP_NUMBERS)}.`),
    ifComplete,
  ),
  hostsAssumption: siteWide(
    "Host models in words",
    onlyIf(
      "[totalHosts]>0",
      sentence`Hosts: ${joinColumn("modelInWords", numbers(HOST_MODEL_TABLE.maxRows))}.`,
    ),
    ifComplete,
  ),
};

export const DESIGN_ASSUMPTIONS = [
  onlyIf(
    "SUM([placeIsTimed:])>0",
    '"Locations start their logons at the times entered, not all at once."',
  ),
  "[groupsAssumption]",
  "[hostsAssumption]",
  sentence`Density allows for ${ANTIVIRUS_IN_WORDS}${onlyIf("[densityCalibration]<>1", sentence`, at ${"ROUND([densityCalibration],2)"} times the lab's figure`)}. A pool has ${counted("[spareHosts]", "spare host")} for every ${"[hostsPerSpare]"}.`,
  onlyIf(
    "N([namedUsers])>ROUNDUP([totalUsers],0)",
    sentence`Licences and profiles are for ${figure("[namedUsers]")} named users.`,
  ),
];
