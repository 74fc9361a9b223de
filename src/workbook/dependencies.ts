import type { Block, Model, Quantity, SheetBlueprint } from "./blueprint";
import { referencesIn, type Formula } from "./formula";

const referencesInAll = (formulas: (Formula | undefined)[]) =>
  formulas.flatMap((formula) => referencesIn(formula ?? ""));

const namesIn = (formulas: (Formula | undefined)[]) =>
  referencesInAll(formulas).map(({ name }) => name);

export const formulasOf = ({ formula, formulas = [], call, when, otherwise }: Quantity) =>
  [when, formula, ...formulas, ...(call?.args ?? []), otherwise].flatMap((each) => each ?? []);

const usedBy = (quantity: Quantity) =>
  namesIn([...formulasOf(quantity), ...(quantity.tints ?? []).map(({ formula }) => formula)]);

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

/** These names and all that they rest on, each after those that it uses itself. */
export function restsOn(names: string[], model: Model): Set<string> {
  const visited = new Set<string>();
  const needed = new Set<string>();
  const visit = (name: string) => {
    if (visited.has(name)) return;
    visited.add(name);
    if (model[name]) usedBy(model[name]).forEach(visit);
    needed.add(name);
  };
  names.forEach(visit);
  return needed;
}

/** Every name that these sheets show or rest on. */
export const neededBy = (sheets: SheetBlueprint[], model: Model) =>
  restsOn(
    blocksOf(sheets).flatMap((block) => [...shownIn(block), ...mentionedIn(block)]),
    model,
  );

/** This name and every quantity whose value rests on it. */
export function dependentsOf(name: string, model: Model): Set<string> {
  const users = new Map<string, Set<string>>();
  for (const [user, quantity] of Object.entries(model)) {
    for (const used of namesIn(formulasOf(quantity))) {
      users.set(used, (users.get(used) ?? new Set<string>()).add(user));
    }
  }
  const dependents = new Set([name]);
  // A Set's iterator also visits what is added on the way.
  for (const each of dependents) users.get(each)?.forEach((user) => dependents.add(user));
  return dependents;
}

/** The columns that these quantities read as a whole. */
export const columnsReadWhole = (quantities: Quantity[]) =>
  new Set(
    referencesInAll(quantities.flatMap(formulasOf)).flatMap(({ name, wholeColumn }) =>
      wholeColumn ? name : [],
    ),
  );
