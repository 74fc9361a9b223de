import { sheetPrefix } from "../../../src/workbook/address";
import { asCells } from "../cell-content";
import { callsIn } from "../formula/calls";
import { anchorCells, referenceIn, rewrite, splitReference, tokensOf } from "../formula/tokens";
import { takeInventory } from "../inventory";
import type { Argument } from "../port";
import { rangeAt, tidyUp } from "../session";

const MOST_CELLS = 10_000;
const SCRATCH_NAME = "sizerScratch";

/** Why an argument has no value. The reason reads on from the argument's text. */
export class Unresolved {
  constructor(readonly reason: string) {}
}

type Outcome = Argument | Unresolved;

/**
 * The values of some pieces of a formula on `sheet`. Literals and references only read the
 * workbook. Excel works out anything else as a defined name, which the same batch deletes.
 */
export async function evaluate(
  context: Excel.RequestContext,
  sheet: string,
  sources: string[],
): Promise<Map<string, Outcome>> {
  const { worksheets, names } = context.workbook;
  // A name of that sheet's own hides the workbook's.
  const local = worksheets.getItem(sheet).names.load("items/name");
  const inventory = await takeInventory(context);
  const isLocal = (word: string) =>
    local.items.some(({ name }) => name.toLowerCase() === word.toLowerCase());

  function queue(source: string): () => Outcome {
    const literal = literalIn(source);
    if (literal !== undefined) return () => literal;

    const reference = referenceIn(source);
    const place = reference
      ? { ...reference.area, sheet: reference.sheet ?? sheet }
      : inventory.areaOf(isLocal(source) ? "" : source);
    if (place) {
      if (!inventory.sheet(place.sheet)) return () => new Unresolved("is in another workbook.");
      if (place.rows * place.columns > MOST_CELLS) return () => new Unresolved("is too large.");
      const range = rangeAt(worksheets.getItem(place.sheet), place).load("values, valueTypes");
      return () => outcomeOf(range.values, range.valueTypes);
    }

    if (needsItsCell(source)) {
      return () => new Unresolved("has a value only in a cell. Give it a cell of its own.");
    }
    const scratch = names.add(SCRATCH_NAME, `=${anchored(source, sheet, isLocal)}`);
    const result = scratch.arrayValues.load("values, types");
    scratch.delete();
    return () => outcomeOf(result.values, result.types);
  }

  const queued = [...new Set(sources)].map((source) => [source, queue(source)] as const);
  try {
    await context.sync();
  } catch (error) {
    await tidyUp(removeScratchName);
    throw error;
  }
  return new Map(queued.map(([source, outcome]) => [source, outcome()]));
}

async function removeScratchName(context: Excel.RequestContext) {
  const scratch = context.workbook.names.getItemOrNullObject(SCRATCH_NAME);
  await context.sync();
  if (!scratch.isNullObject) scratch.delete();
}

function literalIn(source: string): Argument | undefined {
  if (source === "") return null;
  if (/^(true|false)$/i.test(source)) return source.toLowerCase() === "true";
  const [token, ...rest] = tokensOf(source);
  if (rest.length > 0) return undefined;
  if (token?.kind === "text") return source.slice(1, -1).replaceAll('""', '"');
  return token?.kind === "number" ? Number(source) : undefined;
}

/** Custom functions answer too late for a name, and the rest depend on where the formula stands. */
const needsItsCell = (source: string) =>
  callsIn(source).length > 0 ||
  tokensOf(source).some(({ text }) => /^(ROW|COLUMN|CELL|INDIRECT|[@:[])$/i.test(text));

/** A name belongs to no sheet, and its relative references would follow the active cell. */
const anchored = (source: string, sheet: string, isLocal: (word: string) => boolean) =>
  rewrite(source, ({ kind, text }) => {
    if (kind === "word" && isLocal(text)) return sheetPrefix(sheet) + text;
    if (kind !== "reference") return text;
    const reference = splitReference(text);
    return sheetPrefix(reference.sheet ?? sheet) + anchorCells(reference.cells);
  });

function outcomeOf(values: unknown[][], types: string[][]): Outcome {
  const cells = asCells(values).map((row) => row.map((value) => (value === "" ? null : value)));
  const error = types.flat().indexOf("Error");
  if (error >= 0) return new Unresolved(`gives ${cells.flat()[error]}.`);
  return cells.flat().length === 1 ? (cells[0]?.[0] ?? null) : cells;
}
