import { upToDecimals } from "../../../src/readable";
import { counted, fixed } from "../../ui/format";
import type { PriceLine } from "./price-lines";

const NO_PLURAL = ["TB", "kWh", "Mbps"];
/** These are used up over a year, so one price buys one of them and not a year of it. */
const METERED = /(-hour|-month|kWh)$/;

function basisOf({ kind, unit, isYearly, specification }: PriceLine): string {
  if (unit === "design") return `For the whole design, ${isYearly ? "each year" : "once"}.`;
  if (kind === "purchase") return `Per ${unit}.`;
  if (!isYearly) return `Per ${unit}, once.`;
  if (!METERED.test(unit)) return `Per ${unit} a year.`;
  return specification ? `Per ${unit}, of ${specification}.` : `Per ${unit}.`;
}

function quantityOf(quantity: number, unit: string): string {
  const amount = NO_PLURAL.includes(unit)
    ? `${upToDecimals(quantity, quantity < 1000 ? 2 : 0)} ${unit}`
    : counted(quantity, unit);
  return METERED.test(unit) ? `${amount} a year` : amount;
}

/** What a price is for and comes to: "Per core a year. 192 cores: 9,600 over 5 years." */
export function describePrice(line: PriceLine, years: number): string {
  const { kind, unit, usage } = line;
  const basis = basisOf(line);
  if (!usage) return basis;
  const { quantity, cost } = usage;
  if (quantity === 0) return `${basis} None to buy, but support is charged on this price.`;

  const term = kind === "purchase" ? "" : ` over ${counted(years, "year")}`;
  const parts = [
    unit !== "design" && quantityOf(quantity, unit),
    cost !== null && fixed(cost) + term,
  ];
  const sum = parts.filter(Boolean).join(": ");
  return sum ? `${basis} ${sum}.` : basis;
}
