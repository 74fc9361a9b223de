/** How much of a new host an owned one replaces. It is the least share that any group could get. */

import { hostDensity } from "../../curves/density";
import { DENSITY_WORKLOADS, type DensityWorkload } from "../../measurements/density";
import { HOST_CPUS, type HostCpu } from "../../values/host-cpu";

export interface HostSize {
  /** Null for one that was not measured. */
  cpu: HostCpu | null;
  cores: number;
  ramGb: number;
}

export function worthOf(owned: HostSize, model: HostSize, reservedGb: number) {
  const byCpu = Math.min(...DENSITY_WORKLOADS.map((each) => cpuShare(owned, model, each)));
  const byRam = Math.max(0, owned.ramGb - reservedGb) / Math.max(1, model.ramGb - reservedGb);
  const worth = Math.floor(Number((100 * Math.min(byCpu, byRam)).toFixed(7))) / 100;
  return { byCpu, byRam, worth };
}

function cpuShare(owned: HostSize, model: HostSize, workload: DensityWorkload): number {
  const ofModel = hostDensity(model.cores, workload, model.cpu);
  if (owned.cpu === model.cpu) return owned.cores / model.cores;
  // An owned CPU that was not measured is seldom newer than those that were.
  const candidates = owned.cpu === null ? HOST_CPUS : [owned.cpu];
  return Math.min(...candidates.map((cpu) => hostDensity(owned.cores, workload, cpu))) / ofModel;
}
