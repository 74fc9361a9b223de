/** What to order, what it costs, and what the totals leave out. */

import { EXAMPLE_PRICE_WARNING, hasExamplePrices } from "../../src/site/example-prices";
import type {
  BillLine,
  OrderLine,
  SizingResult,
  YearResult,
} from "../../workbook-templates/source/sizing-result";
import { openQuantities } from "../advice";
import { rowsAt, titleAt } from "./locations";
import { paragraph, present, type Chart, type Sized, type TextBlock } from "./model";
import { figure, main, price, prose, table, totalled, words, type ColumnOf } from "./table";
import { counted, headedIn, hundredths, listed, quantity, sum, unitPrice, whole } from "./wording";

/** A design without any price shows quantities only. */
export const hasPrices = ({ bill = [], totals }: SizingResult) =>
  bill.some(({ price }) => price !== null) || (totals.pricedCost ?? 0) > 0;

export const buysLater = ({ order = [] }: SizingResult) =>
  order.some((line) => quantity(line.quantityNow) !== quantity(line.quantity));

export const unpricedNames = (result: SizingResult) => [...openQuantities(result).keys()];

export const notIncludedNames = ({ notIncluded = [] }: SizingResult) =>
  notIncluded.map(({ name }) => name);

export function quantityColumns<Line extends Pick<OrderLine, "quantity" | "quantityNow">>({
  site,
  result,
}: Sized): ColumnOf<Line>[] {
  const inAll = (heading: string) => figure<Line>(heading, (line) => line.quantity, quantity);
  if (!buysLater(result)) return [main(inAll("Quantity"))];
  const now = figure<Line>("Buy now", (line) => line.quantityNow, quantity);
  return [now, main(inAll(`By year ${site.inputs.years}`))];
}

/** What to buy for each location, or for one. */
export function orderTable(sized: Sized, location?: string) {
  const lines = rowsAt(sized.result.order, location);
  const isPriced = hasPrices(sized.result);
  const isWhole = lines.every(({ price }) => price !== null);
  return table(titleAt("Order", location), lines, [
    location === undefined && words("Location", "location"),
    words("Item", "item"),
    prose("Specification", "specification"),
    ...quantityColumns<OrderLine>(sized),
    isPriced && price("Unit price", "unitPrice", unitPrice),
    isPriced &&
      totalled(
        main(price(sized.site.inputs.currency || "Price", "price")),
        isWhole ? sum(lines.map(({ price }) => price)) : null,
      ),
  ]);
}

/** The order as one list, for a buyer. */
export function billTable(sized: Sized) {
  const { site, result } = sized;
  const [isPriced, isPhased] = [hasPrices(result), buysLater(result)];
  const title = headedIn("All the equipment", isPriced ? site.inputs.currency : "");
  return table(title, result.bill ?? [], [
    words("Item", "item"),
    prose("Specification", "specification"),
    ...quantityColumns<BillLine>(sized),
    isPriced && price("Unit price", "unitPrice", unitPrice),
    isPriced && isPhased && totalled(price("Price now", "priceNow"), result.totals.purchaseNow),
    isPriced &&
      totalled(main(price(isPhased ? "Price in all" : "Price", "price")), result.totals.purchase),
  ]);
}

const RUNNING_COSTS = [
  ["support", "Support"],
  ["licences", "Citrix licences"],
  ["cloud", "Cloud"],
  ["other", "Other costs"],
] as const;
const BESIDE_THE_PURCHASE = [["replacements", "Replacements"], ...RUNNING_COSTS] as const;
/** A year's purchase takes in its replacements. */
const COST_PARTS = [["purchase", "Equipment"], ...RUNNING_COSTS] as const;

export function costTable({ site, result }: Sized) {
  const { totals, bill = [] } = result;
  if (bill.length === 0) return undefined;
  const { years, currency } = site.inputs;
  const isPhased = buysLater(result);
  const perUser = totals.costPerUserMonth;
  const row = (label: string, amount?: number | string | null) => ({ label, amount });
  const rows = present([
    row(isPhased ? `Purchase by year ${years}` : "Purchase", totals.purchase),
    ...BESIDE_THE_PURCHASE.map(([key, label]) => totals[key] !== 0 && row(label, totals[key])),
    row(`Cost over ${counted(years, "year")}`, totals.cost),
    totals.cost === null && hasPrices(result) && row("Priced so far", totals.pricedCost),
    totals.namedUsers !== 0 && row("Per named user per month", perUser && hundredths(perUser)),
    isPhased && row("Purchase now", totals.purchaseNow),
  ]);
  return table("Cost", rows, [words("Total", "label"), main(price(currency || "Price", "amount"))]);
}

export const NO_CREDIT = "Life that the hardware has left at the end earns no credit.";

export function priceNotes({ site, result }: Sized): TextBlock[] {
  const [open, leftOut] = [unpricedNames(result), notIncludedNames(result)];
  return present([
    paragraph(open.length > 0 && `Not priced: ${listed(open)}.`),
    paragraph(leftOut.length > 0 && `Not included: ${listed(leftOut)}.`),
    paragraph(!!result.totals.replacements && NO_CREDIT),
    paragraph(hasExamplePrices(site) && EXAMPLE_PRICE_WARNING),
  ]);
}

const partsIn = (years: YearResult[]) =>
  COST_PARTS.filter(([key]) => years.some((year) => year[key] !== 0));

const yearName = ({ year }: YearResult) => `Year ${year}`;

export function yearTable({ site, result }: Sized) {
  const { years = [], totals } = result;
  if (!hasPrices(result)) return undefined;
  const { purchase, replacements } = totals;
  const overTerm = { ...totals, purchase: purchase == null ? null : sum([purchase, replacements]) };
  return table(headedIn("Cost by year", site.inputs.currency), years, [
    words("Year", yearName),
    buysLater(result) && figure("Hosts", "hosts"),
    ...partsIn(years).map(([key, name]) => totalled(price<YearResult>(name, key), overTerm[key])),
    totalled(main(price("Total", "cost")), totals.cost),
  ]);
}

/** A chart would draw a missing price as nothing, so there is none until all are known. */
export function yearChart({ site, result: { years = [], totals } }: Sized): Chart | undefined {
  if (!totals.cost || years.length < 2) return undefined;
  return {
    kind: "chart",
    title: "What each year costs",
    shape: "stacked columns",
    valueTitle: site.inputs.currency || "Cost",
    categories: years.map(yearName),
    series: partsIn(years).map(([key, name]) => ({
      name,
      values: years.map((year) => Math.round(year[key] ?? 0)),
    })),
  };
}

export function chargeTable({ site, result }: Sized) {
  const { years, currency } = site.inputs;
  if (!hasPrices(result)) return undefined;
  const charged = result.charges?.filter(({ cost }) => cost !== 0) ?? [];
  return table(headedIn("Licences and running costs", currency), charged, [
    words("Cost", "name"),
    words("Priced per", "per"),
    figure(buysLater(result) ? `Quantity in year ${years}` : "Quantity", "quantity", whole),
    price("Unit price", "unitPrice", unitPrice),
    main(price(`Over ${counted(years, "year")}`, "cost")),
  ]);
}
