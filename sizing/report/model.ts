/** What a report is made of. The terminal, the pane and Word each lay these out in their own way. */

import type { Site } from "../../src/site/site";
import type { SizingResult } from "../../workbook-templates/source/sizing-result";
import type { Status } from "../../workbook-templates/source/verdicts";

/** What a report is about. */
export interface Sized {
  site: Site;
  result: SizingResult;
}

export interface Paragraph {
  kind: "paragraph";
  text: string;
}

export interface List {
  kind: "list";
  items: string[];
}

export interface Column {
  heading: string;
  content: "words" | "figure" | "verdict" | "prose";
  /** Where there is room for only a few columns, it is one of them. */
  isMain?: boolean;
}

/** The first cell of a row names it. */
export interface Table {
  kind: "table";
  title: string;
  columns: Column[];
  rows: string[][];
  total?: string[];
  /** For each row, how good the answer in its last cell is. */
  statuses?: (Status | undefined)[];
}

/** The blocks that every layout can show. */
export type TextBlock = Paragraph | List | Table;

export interface Chart {
  kind: "chart";
  title: string;
  shape: "stacked columns" | "bars";
  valueTitle: string;
  categories: string[];
  series: { name: string; values: number[] }[];
}

export interface DiagramBox {
  title: string;
  lines: string[];
}

/** Data centres in a row, each above the people that it serves. */
export interface Diagram {
  kind: "diagram";
  title: string;
  description: string;
  columns: { dataCentre: DiagramBox; served?: DiagramBox }[];
  /** By the index of a column. */
  failovers: { from: number; to: number }[];
}

export interface KeyFigure {
  label: string;
  value: string;
}

export interface Banner {
  kind: "banner";
  tone: Exclude<Status, "pass">;
  text: string;
}

export type Block =
  | TextBlock
  | Chart
  | Diagram
  | { kind: "heading" | "lead" | "note"; text: string }
  | Banner
  | { kind: "figures"; figures: KeyFigure[] }
  | { kind: "points"; points: { term: string; text: string }[]; isSmall?: boolean };

export interface Section<Content extends Block = Block> {
  title: string;
  blocks: Content[];
}

export interface ReportDocument {
  title: string;
  customer: string;
  author: string;
  details: KeyFigure[];
  /** With a cover, the first section has a page to itself. Without, it follows the title. */
  cover?: { caveat?: Banner };
  sections: Section[];
}

type Absent = false | "" | null | undefined;

/** Leaves out whatever has nothing to say. */
export const present = <Item>(items: (Item | Absent)[]) =>
  items.filter((item): item is Item => Boolean(item));

export function paragraph(...sentences: (string | Exclude<Absent, "">)[]): Paragraph | undefined {
  const text = present(sentences).join(" ");
  return text ? { kind: "paragraph", text } : undefined;
}

export const list = (items: string[]): List | undefined =>
  items.length > 0 ? { kind: "list", items } : undefined;

export function section<Content extends Block>(title: string, given: (Content | Absent)[]) {
  const blocks = present(given);
  return blocks.length > 0 ? { title, blocks } : undefined;
}
