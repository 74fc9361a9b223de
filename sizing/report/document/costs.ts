/** What is paid in each year, and the order. */

import {
  billTable,
  buysLater,
  chargeTable,
  hasPrices,
  NO_CREDIT,
  yearChart,
  yearTable,
} from "../cost";
import { dataCentresOf } from "../locations";
import { paragraph, present, section, type Block, type Section, type Sized } from "../model";
import { counted, inCurrency, listed, roughly } from "../wording";
import { storageSpeed } from "./equipment";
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
  // Several data centres each have a table that gives this.
  const [only, ...others] = dataCentresOf(result);
  const isFree = result.bill?.some(({ unitPrice }) => unitPrice === 0);
  return present([
    hasPrices(result) &&
      section<Block>("Cost by year", [
        paragraph(
          buysLater(result) &&
            "Each year's equipment is bought for the users at the end of that year.",
          "Prices stay as entered, with no inflation or discounting.",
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
      paragraph(
        only &&
          others.length === 0 &&
          !!only.hosts &&
          `The storage must deliver ${storageSpeed(only)}.`,
        isFree && "Lines with a price of 0 were entered at no cost.",
      ),
      billTable(sized),
    ]),
  ]);
}
