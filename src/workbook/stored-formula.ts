/** How a file spells an add-in function. Written as CTX.NAME it would show #NAME?. */
export const storedName = (namespace: string, id: string) => `_xldudf_${namespace}_${id}`;

export function storedFormula(formula: string, namespace: string): string {
  const textOrCall = new RegExp(`"[^"]*"|\\b${namespace}\\.(\\w+)(?=\\()`, "g");
  return formula.replace(textOrCall, (match, id?: string) =>
    id ? storedName(namespace, id) : match,
  );
}
