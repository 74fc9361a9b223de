import { gap, paragraph, title } from "../../../src/workbook/blocks";
import type { Block, SheetBlueprint } from "../../../src/workbook/blueprint";
import { STYLES, TABS } from "../../../src/workbook/theme";

export const NAME_WIDTH = 24;
const WIDEST_PORTRAIT = 160;

export const widths = (count: number, width: number) => new Array<number>(count).fill(width);

/** A sheet under its title and a line or two on how to read it. */
export function titledSheet(
  {
    name,
    heading = name,
    lead,
    tab = "result",
  }: { name: string; heading?: string; lead: string; tab?: keyof typeof TABS },
  columnWidths: number[],
  blocks: Block[],
): SheetBlueprint {
  const top = [title(heading), paragraph(lead, columnWidths.length), gap()];
  const portrait = columnWidths.reduce((a, b) => a + b) <= WIDEST_PORTRAIT;
  return { name, tabColor: TABS[tab], columnWidths, portrait, blocks: [...top, ...blocks] };
}

/** In characters. It fits a window of 1,280 px beside the pane. */
export const PAGE_WIDTH = 124;

export function toPageWidth(columnWidths: number[]): number[] {
  const total = columnWidths.reduce((a, b) => a + b);
  return columnWidths.map((width) => Math.round((100 * width * PAGE_WIDTH) / total) / 100);
}

/** For a table that shares a page, and so cannot choose its columns' widths. */
export const COMPACT = { bodyStyle: { ...STYLES.result, fontSize: 9, wrap: true } };
