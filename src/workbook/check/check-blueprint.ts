/** Refuses the formulas that would calculate without an error, and give a wrong figure. */

import { ruleError, type Blueprint, type CellLook, type Quantity } from "../blueprint";
import { formulasOf } from "../dependencies";
import type { Formula } from "../formula";
import { parseFormula, visitExpressions, type Enclosure, type Expression } from "../formula-tree";
import { tableRangeName, tablesOn } from "../intact-tables";
import { findDeclarationFault, findJoinFault } from "./joins";
import { Meanings } from "./meanings";
import { findRangeFault } from "./ranges";

/** A customer must be able to follow a formula. */
export const MAX_NESTING = 8;

/** Checks these rules of a blueprint's model, and the formulas written on its sheets. */
export function checkBlueprint({ model, sheets }: Blueprint, names: Iterable<string>): void {
  const lineCells = sheets.flatMap(({ name: sheet, blocks }) =>
    blocks
      .flatMap((block) => (block.kind === "line" ? block.cells : []))
      .map((cell) => ({ sheet, ...cell })),
  );
  const namedCells = new Map<string, CellLook>([
    ...lineCells.map((cell) => [cell.name ?? "", cell] as const),
    ...sheets.flatMap((sheet) =>
      tablesOn(sheet).map(
        ({ name }, index) => [name ?? tableRangeName(sheet.name, index), {}] as const,
      ),
    ),
  ]);
  const meanings = new Meanings(model, namedCells);

  for (const name of names) {
    const quantity = model[name];
    const fault = quantity && findFault(quantity, meanings);
    if (fault) throw ruleError(quantity.subject, name, fault);
  }
  for (const { sheet, formula } of lineCells) {
    const fault = formula && findFormulaFault(formula, meanings);
    if (fault) throw ruleError(sheet, formula, fault);
  }
}

const findFault = (quantity: Quantity, meanings: Meanings) =>
  formulasOf(quantity)
    .map((formula) => findFormulaFault(formula, meanings, quantity))
    .find(Boolean) ?? findDeclarationFault(quantity, meanings);

function findFormulaFault(formula: Formula, meanings: Meanings, { per }: Partial<Quantity> = {}) {
  let fault: string | undefined;
  visitExpressions(parseFormula(formula), (expression, enclosures) => {
    fault ??=
      findUnknownName(expression, meanings) ??
      findRangeFault(expression, enclosures) ??
      findJoinFault(expression, meanings, per) ??
      findDeepNesting(enclosures);
  });
  return fault;
}

function findUnknownName(expression: Expression, meanings: Meanings) {
  const term = expression.find((each) => each.kind === "reference" && !meanings.isKnown(each.name));
  return term?.kind === "reference" ? `there is no [${term.name}]` : undefined;
}

const findDeepNesting = (enclosures: Enclosure[]) =>
  enclosures.length > MAX_NESTING
    ? `it nests more than ${MAX_NESTING} functions deep, so give a step its own name`
    : undefined;
