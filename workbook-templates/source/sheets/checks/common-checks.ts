/** The checks that every template has. */

import type { Edition } from "../../../../src/site/saved-state";
import type { InputName } from "../../../../src/site/site-inputs";
import { onlyIf, sentence, text } from "../../../../src/workbook/formula";
import { staleImportChecks } from "../../common/stale-imports";
import type { Finding } from "../../common/subject";

export const UNDO_OR_UPGRADE = "Undo it, or upgrade to a fresh copy.";

/** What to say where even the checks cannot be calculated. */
export const BROKEN = `A cell shows an error, perhaps after a row was deleted. ${UNDO_OR_UPGRADE}`;

const ADDIN_CHECK: Finding = {
  label: "The add-in is loaded",
  when: "ISERROR([addinProbe])",
  text: '"The CTX Sizer add-in is not loaded. Install it, or ask for the portable edition."',
  withholds: true,
};

const wrongInputs = 'COUNTIF([inputStatus],"wrong")';
const firstWrongInput = 'INDEX([inputLabel],MATCH("wrong",[inputStatus],0))';

const ROW_IS_LOST = text(`A row was inserted or deleted in a table of results. ${UNDO_OR_UPGRADE}`);

const STRUCTURE_CHECKS: Finding[] = [
  {
    label: "The result sheets have all their rows",
    when: "NOT([tablesAreIntact])",
    text: ROW_IS_LOST,
    withholds: true,
  },
  // These tables rest on the totals, so this check cannot withhold them.
  { label: "The reports have all their rows", when: "NOT([reportsAreIntact])", text: ROW_IS_LOST },
  {
    label: "Site-wide inputs are valid",
    when: "NOT([noInputIsWrong])",
    text: sentence`The input “${firstWrongInput}” is blank or wrong${onlyIf(`${wrongInputs}>1`, sentence` (${wrongInputs} are in all)`)}. See the Status column on Inputs.`,
    withholds: true,
  },
];

export const commonChecks = (inputs: InputName[], edition: Edition): Finding[] => [
  ...(edition === "addin" ? [ADDIN_CHECK] : []),
  ...STRUCTURE_CHECKS,
  ...staleImportChecks(inputs),
];
