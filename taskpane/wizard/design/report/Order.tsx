import { upToDecimals } from "../../../../src/readable";
import { yearsText } from "../../../../sizing/options/comparison";
import { EXAMPLE_PRICE_WARNING, hasExamplePrices } from "../../../../src/site/example-prices";
import type { Sized } from "../../../state/engine/use-answer";
import { fixed } from "../../../ui/format";
import { useLayout } from "../../../ui/layout";
import { Table } from "../../../ui/Table";
import { NotedTable } from "./NotedTable";
import { hasPrices, priceText, totalOf } from "./order-totals";

/** What to buy for one location. */
export function Order({ sized: { site, result }, location }: { sized: Sized; location: string }) {
  const lines = result.order?.filter((line) => line.location === location) ?? [];
  if (lines.length === 0) return null;
  const showsPrices = hasPrices(result);
  const rows = lines.map(({ item, specification, quantity, unitPrice, price }) => ({
    name: item,
    figures: [upToDecimals(quantity, 2), ...(showsPrices ? [priceText(price)] : [])],
    note: [specification, unitPrice !== null && `${upToDecimals(unitPrice, 2)}\u00A0each`]
      .filter(Boolean)
      .join(" · "),
  }));
  const total = { name: "Total", figures: ["", <b>{priceText(totalOf(lines))}</b>] };
  return (
    <NotedTable
      label={`Order for ${location}`}
      header={["Item", "Qty", ...(showsPrices ? [site.inputs.currency || "Price"] : [])]}
      rows={showsPrices ? [...rows, total] : rows}
    />
  );
}

export function Cost({ sized: { site, result } }: { sized: Sized }) {
  const layout = useLayout();
  const { order = [], totals } = result;
  const { currency, years, licencePrice } = site.inputs;
  if (order.length === 0) return null;
  const unpriced = [
    ...new Set(order.filter(({ price }) => price === null).map(({ item }) => item)),
    ...(licencePrice === null ? ["Citrix licences"] : []),
  ];
  const perUser = totals.namedUsers === 0 ? "no users" : priceText(totals.costPerUserMonth, 2);
  return (
    <div className={layout.stack}>
      <Table
        label="Cost"
        header={["Total", currency || "Price"]}
        rows={[
          ["Purchase", priceText(totals.purchase)],
          [
            <b>Over {yearsText(years)}, with support and licences</b>,
            <b style={{ whiteSpace: "nowrap" }}>{priceText(totals.cost)}</b>,
          ],
          [`Per month, for each of ${fixed(totals.namedUsers)} named users`, perUser],
        ]}
      />
      {unpriced.length > 0 && <p className={layout.note}>Not priced: {unpriced.join(", ")}.</p>}
      {hasExamplePrices(site) && <p className={layout.note}>{EXAMPLE_PRICE_WARNING}</p>}
      <p className={layout.note}>
        Left out, unless you added servers for them: management hosts, and Windows, RDS, hypervisor
        and vGPU licences.
      </p>
    </div>
  );
}
