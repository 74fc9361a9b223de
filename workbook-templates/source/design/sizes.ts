/** How many rows a design's tables are built with. Checks fail where the sheet outgrows them. */

import { INPUT_TABLES, type TableId } from "../../../src/site/input-tables";
import { hostsUsers } from "../../../src/site/kinds";
import type { Site } from "../../../src/site/site";
import { MAX_GROUPS } from "../../../src/site/tables/groups";
import { MAX_LOCATIONS } from "../../../src/site/tables/locations";
import { tableSizes } from "../common/input-table";
import { MIN_ROWS } from "../common/vocabulary";

const SPARE_HOSTING_ROWS = 3;
const SPARE_PLACE_ROWS = 5;
const SPARE_INPUT_ROWS = 2;

export const hostingCount = ({ locations }: Site) =>
  locations.filter(({ role }) => hostsUsers(role)).length;

/** A row for each hosting location, or `each` rows for each. */
export function hostingRows(site: Site, hasSpares: boolean, each = 1): number {
  const spares = hasSpares ? SPARE_HOSTING_ROWS : 0;
  return Math.max(MIN_ROWS, Math.min(MAX_LOCATIONS, hostingCount(site) + spares) * each);
}

export const clusterRows = (site: Site, hasSpares: boolean) =>
  hostingRows(site, hasSpares, Math.min(MAX_GROUPS, site.groups.length + (hasSpares ? 1 : 0)));

/** Few are spare, since they print. */
export const placeRows = ({ locations }: Site, hasSpares: boolean) =>
  Math.max(
    MIN_ROWS,
    Math.min(MAX_LOCATIONS, locations.length + (hasSpares ? SPARE_PLACE_ROWS : 0)),
  );

/** The rows of a short input table. The spare ones are for what is added in the sheet. */
export function inputRows(site: Site, table: TableId, hasSpares: boolean): number {
  const rows = site[table].length + (hasSpares ? SPARE_INPUT_ROWS : 0);
  return Math.max(MIN_ROWS, Math.min(INPUT_TABLES[table].maxRows, rows));
}

export const inputSizes = (site: Site, table: TableId, hasSpares: boolean) =>
  tableSizes(table, inputRows(site, table, hasSpares), hasSpares);

/** At most: one for each group, and one for the servers. */
export const modelsInUse = ({ hostModels, groups }: Site) =>
  Math.min(hostModels.length, groups.length + 1);
