import { yearsText } from "../../../../sizing/options/figures";
import { EXAMPLE_PRICE_WARNING, hasExamplePrices } from "../../../../src/site/example-prices";
import type { YearResult } from "../../../../workbook-templates/source/sizing-result";
import { draftOf } from "../../../state/draft";
import type { Sized } from "../../../state/engine/use-answer";
import { Fold } from "../../../ui/Fold";
import { counted, fixed } from "../../../ui/format";
import { useLayout } from "../../../ui/layout";
import { Table } from "../../../ui/Table";
import { isOpen, priceLines } from "../../costs/price-lines";
import { NotedTable } from "./NotedTable";
import { priceText } from "./order-totals";

/** What is paid beside the purchase. A part of 0 is left out. */
const PARTS = [
  ["replacements", "Replacements"],
  ["support", "Support"],
  ["licences", "Citrix licences"],
  ["cloud", "Cloud"],
  ["other", "Other costs"],
] as const;

const inBold = (label: string, amount: string) => [
  <b>{label}</b>,
  <b style={{ whiteSpace: "nowrap" }}>{amount}</b>,
];

export function Cost({ sized: { site, result } }: { sized: Sized }) {
  const layout = useLayout();
  const { order = [], years = [], notIncluded = [], totals } = result;
  const unit = site.inputs.currency || "Price";
  if (order.length === 0) return null;
  const open = priceLines(draftOf(site), result).filter(isOpen);
  const perUser = totals.namedUsers === 0 ? "no users" : priceText(totals.costPerUserMonth, 2);
  const notes = [
    open.length > 0 && `Not priced: ${open.map(({ label }) => label).join(", ")}.`,
    notIncluded.length > 0 && `Not included: ${notIncluded.map(({ name }) => name).join(", ")}.`,
    !!totals.replacements && "Life that the hardware has left at the end earns no credit.",
    hasExamplePrices(site) && EXAMPLE_PRICE_WARNING,
  ];
  return (
    <div className={layout.stack}>
      <Table
        label="Cost"
        header={["Total", unit]}
        rows={[
          ["Purchase", priceText(totals.purchase)],
          ...PARTS.filter(([key]) => totals[key] !== 0).map(([key, label]) => [
            label,
            priceText(totals[key]),
          ]),
          inBold(`Over ${yearsText(site.inputs.years)}`, priceText(totals.cost)),
          totals.cost === null
            ? ["Priced so far", fixed(totals.pricedCost)]
            : ["Per named user per month", perUser],
          ...(totals.purchaseNow === totals.purchase
            ? []
            : [["Of the purchase, to buy now", priceText(totals.purchaseNow)]]),
        ]}
      />
      {notes.filter(Boolean).map((note, index) => (
        <p key={index} className={layout.note}>
          {note}
        </p>
      ))}
      <Fold small title="Year by year">
        <NotedTable label="Cost by year" header={["Year", unit]} rows={years.map(rowOfYear)} />
      </Fold>
    </div>
  );
}

const rowOfYear = ({ year, cost, purchase, hosts, namedUsers }: YearResult) => ({
  name: `Year ${year}`,
  figures: [priceText(cost)],
  note: [
    counted(namedUsers, "named user"),
    counted(hosts, "host"),
    purchase && `purchase ${fixed(purchase)}`,
  ]
    .filter(Boolean)
    .join(" · "),
});
