import { IN_GUEST_LOSS } from "../../../src/curves/antivirus";
import { readablePercent } from "../../../src/readable";
import { firstOf, text, type Formula } from "../../../src/workbook/formula";
import type { Finding } from "./subject";
import { isYes } from "./vocabulary";

/** The argument for `VSIMAX_AV_PENALTY`. A density that was measured with antivirus on loses no more. */
export const antivirusToTake = (isOwnDensity: Formula) =>
  firstOf(
    [`AND(${isOwnDensity},${isYes("vsimaxIncludesAntivirus")})`, '"none"'],
    ['[antivirus]="own figure"', "[antivirusLoss]"],
    "[antivirus]",
  );

export const ANTIVIRUS_IN_WORDS = firstOf(
  ['[antivirus]="none"', '"no antivirus"'],
  ['[antivirus]="agentless"', '"agentless antivirus"'],
  [
    '[antivirus]="in-guest"',
    text(`in-guest antivirus (${readablePercent(IN_GUEST_LOSS)} of users)`),
  ],
  '"your own figure for antivirus"',
);

/** `taken` is the column of penalties. */
export const agentlessAdvice = (taken: string): Finding => ({
  label: "Antivirus",
  when: `COUNTIF([${taken}:],"agentless")>0`,
  text: '"The agentless antivirus penalty is a tuned best case; others report up to 40%."',
});
