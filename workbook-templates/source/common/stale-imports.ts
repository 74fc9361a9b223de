/** An imported figure is wrong once the input that it was worked out with has changed. */

import {
  INPUT_NAMES,
  SITE_INPUTS,
  type InputName,
  type SiteInput,
} from "../../../src/site/site-inputs";
import { assumedName, importName } from "../../../src/site/state-names";
import type { Model } from "../../../src/workbook/blueprint";
import { sentence, text, type Formula } from "../../../src/workbook/formula";
import { siteWide } from "../../../src/workbook/quantities";
import { ruleName, type TableRules } from "./input-table";
import type { Finding } from "./subject";
import { anyOf, columnWhere, flagRows, type NamedRows } from "./vocabulary";

const inputNamed = (name: InputName): SiteInput => SITE_INPUTS[name];

const MEASURED_IN_WINDOW = INPUT_NAMES.filter(
  (name) => inputNamed(name).importAssumes === "logonWindow",
);

/** A mark is text with a decimal point, and Excel writes numbers in the user's own way. */
const asInMark = (value: Formula) => `SUBSTITUTE(${value}&"",",",".")`;

function isStale(name: InputName): Formula {
  const mark = (column: number) => `INDEX([${importName(name)}],1,${column})`;
  const [assumed, current] = [`[${assumedName(name)}]`, `[${inputNamed(name).importAssumes}]`];
  const differs = `${asInMark(assumed)}<>${asInMark(current)}`;
  return `AND(${mark(1)}<>"",[${name}]=${mark(2)},${assumed}<>"",${differs})`;
}

/** Flags the locations whose own imported figures were measured over another window. */
export function staleLogonRules(
  { prefix, cellPrefix }: Pick<TableRules, "prefix" | "cellPrefix">,
  rows: NamedRows,
): Model {
  const own = (field: string) => `[${cellPrefix}_${field}]`;
  const isSized = `AND([${ruleName(prefix, "isValid")}],[noInputIsWrong])`;
  const isStaleHere = (name: InputName) => {
    const isMarked = (ending: Formula) =>
      `ISNUMBER(FIND(${text(`${name}=`)}&${asInMark(own(name))}&${ending},${own("importedValues")}))`;
    return `AND(${isMarked('" for "')},NOT(${isMarked("[windowInMark]")}))`;
  };
  const window = `IF(${own("logonWindow")}="",[logonWindow],${own("logonWindow")})`;
  return {
    windowInMark: columnWhere(isSized, rows.per)(
      "Its window, as an import's mark has it",
      sentence` for ${asInMark(window)} `,
    ),
    ...flagRows(
      "staleLogon",
      "Its logon figures were imported for another window",
      isSized,
      anyOf(MEASURED_IN_WINDOW.map(isStaleHere)),
      rows,
    ),
  };
}

const WINDOW_OF_IMPORT = MEASURED_IN_WINDOW.reduceRight<Formula>(
  (rest, name) => `IF(${isStale(name)},[${assumedName(name)}],${rest})`,
  '""',
);

const SITE_IS_STALE = `IF([noInputIsWrong],${anyOf(MEASURED_IN_WINDOW.map(isStale))},FALSE)`;

/** More users log on in a longer window, so the old share would give too low a load. */
export const staleImportRules = (inputs: InputName[]): Model => ({
  importsFitWindow: siteWide(
    "Imported logon figures fit their windows",
    inputs.includes("logonWindow") ? `NOT(OR(${SITE_IS_STALE},[staleLogonCount]>0))` : "TRUE",
  ),
});

const TO_MEND = "Set the window back, import the history again, or type your own figures.";

const WINDOW_CHECKS: Finding[] = [
  {
    label: "Imported logon figures fit the window",
    when: SITE_IS_STALE,
    text: sentence`The logon window is ${"[logonWindow]"} min, but the share or peak factor was imported for ${WINDOW_OF_IMPORT} min. ${text(TO_MEND)}`,
    withholds: true,
  },
  {
    label: "Locations' imported logon figures fit their windows",
    when: "[staleLogonCount]>0",
    text: sentence`The own share or peak factor of ${"[staleLogonNames]"} was imported for another logon window. ${text(TO_MEND)}`,
    withholds: true,
  },
];

/** The figure still holds if the new choice is a plan rather than a correction. */
function choiceCheck(name: InputName): Finding[] {
  const { label, importAssumes } = inputNamed(name);
  if (!importAssumes || MEASURED_IN_WINDOW.includes(name)) return [];
  return [
    {
      label: `${label}: the import is current`,
      when: `IF([inputsAreValid],${isStale(name)},FALSE)`,
      text: sentence`“${text(label)}” was imported for ${`[${assumedName(name)}]`}, and the choice is now ${`[${importAssumes}]`}. Import the result again.`,
    },
  ];
}

export const staleImportChecks = (inputs: InputName[]): Finding[] => [
  ...(inputs.includes("logonWindow") ? WINDOW_CHECKS : []),
  ...inputs.flatMap(choiceCheck),
];
