/** The checks that every template has. */

import type { Edition } from "../../../../src/site/saved-state";
import { SITE_INPUTS, type InputName, type SiteInput } from "../../../../src/site/site-inputs";
import { assumedName, importName } from "../../../../src/site/state-names";
import { onlyIf, sentence, text } from "../../../../src/workbook/formula";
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
    when: "NOT([inputsAreValid])",
    text: sentence`The input “${firstWrongInput}” is blank or wrong${onlyIf(`${wrongInputs}>1`, sentence` (${wrongInputs} are in all)`)}. See the Status column on Inputs.`,
    withholds: true,
  },
];

/** An imported figure is wrong once the choice that it was worked out with has changed. */
function staleImportCheck(name: InputName): Finding[] {
  const { label, importAssumes }: SiteInput = SITE_INPUTS[name];
  if (!importAssumes) return [];
  const mark = (column: number) => `INDEX([${importName(name)}],1,${column})`;
  const [assumed, current] = [`[${assumedName(name)}]`, `[${importAssumes}]`];
  const isImported = `${mark(1)}<>"",[${name}]=${mark(2)}`;
  return [
    {
      label: `${label}: the import is current`,
      when: `IF([inputsAreValid],AND(${isImported},${assumed}<>"",${assumed}<>${current}),FALSE)`,
      text: sentence`“${text(label)}” was imported for ${assumed}, and the choice is now ${current}. Import the result again.`,
    },
  ];
}

export const commonChecks = (inputs: InputName[], edition: Edition): Finding[] => [
  ...(edition === "addin" ? [ADDIN_CHECK] : []),
  ...STRUCTURE_CHECKS,
  ...inputs.flatMap(staleImportCheck),
];
