import { exampleDesign } from "./example-design";
import { exampleManufacturer } from "./example-manufacturer";
import type { Site } from "./site";

export const EXAMPLE_PRICE_WARNING = "Some prices are still the example's, which are made up.";

/** A real quotation may well share one or two round figures with an example. */
export const MIN_SHARED_PRICES = 3;

const PRICED_INPUTS = ["controllerPrice", "storagePricePerTb", "licencePrice"] as const;

/** By the name of a row or of an input. A price of 0 is nobody's own. */
const pricesOf = ({ hostModels, infrastructure, costs, inputs }: Site) =>
  [
    ...hostModels,
    ...infrastructure,
    ...costs,
    ...PRICED_INPUTS.map((name) => ({ name, price: inputs[name] })),
  ].flatMap(({ name, price }) => (price ? [{ name, price }] : []));

type Price = ReturnType<typeof pricesOf>[number];

const isAmong = (prices: Price[], { name, price }: Price) =>
  prices.some((each) => each.name === name && each.price === price);

const HOSPITALS = pricesOf(exampleDesign());

export const EXAMPLE_PRICES = [
  ...HOSPITALS,
  ...pricesOf(exampleManufacturer()).filter((each) => !isAmong(HOSPITALS, each)),
];

export function hasExamplePrices(site: Site): boolean {
  const shared = pricesOf(site).filter((each) => isAmong(EXAMPLE_PRICES, each));
  return new Set(shared.map(({ price }) => price)).size >= MIN_SHARED_PRICES;
}
