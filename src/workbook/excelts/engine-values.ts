/** The formula engine's own form of a value, which it takes from functions but does not export. */

import { isError, type Evaluated } from "../evaluation";

const KIND = { blank: 0, number: 1, string: 2, boolean: 3, error: 4, array: 5 } as const;

type Scalar =
  | { kind: typeof KIND.blank }
  | { kind: (typeof KIND)["number" | "string" | "boolean"]; value: number | string | boolean }
  | { kind: typeof KIND.error; code: string };

export type EngineValue =
  Scalar | { kind: typeof KIND.array; rows: Scalar[][]; height: number; width: number };

export function fromEngine(value: EngineValue): (Evaluated | null)[][] {
  const rows = value.kind === KIND.array ? value.rows : [[value]];
  return rows.map((row) =>
    row.map((cell) => {
      if (cell.kind === KIND.blank) return null;
      return cell.kind === KIND.error ? { error: cell.code } : cell.value;
    }),
  );
}

export function toEngine(result: Evaluated[][]): EngineValue {
  const rows = result.map((row) => row.map(toScalar));
  const [cell, ...others] = rows.flat();
  if (cell && others.length === 0) return cell;
  return { kind: KIND.array, rows, height: rows.length, width: rows[0]?.length ?? 0 };
}

function toScalar(value: Evaluated): Scalar {
  if (isError(value)) return { kind: KIND.error, code: value.error };
  return { kind: KIND[typeof value as "number" | "string" | "boolean"], value };
}
