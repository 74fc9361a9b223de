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
