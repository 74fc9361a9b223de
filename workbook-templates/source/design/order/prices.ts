/** The order's lines, and what they cost. A line without a price is never counted as free. */

import {
  EXAMPLE_PRICE_WARNING,
  EXAMPLE_PRICES,
  MIN_SHARED_PRICES,
} from "../../../../src/site/example-prices";
import { SITE_INPUTS } from "../../../../src/site/site-inputs";
import type { Model, Quantity, RowSet } from "../../../../src/workbook/blueprint";
import {
  figure,
  firstOf,
  onlyIf,
  sentence,
  text,
  type Formula,
} from "../../../../src/workbook/formula";
import type { Rules } from "../../../../src/workbook/model";
import { constant, rowIn, siteWide } from "../../../../src/workbook/quantities";
import { COLORS, FORMATS, tintWords } from "../../../../src/workbook/theme";
import { anyOf, ceiling, columnWhere, flagRows, WHOLE_NUMBER } from "../../common/vocabulary";
import { listWhere, lookUp, sumWhere } from "../rows";
import { ITEMS, kindNumber, whereItem } from "./items";
import { NEEDS, ofItem, overNeeds, whereNeed } from "./quantities";

const LINES: RowSet = { title: "Per line of the order", size: "orderLines" };

const NOT_PRICED = "not priced";
export const AS_MONEY: Partial<Quantity> = {
  format: FORMATS.whole,
  tints: tintWords({ warn: [NOT_PRICED] }),
};
const isTotal = (kind: Formula) => `${kind}=${kindNumber("total")}`;

const PRICES: Model = {
  needPrice: whereNeed(
    "Price",
    firstOf(
      ["[needQuantity]=0", "0"],
      [`${ofItem("itemPrice")}=""`, text(NOT_PRICED)],
      `[needQuantity]*${ofItem("itemPrice")}`,
    ),
    AS_MONEY,
  ),
  locationPrice: columnWhere("AND([isSized],[canOrder])")(
    "Purchase",
    `IF(COUNTIFS([needLocation:],[.row],[needPrice:],${text(NOT_PRICED)})>0,${text(NOT_PRICED)},${overNeeds("needPrice")})`,
    AS_MONEY,
  ),
  itemNumber: whereItem("Number", "[.row]", WHOLE_NUMBER),
  itemQuantity: whereItem("Quantity in all", sumWhere("needQuantity", "needItem", "[.row]"), {
    format: "General",
  }),
  ...flagRows(
    "unpriced",
    "Needed and not priced",
    "ISNUMBER([itemNumber])",
    'AND([itemQuantity]>0,[itemPrice]="")',
    {
      per: ITEMS,
      name: "itemName",
      order: "itemNumber",
    },
  ),
};

const line = listWhere(
  "line",
  "a line of the order",
  {
    per: NEEDS,
    when: `IF(${isTotal("[needKind]")},${lookUp("isActive", "[needLocation]")},[needQuantity]>0)`,
  },
  LINES,
);
const whereBought = columnWhere(`AND(ISNUMBER([lineSource]),NOT(${isTotal("[lineKind]")}))`, LINES);
const ofLineItem = (column: string) => lookUp(column, "[lineItem]");

const LINE_RULES: Rules = [
  line.rules,
  {
    lineKind: line.column("Kind", line.source("needKind"), WHOLE_NUMBER),
    lineItem: line.column("Row of its item", line.source("needItem"), rowIn(ITEMS)),
    lineLocation: line.column("Location", lookUp("name", line.source("needLocation"))),
    lineName: line.column("Item", ofLineItem("itemName")),
    lineSpecification: line.column("Specification", ofLineItem("itemSpecification")),
    lineQuantity: whereBought("Quantity", line.source("needQuantity"), {
      format: "General",
    }),
    lineUnitPrice: whereBought(
      "Unit price",
      `IF(${ofLineItem("itemPrice")}="",${text(NOT_PRICED)},${ofLineItem("itemPrice")})`,
      { ...AS_MONEY, format: FORMATS.hundredths },
    ),
    linePrice: line.column(
      "Price",
      `IF(${isTotal("[lineKind]")},${lookUp("locationPrice", line.source("needLocation"))},${line.source("needPrice")})`,
      { ...AS_MONEY, format: FORMATS.hundredths },
    ),
  },
];

