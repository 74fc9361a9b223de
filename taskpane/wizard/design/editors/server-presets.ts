/** Telling which preset the infrastructure is, and changing it for another. */

import { flattenRow } from "../../../../src/site/input-tables";
import { INFRASTRUCTURE_PRESETS, type Server } from "../../../../src/site/tables/infrastructure";
import { differingKeys, rowWith, usedRows, type Draft } from "../../../state/draft";
import { sameName } from "../../../state/match-rows";

const table = "infrastructure";

const rowsOf = (servers: Server[]) => servers.map((server) => rowWith(flattenRow(table, server)));

/** The preset that the servers are, whatever their prices and order. */
export function serverPresetOf(draft: Draft) {
  const own = usedRows(draft, table);
  return INFRASTRUCTURE_PRESETS.find(
    ({ servers }) =>
      servers.length === own.length &&
      servers.every((server) =>
        own.some(({ entries }) => differingKeys(entries, server).every((key) => key === "price")),
      ),
  );
}

/** A server that stays keeps its price. */
export const withServers = (draft: Draft, servers: Server[]): Draft => ({
  ...draft,
  [table]: rowsOf(servers).map((row) => {
    const own = draft[table].find((each) => sameName(each, row));
    return own
      ? { id: own.id, entries: { ...row.entries, price: own.entries.price ?? null } }
      : row;
  }),
});
