import { quote, Refusal } from "../../refusal";
import type { LocationField } from "../../site/tables/locations";
import { nameKey } from "../../site/tables/table";
import { columnLetters } from "../../workbook/address";
import type { CellValue } from "../../workbook/plan";
import { NONE, type Interview } from "../common/interview";
import { cellAt, meansBlank, meansYes, type Row } from "../common/table";
import { shortList } from "../common/wording";
import { DESIGN_FIELDS, readDesignCell } from "./design-cells";
import { countsEveryone, headerWords, matchHeader } from "./header";
import { looksNumeric, type ListLayout } from "./layout";

/** The column of each key of a location's flat row. */
export type Columns = Map<string, number>;

/** Which column holds what: by the header, or else by order. It asks about the rest. */
export function chooseColumns(layout: ListLayout, interview: Interview) {
  const used = usedColumns(layout);
  const fitting = layout.header ? matchHeader(layout.header, layout.groups) : matchByOrder(layout);
  const columns: Columns = new Map();
  for (const [key, [first]] of fitting) if (first !== undefined) columns.set(key, first);
  const unclaimed = () => used.filter((column) => ![...columns.values()].includes(column));

  /** `assumed` is null for "no such column", and undefined where the user has to say. */
  const ask = (field: LocationField, id: string, prompt: string, assumed?: number | null) => {
    const choices = [
      ...used.map((column) => ({
        value: columnLetters(column),
        label: columnTitle(layout, column),
        column,
      })),
      ...(field === "name" ? [] : [{ value: NONE, label: "Not in this list", column: null }]),
    ];
    const value = choices.find(({ column }) => column === assumed)?.value;
    const { column } = interview.choose(id, prompt, choices, value);
    // The user's pick outranks the heading.
    if (columns.get("failoverRttMs") === column) columns.delete("failoverRttMs");
    if (column === null) columns.delete(field);
    else columns.set(field, column);
  };
  const figureColumn = (field: LocationField, mayBeMissing: boolean) => {
    const candidates = fitting.get(field) ?? [];
    if (candidates.length > 0) return candidates.length === 1 ? candidates[0] : undefined;
    const hasOthers = unclaimed().some((column) => isNumeric(layout, column));
    return mayBeMissing || !hasOthers ? null : undefined;
  };

  const name = columns.get("name") ?? unclaimed().find((column) => !isNumeric(layout, column));
  ask("name", "nameColumn", "Which column names the location?", name);
  const users = figureColumn("users", false);
  ask("users", "usersColumn", "Which column holds the concurrent users?", users);
  const rtt = figureColumn("rttMs", layout.named > 0);
  ask("rttMs", "rttColumn", "Which column holds the RTT to the database?", rtt);

  const ignored = unclaimed();
  const warnings = [
    ...dropUnrelatedColumns(layout, columns),
    ...describeIgnored(layout, ignored),
    ...checkTitles(layout, columns),
  ];
  return { columns, warnings };
}

function usedColumns({ header, body }: ListLayout): number[] {
  const rows = header ? [header, ...body] : body;
  const used = rows.flatMap(({ cells }) => [...cells.keys()].filter((at) => cells[at] !== ""));
  return [...new Set(used)].sort((a, b) => a - b);
}

export function columnTitle({ header }: ListLayout, column: number): string {
  const title = header ? String(cellAt(header, column)).replace(/\s+/g, " ") : "";
  return title.slice(0, 60) || `column ${columnLetters(column)}`;
}

export const nameKeysIn = (rows: Row[], columns: Columns) =>
  new Set(rows.map((row) => nameKey(cellAt(row, columns.get("name")))));

const valuesIn = ({ body }: ListLayout, column: number) =>
  body.map((row) => cellAt(row, column)).filter((cell) => !meansBlank(cell));

function isNumeric(layout: ListLayout, column: number): boolean {
  const values = valuesIn(layout, column);
  return values.filter(looksNumeric).length > values.length / 2;
}

/** Without a header: name, users, RTT, primary, unless "ms" marks another column as the RTT. */
function matchByOrder(layout: ListLayout): Map<string, number[]> {
  const used = usedColumns(layout);
  const has = (column: number, test: (cell: CellValue) => boolean) =>
    valuesIn(layout, column).some(test);
  const name = used.find((column) => !valuesIn(layout, column).every(looksNumeric)) ?? 0;
  const after = used.filter((column) => column > name);
  const figures = after.filter((column) => isNumeric(layout, column));
  const timed = figures.filter((column) => has(column, (cell) => /ms$/i.test(String(cell))));
  const bare = figures.filter((column) => !timed.includes(column));
  const inOrder = timed.length === 0 && bare.length <= 2;
  return new Map([
    ["name", [name]],
    ["users", inOrder ? bare.slice(0, 1) : bare],
    ["rttMs", inOrder ? bare.slice(1) : timed],
    ["primary", after.filter((column) => !figures.includes(column) && has(column, meansYes))],
  ]);
}

/** A customer's own "Role" or "Start" column may be about something else. Most cells decide. */
function dropUnrelatedColumns(layout: ListLayout, columns: Columns): string[] {
  const names = nameKeysIn(layout.body, columns);
  return DESIGN_FIELDS.flatMap((field) => {
    const column = columns.get(field);
    if (column === undefined) return [];
    const values = valuesIn(layout, column).map((cell) => readDesignCell(field, cell, names));
    const refusals = values.filter((value) => value instanceof Refusal);
    const readable = values.filter((value) => value !== "").length - refusals.length;
    if (!refusals[0] || readable >= refusals.length) return [];
    columns.delete(field);
    return [`Ignored ${quote(columnTitle(layout, column))}: ${refusals[0].reason}.`];
  });
}

function describeIgnored(layout: ListLayout, ignored: number[]): string[] {
  const titles = (some: number[]) => shortList(some.map((at) => quote(columnTitle(layout, at))));
  const mayBeGroup = (title: string) =>
    !countsEveryone(title) && !/\b(ms|rtt|latency|ping)\b/.test(headerWords(title));
  const counts = ignored.filter(
    (column) =>
      layout.groups.length > 0 &&
      isNumeric(layout, column) &&
      mayBeGroup(columnTitle(layout, column)),
  );
  const others = ignored.filter((column) => !counts.includes(column));
  return [
    others.length > 0 && `Ignored ${titles(others)}.`,
    counts.length > 0 &&
      `Ignored the numbers under ${titles(counts)}. To count users by group, head each column with the name of one of the site's groups: ${shortList(layout.groups)}.`,
  ].filter((warning) => warning !== false);
}

/** Headings that fit a field, but say that they hold another figure than the one wanted. */
const DOUBTFUL_TITLES: [field: LocationField, words: RegExp, doubt: string][] = [
  ["users", /\b(named|licensed|head ?count|employees)\b/, "it is read as the users on at once"],
  ["rttMs", /\b(ica|hdx|user|client)\b/, "the RTT is from controller to database, not to users"],
  ["rttMs", /\b(min|minimum|best)\b/, "the RTT should be the mean, not the fastest"],
];

const checkTitles = (layout: ListLayout, columns: Columns) =>
  DOUBTFUL_TITLES.flatMap(([field, words, doubt]) => {
    const column = columns.get(field);
    const title = column === undefined ? "" : columnTitle(layout, column);
    return words.test(headerWords(title)) ? [`Check ${quote(title)}: ${doubt}.`] : [];
  });
