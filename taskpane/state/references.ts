/**
 * Entries that name a row of a table, as their column's `refersTo` declares. They hold a name, as
 * the sheet does, but stay with the row that had it through any edit.
 */

import { describeValue, readField } from "../../src/site/field";
import {
  columnOf,
  headingOf,
  INPUT_TABLES,
  mapTables,
  namedColumnKey,
  TABLE_IDS,
  type FlatRow,
  type TableId,
} from "../../src/site/input-tables";
import { hostsUsers } from "../../src/site/kinds";
import { nearestRow, referencesOf, type Reference } from "../../src/site/references";
import { isBlank, nameKey } from "../../src/site/tables/table";
import { Refusal } from "../../src/refusal";
import { listed } from "../ui/format";
import {
  nameOf,
  referredNameOf,
  rowsById,
  titleOfRow,
  usedRows,
  type Cell,
  type Draft,
  type Edited,
  type Row,
  type RowId,
} from "./draft";

/** A reference, with the row that holds it and the row that it names. */
interface Link extends Reference {
  holder: Row;
  target?: Row;
}

/** A blank in such a column has no meaning of its own. It stands for a table's only row. */
function isImplied({ table, key, isFilter }: Reference): boolean {
  const column = columnOf(table, key);
  return !("blank" in column) && !column.isNeeded && !isFilter;
}

const rowsOf = (draft: Draft, { targets }: Reference) =>
  targets.flatMap((table) => usedRows(draft, table));

function linksIn(draft: Draft, tables = TABLE_IDS): Link[] {
  const byName = mapTables((table) => {
    // Of two namesakes, the sheet finds the first.
    const rows = [...draft[table]].reverse();
    return new Map(rows.map((row) => [nameKey(referredNameOf(row)), row]));
  });
  function targetOf(reference: Reference) {
    const { name, targets } = reference;
    if (name !== "") return targets.flatMap((table) => byName[table].get(nameKey(name)) ?? [])[0];
    const rows = isImplied(reference) ? rowsOf(draft, reference) : [];
    return rows.length === 1 ? rows[0] : undefined;
  }
  return tables.flatMap((table) =>
    usedRows(draft, table).flatMap((holder) =>
      referencesOf(table, holder.entries).map((each) => ({
        ...each,
        holder,
        target: targetOf(each),
      })),
    ),
  );
}

/** The row that an entry names. */
export const targetAt = (draft: Draft, { table, row, field }: Cell) =>
  linksIn(draft, [table]).find(({ holder, key }) => holder === draft[table][row] && key === field)
    ?.target;

export interface NameChoices {
  names: string[];
  /** What a blank means, where one may be chosen. */
  blank?: string;
  /** The name that a blank stands for. */
  implied?: string;
}

/** The names that a cell may choose from; nothing for a cell that names no row. */
export function nameChoicesAt(draft: Draft, { table, row, field }: Cell): NameChoices | undefined {
  const own = draft[table][row];
  const column = columnOf(table, field);
  if (!column.refersTo || headingOf(field) !== undefined) return undefined;
  const reference = referencesOf(table, own?.entries ?? {}).find(({ key }) => key === field);
  if (!reference) return undefined;
  // An office has no servers for anything to use.
  const rows = rowsOf(draft, reference).filter(
    (other) => other !== own && hostsUsers(other.entries.role),
  );
  const names = [...new Set(rows.map(referredNameOf))].filter(Boolean);
  if (!isImplied(reference)) return { names, blank: describeValue(column, "") };
  return { names, implied: rows.length === 1 ? names[0] : undefined };
}

/** Brings along every reference that an edit left alone, and says which ones had to move. */
export function withReferencesFollowing(before: Draft, edited: Draft): Edited {
  const links = linksIn(before);
  const after = withNamesClaimed(before, edited, links);
  const [earlier, later] = [rowsById(before), rowsById(after)];
  const moves: Move[] = [];
  const losses: Move[] = [];

  for (const link of links) {
    const holder = later.get(link.holder.id);
    const now = holder && referencesOf(link.table, holder.entries).find(isSameEntry(link));
    if (!link.target || !now) continue;
    const target = later.get(link.target.id);
    const rows = now.targets.flatMap((table) => after[table]);
    if (target && rows.includes(target)) {
      const name = referredNameOf(target);
      const isClear = link.name === "" ? rows.length === 1 : name === referredNameOf(link.target);
      if (!isClear) moves.push({ link, name });
    } else {
      // A target that is still there is of a kind that the entry can no longer name.
      const name = isImplied(now) ? nearestName(after, now) : "";
      losses.push({ link, name, removesRow: link.isFilter && !target });
    }
  }
  const wasBlank = ({ holder, key }: Link) => earlier.get(holder.id)?.entries[key] === "";
  const newBlanks = linksIn(after).filter(
    (link) => link.name === "" && !link.target && isImplied(link) && !wasBlank(link),
  );
  moves.push(...newBlanks.map((link) => ({ link, name: nearestName(after, link) })));
  return { draft: withMoves(after, [...moves, ...losses]), said: describeLosses(before, losses) };
}

