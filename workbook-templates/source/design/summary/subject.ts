import type { Model } from "../../../../src/workbook/blueprint";
import { counted, figure, joinWhere, onlyIf, sentence } from "../../../../src/workbook/formula";
import { siteWide } from "../../../../src/workbook/quantities";
import type { Subject } from "../../common/subject";
import { MIN_ROWS, SUMMARY_ROWS } from "../../common/vocabulary";
import { DATA_CENTRE_SHEETS } from "../data-centres/sheets";
import { withCurrency } from "../money";
import { joinSheets } from "../pages";
import { hostingCount } from "../sizes";
import { ASSUMPTION_RULES, DESIGN_ASSUMPTIONS } from "./assumptions";
import { designSummaryBody } from "./body";
import { DESIGN_SUMMARY_RULES } from "./rules";

const purchase = `IF(ROUND([purchaseNow],0)=ROUND([totalPurchase],0),${sentence` The purchase is ${withCurrency("[totalPurchase]")}`},${sentence` The purchase is ${withCurrency("[purchaseNow]")} now and ${withCurrency("[totalPurchase]")} in all`})`;

const HEADLINE: Model = {
  usersInWords: siteWide(
    "Users in words",
    `IF([growthFactor]=1,${counted("[totalUsers]", "user")},${sentence`${counted("[usersToday]", "user")} of today, who grow to ${figure("[totalUsers]")},`})`,
    { when: "[isComplete]" },
  ),
  needInWords: siteWide(
    "What they need, in words",
    `${joinWhere(
      [
        [
          "OR([totalHosts]>0,SUM([groupVms:])=0)",
          sentence`${counted("[totalHosts]", "host")} in ${counted('COUNTIF([hosts:],">0")', "data centre")}`,
        ],
        ["SUM([groupRentedVms:])>0", counted("SUM([groupRentedVms:])", "cloud VM")],
      ],
      ", and ",
    )}`,
    { when: "[isComplete]" },
  ),
  costInWords: siteWide(
    "Cost in words",
    `${purchase}&${onlyIf("ISNUMBER([totalCost])", sentence`, and the cost over ${"[yearsInWords]"} is ${withCurrency("[totalCost]")}`)}&"."`,
    { when: "ISNUMBER([totalPurchase])" },
  ),
};

const purchaseInWords = sentence`The ${"[usersInWords]"} need${onlyIf("ROUND([totalUsers],0)=1", '"s"')} ${"[needInWords]"}.${"[costInWords]"} `;

export const DESIGN_SUMMARY: Subject = {
  title: "Summary",
  rules: [DESIGN_SUMMARY_RULES, ASSUMPTION_RULES, HEADLINE],
  // The tables below the headline give the topology.
  overrides: {
    topologyInWords: { formula: purchaseInWords, when: "[isComplete]", otherwise: undefined },
  },
  sheets: () => DATA_CENTRE_SHEETS,
  arrangeSheets: joinSheets,
  sizes: (site) => ({
    [SUMMARY_ROWS.size]: Math.max(MIN_ROWS, hostingCount(site)),
    locationsEntered: Math.max(1, site.locations.length),
  }),
  summary: { body: designSummaryBody, assumptions: DESIGN_ASSUMPTIONS },
};
