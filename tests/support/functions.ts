import { errorCodeOf } from "../../functions/adapter/cells";
import { call, callRows } from "../../functions/call";
import { Refusal } from "../../src/refusal";

const asShown = (cell) => (cell instanceof Refusal ? errorCodeOf(cell) : cell);

/** What the cell shows: a value, or the text of its error. */
export const shown = (name, ...args): any => asShown(call(name, ...args));
export const shownRows = (name, ...args) => callRows(name, ...args).map((row) => row.map(asShown));
export const messageOf = (name, ...args) => (call(name, ...args) as Refusal).reason;

/** The texts that EXPLAIN gives under each label. */
export function explained(...args) {
  const byLabel = {};
  for (const [label, text] of shownRows("EXPLAIN", ...args)) (byLabel[label] ??= []).push(text);
  return byLabel as any;
}

export const within = (relative) => (actual, expected) =>
  typeof actual === "number" && typeof expected === "number"
    ? Math.abs(actual - expected) <= relative * Math.abs(expected)
    : actual === expected;

/** Matches a number to a relative tolerance, and anything else exactly. */
export const near = (expected, relative = 1e-9) => ({
  asymmetricMatch: (actual) => within(relative)(actual, expected),
  toAsymmetricMatcher: () => `near ${expected}`,
  $$typeof: Symbol.for("jest.asymmetricMatcher"),
});
