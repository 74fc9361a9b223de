/** The order as it is shown: one list for a buyer, and each data centre's lines. */

import type { Model, RowSet } from "../../../../src/workbook/blueprint";
import {
  counted,
  figure,
  joinTexts,
  onlyIf,
  sentence,
  type Formula,
} from "../../../../src/workbook/formula";
import type { Rules } from "../../../../src/workbook/model";
import { rowIn } from "../../../../src/workbook/quantities";
import { columnWhere, LOCATIONS, WHOLE_NUMBER } from "../../common/vocabulary";
import { listWhere, lookUp } from "../joins";
import { AS_MONEY, AS_UNIT_PRICE, unlessOpen } from "../money";
import { slots } from "../pools/rules";
import { posts } from "../servers/rules";
import { isTotal, ITEMS, items } from "./items";
import { NEEDS } from "./quantities";

const LINES: RowSet = { title: "Per line of the order", size: "orderLines" };
const BILL: RowSet = {
  title: "Per line of the buyer's list",
  size: "items",
  labelColumn: "billName",
};

const AS_QUANTITY = { format: "General" };

/** A typed price, or the words for none. */
const unitPrice = (price: Formula) => unlessOpen(`${price}=""`, price);

/** Terabytes to two decimals, beside whole counts. */
const shown = (label: string, quantity: string, per: RowSet) =>
  columnWhere(`ISNUMBER([${quantity}])`, per)(label, `ROUND([${quantity}],2)`, AS_QUANTITY);

const line = listWhere(
  "line",
  "a line of the order",
  {
    per: NEEDS,
    when: `IF([canOrder],IF(${isTotal("[needKind]")},${lookUp("isActive", "[needLocation]")},[needQuantity]>0),FALSE)`,
  },
  LINES,
);

const whereBought = columnWhere(`AND(ISNUMBER([lineSource]),NOT(${isTotal("[lineKind]")}))`, LINES);
const ofLineItem = (column: string) => lookUp(column, "[lineItem]");
const ofLinePlace = (column: string) => lookUp(column, "[linePlace]");
const ofLinePool = (column: string) =>
  lookUp(column, slots.at("slotPool", "[linePlace]", ofLineItem("itemModel")));
const standby = posts.at("postStandby", "[linePlace]", ofLineItem("itemServer"));
const atThePeak = (iops: string) => sentence`; ${figure(ofLinePlace(iops))} IOPS at the peak`;
const NOTHING = {
  host: '""',
  controller: '""',
  server: '""',
  "VM storage": '""',
  "profile storage": '""',
  total: '""',
};

const BY_DATA_CENTRE: Model = {
  lineKind: line.column("Kind", line.source("needKind"), WHOLE_NUMBER),
  lineItem: line.column("Row of its item", line.source("needItem"), rowIn(ITEMS)),
  linePlace: line.column("Hosting location", line.source("needLocation"), rowIn(LOCATIONS)),
  lineLocation: line.column("Location", ofLinePlace("name")),
  lineName: line.column("Item", ofLineItem("itemName")),
  lineSpecification: line.column(
    "Specification",
    `${ofLineItem("itemSpecification")}&${items.byKind({ ...NOTHING, "VM storage": atThePeak("peakIops"), "profile storage": atThePeak("profileLoad") }, "[lineKind]")}`,
  ),
  lineRemark: line.column(
    "Remark",
    items.byKind(
      {
        ...NOTHING,
        host: onlyIf(
          `ISNUMBER(${ofLinePool("poolRoom")})`,
          sentence`room for ${counted(ofLinePool("poolRoom"), "more user")}`,
        ),
        server: onlyIf(`${standby}>0`, sentence`${standby} on standby`),
      },
      "[lineKind]",
    ),
  ),
  lineDetail: line.column(
    "Specification",
    joinTexts(["[lineSpecification]", "[lineRemark]"], "; "),
  ),
  lineQuantityNow: whereBought("Buy now", line.source("needQuantityNow"), AS_QUANTITY),
  lineQuantity: whereBought("Whole term", line.source("needQuantity"), AS_QUANTITY),
  lineQuantityShownNow: shown("Buy now", "lineQuantityNow", LINES),
  lineQuantityShown: shown("In all", "lineQuantity", LINES),
  lineUnitPrice: whereBought("Unit price", unitPrice(ofLineItem("itemPrice")), AS_UNIT_PRICE),
  linePrice: line.column(
    "Price",
    `IF(${isTotal("[lineKind]")},${ofLinePlace("locationPrice")},${line.source("needPrice")})`,
    AS_MONEY,
  ),
};

const bill = listWhere(
  "bill",
  "a line of the buyer's list",
  { per: ITEMS, when: `AND([canOrder],OR([itemNeedsPrice],${isTotal("[itemKind]")}))` },
  BILL,
);

const whereBilled = columnWhere("[billIsTotal]=FALSE", BILL);

const FOR_THE_BUYER: Model = {
  billIsTotal: bill.column("Is the total", isTotal(bill.source("itemKind"))),
  billName: bill.column("Item", bill.source("itemName")),
  billSpecification: bill.column("Specification", bill.source("itemSpecification")),
  billQuantityNow: whereBilled("Buy now", bill.source("itemQuantityNow"), AS_QUANTITY),
  billQuantity: whereBilled("Whole term", bill.source("itemQuantity"), AS_QUANTITY),
  billQuantityShownNow: shown("Buy now", "billQuantityNow", BILL),
  billQuantityShown: shown("In all", "billQuantity", BILL),
  billUnitPrice: whereBilled("Unit price", unitPrice(bill.source("itemPrice")), AS_UNIT_PRICE),
  billPriceNow: bill.column(
    "Price now",
    `IF([billIsTotal],[purchaseNow],${bill.source("itemCostNow")})`,
    AS_MONEY,
  ),
  billPrice: bill.column(
    "Price",
    `IF([billIsTotal],[totalPurchase],${bill.source("itemCost")})`,
    AS_MONEY,
  ),
};

export const LINE_RULES: Rules = [line.rules, BY_DATA_CENTRE, bill.rules, FOR_THE_BUYER];
