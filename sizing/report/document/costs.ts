/** What is paid in each year, and the order. */

import { billTable, chargeTable, hasPrices, NO_CREDIT, yearChart, yearTable } from "../cost";
import { paragraph, present, section, type Block, type Section, type Sized } from "../model";
import { counted, inCurrency, listed, roughly } from "../wording";
import { standingOf } from "./standing";

export function costSections(sized: Sized): Section[] {
  const { site, result } = sized;
  const { replacements, other, cloud, licences } = result.totals;
  const { hardwareLife, currency } = site.inputs;
  const charges = chargeTable(sized);
  const itemised = present([
    licences !== 0 && "Citrix licences",
    cloud !== 0 && "cloud",
    other !== 0 && "other costs",
  ]);
  const isFree = result.bill?.some(({ unitPrice }) => unitPrice === 0);
  return present([
    hasPrices(result) &&
      section<Block>("Cost by year", [
        paragraph(
          "Each year's equipment is bought for the users at the end of that year. Prices stay as entered, with no inflation or discounting.",
          !!replacements &&
            `Equipment is replaced after ${counted(hardwareLife, "year")}, which adds about ${inCurrency(roughly(replacements), currency)}. ${NO_CREDIT}`,
          "Each figure is rounded on its own, so totals may differ slightly from the sum of their parts.",
        ),
        yearChart(sized),
        yearTable(sized),
        charges && paragraph(`The next table itemises the ${listed(itemised)}.`),
        charges,
      ]),
    section<Block>(standingOf(result) === "recommended" ? "The order" : "Equipment", [
      paragraph(isFree && "Lines with a price of 0 were entered at no cost."),
      billTable(sized),
    ]),
  ]);
}
