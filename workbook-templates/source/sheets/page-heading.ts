/**
 * Puts the customer and the revision on every printed page. They are cells that each page repeats:
 * a page header's text is fixed, and would go stale once the name was changed on Inputs.
 */

import { line } from "../../../src/workbook/blocks";
import type { Block, Line, Model, SheetBlueprint } from "../../../src/workbook/blueprint";
import { joinTexts, onlyIf, text, type Formula } from "../../../src/workbook/formula";
import { tableRangeName, tablesOn } from "../../../src/workbook/intact-tables";
import { SHORT_TABLE_ROWS } from "../../../src/workbook/print-setup";
import { siteWide } from "../../../src/workbook/quantities";
import { STYLES } from "../../../src/workbook/theme";

const SEPARATOR = "  ·  ";
const PREFIXES: Record<string, string> = { revision: "Revision " };

/** An input after some words, or nothing where it is blank or holds an error. */
export const ifEntered = (words: string, input: string) =>
  `IFERROR(${onlyIf(`[${input}]<>""`, `${text(words)}&[${input}]`)},"")`;

export const byline = (inputs: string[], note: string): Formula =>
  joinTexts(
    [...inputs.map((input) => ifEntered(PREFIXES[input] ?? "", input)), text(note)],
    SEPARATOR,
  );

export const pageHeadingRules = (title: string): Model => ({
  pageHeading: siteWide(
    "Heading of each page",
    `${text(title)}&${ifEntered(" for ", "customer")}&${ifEntered(`${SEPARATOR}Revision `, "revision")}`,
  ),
});

export function withPageHeading(sheet: SheetBlueprint, model: Model): SheetBlueprint {
  const { printed, columnWidths } = sheet;
  const span = printed?.columns ?? columnWidths.length;
  const headingLine = (formula: Formula): Line => ({
    ...line([
      { formula, span, style: { ...STYLES.note, fontSize: 9, align: "right", wrap: false } },
    ]),
    repeatsInPrint: true,
  });
  const top = headingLine("[pageHeading]");
  const start = printed?.from ? sheet.blocks.indexOf(printed.from) : 0;
  const blocks: Block[] = [...sheet.blocks.slice(0, start), top, ...sheet.blocks.slice(start)];

  // Repeated rows must adjoin, so a table that can run on to more pages has a copy above its header.
  const last = blocks.at(-1);
  const rows = last?.kind === "table" && model[last.columns[0]?.quantity ?? ""]?.per?.size;
  if (typeof rows === "string") {
    const table = tableRangeName(sheet.name, tablesOn(sheet).length - 1);
    blocks.splice(
      -1,
      0,
      headingLine(onlyIf(`ROWS([${table}])>${SHORT_TABLE_ROWS}`, "[pageHeading]")),
    );
  }
  return { ...sheet, blocks, ...(printed && { printed: { ...printed, from: top } }) };
}
