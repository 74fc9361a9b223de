import { upToDecimals } from "../../../../src/readable";
import type { Sized } from "../../../state/engine/use-answer";
import { NotedTable } from "./NotedTable";
import { hasPrices, priceText, totalOf } from "./order-totals";

/** What to buy for one location. */
export function Order({ sized: { site, result }, location }: { sized: Sized; location: string }) {
  const lines = result.order?.filter((line) => line.location === location) ?? [];
  if (lines.length === 0) return null;
  const showsPrices = hasPrices(result);
  const rows = lines.map(
    ({ item, specification, remark, quantity, quantityNow, unitPrice, price }) => ({
      name: item,
      figures: [upToDecimals(quantity, 2), ...(showsPrices ? [priceText(price)] : [])],
      note: [
        specification,
        remark,
        quantityNow !== quantity && `${upToDecimals(quantityNow, 2)}\u00A0now`,
        unitPrice !== null && `${upToDecimals(unitPrice, 2)}\u00A0each`,
      ]
        .filter(Boolean)
        .join(" · "),
    }),
  );
  const total = { name: "Total", figures: ["", <b>{priceText(totalOf(lines))}</b>] };
  return (
    <NotedTable
      label={`Order for ${location}`}
      header={["Item", "Qty", ...(showsPrices ? [site.inputs.currency || "Price"] : [])]}
      rows={showsPrices ? [...rows, total] : rows}
    />
  );
}
