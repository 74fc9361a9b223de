import type { Block, Model, Quantity, SheetBlueprint } from "./blueprint";
import { referencesIn, type Formula } from "./formula";

const namesIn = (formulas: (Formula | undefined)[]) =>
  formulas.flatMap((formula) => referencesIn(formula ?? "").map(({ name }) => name));

const usedBy = ({ formula, formulas = [], call, when, otherwise, tints = [] }: Quantity) =>
  namesIn([
    when,
    formula,
    ...formulas,
    ...(call?.args ?? []),
    otherwise,
    ...tints.map((t) => t.formula),
  ]);

function shownIn(block: Block): string[] {
  if (block.kind === "line") return block.cells.flatMap((cell) => cell.quantity ?? []);
  return block.kind === "table" ? block.columns.map((column) => column.quantity) : [];
}

function mentionedIn(block: Block): string[] {
  if (block.kind === "chart") return block.series.flatMap(({ x, y }) => [x, y]);
  if (block.kind === "line") return namesIn(block.cells.map((cell) => cell.formula));
  return namesIn(block.columns.map((column) => column.labelFormula));
}

const blocksOf = (sheets: SheetBlueprint[]) => sheets.flatMap((sheet) => sheet.blocks);

export const shownOn = (sheets: SheetBlueprint[]) => new Set(blocksOf(sheets).flatMap(shownIn));

/** Every name that these sheets rest on, each after those that it uses itself. */
export function neededBy(sheets: SheetBlueprint[], model: Model): Set<string> {
  const visited = new Set<string>();
  const needed = new Set<string>();
  const visit = (name: string) => {
    if (visited.has(name)) return;
    visited.add(name);
    if (model[name]) usedBy(model[name]).forEach(visit);
    needed.add(name);
  };
  for (const block of blocksOf(sheets)) [...shownIn(block), ...mentionedIn(block)].forEach(visit);
  return needed;
}
