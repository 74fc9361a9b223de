/** What a reader must know before trusting a total. */

import {
  EXAMPLE_PRICE_WARNING,
  EXAMPLE_PRICES,
  MIN_SHARED_PRICES,
} from "../../../../src/site/example-prices";
import { SITE_INPUTS } from "../../../../src/site/site-inputs";
import { DEFAULT_COSTS } from "../../../../src/site/tables/costs";
import { nameKey } from "../../../../src/site/tables/table";
import type { Model } from "../../../../src/workbook/blueprint";
import { joinTexts, onlyIf, sentence, text, type Formula } from "../../../../src/workbook/formula";
import { listOf, siteWide } from "../../../../src/workbook/quantities";
import { anyOf, WHOLE_NUMBER } from "../../common/vocabulary";
import { lookUp } from "../joins";
import { numbers } from "../rows";
import { hasAny } from "./cost-lines";

const usual = listOf("The usual cost lines", DEFAULT_COSTS);
const examplePrices = listOf("The examples' prices", [
  ...new Set(EXAMPLE_PRICES.map(({ price }) => price)),
]);

function isEntered(price: number): Formula {
  const inTable = (name: string) => (table: string) =>
    `COUNTIFS([${table}_name:],${text(name)},[${table}_price:],${price})`;
  const tests = EXAMPLE_PRICES.filter((each) => each.price === price).map(({ name }) =>
    name in SITE_INPUTS
      ? `[${name}]=${price}`
      : `${["model", "server", "cost"].map(inTable(name)).join("+")}>0`,
  );
  return `IFERROR(IF(${anyOf(tests)},1,0),0)`;
}

const isCharged = (name: string) =>
  `SUMPRODUCT(([costNameKey:]=${text(nameKey(name))})*([cost_price:]<>0))>0`;

export const COST_WORDS: Model = {
  examplePriceIsEntered: examplePrices.formulas("Still entered", isEntered, WHOLE_NUMBER),
  hasExamplePrices: siteWide(
    "Some prices are still an example's",
    `SUM([examplePriceIsEntered:])>=${MIN_SHARED_PRICES}`,
  ),

  // A line that would have no quantity here is not missed.
  usualLeftOut: usual.formulas(
    "Zeroed or deleted",
    ({ name, per }) => onlyIf(`AND(${hasAny(per)},NOT(${isCharged(name)}))`, text(name)),
    { when: "[canOrder]" },
  ),
  leftOutNames: siteWide(
    "Costs that are not included",
    joinTexts(
      numbers(DEFAULT_COSTS.length).map((row) => lookUp("usualLeftOut", String(row))),
      ", ",
    ),
  ),
  leftOutInWords: siteWide(
    "Those in words",
    onlyIf('[leftOutNames]<>""', sentence`Not included: ${"[leftOutNames]"}.`),
  ),
  openInWords: siteWide(
    "What has no price",
    sentence`Not priced: ${joinTexts(["[unpricedNames]", "[openChargeNames]"], "; ")}.`,
    { when: "AND([canOrder],[costIsOpen])" },
  ),
  priceNotes: siteWide(
    "What to know about the prices",
    joinTexts(
      [
        "[openInWords]",
        "[leftOutInWords]",
        onlyIf("[hasExamplePrices]", text(EXAMPLE_PRICE_WARNING)),
      ],
      " ",
    ),
  ),
};
