/** What a design's host count rests on, for Summary. */

import { HOST_MODEL_TABLE } from "../../../../src/site/tables/host-models";
import type { Model } from "../../../../src/workbook/blueprint";
import {
  counted,
  figure,
  firstOf,
  onlyIf,
  sentence,
  type Formula,
} from "../../../../src/workbook/formula";
import { siteWide } from "../../../../src/workbook/quantities";
import { columnWhere } from "../../common/vocabulary";
import { lookUp, GROUPS, MODELS, sumWhere } from "../rows";
import { GROUP_NUMBERS, numbers } from "./rules";

/** Joins a column whose entries each start with a separator of two characters. */
const joinColumn = (column: string, rows: number[]): Formula =>
  `REPLACE(${rows.map((row) => onlyIf(`ROWS([${column}:])>=${row}`, lookUp(column, String(row)))).join("&")},1,2,"")`;

const groupUsers = sumWhere("pairServed", "pairGroup", "[.row]");
const ifComplete = { when: "[isComplete]" };

export const ASSUMPTION_RULES: Model = {
  groupInWords: columnWhere("N([groupHosts])>0", GROUPS)(
    "Group in words",
    sentence`, ${figure(groupUsers)} ${"[groupName]"} (${"[group_delivery]"})`,
  ),
  modelInWords: columnWhere(`${sumWhere("clusterHosts", "clusterModel", "[.row]")}>0`, MODELS)(
    "Host model in words",
    sentence`; ${"[modelName]"} (${"[modelSpecification]"})`,
  ),
  groupsAssumption: siteWide(
    "Groups in words",
    onlyIf("[totalHosts]>0", sentence`Users: ${joinColumn("groupInWords", GROUP_NUMBERS)}.`),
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

const antivirus = firstOf(
  ['[antivirus]="none"', '"no antivirus"'],
  ['[antivirus]="agentless"', '"agentless antivirus"'],
  '"your own figure for antivirus"',
);

export const DESIGN_ASSUMPTIONS = [
  onlyIf(
    "SUM([placeIsTimed:])>0",
    '"Locations start their logons at the times entered, not all at once."',
  ),
  "[groupsAssumption]",
  "[hostsAssumption]",
  sentence`Density allows for ${antivirus}. A cluster has ${counted("[spareHosts]", "spare host")} for every ${"[hostsPerSpare]"}.`,
  onlyIf(
    "[namedUserRatio]<>1",
    sentence`There are ${"[namedUserRatio]"} named users for each concurrent one.`,
  ),
];