const isSameEntry = (one: Reference) => (other: Reference) =>
  one.key === other.key && one.name === other.name;

function nearestName(draft: Draft, reference: Reference): string {
  const named = (row: Row): FlatRow => ({ ...row.entries, name: referredNameOf(row) });
  return nearestRow(
    mapTables((table) => usedRows(draft, table).map(named)),
    reference,
  );
}

/** A draft whose references call each row what `named` calls it. */
export function withNamesOf(named: Draft, draft: Draft): Draft {
  const rows = rowsById(named);
  const newNameOf = (row: Row) => {
    const name = referredNameOf(rows.get(row.id) ?? row);
    return name === referredNameOf(row) || name === "" ? undefined : name;
  };
  if (!TABLE_IDS.some((table) => draft[table].some(newNameOf))) return draft;
  const moves = linksIn(draft).flatMap((link) => {
    const name = link.name !== "" && link.target && newNameOf(link.target);
    return name ? [{ link, name }] : [];
  });
  return withMoves(draft, moves);
}

/**
 * Gives each row's references its new name, unless that could mean another row or none. Such a row
 * keeps its `referredName` until a later edit, perhaps of its namesake, frees the name.
 */
function withNamesClaimed(before: Draft, after: Draft, links: Link[]): Draft {
  const earlier = rowsById(before);
  const named = new Set(links.flatMap(({ name, target }) => (name && target ? [target.id] : [])));

  function claimIn(table: TableId): Row[] {
    const formerNameOf = ({ id }: Row) => referredNameOf(earlier.get(id) ?? { entries: {} });
    const waiting = new Set<Row>();
    const keyOf = (row: Row) => nameKey(waiting.has(row) ? formerNameOf(row) : nameOf(row));
    function mustWait(row: Row): boolean {
      const key = nameKey(nameOf(row));
      if (waiting.has(row) || key === nameKey(formerNameOf(row))) return false;
      if (key === "") return named.has(row.id);
      if (readField(INPUT_TABLES[table].fields.name, nameOf(row)) instanceof Refusal) return true;
      // Namesakes that arrive together have no references to mix up. A failed check names them.
      return after[table].some(
        (other) => other !== row && earlier.has(other.id) && keyOf(other) === key,
      );
    }
    for (let row; (row = after[table].find(mustWait));) waiting.add(row);
    return after[table].map((row) => {
      const referredName = waiting.has(row) ? formerNameOf(row) : undefined;
      return referredName === row.referredName ? row : { ...row, referredName };
    });
  }
  return { ...after, ...mapTables(claimIn) };
}

interface Move {
  link: Link;
  name: string;
  removesRow?: boolean;
}

function withMoves(draft: Draft, moves: Move[]): Draft {
  const byHolder = new Map<RowId, Move[]>();
  for (const move of moves) {
    const { id } = move.link.holder;
    byHolder.set(id, [...(byHolder.get(id) ?? []), move]);
  }
  function moved(table: TableId, row: Row): Row[] {
    const own = byHolder.get(row.id);
    // An untouched row stays the same object, so that it is not drawn again.
    if (!own) return [row];
    if (own.some(({ removesRow }) => removesRow)) return [];
    // Every key goes before any is written, since two headings may trade places.
    const entries = { ...row.entries };
    for (const { link } of own) if (headingOf(link.key) !== undefined) delete entries[link.key];
    for (const { link, name } of own) {
      const count = row.entries[link.key] ?? null;
      if (headingOf(link.key) === undefined) entries[link.key] = name;
      else if (name !== "" && count !== null) entries[namedColumnKey(table, name)] = count;
    }
    return [{ ...row, entries }];
  }
  return { ...draft, ...mapTables((table) => draft[table].flatMap((row) => moved(table, row))) };
}

/** Rows that fare alike share a sentence. */
function describeLosses(before: Draft, losses: Move[]): string[] {
  const ROWS = "\0";
  function sentenceFor({ link: { table, key }, name, removesRow }: Move): string {
    const [column, heading] = [columnOf(table, key), headingOf(key)];
    if (removesRow) return `Also removed: ${ROWS}.`;
    return heading === undefined
      ? `For ${ROWS}, “${column.label}” is now ${describeValue(column, name)}.`
      : `The users counted as ${heading} at ${ROWS} now go ${describeValue(column, null)}.`;
  }
  const rows = new Map<string, string[]>();
  for (const loss of losses) {
    const { table, holder, key } = loss.link;
    if (headingOf(key) !== undefined && isBlank(holder.entries[key])) continue;
    const sentence = sentenceFor(loss);
    rows.set(sentence, [...(rows.get(sentence) ?? []), titleOfRow(before, table, holder)]);
  }
  return Array.from(rows, ([sentence, titles]) => sentence.split(ROWS).join(listed(titles)));
}
