import type { TableId } from "../../../../src/site/input-tables";
import { MAX_YEARS } from "../../../../src/site/inputs/prices";
import type { Site } from "../../../../src/site/site";
import { heading, paragraph } from "../../../../src/workbook/blocks";
import { counted, figure, onlyIf, sentence } from "../../../../src/workbook/formula";
import type { Sizes } from "../../../../src/workbook/layout";
import { inputTableBlocks } from "../../common/input-table";
import { flagged, type Subject } from "../../common/subject";
import { titledSheet } from "../../common/titled-sheet";
import { flagRows, MIN_ROWS } from "../../common/vocabulary";
import { checkedTable, passesAll, tableOf } from "../faults";
import { COSTS, OWNED } from "../rows";
import { inputRows, inputSizes } from "../sizes";
import { CHARGE_RULES, charges } from "./charges";
import { COST_LINE_RULES } from "./cost-lines";
import { HOSTS_BY_YEAR_RULES } from "./hosts-by-year";
import { COST_CHART_RULES, costSheet } from "./sheet";
import { TERM_RULES } from "./term";
import { COST_WORDS } from "./words";
import { YEAR_RULES } from "./years";

const COSTS_TABLE = tableOf("costs", COSTS, "cost");
const OWNED_TABLE = tableOf("ownedHosts", OWNED, "owned", { endsSheet: true });

const costs = checkedTable(COSTS_TABLE, { costOnlyFault: "Every cost line applies to something" });
const owned = checkedTable(OWNED_TABLE, {
  ownedLinkFault: "Owned hosts have a place and a host model",
});
const checks = [...costs.checks, ...owned.checks];

function costSizes(site: Site, hasSpares: boolean): Sizes {
  const entered = Math.max(MIN_ROWS, site.inputs.years);
  const years = hasSpares ? MAX_YEARS : entered;
  const rows = (table: TableId) => inputRows(site, table, hasSpares);
  return {
    ...inputSizes(site, "costs", hasSpares),
    ...inputSizes(site, "ownedHosts", hasSpares),
    years,
    plottedYears: entered,
    ownedYears: years * rows("ownedHosts"),
    modelYears: years * rows("hostModels"),
    costYears: years * rows("costs"),
    charges: charges.singles + rows("groups") + rows("costs"),
  };
}

export const COST: Subject = {
  title: "Cost",
  rules: [
    costs.rules,
    owned.rules,
    { costsAreValid: passesAll("The cost lines and owned hosts pass their checks", checks) },
    TERM_RULES,
    HOSTS_BY_YEAR_RULES,
    COST_LINE_RULES,
    CHARGE_RULES,
    YEAR_RULES,
    COST_WORDS,
    COST_CHART_RULES,
    flagRows(
      "idleOwned",
      "Has no pool",
      "AND([ownedIsValid],[designIsValid])",
      "[ownedPool]=0",
      owned.rows,
    ),
  ],
  sheets: () => [
    costSheet(),
    titledSheet(
      {
        name: "Cost lines",
        heading: "Cost lines and owned hosts",
        tab: "input",
        lead: "A yearly cost is its quantity times its price. One that is paid once is charged on each rise in its quantity. Only for names a host model or a group. A blank price is “not priced”, and 0 leaves the cost out.",
      },
      [30, 20, 16, 16, 14, 14, 18, 18],
      [
        ...inputTableBlocks(COSTS_TABLE),
        heading("Owned hosts"),
        paragraph(
          "Hosts that the customer has. Until their last year, fewer new ones are bought.",
          OWNED_TABLE.fields.length,
        ),
        ...inputTableBlocks(OWNED_TABLE),
      ],
    ),
  ],
  sizes: costSizes,
  checks,
  risks: [
    {
      ...flagged(
        "idleOwned",
        "Some owned hosts are not used",
        (names) =>
          sentence`No group runs on that host model there, so these save nothing: ${names}.`,
      ),
      action: "Check their location and host model.",
      isForAuthor: true,
    },
    {
      label: "Some costs are not included",
      when: '[leftOutNames]<>""',
      text: sentence`The total leaves out ${"[leftOutNames]"}.`,
      action: "Price them, unless another budget pays for them.",
    },
    {
      label: "Hardware support is not included",
      when: "AND([supportRate]=0,N([totalPurchase])>0)",
      text: '"The total has nothing for hardware support."',
      action: "Budget for it, unless the prices include it.",
      weight: "minor",
    },
    {
      label: "The cloud is untested",
      when: "COUNTIF([isCloud:],TRUE)>0",
      text: '"The cloud cost rests on the prices and hours entered, and on users per VM that nobody measured there."',
      action: "Get a quotation, and run a pilot.",
    },
  ],
  summary: {
    assumptions: [
      onlyIf(
        "[years]>[hardwareLife]",
        sentence`Hardware is replaced after ${counted("[hardwareLife]", "year")}, and life that remains earns no credit.`,
      ),
      onlyIf(
        "SUM([ownedPool:])>0",
        sentence`${counted('SUMIF([ownedPool:],">0",[owned_count:])', "owned host")} stand in for ${figure('SUMIF([ownedPool:],">0",[ownedWorth:])')} new, until year ${"MAX([ownedUntil:])"} at the latest.`,
      ),
    ],
  },
  results: {
    totals: {
      namedUsers: "namedUsers",
      replacements: "totalReplacements",
      support: "totalSupport",
      licences: "totalLicences",
      cloud: "totalCloud",
      other: "totalOther",
      cost: "totalCost",
      pricedCost: "pricedCost",
      costPerUserMonth: "costPerUserMonth",
    },
    years: {
      year: "shownYear",
      users: "yearUsers",
      namedUsers: "yearNamedUsers",
      hosts: "yearHosts",
      purchase: "yearPurchase",
      replacements: "yearReplacements",
      support: "yearSupport",
      licences: "yearLicences",
      cloud: "yearCloud",
      other: "yearOther",
      cost: "yearCost",
    },
    costs: { quantity: "costQuantity", name: "costName", cost: "costOverTerm" },
    charges: {
      name: "runningName",
      per: "runningUnit",
      quantity: "runningQuantity",
      unitPrice: "runningPrice",
      cost: "runningCost",
    },
    notIncluded: { name: "usualLeftOut" },
  },
};
