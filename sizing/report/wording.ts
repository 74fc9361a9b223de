/** How a report writes its numbers and lists. Tables are exact to the unit, and prose rounds. */

import { upToDecimals, withDecimals } from "../../src/readable";

export { counted, inCurrency, listed, roughly } from "../../src/readable";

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

/** "Cost by year, EUR" */
export const headedIn = (title: string, currency: string) =>
  currency ? `${title}, ${currency}` : title;

export const sum = (values: (number | null | undefined)[]) =>
  values.reduce<number>((total, value) => total + (value ?? 0), 0);
