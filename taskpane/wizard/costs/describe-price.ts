import { upToDecimals } from "../../../src/readable";
import { counted, fixed } from "../../ui/format";
import type { PriceLine } from "./price-lines";

const NO_PLURAL = ["TB", "kWh", "Mbps"];
/** Their yearly quantity is a sum of hours or months, and one price buys one of those. */
const BY_TIME = /-(hour|month)$/;

/** What the price is for, and what it comes to: "Per core a year. 192 cores: 182,400 over 5 years." */
export function describePrice({ kind, unit, isYearly, usage }: PriceLine, years: number): string {
  const isRate = BY_TIME.test(unit);
  const period = kind === "purchase" || isRate ? "" : isYearly ? " a year" : ", once";
  const basis =
    unit === "design"
      ? `For the whole design${isYearly ? ", each year" : ", once"}.`
      : `Per ${unit}${period}.`;
  if (!usage) return basis;
  const { quantity, cost } = usage;
  if (quantity === 0) return `${basis} None to buy, but support is charged on this price.`;

  const amount = NO_PLURAL.includes(unit)
    ? `${upToDecimals(quantity, quantity < 1000 ? 2 : 0)} ${unit}`
    : counted(quantity, unit);
  const needed = unit === "design" ? [] : [`${amount}${isRate || unit === "kWh" ? " a year" : ""}`];
  const term = kind === "purchase" ? "" : ` over ${counted(years, "year")}`;
  const parts = [...needed, ...(cost === null ? [] : [fixed(cost) + term])];
  return parts.length > 0 ? `${basis} ${parts.join(": ")}.` : basis;
}
