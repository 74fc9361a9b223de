import type { Facts } from "../common/facts";
import { formatNumber, plural } from "../common/wording";
import { clustersOf } from "./clusters";
import {
  countOf,
  kindsOf,
  poweredOff,
  poweredOn,
  sizesOf,
  totalsOf,
  workloadsOf,
  type Estate,
  type HostKind,
  type VmSet,
} from "./estate";

const MAX_SIZES_SHOWN = 3;

export const describeHosts = ({ count, cpu, cores, ramGb }: HostKind) =>
  `${plural(count, "host")}: ${cpu || "unknown CPU"}, ${plural(cores, "core")}, ${formatNumber(ramGb)} GB`;

export const describeVmSize = ({ vcpus, memoryMib }: { vcpus: number; memoryMib: number }) =>
  `${plural(vcpus, "vCPU")}, ${formatNumber(memoryMib / 1024)} GB`;

/** "40 VMs, 12 powered off" */
export function describeVmCount(vms: VmSet[]): string {
  const [all, off] = [countOf(vms), countOf(poweredOff(vms))];
  const offText = off === all ? "powered off" : `${formatNumber(off)} powered off`;
  return plural(all, "VM") + (off > 0 ? `, ${offText}` : "");
}

export const ofSize = (vms: VmSet[], size: { vcpus: number; memoryMib: number }) =>
  vms.filter(({ vcpus, memoryMib }) => vcpus === size.vcpus && memoryMib === size.memoryMib);

/** For each cluster: its hosts by kind, and its VMs by size. */
export function describeEstate(estate: Estate): Facts {
  const { hosts, cores, poweredOnVms, poweredOffVms, templates } = totalsOf(estate);
  const clusters = clustersOf(estate);
  const leftOut = [
    poweredOffVms > 0 && `${formatNumber(poweredOffVms)} powered off`,
    templates > 0 && `${plural(templates, "template")} left out`,
  ].filter(Boolean);
  const summary = [
    plural(clusters.length, "cluster"),
    hosts > 0 && `${plural(hosts, "host")} with ${plural(cores, "core")}`,
    estate.vms.length > 0 && `${plural(poweredOnVms, "VM")} powered on`,
    ...leftOut,
  ];
  return {
    summary: summary.filter(Boolean).join(", "),
    holdsPhrases: true,
    header: ["Cluster", "Hosts", "VMs"],
    rows: clusters.map(({ name, hosts: sets, vms }) => {
      const workloads = workloadsOf(vms);
      const sizes = sizesOf(workloads);
      const shown = sizes
        .slice(0, MAX_SIZES_SHOWN)
        .map((size) => `${describeVmCount(ofSize(workloads, size))}: ${describeVmSize(size)}`);
      const others = countOf(sizes.slice(MAX_SIZES_SHOWN));
      if (others > 0) shown.push(`${plural(others, "VM")} of other sizes`);
      const { systemVms } = totalsOf({ hosts: [], vms });
      if (systemVms > 0) shown.push(plural(systemVms, "system VM"));
      return [name, kindsOf(sets).map(describeHosts).join("; ") || null, shown.join("; ") || null];
    }),
  };
}

/** The totals and the clusters, for `read --json`. */
export const estateFigures = (estate: Estate) => ({
  totals: { ...totalsOf(estate), clusters: clustersOf(estate).length },
  clusters: clustersOf(estate).map((cluster) => ({
    name: cluster.name,
    ...totalsOf(cluster),
    hostModels: kindsOf(cluster.hosts),
    vmSizes: sizesOf(poweredOn(workloadsOf(cluster.vms))),
    poweredOffSizes: sizesOf(poweredOff(workloadsOf(cluster.vms))),
  })),
});
