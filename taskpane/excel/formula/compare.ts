import { withTypedNames } from "./calls";
import { rewrite, splitReference } from "./tokens";

/** Evens out what Excel itself respells: case, spaces, numbers, quotes, prefixes and "@". */
const evenOut = (formula: string, reference: (text: string) => string) =>
  rewrite(withTypedNames(formula), ({ kind, text }) => {
    if (kind === "text") return text;
    if (kind === "reference") return reference(text);
    if (kind === "number") return String(Number(text));
    return kind === "space" || text === "@" ? "" : text.toUpperCase().replace(/^_XLFN\./, "");
  });

/** Whether two formulas on `sheet` say the same. */
export function sameFormula(a: string, b: string, sheet: string): boolean {
  const inFull = (text: string) => {
    const reference = splitReference(text);
    return `${reference.sheet ?? sheet}!${reference.cells}`.toUpperCase();
  };
  return a === b || evenOut(a, inFull) === evenOut(b, inFull);
}

/** A formula without its addresses, which stays the same when rows or columns are inserted. */
export const shapeOf = (formula: string) => evenOut(formula, () => "#");
