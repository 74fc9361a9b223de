import { count, percent, price } from "../field-kinds";
import type { Inputs } from "./input";

const unpriced = {
  ...price,
  group: "prices",
  owner: "firm",
  reason: "From your own quotation.",
} as const;

const rented = { reason: "Your own, from your cloud provider's price calculator." } as const;

export const MAX_YEARS = 20;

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
  cloudServerPrice: { ...unpriced, ...rented, label: "Cloud servers, per vCPU-hour" },
  cloudStoragePrice: { ...unpriced, ...rented, label: "Cloud storage, per TB-month" },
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
    max: MAX_YEARS,
    default: 5,
    reason: "Assumption: the life of the hardware.",
  },
  hardwareLife: {
    ...count,
    group: "prices",
    owner: "firm",
    label: "Life of the hardware",
    unit: "years",
    min: 1,
    max: MAX_YEARS,
    default: 5,
    reason: "Assumption. Each purchase is made again after this long.",
  },
} as const satisfies Inputs;
