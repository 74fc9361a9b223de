/** How a report writes its numbers and lists. Tables are exact to the unit, and prose rounds. */

import { upToDecimals, withDecimals } from "../../src/readable";

export type Format = (value: number) => string;

export const NO_FIGURE = "–";
export const NOT_PRICED = "not priced";

export const whole: Format = (value) => withDecimals(value);
export const tenths: Format = (value) => withDecimals(value, 1);
export const hundredths: Format = (value) => withDecimals(value, 2);
export const quantity: Format = (value) => upToDecimals(value, 2);
export const percent: Format = (value) => `${tenths(value * 100)}%`;

/** A price by the hour may be a fraction of a cent. */
export const unitPrice: Format = (value) =>
  Number.isInteger(value) ? whole(value) : upToDecimals(value, 4).replace(/\.\d$/, "$&0");

/** Three significant digits: "11.2 million", "383,000". */
export function roughly(value: number): string {
  const rounded = Number(value.toPrecision(3));
  if (rounded >= 1e9) return `${quantity(rounded / 1e9)} billion`;
  return rounded >= 1e6 ? `${quantity(rounded / 1e6)} million` : whole(rounded);
}

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${whole(count)} ${Math.round(count) === 1 ? one : many}`;

export const inCurrency = (amount: string, currency: string) => `${amount} ${currency}`.trim();

/** "Cost by year, EUR" */
export const headedIn = (title: string, currency: string) =>
  currency ? `${title}, ${currency}` : title;

/** "a, b and c", or past `most` of them, "a, b and 3 more". */
export function listed(items: string[], most = Infinity): string {
  const more = items.length - most;
  const shown = more > 1 ? [...items.slice(0, most), `${more} more`] : items;
  return new Intl.ListFormat("en-GB").format(shown);
}

export const sum = (values: (number | null | undefined)[]) =>
  values.reduce<number>((total, value) => total + (value ?? 0), 0);
