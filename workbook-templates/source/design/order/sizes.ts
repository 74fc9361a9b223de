/** How many rows the order's tables are built with. */

import { HIGHEST_RTT_MS } from "../../../../src/curves/broker";
import { kindNamed, ROLES } from "../../../../src/site/kinds";
import type { Site } from "../../../../src/site/site";
import type { Location } from "../../../../src/site/tables/locations";
import type { Sizes } from "../../../../src/workbook/layout";
import { hostingCount, hostingRows, inputRows, modelsInUse } from "../sizes";
import { items } from "./items";

/** Enough for another data centre. More would shrink the page. */
const SPARE_LINES = 10;

const mayHaveDatabase = ({ role, rttMs }: Location) =>
  kindNamed(ROLES, role)?.holdsDatabase ?? Math.ceil(rttMs ?? 0) >= HIGHEST_RTT_MS;

/** The lines of an order in which every location buys every host model. */
function mostLines(site: Site): number {
  const count = (per: string) => site.infrastructure.filter((row) => row.per === per).length;
  const databases = 1 + site.locations.filter(mayHaveDatabase).length;
  const perLocation = modelsInUse(site) + count("location") + items.singles;
  const withStandby = site.infrastructure.filter(
    ({ per, standby }) => per !== "location" && standby,
  ).length;
  const sets = databases * (count("site") + withStandby) + count("design");
  return hostingCount(site) * perLocation + sets;
}

export function orderSizes(site: Site, hasSpares: boolean): Sizes {
  const itemRows =
    inputRows(site, "hostModels", hasSpares) +
    inputRows(site, "infrastructure", hasSpares) +
    items.singles;
  return {
    items: itemRows,
    needs: hostingRows(site, hasSpares, itemRows),
    orderLines: Math.max(items.singles, mostLines(site)) + (hasSpares ? SPARE_LINES : 0),
  };
}
