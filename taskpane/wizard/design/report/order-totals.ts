import type { OrderLine, SizingResult } from "../../../../workbook-templates/source/sizing-result";
import { fixed } from "../../../ui/format";

/** A design without any price shows quantities only. */
export const hasPrices = ({ order = [], charges = [] }: SizingResult) =>
  [...order, ...charges].some(({ unitPrice }) => unitPrice !== null);

export const priceText = (price: number | null | undefined, decimals = 0) =>
  typeof price === "number" ? fixed(price, decimals) : "not priced";

/** Null while any line has no price. */
export const totalOf = (lines: OrderLine[]) =>
  lines.reduce<number | null>(
    (total, { price }) => (total === null || price === null ? null : total + price),
    0,
  );
