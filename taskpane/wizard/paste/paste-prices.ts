import { readPriceList, type ListedPrice } from "../../../src/import/prices/price-list";
import { InputError, quote, Refusal } from "../../../src/refusal";
import { readField } from "../../../src/site/field";
import { CONTROL_PLANES } from "../../../src/site/kinds";
import { SITE_INPUTS } from "../../../src/site/site-inputs";
import { COST_FIELDS, COST_TABLE } from "../../../src/site/tables/costs";
import { headerKey } from "../../../src/import/common/table";
import { nameOf, type Draft } from "../../state/draft";
import { withEntry, withRow } from "../../state/edits";
import { counted, listed } from "../../ui/format";
import { priceLines, type PriceLine } from "../costs/price-lines";

const OTHER_NAMES: Record<string, string[]> = {
  controllerPrice: ["Controller", ...CONTROL_PLANES.map(({ controller }) => controller)],
  storagePricePerTb: ["VM storage", "Profile storage"],
  licencePrice: ["Citrix"],
};

/** "RDS licenses" is "RDS licence". */
const keyOf = (name: string) => headerKey(name).replace("license", "licence").replace(/s$/, "");

/** A line's own label comes before any other name for a line. */
function lineNamed(draft: Draft, name: string): PriceLine | undefined {
  const otherNames = ({ place, key, kind }: PriceLine) =>
    "input" in place
      ? [SITE_INPUTS[place.input].label, ...(OTHER_NAMES[key] ?? [])]
      : draft[place.table].filter((_, row) => row === place.row && kind === "purchase").map(nameOf);
  const lines = priceLines(draft);
  const isName = (each: string) => keyOf(each) === keyOf(name);
  return (
    lines.find(({ label }) => isName(label)) ?? lines.find((line) => otherNames(line).some(isName))
  );
}

/** What the list says of a cost line's basis. Nothing where it says what no cost line can. */
function basisOf({ per, when }: ListedPrice) {
  const basis: Record<string, string> = {};
  for (const [key, given] of [
    ["per", per.replace(/^per /i, "")],
    ["when", when],
  ] as const) {
    if (given === "") continue;
    const value = readField(COST_FIELDS[key], given);
    if (value instanceof Refusal) return undefined;
    basis[key] = value;
  }
  return basis;
}

/** Only cloud storage is priced by the month here. */
const isMonthly = ({ per, when }: ListedPrice, { unit }: PriceLine) =>
  /month/i.test(per + when) && !unit.includes("month");

/**
 * Prices go to the lines of their names. A new name becomes a cost line only if the list says what
 * it is counted by and when it is paid, since a guess would give a wrong total.
 */
export function pastePrices(text: string, before: Draft) {
  const list = readPriceList(text);
  if (!list) return undefined;
  let draft = before;
  const taken = new Map<string, ListedPrice>();
  const [added, unknown, unclear]: [string[], string[], string[]] = [[], [], []];

  for (const each of list.prices) {
    const { name, price } = each;
    const basis = basisOf(each);
    if (!lineNamed(draft, name) && basis?.per && basis.when) {
      if (draft.costs.length >= COST_TABLE.maxRows) {
        throw new InputError(
          `${quote(name)} does not fit: a design has at most ${COST_TABLE.maxRows} cost lines`,
        );
      }
      draft = withRow(draft, "costs", { name });
      added.push(name);
    }
    const line = lineNamed(draft, name);
    if (!line) unknown.push(name);
    else if (line.kind === "line" ? !basis : isMonthly(each, line)) unclear.push(name);
    else {
      const earlier = taken.get(line.key);
      if (earlier && earlier.price !== price) {
        throw new InputError(
          `the list has two prices for ${line.label}, ${earlier.price} and ${price}: keep one`,
        );
      }
      taken.set(line.key, each);
      const { place } = line;
      draft = withEntry(draft, place, price);
      if (line.kind !== "line") continue;
      for (const [field, entry] of Object.entries(basis ?? {}))
        draft = withEntry(draft, { ...place, field }, entry);
    }
  }

  const own = String(before.inputs.currency);
  if (list.currency && own && !isSameCurrency(list.currency, own)) {
    throw new InputError(
      `the prices are in ${list.currency}, and the design's in ${own}: convert them, or change the currency`,
    );
  }
  if (list.currency && !own && taken.size > 0)
    draft = withEntry(draft, { input: "currency" }, list.currency);
  const about = (names: string[], words: (names: string) => string) =>
    names.length > 0 ? [words(listed(names))] : [];
  return {
    draft,
    summary: [
      `Pasted ${counted(taken.size, "price")}.`,
      ...about(added, (names) => `New cost lines: ${names}.`),
    ],
    warnings: [
      ...about(
        unknown,
        (names) =>
          `Not used, as nothing here has the name: ${names}. Rename it, or add it as a cost line.`,
      ),
      ...about(
        unclear,
        (names) => `Not used, as it cannot be counted by that Per or Paid: ${names}.`,
      ),
      ...list.warnings,
    ],
  };
}

function isSameCurrency(one: string, other: string): boolean {
  const signOf = (currency: string) =>
    /^[a-z]{3}$/i.test(currency)
      ? new Intl.NumberFormat("en", {
          style: "currency",
          currency,
          currencyDisplay: "narrowSymbol",
        })
          .formatToParts(1)
          .find(({ type }) => type === "currency")?.value
      : currency.slice(-1);
  const areCodes = [one, other].every((each) => /^[a-z]{3}$/i.test(each));
  return one.toUpperCase() === other.toUpperCase() || (!areCodes && signOf(one) === signOf(other));
}
