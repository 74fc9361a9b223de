/**
 * Has the engine calculate one formula. The engine sees no cells: each reference and defined name
 * is a variable, whose value the caller supplies.
 */

import {
  bind,
  EvalSession,
  evaluate,
  implicitIntersect,
  parse,
  tokenize,
  type BoundExpr,
  type EvalContext,
} from "@cj-tech-master/excelts/formula";
import { columnIndex } from "../address";
import type { AddinFunctions } from "../evaluation";
import type { PlannedCell, SheetArea } from "../plan";
import { fromEngine, rowsOf, toEngine, toEngineRange, type EngineValue } from "./engine-values";

export interface Expression {
  tree: BoundExpr;
  /** In the tree, the first is the variable `_0`, the second `_1`, and so on. */
  references: string[];
}

const SHEET = String.raw`(?:'((?:[^']|'')+)'|\b(\w+))!`;
const CELL = String.raw`\$?\b([A-Z]{1,3})\$?(\d+)`;
const REFERENCE = new RegExp(String.raw`(?:${SHEET})?${CELL}(?::${CELL})?(?![\w.(!])`);
const TEXT_OR_REFERENCE = new RegExp(`"[^"]*"|${REFERENCE.source}`, "g");
const TEXT = /"[^"]*"/g;

/** ROWS(x) needs the place of x and not its values, so it becomes the variable `x.ROWS`. */
const TEXT_OR_MEASURE = /"[^"]*"|\b(ROWS?|COLUMNS?)\(([A-Za-z_]\w*)\)/g;

/** Likewise, counting the formulas in x becomes `x.FORMULAS`. */
const FORMULA_COUNT = /SUMPRODUCT\(--ISFORMULA\((\w+)\)\)/g;

/** These find cells, or change, in ways that variables cannot show. */
const UNSUPPORTED =
  /:|\b(OFFSET|INDIRECT|CELL|ISREF|ISFORMULA|FORMULATEXT|LET|LAMBDA|NOW|TODAY|RAND\w*)\(/;

const NO_CELLS: EvalContext["snapshot"] = {
  worksheets: [],
  worksheetsByName: new Map(),
  worksheetsById: new Map(),
  definedNames: new Map(),
  tablesByName: new Map(),
  calcProperties: {},
  properties: {},
};

/** The formulas of a column differ only in their references, so each is parsed once for all. */
const treesByShape = new Map<string, BoundExpr>();

export function compileFormula(formula: string): Expression {
  const references: string[] = [];
  const shape = formula.replace(TEXT_OR_REFERENCE, (match) =>
    match.startsWith('"') ? match : `_${references.push(match) - 1}`,
  );
  const tree = treesByShape.get(shape) ?? parseShape(shape);
  treesByShape.set(shape, tree);
  return { tree, references };
}

function parseShape(written: string): BoundExpr {
  const shape = written.replace(FORMULA_COUNT, "$1.FORMULAS");
  const unsupported = UNSUPPORTED.exec(shape.replace(TEXT, ""));
  if (unsupported) throw new Error(`"${unsupported[0]}" is not supported here`);
  const source = shape.replace(TEXT_OR_MEASURE, (match, measure?: string, variable?: string) =>
    measure ? `${variable}.${measure}` : match,
  );
  return bind(parse(tokenize(source)), { snapshot: NO_CELLS, currentSheet: "" });
}

/** Where one of an expression's references points, for a formula on `sheet`. */
export function placeOf(reference: string, sheet: string): SheetArea {
  const [, quoted, bare, left = "", top, right = left, bottom = top] =
    REFERENCE.exec(reference) ?? [];
  const [row, column] = [Number(top) - 1, columnIndex(left)];
  return {
    sheet: quoted?.replaceAll("''", "'") ?? bare ?? sheet,
    row,
    column,
    rows: Number(bottom) - row,
    columns: columnIndex(right) + 1 - column,
  };
}

/** Unless a formula spills, a result that is a range is cut down to one cell, as in an older Excel. */
type Position = Pick<PlannedCell, "row" | "column" | "spill">;

/** Variables are named in upper case. */
export type Calculate = (
  tree: BoundExpr,
  position: Position,
  readVariable: (name: string) => EngineValue,
) => EngineValue;

export function createCalculate(functions: AddinFunctions): Calculate {
  const session = new EvalSession();
  const compiledFormulas = new Map<never, never>();
  const userFunctions = new Map(
    Object.entries(functions).map(([name, run]) => {
      const invoke = (args: readonly EngineValue[]) => {
        const result = run(args.map((arg) => rowsOf(arg).map((row) => row.map(fromEngine))));
        return toEngineRange(result.map((row) => row.map(toEngine)));
      };
      return [name, { name, minArity: 0, maxArity: Infinity, invoke }];
    }),
  );
  const isVariable = () => true;

  return (tree, { row, column, spill }, readVariable) => {
    // The engine keeps the variables of LET here, and asks nothing else of the map.
    const localBindings = { has: isVariable, get: readVariable } as unknown as Map<string, never>;
    const context: EvalContext = {
      snapshot: NO_CELLS,
      compiledFormulas,
      userFunctions,
      localBindings,
      currentSheet: "",
      currentAddress: { sheet: "", row: row + 1, col: column + 1 },
    };
    const result = evaluate(tree, context, session);
    return spill ? result : implicitIntersect(result, context);
  };
}
