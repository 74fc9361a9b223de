/** A row number of the wrong table, or a misspelt word, finds something else or nothing. */

import type { Quantity, RowSet } from "../blueprint";
import { parseFormula, soleTerm, type CallTerm, type Expression } from "../formula-tree";
import { resultFormulas, type Meanings } from "./meanings";

type Fault = string | undefined;

function nameOf(expression: Expression): string {
  const term = soleTerm(expression);
  if (term?.kind === "reference") return `[${term.name}${term.wholeColumn ? ":" : ""}]`;
  return term?.kind === "call" ? `${term.fn}(…)` : "a value";
}

const rowOf = ({ title }: RowSet) => `a row of “${title}”`;

function findWrongWord(words: readonly string[], choices?: readonly string[]) {
  return choices && words.find((word) => word !== "" && !choices.includes(word));
}

/** The pairs of values that a function tests for being equal. */
function comparedBy({ fn, args }: CallTerm): Expression[][] {
  const pairsFrom = (start: number) =>
    args.flatMap((_, index) =>
      index >= start && (index - start) % 2 === 0 ? [args.slice(index, index + 2)] : [],
    );
  if (fn === "COUNTIF" || fn === "SUMIF") return [args.slice(0, 2)];
  if (fn === "MATCH") return [args.slice(0, 2).reverse()];
  return fn === "COUNTIFS" ? pairsFrom(0) : fn === "SUMIFS" ? pairsFrom(1) : [];
}

function findComparisonFault([a = [], b = []]: Expression[], meanings: Meanings, per?: RowSet) {
  const [[left], [right]] = [meanings.rowsOf(a, per), meanings.rowsOf(b, per)];
  if (left && right && left !== right) {
    return `${nameOf(a)} is ${rowOf(left)}, and is compared with ${nameOf(b)}, ${rowOf(right)}`;
  }
  // A criterion such as ">0" is no word.
  const words = meanings.writtenWords(b).filter((word) => !/^[<>]/.test(word));
  const wrong = words.length > 0 && findWrongWord(words, meanings.wordsOf(a));
  return wrong ? `${nameOf(a)} is never "${wrong}"` : undefined;
}

function findIndexFault([column = [], index = []]: Expression[], meanings: Meanings, per?: RowSet) {
  const table = meanings.tableOf(column);
  const rows = meanings.rowsOf(index, per);
  const wrong = rows.find((each) => each !== table);
  if (!table) return undefined;
  if (wrong)
    return `${nameOf(index)} is ${rowOf(wrong)}, and ${nameOf(column)} needs ${rowOf(table)}`;
  const isUndeclared = rows.length === 0 && soleTerm(index)?.kind === "reference";
  return isUndeclared ? `${nameOf(index)} indexes ${nameOf(column)}, and has no rowOf` : undefined;
}

function findUnevenColumns({ fn, args }: CallTerm, meanings: Meanings): Fault {
  if (!/^(SUM|COUNT)IFS?$/.test(fn)) return undefined;
  const columns = args.filter((each) => nameOf(each).endsWith(":]"));
  const isEven = new Set(columns.map((each) => meanings.tableOf(each))).size <= 1;
  return isEven
    ? undefined
    : `${columns.map(nameOf).join(" and ")} are columns of different tables`;
}

/** For one expression of a formula that stands in a row of `per`. */
export function findJoinFault(expression: Expression, meanings: Meanings, per?: RowSet): Fault {
  const [left, operator, right, ...more] = expression;
  const isComparison = operator?.kind === "token" && ["=", "<>"].includes(operator.token);
  const calls = expression.filter((term) => term.kind === "call");
  const compared = calls.flatMap(comparedBy);
  if (isComparison && left && right && more.length === 0) compared.push([[left], [right]]);
  return [
    ...compared.map((pair) => findComparisonFault(pair, meanings, per)),
    ...calls.map((call) =>
      call.fn === "INDEX"
        ? findIndexFault(call.args, meanings, per)
        : findUnevenColumns(call, meanings),
    ),
  ].find(Boolean);
}

/** Where a rule gives something else than it declares. */
export function findDeclarationFault(quantity: Quantity, meanings: Meanings): Fault {
  const { rowOf: declared, choices, per } = quantity;
  if (!declared && !choices) return undefined;
  const results = resultFormulas(quantity).map(parseFormula);
  const rows = results.flatMap((each) => meanings.rowsOf(each, per));
  const wrongRow = declared && rows.find((each) => each !== declared);
  if (wrongRow) return `it is declared as ${rowOf(declared)}, and gives ${rowOf(wrongRow)}`;
  const wrongWord = findWrongWord(results.flatMap(meanings.writtenWords), choices);
  return wrongWord && `"${wrongWord}" is not among its choices`;
}
