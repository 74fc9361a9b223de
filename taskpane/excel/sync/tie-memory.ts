/** Remembers each tie's subject, so that it is still known after rows were moved in the sheet. */

import hash from "@emotion/hash";
import { TABLE_IDS } from "../../../src/site/input-tables";
import type { Site } from "../../../src/site/site";
import { nameKey } from "../../../src/site/tables/table";
import type { OpenWorkbook } from "./examine";
import { addressOf, type TieMemory } from "./snapshot";
import { Renaming, subjectsIn, type Renames, type Subject } from "./subjects";
import { findTies, type Tie } from "./ties";

export interface KnownTie extends Tie {
  id: string;
  /** Of the table's rows from `top` to `bottom`, when the tie was first seen. */
  subjects: Subject[];
  /** Of all the table's rows today. */
  rowsNow: Subject[];
}

export interface Recalled {
  ties: KnownTie[];
  /** The names of the rows that were deleted in the sheet. */
  deleted: string[];
  /** What to keep for the next reading. */
  memory?: TieMemory;
  /** False while a row is half typed, when its subject says nothing. */
  isSettled: boolean;
}

export const namesIn = (site: Site) => TABLE_IDS.map((id) => site[id].map(({ name }) => name));

export function recallTies({ snapshot, sizing, sizes, match }: OpenWorkbook): Recalled {
  const { site, problems } = sizing.saved;
  const earlier = snapshot.tieMemory;
  const isSettled = problems.length === 0 && !namesIn(site).flat().includes("");
  // Damage may yet be undone.
  if (!match) return { ties: [], deleted: [], memory: earlier, isSettled };
  const found = findTies(match, snapshot);
  if (found.length === 0) return { ties: [], deleted: [], isSettled };

  const names = isSettled || !earlier ? namesIn(site) : earlier.names;
  const renames = findRenames(earlier?.names ?? [], names);
  const renaming = new Renaming(renames);
  const subjectsOf = subjectsIn(sizing.template, site, sizes);
  const ties = found.map((tie): KnownTie => {
    const [id, rowsNow] = [idOf(tie), subjectsOf(tie.table.name)];
    const remembered = earlier?.subjects[id]?.map(
      (subject) => rowsNow[renaming.findRow(subject, rowsNow)] ?? renaming.follow(subject),
    );
    const subjects = remembered ?? rowsNow.slice(Math.max(tie.top, 0), tie.bottom + 1);
    return { ...tie, id, subjects, rowsNow };
  });
  const present = names.flat().map(nameKey);
  const vanished = [...renames.keys()].filter((name) => renames.get(name) === "");
  const deleted = [...(earlier?.deleted ?? []), ...vanished].filter(
    (name) => !present.includes(name),
  );
  return { ties, deleted, memory: remember(ties, names, deleted), isSettled };
}

/** A tie to spare rows alone takes the first subject that comes there. */
export function remember(ties: KnownTie[], names: string[][], deleted: string[]) {
  const bound = ties.filter(({ subjects }) => subjects.flat().length > 0);
  if (bound.length === 0) return undefined;
  const subjects = Object.fromEntries(bound.map(({ id, subjects: own }) => [id, own]));
  return { names, deleted, subjects } satisfies TieMemory;
}

/** A hash, so that no note's text is kept a second time. Rows inserted above a table keep it. */
function idOf({ kind, cell, content, index, table, top, bottom }: Tie): string {
  const own = kind === "reference" ? [addressOf(cell), index] : [cell.column, content];
  return hash(JSON.stringify([kind, table.name, top, bottom, ...own]));
}

/** A row was renamed in the sheet if a new name stands where its own has gone. */
function findRenames(before: string[][], after: string[][]): Renames {
  const has = (names: string[], name: string) => names.map(nameKey).includes(nameKey(name));
  return new Map(
    before.flatMap((names, table) =>
      names.map((name, row) => {
        const now = after[table] ?? [];
        const successor = now[row] ?? "";
        return [nameKey(name), has(now, name) ? name : has(names, successor) ? "" : successor];
      }),
    ),
  );
}
