/**
 * The order of a design's sheets, and which of them print. A design has few data centres, so its
 * short tables share pages. The pages are equally wide, and so print at one scale.
 */

import { heading } from "../../../src/workbook/blocks";
import type { Block, LineCell, SheetBlueprint } from "../../../src/workbook/blueprint";
import type { Sizes } from "../../../src/workbook/layout";
import { TABS } from "../../../src/workbook/theme";
import { toPageWidth } from "../common/titled-sheet";

const ALWAYS = () => true;
const NEVER = () => false;
const WITH_SEVERAL_LOCATIONS = ({ locationsEntered = 1 }: Sizes) => locationsEntered > 1;

/** The first sheet of each page gives it its name and columns. The others follow as sections. */
const PAGES = [
  { sheets: ["Order"], prints: ALWAYS },
  { sheets: ["Cost"], prints: ALWAYS },
  { sheets: ["Data centres", "Pools", "Density", "Verdicts"], prints: ALWAYS },
  { sheets: ["Failover", "Scenarios", "Offices"], prints: WITH_SEVERAL_LOCATIONS },
  { sheets: ["Clusters"], prints: NEVER },
  { sheets: ["Storage"], prints: NEVER },
  { sheets: ["Zones"], prints: NEVER },
  { sheets: ["Controllers", "Outage"], prints: NEVER },
];

/** A sheet's blocks, with its title as a heading, and its paragraphs across the page. */
function asSection(
  { name, blocks: [title, ...blocks], columnWidths }: SheetBlueprint,
  columns: number,
): Block[] {
  const words = title?.kind === "line" ? title.cells[0]?.value : undefined;
  const widen = (cell: LineCell) =>
    cell.span === columnWidths.length ? { ...cell, span: columns } : cell;
  return [
    heading(String(words ?? name)),
    ...blocks.map((block) =>
      block.kind === "line" ? { ...block, cells: block.cells.map(widen) } : block,
    ),
  ];
}

export function joinSheets(sheets: SheetBlueprint[]): SheetBlueprint[] {
  const sheetNamed = (name = "") => {
    const sheet = sheets.find((each) => each.name === name);
    if (!sheet) throw new Error(`A design has no sheet named ${name}.`);
    return sheet;
  };
  const pages = PAGES.map(({ sheets: [name, ...others], prints }) => {
    const sheet = sheetNamed(name);
    const { columnWidths: own } = sheet;
    const joined = others.map(sheetNamed);
    const columnWidths =
      prints === NEVER
        ? own.map((width, column) =>
            Math.max(width, ...joined.map((each) => each.columnWidths[column] ?? 0)),
          )
        : toPageWidth(own);
    const sections = joined.flatMap((each) => asSection(each, own.length));
    return { ...sheet, columnWidths, prints, blocks: [...sheet.blocks, ...sections] };
  });
  return [...pages, ...sheets.filter(({ tabColor }) => tabColor === TABS.input)];
}
