import { resultTable } from "../../../../src/workbook/blocks";
import type { Quantity } from "../../../../src/workbook/blueprint";
import { figure, sentence } from "../../../../src/workbook/formula";
import { basisOf, listOf, siteWide } from "../../../../src/workbook/quantities";
import { asLoad, TWO_DECIMALS, WHOLE_NUMBER } from "../../common/vocabulary";
import { rateAt } from "../../brokering/zones/rules";
import { titledSheet, widths } from "../../common/titled-sheet";
import type { Subject } from "../../common/subject";

const rows = listOf("What-if", [10, 25, 45, 65, 90, 120, 160, 200, 240]);
const STEPS = [1, 2, 3, 4, 5, 6, 7, 8];
const ifValid = { when: "[inputsAreValid]" };

const stepQuantities = (step: number): [string, Quantity][] => [
  [
    `whatIfUsers${step}`,
    siteWide(
      `Users in what-if column ${step}`,
      step > 1 ? `[whatIfUsers${step - 1}]+[whatIfStep]` : "[whatIfStep]",
      { ...WHOLE_NUMBER, ...ifValid },
    ),
  ],
  [
    `whatIfLoad${step}`,
    rows.each("Load", `[whatIfUsers${step}]*[siteDemandPerUser]/[whatIfRate]`, {
      ...asLoad,
      ...ifValid,
      format: "0%",
    }),
  ],
];

/** An explicit grid, because Data Tables do not work with add-in functions. */
export const WHAT_IF: Subject = {
  title: "What-if",
  rules: {
    siteDemandPerUser: siteWide(
      "Launches per s and user",
      "[logonShare]*[peakFactor]/([logonWindow]*[secondsPerMinute])",
      {
        format: "0.00000",
        ...ifValid,
      },
    ),
    whatIfRtt: rows.values("RTT, ms", (rttMs) => rttMs, { ...WHOLE_NUMBER, style: { bold: true } }),
    whatIfRate: rows.each("Capacity, launches per s", rateAt("[whatIfRtt]"), {
      ...TWO_DECIMALS,
      ...ifValid,
    }),
    whatIfBasis: rows.each("Basis", basisOf(rateAt("[whatIfRtt]")), ifValid),
    ...Object.fromEntries(STEPS.flatMap(stepQuantities)),
  },
  sheets: () => [
    titledSheet(
      {
        name: "What-if",
        heading: "Load by users and RTT",
        lead: "The load of one zone, with the site's window, share and peak factor. Over 100% it is over capacity. The step between columns is on Inputs.",
      },
      [12, 15, 15, ...widths(STEPS.length, 14)],
      [
        resultTable([
          "whatIfRtt",
          "whatIfRate",
          "whatIfBasis",
          ...STEPS.map((step) => ({
            quantity: `whatIfLoad${step}`,
            labelFormula: sentence`${figure(`N([whatIfUsers${step}])`)} users`,
          })),
        ]),
      ],
    ),
  ],
};