/** Sets a location's total apart from its lines. */
export const TOTAL_LINE = {
  formula: 'AND([lineName]<>"",[lineQuantity]="")',
  style: { bold: true, color: COLORS.navy, fill: COLORS.rule },
};

const ifOrdered = { when: "[canOrder]", otherwise: '"incomplete"' };
const cost = (label: string, parts: string[], formula: Formula, more: Partial<Quantity> = {}) =>
  siteWide(
    label,
    `IF(AND(${parts.map((part) => `ISNUMBER([${part}])`).join(",")}),${formula},${text(NOT_PRICED)})`,
    { ...AS_MONEY, ...ifOrdered, ...more },
  );

function hasExamplePrices(): Formula {
  const inTable = (table: string, name: string, price: number | null) =>
    `COUNTIFS([${table}_name:],${text(name)},[${table}_price:],${price})`;
  const isEntered = ([name, price]: [string, number | null]) =>
    name in SITE_INPUTS
      ? `[${name}]=${price}`
      : `${inTable("model", name, price)}+${inTable("server", name, price)}>0`;
  const shared = [...new Set(EXAMPLE_PRICES.values())].map((price) =>
    anyOf([...EXAMPLE_PRICES].filter(([, each]) => each === price).map(isEntered)),
  );
  return `${shared.map((each) => `IFERROR(IF(${each},1,0),0)`).join("+")}>=${MIN_SHARED_PRICES}`;
}

const COST: Model = {
  monthsPerYear: constant("Months per year", 12, "For the cost per user per month."),
  namedUsers: siteWide("Named users", ceiling("[totalUsers]*[namedUserRatio]"), {
    ...WHOLE_NUMBER,
    ...ifOrdered,
  }),
  totalPurchase: siteWide(
    "Purchase",
    `IF([unpricedCount]>0,${text(NOT_PRICED)},SUM([needPrice:]))`,
    { ...AS_MONEY, ...ifOrdered },
  ),
  totalSupport: cost("Support", ["totalPurchase"], "[totalPurchase]*[supportRate]*[years]"),
  totalLicences: cost("Citrix licences", ["licencePrice"], "[namedUsers]*[licencePrice]*[years]"),
  totalCost: cost(
    "Total cost",
    ["totalPurchase", "totalLicences"],
    "[totalPurchase]+[totalSupport]+[totalLicences]",
  ),
  costPerUserMonth: cost(
    "Per named user per month",
    ["totalCost"],
    'IF([namedUsers]>0,[totalCost]/([namedUsers]*[years]*[monthsPerYear]),"no users")',
    { format: FORMATS.hundredths },
  ),
  yearsInWords: siteWide(
    "Years in words",
    `${sentence`${"[years]"} year`}&${onlyIf("[years]<>1", '"s"')}`,
  ),
  supportInWords: siteWide(
    "Support in words",
    sentence`${"ROUND([supportRate]*100,2)"}% of the purchase a year, for ${"[yearsInWords]"}.`,
    { when: "[canOrder]" },
  ),
  licencesInWords: siteWide(
    "Licences in words",
    sentence`${figure("[namedUsers]")} named users, for ${"[yearsInWords]"}.`,
    { when: "[canOrder]" },
  ),
  priceWarning: siteWide(
    "What to know about the prices",
    `TRIM([unpricedInWords]&" "&${onlyIf("[hasExamplePrices]", text(EXAMPLE_PRICE_WARNING))})`,
  ),
  hasExamplePrices: siteWide("Some prices are still the example's", hasExamplePrices()),
  unpricedInWords: siteWide(
    "What has no price",
    `"Not priced: "&${onlyIf("[unpricedCount]>0", "[unpricedNames]")}&${onlyIf('[licencePrice]=""', `${onlyIf("[unpricedCount]>0", '"; "')}&"Citrix licences"`)}&"."`,
    { when: 'AND([canOrder],OR([unpricedCount]>0,[licencePrice]=""))' },
  ),
};

export const PRICE_RULES: Rules = [PRICES, LINE_RULES, COST];
