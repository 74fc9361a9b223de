/** What each pool leaves idle, as a hint at which host model to ask a price for. */

import { listed } from "../../src/readable";
import type { PoolResult, SizingResult } from "../../workbook-templates/source/sizing-result";

/** Less is only what whole VMs leave over. */
const LEAST_IDLE = 0.05;
const MAX_NAMED = 4;

/** "RAM binds; 31% of the CPU is unused". Nothing for a pool that runs only servers. */
function idleIn({ location, hostModel }: PoolResult, { clusters = [], groups = [] }: SizingResult) {
  const parts = clusters.flatMap((cluster) => {
    const group = groups.find(({ name }) => name === cluster.group);
    const isInPool = cluster.location === location && group?.hostModel === hostModel;
    return isInPool && cluster.limit ? [{ ...group, ...cluster, limit: cluster.limit }] : [];
  });
  if (parts.length === 0) return undefined;

  const hostsBy = (limit: "vmsPerHost" | "vmsByCpu" | "vmsByRam") =>
    parts.reduce((hosts, part) => hosts + part.vms / (part[limit] ?? Infinity), 0);
  const unused = (resource: string, limit: "vmsByCpu" | "vmsByRam") => {
    const share = 1 - hostsBy(limit) / hostsBy("vmsPerHost");
    return share < LEAST_IDLE ? [] : [`${Math.round(share * 100)}% of the ${resource}`];
  };
  const idle = [...unused("CPU", "vmsByCpu"), ...unused("RAM", "vmsByRam")];
  const limits = [...new Set(parts.map(({ limit }) => limit))];
  const binds = `${listed(limits)} ${limits.length > 1 ? "bind" : "binds"}`;
  if (idle.length === 0) return `${binds}; little is unused`;
  return `${binds}; ${listed(idle)} ${idle.length > 1 ? "are" : "is"} unused`;
}

/** Pools that read alike share a sentence. */
export function idleOf(result: SizingResult): string[] {
  const alike = new Map<string, { hostModel: string; idle: string; locations: string[] }>();
  for (const pool of result.pools ?? []) {
    const idle = idleIn(pool, result);
    if (!idle) continue;
    const key = JSON.stringify([pool.hostModel, idle]);
    const locations = [...(alike.get(key)?.locations ?? []), pool.location];
    alike.set(key, { hostModel: pool.hostModel, idle, locations });
  }
  return [...alike.values()].map(
    ({ hostModel, idle, locations }) =>
      `${hostModel} hosts at ${listed(locations, MAX_NAMED)}: ${idle}.`,
  );
}
