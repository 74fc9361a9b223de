/** Fits a tool's declared tab to a table, and reads its rows by column. */

import type { CellValue } from "../../workbook/plan";
import { cellAt, findColumn, headerKey, repeats, type Row, type Table } from "../common/table";
import { splitUnit } from "./memory";
import {
  RETYPED,
  TOOLS,
  type Column,
  type Headings,
  type Side,
  type Tab,
  type Tool,
} from "./tools";

/** One column of each group is enough, since people trim their exports. */
const NEEDED: Record<Side, Column[][]> = {
  vms: [["vcpus"], ["memory"], ["name", "power", "cluster"]],
  hosts: [["cores"], ["memory"], ["name", "cpu", "cluster"]],
};

export interface FoundTab {
  tool: Tool;
  tab: Tab;
  side: Side;
  /** How many of its columns have this tool's own headings. */
  fit: number;
  /** Nothing for a column that it lacks. */
  heading(column: Column): string | undefined;
  records(): Iterable<{ where: string; cell: (column: Column) => CellValue }>;
}

export type TableNamed = (sheet: string) => Table | undefined;

function findIn(header: Row, column: Column, headings: string[] = []): number | undefined {
  const keys = headings.map(headerKey);
  if (column !== "memory") return findColumn(header, ...keys);
  const cells = header.cells.map((cell) => splitUnit(String(cell)).rest);
  return findColumn({ ...header, cells }, ...keys);
}

/** Under any heading that it is known by. */
function findKnown(header: Row, side: Side, column: Column): number | undefined {
  const all = [...TOOLS.flatMap((tool) => tool[side].map((tab) => tab.columns)), RETYPED[side]];
  return findIn(
    header,
    column,
    all.flatMap((headings) => headings[column] ?? []),
  );
}

export const hasColumns = (header: Row, side: Side, groups: Column[][]) =>
  groups.every((group) => group.some((column) => findKnown(header, side, column) !== undefined));

/** A tab of hosts may count their vCPUs and VMs too. */
const describesHosts = (header: Row) =>
  hasColumns(header, "hosts", [["cpu"]]) ||
  (hasColumns(header, "hosts", [["cores"]]) && !hasColumns(header, "vms", [["power"]]));

/** Each way in which the table is some tool's tab of hosts or of VMs. */
export function fitTabs(table: Table, tableNamed: TableNamed = () => undefined): FoundTab[] {
  const headers = new Map<string, Row | undefined>();
  const headerWith = (side: Side, needed: Column[][]) => {
    const key = `${side} ${needed.join()}`;
    const fits = (row: Row) =>
      hasColumns(row, side, needed) && describesHosts(row) === (side === "hosts");
    if (!headers.has(key)) headers.set(key, table.head.find(fits));
    return headers.get(key);
  };
  return TOOLS.flatMap((tool) =>
    (["vms", "hosts"] as const).flatMap((side) =>
      tool[side].flatMap((tab) => {
        // Columns that it leaves to other sheets are replaced by the one that joins them.
        const needed = NEEDED[side].map((group): Column[] =>
          group.some((column) => tab.columns[column]) ? group : ["id"],
        );
        const header = headerWith(side, needed);
        const found = header && openTab({ tool, tab, side }, table, header, tableNamed);
        const isWhole = NEEDED[side].every((group) => group.some((each) => found?.heading(each)));
        return found && isWhole ? [found] : [];
      }),
    ),
  );
}

interface Source {
  heading: string;
  read(row: Row): CellValue;
}

const columnsOf = (headings: Headings) => Object.keys(headings) as Column[];

function openTab(
  { tool, tab, side }: Pick<FoundTab, "tool" | "tab" | "side">,
  table: Table,
  header: Row,
  tableNamed: TableNamed,
): FoundTab {
  const sources = new Map<Column, Source>();
  let fit = 0;
  for (const column of new Set([tab.columns, RETYPED[side]].flatMap(columnsOf))) {
    const own = findIn(header, column, tab.columns[column]);
    const at = own ?? findKnown(header, side, column);
    if (own !== undefined) fit++;
    if (at === undefined) continue;
    sources.set(column, { heading: String(cellAt(header, at)), read: (row) => cellAt(row, at) });
  }
  for (const { sheet, by, columns } of tab.lookups ?? []) {
    const [id, other] = [sources.get(by), tableNamed(sheet)];
    for (const [column, { heading, find }] of id && other ? lookUp(other, columns) : []) {
      const own = sources.get(column);
      const read = (row: Row) => find(id?.read(row) ?? "") || (own?.read(row) ?? "");
      sources.set(column, { heading, read });
    }
  }
  return {
    ...{ tool, tab, side, fit },
    heading: (column) => sources.get(column)?.heading,
    *records() {
      for (const row of table.rowsBelow(header.number)) {
        if (repeats(row, header)) continue;
        yield {
          where: `row ${row.number}`,
          cell: (column) => sources.get(column)?.read(row) ?? "",
        };
      }
    },
  };
}

/** The columns of another sheet, by the id of their row. An id with two different values has none. */
function lookUp(table: Table, headings: Headings) {
  const header = table.head.find((row) => findIn(row, "id", headings.id) !== undefined);
  if (!header) return [];
  const idAt = findIn(header, "id", headings.id);
  return columnsOf(headings).flatMap((column) => {
    const at = findIn(header, column, headings[column]);
    if (column === "id" || at === undefined) return [];
    let values: Map<string, CellValue> | undefined;
    const readAll = () => {
      const all = new Map<string, CellValue>();
      for (const row of table.rowsBelow(header.number)) {
        const [id, value] = [String(cellAt(row, idAt)), cellAt(row, at)];
        if (id !== "") all.set(id, (all.get(id) ?? value) === value ? value : "");
      }
      return all;
    };
    const find = (id: CellValue) => (values ??= readAll()).get(String(id));
    return [[column, { heading: String(cellAt(header, at)), find }] as const];
  });
}
