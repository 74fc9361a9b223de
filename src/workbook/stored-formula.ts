/** How a file spells an add-in function. Written as CTX.NAME it would show #NAME?. */
export const storedName = (namespace: string, id: string) => `_xldudf_${namespace}_${id}`;

/** ISFORMULA is the only function in a blueprint that is newer than Excel 2007. */
export function storedFormula(formula: string, namespace: string): string {
  const textOrCall = new RegExp(
    `"[^"]*"|\\b${namespace}\\.(\\w+)(?=\\()|(?<![\\w.])(ISFORMULA)(?=\\()`,
    "g",
  );
  return formula.replace(textOrCall, (match, id?: string, newer?: string) =>
    id ? storedName(namespace, id) : newer ? `_xlfn.${newer}` : match,
  );
}
