/** A number as messages and explanations print it: four significant digits, whole numbers whole. */
export const readable = (value: number) =>
  String(Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(4)));

export const readablePercent = (fraction: number) => `${Number((fraction * 100).toPrecision(3))}%`;

/** Every user sees "1,234.5", whatever the computer's language. */
const grouped = (value: number, digits: Intl.NumberFormatOptions) =>
  value.toLocaleString("en-US", digits);

/** 1234.5 with 2 decimals is "1,234.50". */
export const withDecimals = (value: number, decimals = 0) =>
  grouped(value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

/** 1234.5 with up to 2 decimals is "1,234.5". */
export const upToDecimals = (value: number, decimals: number) =>
  grouped(value, { maximumFractionDigits: decimals });

/** A number inside a sentence: three significant digits, but every whole one. */
export const formatNumber = (value: number) =>
  Math.abs(value) >= 100 ? withDecimals(value) : grouped(value, { maximumSignificantDigits: 3 });

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Three significant digits: "11.2 million", "383,000". */
export function roughly(value: number): string {
  const rounded = Number(value.toPrecision(3));
  if (rounded >= 1e9) return `${upToDecimals(rounded / 1e9, 2)} billion`;
  return rounded >= 1e6 ? `${upToDecimals(rounded / 1e6, 2)} million` : withDecimals(rounded);
}

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${withDecimals(count)} ${Math.round(count) === 1 ? one : many}`;

export const inCurrency = (amount: string, currency: string) => `${amount} ${currency}`.trim();

/** "a, b and c", or past `most` of them, "a, b and 3 more". */
export function listed(items: string[], most = Infinity): string {
  const more = items.length - most;
  const shown = more > 1 ? [...items.slice(0, most), `${more} more`] : items;
  return new Intl.ListFormat("en-GB").format(shown);
}
