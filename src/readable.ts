/** A number as messages and explanations print it: four significant digits, whole numbers whole. */
export const readable = (value: number) =>
  String(Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(4)));

export const readablePercent = (fraction: number) => `${Number((fraction * 100).toPrecision(3))}%`;
