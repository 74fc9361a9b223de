/** A design has few data centres, so its short tables share pages, in the order that they are read. */

import { heading, resultTable } from "../../../src/workbook/blocks";
import type { Block, SheetBlueprint } from "../../../src/workbook/blueprint";
import { STYLES, TABS } from "../../../src/workbook/theme";

/** The first sheet of each page gives it its name and columns. The others follow as sections. */
const PAGES = [
  ["Order"],
  ["Cost"],
  ["Data centres", "Storage"],
  ["Clusters", "Pools"],
  ["Failover", "Scenarios"],
  ["Offices"],
  ["Zones"],
  ["Controllers", "Outage"],
] as const;

/** A sheet's blocks, with its title as a heading. */
function asSection({ name, blocks: [title, ...blocks] }: SheetBlueprint): Block[] {
  const words = title?.kind === "line" ? title.cells[0]?.value : undefined;
  return [heading(String(words ?? name)), ...blocks];
}

const decisions = (columns: number): Block[] => [
  heading("Verdicts, and what to do"),
  resultTable(
    [
      "name",
      "logonVerdict",
      { quantity: "outageVerdict", label: "Database outage", span: 2 },
      { quantity: "why", span: columns - 4 },
    ],
    { bodyStyle: { ...STYLES.result, fontSize: 10, wrap: true }, rowHeight: 40 },
  ),
];

export function joinSheets(sheets: SheetBlueprint[]): SheetBlueprint[] {
  const sheetNamed = (name: string) => {
    const sheet = sheets.find((each) => each.name === name);
    if (!sheet) throw new Error(`A design has no sheet named ${name}.`);
    return sheet;
  };
  const pages = PAGES.map(([name, ...others]) => {
    const sheet = sheetNamed(name);
    const joined = others.map(sheetNamed);
    const columnWidths = sheet.columnWidths.map((width, column) =>
      Math.max(width, ...joined.map((each) => each.columnWidths[column] ?? 0)),
    );
    const sections = joined.flatMap(asSection);
    const last = name === "Data centres" ? decisions(sheet.columnWidths.length) : [];
    return { ...sheet, columnWidths, blocks: [...sheet.blocks, ...sections, ...last] };
  });
  return [...pages, ...sheets.filter(({ tabColor }) => tabColor === TABS.input)];
}
