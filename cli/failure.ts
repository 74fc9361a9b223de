import { getSystemErrorMap } from "node:util";
import { InputError } from "../src/refusal";

/** One line for a fault that the user can mend; undefined for a bug, which keeps its stack. */
export function explainFailure(error: unknown): string | undefined {
  if (error instanceof InputError) return error.message.replace(/\s*[\r\n]\s*/g, " ");
  if (!isSystemError(error)) return undefined;
  const cause = getSystemErrorMap().get(error.errno)?.[1];
  if (cause === undefined) return error.message;
  return error.path === undefined ? cause : `${error.path}: ${cause}`;
}

const isSystemError = (error: unknown): error is Error & { errno: number; path?: string } =>
  typeof error === "object" && error !== null && "syscall" in error && "errno" in error;
