import { NAMESPACE, type Example, type SheetFunction } from "./catalogue";

/** A value as a formula spells it; rows become an array constant. */
function literal(value: Example["args"][number]): string {
  if (value === null) return "";
  if (Array.isArray(value)) return `{${value.map((row) => row.map(literal).join(",")).join(";")}}`;
  if (typeof value === "string") return `"${value.replaceAll('"', '""')}"`;
  return String(value).toUpperCase();
}

/** The example as a user would type it, with its leading "=". */
export const exampleFormula = (fn: Pick<SheetFunction, "name">, example: Pick<Example, "args">) =>
  `=${NAMESPACE}.${fn.name}(${example.args.map(literal).join(", ")})`;
