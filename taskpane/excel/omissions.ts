import { quote } from "../../src/refusal";
import { needsUpgrade, type Addition, type Sizing } from "./port";

const DESCRIPTIONS: Record<Addition["kind"], (address: string, text: string) => string> = {
  note: (address, text) => `your note in ${address}: ${quote(text)}`,
  formula: (address, text) => `your formula in ${address}: ${text}`,
  "input formula": (address, text) => `the formula behind the value in ${address}: ${text}`,
  comment: (address, text) => `the comment on ${address}: ${quote(text)}`,
};

export const formulaChangesOf = ({ changedFormulas }: Sizing) =>
  changedFormulas.length > 0
    ? [`your changes to the formulas in ${changedFormulas.join(", ")}`]
    : [];

/** What an open workbook holds and a new one built from its inputs will not, as phrases. */
export function omissionsOf(sizing: Sizing): string[] {
  const { addedSheets, additions } = sizing;
  return [
    addedSheets.length > 0 && `your own sheets: ${addedSheets.join(", ")}`,
    ...formulaChangesOf(sizing),
    ...additions.map(({ kind, address, text }) => DESCRIPTIONS[kind](address, text)),
    needsUpgrade(sizing) &&
      "anything else that you typed outside the input cells, which the pane cannot find in this workbook",
  ].filter((phrase) => phrase !== false);
}
