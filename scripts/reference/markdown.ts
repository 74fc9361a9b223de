/** The function reference, as Markdown made from the catalogue. */

import { readFileSync } from "node:fs";
import path from "node:path";
import { errorCodeOf, type ResultCell } from "../../functions/adapter/cells";
import { isCurve } from "../../functions/adapter/declaration";
import { call, callRows } from "../../functions/call";
import { CATALOGUE, NAMESPACE, type Example, type SheetFunction } from "../../functions/catalogue";
import { exampleFormula } from "../../functions/formula-text";
import { readable } from "../../src/readable";

const MAX_SPILLED_CELLS = 50;

const code = (text: string) => `\`${text}\``;
const paragraphs = (...blocks: string[]) => blocks.filter(Boolean).join("\n\n");

function table(header: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.map((c) => c.replaceAll("|", "\\|")).join(" | ")} |`;
  return [header, header.map(() => "---"), ...rows].map(line).join("\n");
}

function shown(cell: ResultCell): string {
  if (typeof cell === "object") return errorCodeOf(cell);
  return typeof cell === "number" ? readable(cell) : String(cell);
}

/** The list of functions, and the rules that they share. */
export const overview = (linkTo: (fn: SheetFunction) => string) =>
  paragraphs(
    "# Function reference",
    `Type ${code(`=${NAMESPACE}.`)} in a cell to list the functions. Their names, argument order and units are permanent.`,
    table(
      ["Function", "Returns"],
      CATALOGUE.map((fn) => [`[${fn.name}](${linkTo(fn)})`, fn.help]),
    ),
    readFileSync(path.join(__dirname, "common-rules.md"), "utf8").trim(),
  );

/** What one of the `earlier` functions on the same page has explained is not explained again. */
export function entry(
  fn: SheetFunction,
  heading: "#" | "##",
  earlier: SheetFunction[] = [],
): string {
  const isNew = ({ name, help }: SheetFunction["parameters"][number]) =>
    !earlier.some(({ parameters }) =>
      parameters.some((each) => each.name === name && each.help === help),
    );
  const names = fn.parameters.map(({ name, optional }) => (optional ? `[${name}]` : name));
  return paragraphs(
    `${heading} ${fn.name}`,
    fn.help,
    `\`\`\`text\n${NAMESPACE}.${fn.name}(${names.join(", ")})\n\`\`\``,
    fn.parameters.some(isNew)
      ? table(
          ["Argument", "Meaning"],
          fn.parameters.filter(isNew).map(({ name, help }) => [code(name), help]),
        )
      : "",
    ...fn.details.filter((detail) => !earlier.some(({ details }) => details.includes(detail))),
    ...fn.examples.map((example) => worked(fn, example)),
  );
}

function worked(fn: SheetFunction, example: Example): string {
  const { args, result, note } = example;
  const formula = code(exampleFormula(fn, example));
  const rows = callRows(fn.name, ...args).map((row) => row.map(shown));
  if (rows.length > 1) return spilled(formula, rows);
  const unit = typeof result === "number" && fn.unit ? ` ${fn.unit}` : "";
  const hasBasis = isCurve(fn) && typeof result === "number";
  const basis = hasBasis ? ` (${shown(call("BASIS", fn.name, ...args))})` : "";
  return `- ${formula} gives **${result}**${unit}${basis}. ${note}`;
}

function spilled(formula: string, rows: string[][]): string {
  const columns = (rows[0] ?? []).map((_, index) => String.fromCharCode(65 + index));
  const isCut = rows.length * columns.length > MAX_SPILLED_CELLS;
  return paragraphs(
    `- ${formula} in A1 spills ${rows.length} rows${isCut ? ", starting with these" : ""}:`,
    table(columns, isCut ? rows.slice(0, 4) : rows),
  );
}

/** The text of docs/functions.md. */
export const referencePage = () =>
  paragraphs(
    "<!-- Generated from functions/catalogue.ts by `npm run docs`. -->\n<!-- prettier-ignore-start -->",
    overview(({ name }) => `#${name.toLowerCase()}`),
    "An argument or a limit that several functions share is explained under the first of them.",
    ...CATALOGUE.map((fn, index) => entry(fn, "##", CATALOGUE.slice(0, index))),
    "<!-- prettier-ignore-end -->\n",
  );
