/** A figure that counts only under one choice makes that choice, unless the choice is given too. */

import type { InputName, SiteInputs } from "./site-inputs";

// Where two make the same choice, the later wins: a test run outranks a rule of thumb.
const IMPLIED_CHOICES: [figure: InputName, choice: Partial<SiteInputs>][] = [
  ["usersPerCore", { densityMethod: "per core" }],
  ["vsimax", { densityMethod: "own VSImax" }],
  ["antivirusLoss", { antivirus: "own figure" }],
];

export type GivenInputs = Partial<Record<InputName, unknown>>;

export function withImpliedChoices<Given extends GivenInputs>(given: Given): Given {
  const implied = IMPLIED_CHOICES.filter(([figure]) => (given[figure] ?? null) !== null);
  return Object.assign({}, ...implied.map(([, choice]) => choice), given) as Given;
}
