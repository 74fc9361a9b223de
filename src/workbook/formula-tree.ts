/** A blueprint formula as a tree of calls. Operators stay in line, since no check needs more. */

import { TEXT_OR_REFERENCE, toReference, type Formula, type Reference } from "./formula";

export type Term =
  | ({ kind: "reference" } & Reference)
  | { kind: "text"; text: string }
  /** Plain brackets have no `fn`. */
  | { kind: "call"; fn: string; args: Expression[] }
  /** An operator, a number or a defined name. */
  | { kind: "token"; token: string };

export type Expression = Term[];
export type CallTerm = Extract<Term, { kind: "call" }>;

const TOKEN = new RegExp(
  String.raw`${TEXT_OR_REFERENCE.source}|([A-Z.]*)\(|<>|<=|>=|[\w.]+|\S`,
  "g",
);

export function parseFormula(formula: Formula): Expression {
  const root: CallTerm = { kind: "call", fn: "", args: [[]] };
  const open = [root];
  for (const [token, name, mark, fn] of formula.matchAll(TOKEN)) {
    const { args } = open.at(-1) ?? root;
    const add = (term: Term) => args.at(-1)?.push(term);
    if (name) add({ kind: "reference", ...toReference(name, mark) });
    else if (token[0] === '"')
      add({ kind: "text", text: token.slice(1, -1).replaceAll('""', '"') });
    else if (token === ",") args.push([]);
    else if (token === ")") open.pop();
    else if (fn === undefined) add({ kind: "token", token });
    else {
      const call: CallTerm = { kind: "call", fn, args: [[]] };
      add(call);
      open.push(call);
    }
  }
  return root.args.flat();
}

/** The term that an expression consists of, if it has only one. */
export const soleTerm = (expression: Expression = []) =>
  expression.length === 1 ? expression[0] : undefined;

/** The function, and the place among its arguments, that an expression stands in. */
export interface Enclosure {
  call: CallTerm;
  argument: number;
}

/** Visits an expression and each argument within it. The nearest enclosing function comes first. */
export function visitExpressions(
  expression: Expression,
  visit: (expression: Expression, enclosures: Enclosure[]) => void,
  enclosures: Enclosure[] = [],
): void {
  visit(expression, enclosures);
  for (const call of expression) {
    if (call.kind !== "call") continue;
    call.args.forEach((each, argument) =>
      visitExpressions(each, visit, call.fn ? [{ call, argument }, ...enclosures] : enclosures),
    );
  }
}
