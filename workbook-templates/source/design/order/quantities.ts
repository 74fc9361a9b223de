/** How many of each item each location needs, now and over the whole term. */

import type { Model, RowSet } from "../../../../src/workbook/blueprint";
import { text } from "../../../../src/workbook/formula";
import { siteWide } from "../../../../src/workbook/quantities";
import { columnWhere, flagRows } from "../../common/vocabulary";
import { gridOf, lookUp, orZero, sumWhere } from "../joins";
import { AS_MONEY, ifOrdered, NOT_PRICED, priced, unlessOpen } from "../money";
import { slots } from "../pools/rules";
import { BY_LOCATION } from "../rows";
import { posts } from "../servers/rules";
import { ITEMS, items } from "./items";

export const NEEDS: RowSet = { title: "Per hosting location and item", size: "needs" };

export const needs = gridOf(
  "need",
  BY_LOCATION,
  { key: "Item", per: ITEMS, count: "[itemCount]" },
  NEEDS,
);

export const ofItem = (column: string) => lookUp(column, "[needItem]");
const ofLocation = (column: string) => lookUp(column, "[needLocation]");
const ofSlot = (column: string) => slots.at(column, "[needLocation]", ofItem("itemModel"));
const ofPool = (column: string) =>
  `IF(${ofSlot("slotPool")}>0,${lookUp(column, ofSlot("slotPool"))},0)`;
const toBuy = (terabytes: string) => `IF(${ofLocation("isCloud")},0,${ofLocation(terabytes)})`;
const firstYears = `[needQuantity]*${lookUp("yearFraction", "1")}`;

export const QUANTITY_RULES: Model = {
  // Without an RTT or a role, nobody knows whether a location needs a database of its own.
  canOrder: siteWide("The order can be made up", "AND([isComplete],[openTopologyCount]=0)"),

  ...needs.rules,
  needKind: needs.column("Kind", ofItem("itemKind"), orZero),
  needQuantity: needs.column(
    "Quantity",
    items.byKind(
      {
        host: ofPool("poolToBuy"),
        controller: ofLocation("controllers"),
        server: posts.at("postServers", "[needLocation]", ofItem("itemServer")),
        "VM storage": toBuy("vmStorageTb"),
        "profile storage": toBuy("profileStorageTb"),
        total: "0",
      },
      "[needKind]",
    ),
    orZero,
  ),
  needQuantityNow: columnWhere("[needQuantity]>0", NEEDS)(
    "Quantity now",
    items.byKind(
      {
        host: ofPool("poolToBuyNow"),
        controller: "[needQuantity]",
        server: "[needQuantity]",
        "VM storage": firstYears,
        "profile storage": firstYears,
        total: "0",
      },
      "[needKind]",
    ),
    orZero,
  ),
  needPrice: needs.column("Price", priced("[needQuantity]", ofItem("itemPrice")), AS_MONEY),

  locationPrice: columnWhere("AND([isSized],[canOrder])")(
    "Purchase",
    unlessOpen(
      `COUNTIFS([needLocation:],[.row],[needPrice:],${text(NOT_PRICED)})>0`,
      sumWhere("needPrice", "needLocation", "[.row]"),
    ),
    AS_MONEY,
  ),

  itemQuantity: items.column(
    "Quantity in all",
    sumWhere("needQuantity", "needItem", "[.row]"),
    orZero,
  ),
  itemQuantityNow: items.column(
    "Quantity now",
    sumWhere("needQuantityNow", "needItem", "[.row]"),
    orZero,
  ),
  itemCost: items.column("Price", priced("[itemQuantity]", "[itemPrice]"), AS_MONEY),
  itemCostNow: items.column("Price now", priced("[itemQuantityNow]", "[itemPrice]"), AS_MONEY),
  // Support is charged on the hosts that owned ones stand in for.
  itemNeedsPrice: items.column(
    "Its price counts",
    `OR([itemQuantity]>0,AND([supportRate]>0,[itemModel]>0,COUNTIF([poolModel:],[itemModel])>0))`,
    { otherwise: "FALSE" },
  ),
  ...flagRows(
    "unpriced",
    "Needed and not priced",
    "[itemNeedsPrice]",
    '[itemPrice]=""',
    items.rows,
  ),
  purchaseIsOpen: siteWide(
    "A line of the order has no price",
    `COUNTIF([itemCost:],${text(NOT_PRICED)})>0`,
  ),

  totalPurchase: siteWide("Purchase", unlessOpen("[purchaseIsOpen]", "SUM([itemCost:])"), {
    ...AS_MONEY,
    ...ifOrdered,
  }),
  purchaseNow: siteWide(
    "To buy now",
    unlessOpen(`COUNTIF([itemCostNow:],${text(NOT_PRICED)})>0`, "SUM([itemCostNow:])"),
    {
      ...AS_MONEY,
      ...ifOrdered,
    },
  ),
};
