/** Paragraphs, lists and tables as text for a terminal. */

import type { TextBlock } from "../../sizing/report/model";
import { textTable } from "../text-table";

/** Nothing, where there is no text. */
export const section = (heading: string, text: string) => text && `${heading}:\n${text}`;

const bullets = (items: string[]) => items.map((item) => `- ${item}`).join("\n");

export const list = (heading: string, items: string[]) => section(heading, bullets(items));

export const joinParagraphs = (paragraphs: string[]) => paragraphs.filter(Boolean).join("\n\n");

export function blockText(block: TextBlock | undefined): string {
  if (block === undefined) return "";
  if (block.kind === "paragraph") return block.text;
  if (block.kind === "list") return bullets(block.items);
  const { title, columns, rows, total } = block;
  const lines = [columns.map(({ heading }) => heading), ...rows, ...(total ? [total] : [])];
  const isFigure = columns.map(({ content }) => content === "figure");
  return section(title, textTable(lines, isFigure));
}
