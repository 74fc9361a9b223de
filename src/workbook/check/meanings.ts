/** What a formula's result can be: a row number of which table, or which words. */

import type { CellLook, Model, Quantity, RowSet } from "../blueprint";
import { parseFormula, soleTerm, type Expression, type Term } from "../formula-tree";

/** The arguments that a function passes on as its result. */
const PASSES_ON: Record<string, (args: Expression[]) => Expression[]> = {
  "": (args) => args,
  IFERROR: (args) => args,
  N: (args) => args,
  IF: (args) => args.slice(1),
  CHOOSE: (args) => args.slice(1),
  INDEX: (args) => args.slice(0, 1),
  SMALL: (args) => args.slice(0, 1),
};

/** Each term that may become the result. One that is calculated is undefined. */
function outcomesOf(expression: Expression): (Term | undefined)[] {
  const term = soleTerm(expression);
  const passed = term?.kind === "call" && PASSES_ON[term.fn]?.(term.args);
  return passed ? passed.flatMap(outcomesOf) : [term];
}

const listedChoices = ({ validation }: CellLook) =>
  validation?.rule.kind === "list" ? validation.rule.choices : undefined;

export const resultFormulas = ({ formula, formulas = [], otherwise }: Quantity) =>
  [formula, ...formulas, otherwise].flatMap((each) => each ?? []);

export class Meanings {
  private readonly words = new Map<string, readonly string[] | undefined>();

  /** `cells` are the named cells outside the model, such as the site-wide inputs. */
  constructor(
    readonly model: Model,
    private readonly cells: Map<string, CellLook>,
  ) {}

  isKnown = (name: string) => name[0] === "." || name in this.model || this.cells.has(name);

  /** The table of the first whole column in an expression. */
  tableOf(expression: Expression = []): RowSet | undefined {
    for (const term of expression) {
      if (term.kind === "reference" && term.wholeColumn) return this.model[term.name]?.per;
      const inner = term.kind === "call" && this.tableOf(term.args[0]);
      if (inner) return inner;
    }
  }

  /** The tables that an expression may give a row number of, for a formula in a row of `per`. */
  rowsOf(expression: Expression, per?: RowSet): RowSet[] {
    return outcomesOf(expression).flatMap((term) => {
      if (term?.kind === "call") return (term.fn === "MATCH" && this.tableOf(term.args[1])) || [];
      if (term?.kind !== "reference") return [];
      return (term.name === ".row" ? per : this.model[term.name]?.rowOf) ?? [];
    });
  }

  /** The words that an expression gives by itself, apart from those that it copies. */
  writtenWords = (expression: Expression) =>
    outcomesOf(expression).flatMap((term) => (term?.kind === "text" ? term.text : []));

  /** Every word that an expression can give, or undefined where they cannot be listed. */
  wordsOf(expression: Expression): readonly string[] | undefined {
    const lists = outcomesOf(expression).map((term) => {
      if (term?.kind === "text") return [term.text];
      return term?.kind === "reference" ? this.wordsOfName(term.name) : undefined;
    });
    return lists.includes(undefined) ? undefined : lists.flatMap((list) => list ?? []);
  }

  private wordsOfName(name: string): readonly string[] | undefined {
    if (!this.words.has(name)) {
      // A column may copy its own cell from the row above.
      this.words.set(name, undefined);
      const quantity = this.model[name];
      const look = quantity ?? this.cells.get(name) ?? {};
      this.words.set(name, listedChoices(look) ?? (quantity && this.wordsOfRule(quantity)));
    }
    return this.words.get(name);
  }

  private wordsOfRule(quantity: Quantity): readonly string[] | undefined {
    const { choices, values, formula, formulas } = quantity;
    if (choices) return choices;
    if (values?.length) return values.map(String);
    if (!formula && !formulas) return undefined;
    return this.wordsOf([
      { kind: "call", fn: "", args: resultFormulas(quantity).map(parseFormula) },
    ]);
  }
}
