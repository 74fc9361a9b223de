import { count, percent, price } from "../field-kinds";
import type { Inputs } from "./input";

const unpriced = {
  ...price,
  group: "prices",
  owner: "firm",
  reason: "From your own quotation.",
} as const;

export const PRICE_INPUTS = {
  currency: {
    group: "prices",
    owner: "firm",
    label: "Currency",
    kind: "text",
    maxLength: 8,
    default: "",
    reason: "Printed beside the prices. Nothing is converted.",
  },
  controllerPrice: { ...unpriced, label: "Price of a controller" },
  storagePricePerTb: { ...unpriced, label: "Price of a usable TB" },
  licencePrice: { ...unpriced, label: "Licence per named user per year" },
  supportRate: {
    ...percent,
    group: "prices",
    owner: "firm",
    label: "Yearly support, as a share of the purchase",
    min: 0,
    max: 1,
    default: 0,
    reason: "Assumption: support is in the purchase price.",
  },
  years: {
    ...count,
    group: "prices",
    owner: "firm",
    label: "Years to cost",
    min: 1,
    max: 20,
    default: 5,
    reason: "Assumption: the life of the hardware.",
  },
} as const satisfies Inputs;
