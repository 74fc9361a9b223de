/**
 * Why there is no answer. It is returned, not thrown, because one bad cell in a range of
 * 100,000 must cost no more than a good one.
 */
export class Refusal {
  constructor(
    readonly kind: "badInput" | "noData",
    readonly reason: string,
  ) {}
}

export const badInput = (reason: string) => new Refusal("badInput", reason);
export const noData = (reason: string) => new Refusal("noData", reason);

/** A fault in what the user supplied. Its message is one line, fit to show as it is. */
export class InputError extends Error {
  override name = "InputError";
}

/** Turns a refusal into an InputError that says where the value came from. */
export function orThrow<T>(result: T | Refusal, where: string): T {
  if (result instanceof Refusal) throw new InputError(`${where}: ${result.reason}`);
  return result;
}

const LONGEST_QUOTE = 40;

/** A value as a message quotes it: on one line, and never longer than a glance. */
export function quote(value: unknown): string {
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (typeof value === "number") return String(value);
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}
