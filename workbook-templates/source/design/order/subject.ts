import { sentence } from "../../../../src/workbook/formula";
import { flagged, type Subject } from "../../common/subject";
import { roomCheck } from "../faults";
import { ITEM_RULES } from "./items";
import { LINE_RULES } from "./lines";
import { QUANTITY_RULES } from "./quantities";
import { orderSheet } from "./sheets";
import { orderSizes } from "./sizes";

export const ORDER: Subject = {
  title: "Order",
  rules: [ITEM_RULES, QUANTITY_RULES, LINE_RULES],
  sheets: () => [orderSheet()],
  sizes: orderSizes,
  checks: [
    // The totals do not rest on the lines, and the lines are counted only once there are totals.
    { ...roomCheck("line of the order", "[lineCount]", "orderLines"), withholds: false },
    flagged(
      "openTopology",
      "Every location has an RTT or a role",
      (names) =>
        sentence`There is no order until ${names} has an RTT or a role: it may need a database of its own.`,
    ),
  ],
  results: {
    totals: { purchase: "totalPurchase", purchaseNow: "purchaseNow" },
    // A total has no quantity, and so is left out of both lists.
    order: {
      quantity: "lineQuantity",
      quantityNow: "lineQuantityNow",
      location: "lineLocation",
      item: "lineName",
      specification: "lineSpecification",
      remark: "lineRemark",
      unitPrice: "lineUnitPrice",
      price: "linePrice",
    },
    bill: {
      quantity: "billQuantity",
      quantityNow: "billQuantityNow",
      item: "billName",
      specification: "billSpecification",
      unitPrice: "billUnitPrice",
      priceNow: "billPriceNow",
      price: "billPrice",
    },
  },
};
