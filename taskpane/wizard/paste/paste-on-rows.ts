import { InputError } from "../../../src/refusal";
import { INPUT_TABLES, type FlatRow, type TableId } from "../../../src/site/input-tables";
import { isBlank } from "../../../src/site/tables/table";
import {
  isEmptyRow,
  nameOf,
  newRow,
  rowWith,
  sameRow,
  type Cell,
  type Draft,
  type Row,
} from "../../state/draft";
import { withEntry } from "../../state/edits";
import { matchRows, NO_MATCH, sameName } from "../../state/match-rows";
import { listed } from "../../ui/format";
import type { Block } from "./read-block";

/**
 * Writes a block from the cursor down, and leaves every other row as it is. A line with a name that
 * the table has goes to that row, wherever it is. A line with a new name and figures takes the place
 * of the row under it and inherits nothing; a name alone renames that row.
 */
export function pasteOnRows(draft: Draft, { table, row }: Cell, { fields, lines }: Block) {
  const { maxRows, noun } = INPUT_TABLES[table];
  const checkRoom = (count: number) => {
    if (count <= maxRows) return;
    throw new InputError(`that would make ${count} ${noun}s, and a site has at most ${maxRows}`);
  };
  checkRoom(lines.length);

  const before = draft[table];
  const hasNames = fields.includes("name");
  const known = matchRows(before, lines.map(rowWith), [
    (own, line) => nameOf(line) !== "" && sameName(own, line),
  ]);
  const targets = findTargets(known, row);
  checkRoom(Math.max(...targets) + 1);

  const isStranger = (line: number) =>
    hasNames && fields.length > 1 && known[line] === NO_MATCH && !isBlank(lines[line]?.name);
  const replaced = targets.filter((_, line) => isStranger(line));
  const rows = Array.from(
    { length: Math.max(before.length, ...targets.map((at) => at + 1)) },
    (_, at) => (replaced.includes(at) ? newRow(table) : (before[at] ?? newRow(table))),
  );
  const pasted = lines.reduce<Draft>(
    (sofar, entries, line) =>
      writeLine(sofar, table, targets[line] ?? row, entries, known[line] !== NO_MATCH),
    { ...draft, [table]: rows },
  );
  return {
    draft: pasted,
    summary: summarise(before, pasted[table], targets, replaced),
    removesRows: before.some((was, at) => replaced.includes(at) && !isEmptyRow(was)),
  };
}

/** Each line's row: the one with its name, or else the first from the cursor that is still free. */
function findTargets(known: number[], cursor: number): number[] {
  const free = known.map((_, line) => cursor + line).filter((row) => !known.includes(row));
  return known.map((row) => (row === NO_MATCH ? (free.shift() ?? cursor) : row));
}

/** In a row that was found by its name, a blank cell leaves what is known. */
function writeLine(draft: Draft, table: TableId, row: number, line: FlatRow, isKnown: boolean) {
  return Object.entries(line)
    .filter(([field, entry]) => !isKnown || (field !== "name" && !isBlank(entry)))
    .reduce((written, [field, entry]) => withEntry(written, { table, row, field }, entry), draft);
}

function summarise(before: Row[], after: Row[], targets: number[], replaced: number[]): string[] {
  const names = { Added: [], Changed: [], Renamed: [], Removed: [] } as Record<
    "Added" | "Changed" | "Renamed" | "Removed",
    string[]
  >;
  for (const at of targets) {
    const [was, is] = [before[at], after[at]];
    if (!is) continue;
    const titleOf = (row: Row) => nameOf(row) || `row ${at + 1}`;
    if (!was || isEmptyRow(was)) {
      if (!isEmptyRow(is)) names.Added.push(titleOf(is));
    } else if (replaced.includes(at)) {
      names.Added.push(titleOf(is));
      names.Removed.push(titleOf(was));
    } else if (nameOf(was) !== nameOf(is)) names.Renamed.push(`${titleOf(was)} to ${titleOf(is)}`);
    else if (!sameRow(was, is)) names.Changed.push(titleOf(is));
  }
  const sentences = Object.entries(names)
    .filter(([, list]) => list.length > 0)
    .map(([verb, list]) => `${verb}: ${listed(list)}.`);
  return sentences.length > 0 ? sentences : ["The paste matches these rows."];
}
