/** Keeps the user's notes and references on their subjects when rows of results change places. */

import { quote } from "../../../src/refusal";
import type { CellValue } from "../../../src/workbook/plan";
import { isFormula } from "../cell-content";
import { moveRange, replaceCellReferences, spellReference } from "../formula/references";
import { rowAfter, type Insertion } from "./insertion";
import { addressOf, type Position, type SheetCell } from "./snapshot";
import { describeSubject, Renaming, type Subject } from "./subjects";
import type { KnownTie, Recalled } from "./tie-memory";

/** Where a tie's ends belong, counted from the table's first row. An end that is absent stays. */
interface Target {
  top?: number;
  bottom?: number;
  isGone?: boolean;
  /** The range now takes in rows that it did not. */
  hasStrangers?: boolean;
}

export const isBlankTable = (rows: Subject[]) => rows.flat().length === 0;

function targetOf(tie: KnownTie, rows: Subject[], renaming: Renaming): Target {
  const { subjects, table, top, bottom } = tie;
  const startsOnSubject = top >= 0 && subjects[0]?.length !== 0;
  const endsOnSubject = bottom < table.rows && subjects.at(-1)?.length !== 0;
  const isWholeTable = top <= 0 && top < bottom && (!endsOnSubject || bottom === table.rows - 1);
  // A sheet that withholds its answer lists nothing, and lists it again later.
  if (isWholeTable || isBlankTable(subjects) || isBlankTable(rows)) return {};

  const rowsOf = (some: Subject[]) =>
    some
      .filter((subject) => subject.length > 0)
      .map((subject) => renaming.findRow(subject, rows))
      .filter((row) => row >= 0);
  const found = rowsOf(subjects);
  if (found.length === 0) return { isGone: true };
  const [first, last] = [Math.min(...found), Math.max(...found)];
  return {
    top: startsOnSubject ? first : undefined,
    bottom: endsOnSubject ? last : undefined,
    hasStrangers:
      first < last &&
      rowsOf(tie.rowsNow).some((row) => row > first && row < last && !found.includes(row)),
  };
}

/** The notes and formulas that edits in the sheet have parted from their subjects. */
export function findDisplaced({ ties, isSettled }: Recalled): string[] {
  const unchanged = new Renaming(new Map());
  const displaced = ties.filter((tie) => {
    const { top = tie.top, bottom = tie.bottom, isGone } = targetOf(tie, tie.rowsNow, unchanged);
    return isGone || top !== tie.top || bottom !== tie.bottom;
  });
  return isSettled ? [...new Set(displaced.map(({ cell }) => addressOf(cell)))] : [];
}

export interface Change {
  /** The subjects of a table's rows afterwards. */
  rowsOf: (table: string) => Subject[];
  renaming: Renaming;
  insertions: Insertion[];
  /** The user's cells on our sheets, as they stand before the insertions. */
  addedCells: SheetCell[];
}

/** The cells to write, with every insertion counted, and a sentence for what cannot follow. */
export function followTies(ties: KnownTie[], change: Change) {
  const aimed = ties.map((tie) => ({
    ...tie,
    target: targetOf(tie, change.rowsOf(tie.table.name), change.renaming),
  }));
  const ofKind = (kind: KnownTie["kind"]) => aimed.filter((tie) => tie.kind === kind);
  const steps = [
    rewriteReferences(ofKind("reference"), change),
    moveNotes(ofKind("note"), change),
    { cells: [], warnings: namePinned(ofKind("pinned"), change) },
  ];
  return {
    cells: steps.flatMap(({ cells }) => cells),
    warnings: steps.flatMap(({ warnings }) => warnings),
  };
}

type AimedTie = KnownTie & { target: Target };

const shifted = ({ insertions }: Change, sheet: string, row: number) =>
  rowAfter(
    insertions.filter((gap) => gap.sheet === sheet),
    row,
  );

const placeAfter = (change: Change, { sheet, row, column }: Position): Position => ({
  sheet,
  row: shifted(change, sheet, row),
  column,
});

/** The sheet row of a table's row, counted afterwards. */
const tableRow = (change: Change, { table }: KnownTie, row: number | undefined) =>
  row === undefined ? undefined : shifted(change, table.sheet, table.row) + row;

const holding = (place: Position, content: CellValue): SheetCell =>
  isFormula(content) ? { ...place, formula: content.slice(1) } : { ...place, value: content };

