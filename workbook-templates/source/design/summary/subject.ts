import { counted, figure, firstOf, onlyIf, sentence } from "../../../../src/workbook/formula";
import type { Subject } from "../../common/subject";
import { MIN_ROWS, SUMMARY_ROWS } from "../../common/vocabulary";
import { joinSheets } from "../pages";
import { hostingCount } from "../sizes";
import { ASSUMPTION_RULES, DESIGN_ASSUMPTIONS } from "./assumptions";
import { designSummaryBody } from "./body";
import { DESIGN_SUMMARY_RULES } from "./rules";

const withCurrency = (amount: string) => `TRIM(${figure(amount)}&" "&[currency])`;

const costInWords = firstOf(
  [
    "ISNUMBER([totalCost])",
    sentence` The purchase is ${withCurrency("[totalPurchase]")}, and the cost over ${"[yearsInWords]"} is ${withCurrency("[totalCost]")}.`,
  ],
  onlyIf(
    "ISNUMBER([totalPurchase])",
    sentence` The purchase is ${withCurrency("[totalPurchase]")}.`,
  ),
);

const purchaseInWords = sentence`The ${counted("[totalUsers]", "user")} need${onlyIf("ROUND([totalUsers],0)=1", '"s"')} ${counted("[totalHosts]", "host")} in ${counted('COUNTIF([hosts:],">0")', "data centre")}.${costInWords} `;

export const DESIGN_SUMMARY: Subject = {
  title: "Summary",
  rules: [DESIGN_SUMMARY_RULES, ASSUMPTION_RULES],
  // The tables below the headline give the topology.
  overrides: {
    topologyInWords: { formula: purchaseInWords, when: "[isComplete]", otherwise: undefined },
  },
  arrangeSheets: joinSheets,
  sizes: (site) => ({
    [SUMMARY_ROWS.size]: Math.max(MIN_ROWS, hostingCount(site)),
  }),
  summary: { body: designSummaryBody, assumptions: DESIGN_ASSUMPTIONS },
};
