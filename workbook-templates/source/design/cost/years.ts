/** What each year costs. The parts add up what has a price, and are shown only where all of it has. */

import type { Model } from "../../../../src/workbook/blueprint";
import type { Formula } from "../../../../src/workbook/formula";
import type { Rules } from "../../../../src/workbook/model";
import { siteWide } from "../../../../src/workbook/quantities";
import { ceiling, columnWhere, WHOLE_NUMBER } from "../../common/vocabulary";
import { lookUp, sumWhere } from "../joins";
import { AS_MONEY, AS_UNIT_PRICE, ifOrdered, unlessOpen } from "../money";
import { items } from "../order/items";
import { isOpen } from "./charges";
import { riseIn, whereYear, YEARS } from "./term";

const overModels = (column: string) => sumWhere(column, "fleetYear", "[year]");

const valueOf = (...kinds: Parameters<typeof items.numberOf>[0][]) =>
  kinds.map((kind) => sumWhere("itemCost", "itemKind", String(items.numberOf(kind)))).join("+");

const BOUGHT: Model = {
  serverValue: siteWide(
    "Price of the controllers and servers",
    valueOf("controller", "server"),
    WHOLE_NUMBER,
  ),
  storageValue: siteWide(
    "Price of the storage",
    valueOf("VM storage", "profile storage"),
    WHOLE_NUMBER,
  ),
  yearUsers: whereYear("Users", "SUM([servedUsers:])*[yearFraction]", WHOLE_NUMBER),
  yearNamedUsers: whereYear(
    "Named users",
    ceiling("SUM([groupNamed:])*[yearFraction]"),
    WHOLE_NUMBER,
  ),
  yearHosts: whereYear("Hosts", overModels("fleetHosts"), WHOLE_NUMBER),
  yearOtherValue: whereYear(
    "Price of servers and storage by then",
    "[serverValue]+[storageValue]*[yearFraction]",
    WHOLE_NUMBER,
  ),
  yearBought: whereYear(
    "Bought by then",
    `${overModels("fleetSpent")}+[yearOtherValue]`,
    WHOLE_NUMBER,
  ),
  yearPhase: whereYear(
    "Place in the cycle of replacement",
    "MOD([year],[hardwareLife])",
    WHOLE_NUMBER,
  ),
};

interface Part {
  key: string;
  label: string;
  amount: Formula;
  isOpen: Formula;
}

export const PARTS: Part[] = [
  {
    key: "New",
    label: "Purchase",
    amount: riseIn("yearBought", "[year]"),
    isOpen: "[purchaseIsOpen]",
  },
  {
    key: "Replacements",
    label: "Replacements",
    amount: 'SUMIFS([pricedNew:],[yearPhase:],[yearPhase],[year:],"<"&[year])',
    isOpen: "AND([purchaseIsOpen],[years]>[hardwareLife])",
  },
  {
    key: "Support",
    label: "Support",
    amount: `[supportRate]*(${overModels("fleetValue")}+[yearOtherValue])`,
    isOpen: "AND([supportRate]>0,[unpricedCount]>0)",
  },
  {
    key: "Licences",
    label: "Citrix licences",
    amount: "[yearNamedUsers]*N([licencePrice])",
    isOpen: isOpen("licences"),
  },
  {
    key: "Cloud",
    label: "Cloud",
    amount:
      "[yearFraction]*(SUM([groupVmRent:])+[cloudTbMonths]*N([cloudStoragePrice]))+[cloudVcpuHours]*N([cloudServerPrice])",
    isOpen: isOpen("cloud VMs", "cloud servers", "cloud storage"),
  },
  {
    key: "Other",
    label: "Other costs",
    amount: sumWhere("dueAmount", "dueYear", "[year]"),
    isOpen: isOpen("cost line"),
  },
];

const whereShown = columnWhere("AND([canOrder],[.row]<=[yearCount])", YEARS);

const rulesOf = ({ key, label, amount, isOpen }: Part): Model => ({
  [`priced${key}`]: whereYear(`${label}, where priced`, amount, WHOLE_NUMBER),
  [`isOpen${key}`]: siteWide(`${label}: a price is missing`, isOpen),
  [`year${key}`]: whereShown(label, unlessOpen(`[isOpen${key}]`, `[priced${key}]`), AS_MONEY),
  [`total${key}`]: siteWide(label, unlessOpen(`[isOpen${key}]`, `SUM([priced${key}:])`), {
    ...AS_MONEY,
    ...ifOrdered,
  }),
});

const TOTALS: Model = {
  costIsOpen: siteWide("A price is missing", "[unpricedCount]+[openChargeCount]>0"),
  yearPriced: whereYear(
    "Cost, where priced",
    PARTS.map(({ key }) => `[priced${key}]`).join("+"),
    WHOLE_NUMBER,
  ),
  shownYear: whereShown("Year", "[year]", WHOLE_NUMBER),
  shownYearNamedUsers: whereShown("Named users", "[yearNamedUsers]", WHOLE_NUMBER),
  shownYearHosts: whereShown("Hosts", "[yearHosts]", WHOLE_NUMBER),
  yearPurchase: whereShown(
    "Purchase, with replacements",
    unlessOpen("[purchaseIsOpen]", "[pricedNew]+[pricedReplacements]"),
    AS_MONEY,
  ),
  yearCost: whereShown("Cost", unlessOpen("[costIsOpen]", "[yearPriced]"), {
    ...AS_MONEY,
    style: { bold: true },
  }),

  namedUsers: siteWide("Named users", lookUp("yearNamedUsers", "[yearCount]"), {
    ...WHOLE_NUMBER,
    ...ifOrdered,
  }),
  pricedCost: siteWide("Priced so far", "SUM([yearPriced:])", { ...WHOLE_NUMBER, ...ifOrdered }),
  totalCost: siteWide("Total cost", unlessOpen("[costIsOpen]", "[pricedCost]"), {
    ...AS_MONEY,
    ...ifOrdered,
  }),
  costPerUserMonth: siteWide(
    "Per named user per month",
    unlessOpen(
      "[costIsOpen]",
      'IF([namedUsers]>0,[pricedCost]/([monthsPerYear]*SUM([yearNamedUsers:])),"no users")',
    ),
    { ...AS_UNIT_PRICE, ...ifOrdered },
  ),
};

export const YEAR_RULES: Rules = [BOUGHT, PARTS.map(rulesOf), TOTALS];
