import type { FlatRow } from "../../src/site/input-tables";
import type { SavedState } from "../../src/site/saved-state";
import { draftOf, type Draft } from "./draft";

/** The workbook's inputs, with what was wrongly typed in a cell kept for correcting. */
export function draftOfSaved({ site, problems }: SavedState): Draft {
  const draft = draftOf(site);
  const inputs = { ...draft.inputs };
  for (const problem of problems) {
    const [entries, key]: [FlatRow | undefined, string] =
      "input" in problem
        ? [inputs, problem.input]
        : [draft[problem.table][problem.index]?.entries, problem.field];
    if (entries) entries[key] = problem.given;
  }
  return { ...draft, inputs };
}
