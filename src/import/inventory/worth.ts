/** How much of a new host an owned one replaces. The scarcest of cores, CPU and RAM decides. */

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
  // Some groups are limited by vCPUs, which a faster core does not add to.
  const byCpu = Math.min(
    owned.cores / model.cores,
    ...DENSITY_WORKLOADS.map((each) => cpuShare(owned, model, each)),
  );
  const byRam = Math.max(0, owned.ramGb - reservedGb) / Math.max(1, model.ramGb - reservedGb);
  const worth = Math.floor(Number((100 * Math.min(byCpu, byRam)).toFixed(7))) / 100;
  return { byCpu, byRam, worth };
}

function cpuShare(owned: HostSize, model: HostSize, workload: DensityWorkload): number {
  if (owned.cpu === model.cpu) return owned.cores / model.cores;
  const ofModel = hostDensity(model.cores, workload, model.cpu);
  // An owned CPU that was not measured is seldom newer than those that were.
  const candidates = owned.cpu === null ? HOST_CPUS : [owned.cpu];
  return Math.min(...candidates.map((cpu) => hostDensity(owned.cores, workload, cpu))) / ofModel;
}
