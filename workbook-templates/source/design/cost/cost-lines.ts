/** What each cost line is counted by, and how much of that each year has. */

import { COST_BASES } from "../../../../src/site/kinds";
import type { Model, RowSet } from "../../../../src/workbook/blueprint";
import { firstOf, sentence, type Formula } from "../../../../src/workbook/formula";
import type { Rules } from "../../../../src/workbook/model";
import { COST_BASE } from "../../common/kinds";
import { ceiling, columnWhere, ONE_DECIMAL, WHOLE_NUMBER } from "../../common/vocabulary";
import { whereGroupSized } from "../groups/density";
import { gridOf, isBlank, lookUp, orZero, rowNamed, rowOrZero, sumWhere } from "../joins";
import { AS_MONEY, priced } from "../money";
import { COSTS, GROUPS, MODELS } from "../rows";
import { modelYears } from "./hosts-by-year";
import { BY_YEAR, riseIn } from "./term";

const COST_YEARS: RowSet = { title: "Per cost line and year", size: "costYears" };

export const costYears = gridOf(
  "due",
  { key: "Cost", per: COSTS, count: "[costCount]" },
  BY_YEAR,
  COST_YEARS,
);

type Base = (typeof COST_BASES)[number]["name"];

const whereCost = columnWhere("[costIsValid]", COSTS);
const trait = (name: Parameters<typeof COST_BASE.trait>[0]) => COST_BASE.trait(name, "[cost_per]");
const rowOfOnly = (hasTrait: string, nameKeys: string) =>
  `IF(AND([${hasTrait}]=1,NOT(${isBlank("[cost_only]")})),${rowNamed(nameKeys, "[cost_only]")},0)`;

const SCOPE: Model = {
  costByModel: whereCost("Follows hosts", trait("byHostModel"), orZero),
  costByGroup: whereCost("Counts users", trait("byGroup"), orZero),
  costGrows: whereCost("Grows with users", trait("grows"), orZero),
  costModel: whereCost(
    "Row of its only host model, or 0",
    rowOfOnly("costByModel", "modelNameKey"),
    rowOrZero(MODELS),
  ),
  costGroup: whereCost(
    "Row of its only group, or 0",
    rowOfOnly("costByGroup", "groupNameKey"),
    rowOrZero(GROUPS),
  ),
  costOnlyFault: whereCost(
    "What is wrong with Only for",
    firstOf(
      [`OR(${isBlank("[cost_only]")},[costModel]+[costGroup]>0)`, '""'],
      [
        "[costByModel]=1",
        sentence`a cost per ${"[cost_per]"} can be only for a host model, and “${"[cost_only]"}” is none`,
      ],
      [
        "[costByGroup]=1",
        sentence`a cost per ${"[cost_per]"} can be only for a group, and “${"[cost_only]"}” is none`,
      ],
      sentence`a cost per ${"[cost_per]"} is for the whole design, so leave Only for blank`,
    ),
  ),
};

const KINDS_OF_USER: Model = {
  groupNamed: whereGroupSized("Named users", "[groupUsers]*[groupRatio]", WHOLE_NUMBER),
  groupSessionUsers: whereGroupSized(
    "Named users of session hosts",
    "[groupNamed]*[groupSharesVm]",
    WHOLE_NUMBER,
  ),
  groupDesktopUsers: whereGroupSized(
    "Named users of desktops",
    "[groupNamed]*(1-[groupSharesVm])",
    WHOLE_NUMBER,
  ),
  groupGpuUsers: whereGroupSized(
    "Users with a GPU",
    "IF(N([group_gpuGb])>0,[groupUsers],0)",
    WHOLE_NUMBER,
  ),
};

const GROUP_COLUMNS = {
  "concurrent user": "groupUsers",
  "named user": "groupNamed",
  "session user": "groupSessionUsers",
  "desktop user": "groupDesktopUsers",
  "GPU user": "groupGpuUsers",
  "cloud user": "groupCloudUsers",
} satisfies Partial<Record<Base, string>>;

/** Whether the design has any of what a cost of this base is counted by. */
export const hasAny = (base: string) =>
  `SUM([${base in GROUP_COLUMNS ? GROUP_COLUMNS[base as keyof typeof GROUP_COLUMNS] : "poolHosts"}:])>0`;

const ofGroups = (column: string) =>
  `IF([costGroup]=0,SUM([${column}:]),${lookUp(column, "[costGroup]")})`;

/** At the end of the term. Hosts are counted year by year instead. */
const FINAL_QUANTITIES: Record<Base, Formula> = {
  design: "1",
  "data centre": "COUNTIF([isActive:],TRUE)",
  office: "COUNTIF([placeIsOffice:],TRUE)",
  host: "0",
  core: "0",
  kWh: "0",
  Mbps: "SUM([placeMbps:])",
  ...(Object.fromEntries(
    Object.entries(GROUP_COLUMNS).map(([base, column]) => [base, ofGroups(column)]),
  ) as Record<keyof typeof GROUP_COLUMNS, Formula>),
};

const ofCost = (column: string) => lookUp(column, "[dueCost]");
const grown = `${ofCost("costFinal")}*${lookUp("yearFraction", "[dueYear]")}`;

const ofHosts = (column: string) =>
  `IF(${ofCost("costModel")}=0,${sumWhere(column, "fleetYear", "[dueYear]")},${modelYears.at(column, ofCost("costModel"), "[dueYear]")})`;

const whereCostIsSized = columnWhere("AND([costIsValid],[designIsValid])", COSTS);

const QUANTITIES: Model = {
  costFinal: whereCostIsSized(
    "Quantity at the end, before rounding",
    `CHOOSE(${COST_BASE.rowOf("[cost_per]")},${COST_BASES.map(({ name }) => FINAL_QUANTITIES[name]).join(",")})`,
    ONE_DECIMAL,
  ),
  dueQuantity: costYears.column(
    "Quantity",
    firstOf(
      [`${ofCost("cost_per")}="host"`, ofHosts("fleetHosts")],
      [`${ofCost("cost_per")}="core"`, ofHosts("fleetCores")],
      [`${ofCost("cost_per")}="kWh"`, ofHosts("fleetKwh")],
      [`${ofCost("costByGroup")}=1`, ceiling(grown)],
      `IF(${ofCost("costGrows")}=1,${grown},${ofCost("costFinal")})`,
    ),
    WHOLE_NUMBER,
  ),
  dueUnits: costYears.column(
    "Quantity to pay for",
    `IF(${ofCost("cost_when")}="yearly",[dueQuantity],MAX(0,${riseIn("dueQuantity", "[dueYear]")}))`,
    WHOLE_NUMBER,
  ),
  dueAmount: costYears.column(
    "Amount, where priced",
    `[dueUnits]*N(${ofCost("cost_price")})`,
    WHOLE_NUMBER,
  ),

  costQuantity: whereCostIsSized(
    "Quantity in the last year",
    costYears.at("dueQuantity", "[.row]", "[years]"),
    WHOLE_NUMBER,
  ),
  costUnits: whereCostIsSized(
    "Quantity to pay for, over the term",
    sumWhere("dueUnits", "dueCost", "[.row]"),
    WHOLE_NUMBER,
  ),
  costOverTerm: whereCostIsSized(
    "Cost over the term",
    priced("[costUnits]", "[cost_price]"),
    AS_MONEY,
  ),
};

export const COST_LINE_RULES: Rules = [
  COST_BASE.rules,
  SCOPE,
  KINDS_OF_USER,
  costYears.rules,
  QUANTITIES,
];
