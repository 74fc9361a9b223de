import { sheetFields } from "../../../../src/site/state-names";
import { sentence } from "../../../../src/workbook/formula";
import { inputTableBlocks, inputTableRules, type TableRules } from "../../common/input-table";
import { flagged, type Subject } from "../../common/subject";
import { titledSheet, widths } from "../../common/titled-sheet";
import { passesAll, repeatedNameCheck, roomCheck } from "../faults";
import { SERVERS } from "../rows";
import { FIXED_ITEMS, ITEM_RULES } from "./items";
import { PRICE_RULES } from "./prices";
import { QUANTITY_RULES } from "./quantities";
import { dataCentresSheet, orderSheet } from "./sheets";
import { orderSizes } from "./sizes";

const TABLE: TableRules = {
  table: "infrastructure",
  fields: sheetFields("infrastructure"),
  per: SERVERS,
  prefix: "server",
  cellPrefix: "server",
  endsSheet: true,
};
const table = inputTableRules(TABLE);
const inputChecks = [...table.checks, repeatedNameCheck("server", "server")];

const ITEMS_NEEDED = `([modelCount]+[serverCount]+${FIXED_ITEMS})`;

export const ORDER: Subject = {
  title: "Order",
  rules: [
    table.model,
    {
      serversAreValid: passesAll("The infrastructure passes its checks", inputChecks),
    },
    ITEM_RULES,
    QUANTITY_RULES,
    PRICE_RULES,
  ],
  sheets: (model) => [
    orderSheet(model),
    dataCentresSheet(model),
    titledSheet(
      {
        name: "Infrastructure",
        tab: "input",
        lead: "The servers beside hosts and controllers. A set is counted at each active location, at each site database, or once for the design. Its size is the minimum, or one more than its users or VMs need if that is higher. A blank price is “not priced”, and 0 is free.",
      },
      [30, ...widths(TABLE.fields.length - 1, 13)],
      inputTableBlocks(TABLE),
    ),
  ],
  sizes: orderSizes,
  checks: [
    ...inputChecks,
    roomCheck("item at every location", `[locationCount]*${ITEMS_NEEDED}`, "needs"),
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
    totals: {
      namedUsers: "namedUsers",
      purchase: "totalPurchase",
      cost: "totalCost",
      costPerUserMonth: "costPerUserMonth",
    },
    // A location's total has no quantity, and so is left out.
    order: {
      quantity: "lineQuantity",
      location: "lineLocation",
      item: "lineName",
      specification: "lineSpecification",
      unitPrice: "lineUnitPrice",
      price: "linePrice",
    },
  },
};
