/** What an update does to the user's notes and references. */

import type { Site } from "../../../src/site/site";
import type { Sizes } from "../../../src/workbook/layout";
import type { OpenWorkbook } from "./examine";
import { followTies, isBlankTable } from "./follow-ties";
import type { Insertion } from "./insertion";
import { Renaming, subjectsIn, type Renames } from "./subjects";
import { namesIn, remember, type Recalled } from "./tie-memory";

interface Update {
  site: Site;
  sizes: Sizes;
  renames: Renames;
  insertions: Insertion[];
}

export function planTies({ sizing, match }: OpenWorkbook, { ties }: Recalled, update: Update) {
  if (ties.length === 0) return { cells: [], warnings: [] };
  const { site, sizes, renames, insertions } = update;
  const rowsOf = subjectsIn(sizing.template, site, sizes);
  const renaming = new Renaming(renames);
  const addedCells = match?.addedCells ?? [];

  // The others stand by their subjects afterwards, where the next reading finds them.
  const waiting = ties
    .filter(({ table }) => isBlankTable(rowsOf(table.name)))
    .map((tie) => ({ ...tie, subjects: tie.subjects.map(renaming.follow) }));
  const removed = [...renames.keys()].filter((name) => renames.get(name) === "");
  return {
    ...followTies(ties, { rowsOf, renaming, insertions, addedCells }),
    tieMemory: remember(waiting, namesIn(site), removed),
  };
}
