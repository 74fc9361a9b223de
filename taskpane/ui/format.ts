import { capitalised, formatNumber, withDecimals } from "../../src/readable";

type Figure = number | null | undefined;

const NO_FIGURE = "–";

export const fixed = (value: Figure, decimals = 0) =>
  value == null ? NO_FIGURE : withDecimals(value, decimals);

export const rounded = (value: Figure) => (value == null ? NO_FIGURE : formatNumber(value));

export const percent = (fraction: Figure) =>
  typeof fraction === "number" ? `${fixed(fraction * 100, 1)}%` : NO_FIGURE;

export const counted = (count: number, noun: string) =>
  `${fixed(count)} ${noun}${count === 1 ? "" : "s"}`;

const MAX_LISTED = 4;

/** "a, b, c, d and 3 more" */
export function listed(items: readonly string[]): string {
  const more = items.length - MAX_LISTED;
  const shown = more > 0 ? [...items.slice(0, MAX_LISTED), `${more} more`] : items;
  return new Intl.ListFormat("en-GB").format(shown);
}

export { capitalised };

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);
