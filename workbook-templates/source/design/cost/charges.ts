/** Everything that is paid for beside the order: licences, the cloud and the cost lines. */

import { USUAL_CLOUD_HOURS } from "../../../../src/site/tables/groups";
import { HOURS_PER_MONTH } from "../../../../src/values/clock-time";
import type { Model, RowSet } from "../../../../src/workbook/blueprint";
import { sentence, text } from "../../../../src/workbook/formula";
import type { Rules } from "../../../../src/workbook/model";
import { constant, siteWide } from "../../../../src/workbook/quantities";
import { flagRows, ONE_DECIMAL, TWO_DECIMALS, WHOLE_NUMBER } from "../../common/vocabulary";
import { whereGroupSized } from "../groups/density";
import { listWhere, lookUp, orZero } from "../joins";
import { kindedList } from "../kinded-list";
import { AS_MONEY, blankOr, NOT_PRICED, priced, unlessOpen } from "../money";
import { COSTS, GROUPS } from "../rows";

const CHARGES: RowSet = { title: "Per charge", size: "charges", labelColumn: "chargeName" };
const RUNNING: RowSet = {
  title: "Per charge that applies",
  size: "charges",
  labelColumn: "runningName",
};

export const charges = kindedList("charge", CHARGES, {
  licences: "1",
  "cloud VMs": "[groupCount]",
  "cloud servers": "1",
  "cloud storage": "1",
  "cost line": "[costCount]",
});

const inTheCloud = (column: string) => `SUMIF([isCloud:],TRUE,[${column}:])`;

/** What a year of the cloud takes, with the final number of users. */
const CLOUD: Model = {
  hoursPerMonth: constant("Hours per month", HOURS_PER_MONTH, "Servers stay on."),
  usualCloudHours: constant(
    "Hours a month that a VM is on",
    USUAL_CLOUD_HOURS,
    "In the field (GO-EUC).",
  ),
  groupVmHours: whereGroupSized(
    "VM-hours a year",
    '[monthsPerYear]*[groupRentedVms]*IF([group_cloudHours]="",[usualCloudHours],[group_cloudHours])',
    WHOLE_NUMBER,
  ),
  groupVmRent: whereGroupSized(
    "Their price, where priced",
    "[groupVmHours]*N([group_cloudPrice])",
    WHOLE_NUMBER,
  ),
  cloudVcpuHours: siteWide(
    "vCPU-hours of servers a year",
    `[monthsPerYear]*[hoursPerMonth]*${inTheCloud("serverVcpus")}`,
    WHOLE_NUMBER,
  ),
  cloudTbMonths: siteWide(
    "TB-months a year",
    `[monthsPerYear]*(${inTheCloud("vmStorageTb")}+${inTheCloud("profileStorageTb")})`,
    ONE_DECIMAL,
  ),
};

const ofGroup = (column: string) => lookUp(column, "[chargeGroup]");
const ofCost = (column: string) => lookUp(column, "[chargeLine]");
const GROWING = "[chargeQuantity]*SUM([yearFraction:])";

const LIST: Model = {
  ...charges.rules,
  chargeGroup: charges.rowOfKind("Row of its group", "cloud VMs", GROUPS),
  chargeLine: charges.rowOfKind("Row of its cost line", "cost line", COSTS),
  chargeName: charges.column(
    "Charge",
    charges.byKind({
      licences: '"Citrix licences"',
      "cloud VMs": sentence`Cloud VMs of ${ofGroup("groupName")}`,
      "cloud servers": '"Cloud servers"',
      "cloud storage": '"Cloud storage"',
      "cost line": ofCost("costName"),
    }),
  ),
  chargeUnit: charges.column(
    "Per",
    charges.byKind({
      licences: '"named user, yearly"',
      "cloud VMs": '"VM-hour"',
      "cloud servers": '"vCPU-hour"',
      "cloud storage": '"TB-month"',
      "cost line": sentence`${ofCost("cost_per")}, ${ofCost("cost_when")}`,
    }),
  ),
  chargeQuantity: charges.column(
    "Quantity in the last year",
    charges.byKind({
      licences: lookUp("yearNamedUsers", "[yearCount]"),
      "cloud VMs": ofGroup("groupVmHours"),
      "cloud servers": "[cloudVcpuHours]",
      "cloud storage": "[cloudTbMonths]",
      "cost line": ofCost("costQuantity"),
    }),
    WHOLE_NUMBER,
  ),
  chargeUnits: charges.column(
    "Quantity to pay for, over the term",
    charges.byKind({
      licences: "SUM([yearNamedUsers:])",
      "cloud VMs": GROWING,
      "cloud servers": "[chargeQuantity]*[years]",
      "cloud storage": GROWING,
      "cost line": ofCost("costUnits"),
    }),
    orZero,
  ),
  chargePrice: charges.column(
    "Unit price",
    charges.byKind({
      licences: blankOr("licencePrice"),
      "cloud VMs": ofGroup("group_cloudPrice"),
      "cloud servers": blankOr("cloudServerPrice"),
      "cloud storage": blankOr("cloudStoragePrice"),
      "cost line": ofCost("cost_price"),
    }),
    TWO_DECIMALS,
  ),
  chargeCost: charges.column("Over the term", priced("[chargeUnits]", "[chargePrice]"), AS_MONEY),
  ...flagRows(
    "openCharge",
    "Applies and is not priced",
    "[chargeUnits]>0",
    '[chargePrice]=""',
    charges.rows,
  ),
};

/** Whether a charge of one of these kinds applies and has no price. */
export const isOpen = (...kinds: Parameters<typeof charges.numberOf>[0][]) =>
  `${kinds.map((kind) => `COUNTIFS([chargeKind:],${charges.numberOf(kind)},[chargeCost:],${text(NOT_PRICED)})`).join("+")}>0`;

const running = listWhere(
  "running",
  "a charge that applies",
  { per: CHARGES, when: "AND([canOrder],[chargeUnits]>0)" },
  RUNNING,
);

const SHOWN: Model = {
  runningName: running.column("Cost", running.source("chargeName")),
  runningUnit: running.column("Per", running.source("chargeUnit")),
  runningQuantity: running.column(
    "Quantity, last year",
    running.source("chargeQuantity"),
    WHOLE_NUMBER,
  ),
  runningPrice: running.column(
    "Unit price",
    unlessOpen(`${running.source("chargePrice")}=""`, running.source("chargePrice")),
    { ...AS_MONEY, format: "#,##0.00##" },
  ),
  runningCost: running.column("Over the term", running.source("chargeCost"), AS_MONEY),
};

export const CHARGE_RULES: Rules = [CLOUD, LIST, running.rules, SHOWN];