const subjectOf = ({ subjects }: KnownTie) =>
  describeSubject(subjects.find((subject) => subject.length > 0) ?? []);

const MAX_LISTED = 10;

function sentence(start: string, items: string[]): string[] {
  const all = [...new Set(items)];
  const more = all.length > MAX_LISTED ? ` and ${all.length - MAX_LISTED} more` : "";
  return all.length > 0 ? [`${start} ${all.slice(0, MAX_LISTED).join("; ")}${more}.`] : [];
}

/** A reference whose subject has gone becomes #REF!, as it does when Excel deletes a row. */
function rewriteReferences(ties: AimedTie[], change: Change) {
  const byCell = new Map<string, AimedTie[]>();
  for (const tie of ties) {
    byCell.set(addressOf(tie.cell), [...(byCell.get(addressOf(tie.cell)) ?? []), tie]);
  }
  const cells = [...byCell.values()].flatMap(([first, ...others]) => {
    if (!first) return [];
    const rewrite = (followed: AimedTie[]) =>
      replaceCellReferences(String(first.content), ({ sheet, range }, index) => {
        const row = (at: number) => shifted(change, sheet ?? first.cell.sheet, at);
        const moved = moveRange(range, { row, column: (at) => at });
        for (const tie of followed.filter((each) => each.index === index)) {
          if (tie.target.isGone) return "#REF!";
          moved.top = tableRow(change, tie, tie.target.top) ?? moved.top;
          moved.bottom = tableRow(change, tie, tie.target.bottom) ?? moved.bottom;
        }
        return spellReference({ sheet, range: moved });
      });
    const formula = rewrite([first, ...others]);
    return formula === rewrite([]) ? [] : [holding(placeAfter(change, first.cell), formula)];
  });
  const where = (tie: AimedTie) => addressOf(placeAfter(change, tie.cell));
  const gone = ties.filter(({ target }) => target.isGone);
  const widened = ties.filter(({ target }) => target.hasStrangers);
  return {
    cells,
    warnings: [
      ...sentence(
        "These formulas of yours referred to a row that has gone, and now show #REF!:",
        gone.map((tie) => `${where(tie)} (${subjectOf(tie)})`),
      ),
      ...sentence("These formulas of yours now take in other rows too:", widened.map(where)),
    ],
  };
}

interface NoteMove {
  tie: AimedTie;
  from: Position;
  /** Absent where the note is removed. */
  row?: number;
  content: CellValue;
}

/** A note goes with a removed row. If its subject has only left this table, it says whose it is. */
function moveNotes(ties: AimedTie[], change: Change) {
  const moves = ties.flatMap((tie): NoteMove[] => {
    const { target, content, subjects } = tie;
    const from = placeAfter(change, tie.cell);
    if (!target.isGone) {
      const row = tableRow(change, tie, target.top) ?? from.row;
      return row === from.row ? [] : [{ tie, from, row, content }];
    }
    const isRemoved = subjects.some(change.renaming.isRemoved);
    const labelled = isFormula(content) ? content : `${subjectOf(tie)}: ${content}`;
    return [{ tie, from, row: isRemoved ? undefined : from.row, content: labelled }];
  });

  const taken = new Set(change.addedCells.map((cell) => addressOf(placeAfter(change, cell))));
  const cells = new Map<string, SheetCell>();
  for (const { from } of moves) {
    taken.delete(addressOf(from));
    cells.set(addressOf(from), holding(from, ""));
  }
  for (const { from, row, content } of moves) {
    if (row === undefined) continue;
    const to = { ...from, row };
    while (taken.has(addressOf(to))) to.column++;
    taken.add(addressOf(to));
    cells.set(addressOf(to), holding(to, content));
  }
  const removed = moves.filter(({ row }) => row === undefined);
  return {
    cells: [...cells.values()],
    warnings: sentence(
      "These notes went with their rows:",
      removed.map(({ tie }) => `${quote(tie.content)} (${subjectOf(tie)})`),
    ),
  };
}

function namePinned(ties: AimedTie[], change: Change): string[] {
  const stranded = ties.filter((tie) => {
    const { row } = placeAfter(change, tie.cell);
    return tie.target.isGone || (tableRow(change, tie, tie.target.top) ?? row) !== row;
  });
  return sentence(
    "Rows of results have moved, and your comments and changed formulas cannot move with them. Check",
    stranded.map(({ cell }) => addressOf(placeAfter(change, cell))),
  );
}
