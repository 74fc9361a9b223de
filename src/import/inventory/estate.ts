/** What is kept of an inventory: counts of like hosts and like VMs, and no name of either. */

import { sum } from "../common/numbers";

/** Where a host or a VM is. Each part but the cluster is "" where the export does not say. */
export interface Place {
  cluster: string;
  datacenter: string;
  /** A digest, since the server's name is not kept. */
  vCenter: string;
  clusterId: string;
  /** Which of several exports it came from. */
  file: string;
}
export const PLACE = ["cluster", "datacenter", "vCenter", "clusterId", "file"] as const;

export interface HostKind {
  cpu: string;
  cores: number;
  ramGb: number;
  count: number;
}

export interface HostSet extends Place, HostKind {}

export interface VmSet extends Place {
  folder: string;
  vcpus: number;
  memoryMib: number;
  state: "on" | "off" | "template";
  /** An agent, a storage controller or an appliance. */
  isSystem: boolean;
  count: number;
}

export interface Estate {
  kind: "rvtools" | "live-optics" | "collector";
  hosts: HostSet[];
  vms: VmSet[];
  warnings: string[];
}

export const NO_CLUSTER = "No cluster";

/** Adds up the sets that are alike in these keys. */
export function countAlike<Item extends { count: number }, Key extends keyof Item>(
  items: Iterable<Item>,
  keys: Key[],
): Pick<Item, Key | "count">[] {
  const alike = new Map<string, Pick<Item, Key | "count">>();
  for (const item of items) {
    const values = keys.map((key) => [key, item[key]]);
    const id = JSON.stringify(values);
    const count = (alike.get(id)?.count ?? 0) + item.count;
    alike.set(id, { ...Object.fromEntries(values), count } as Pick<Item, Key | "count">);
  }
  return [...alike.values()];
}

export const largestFirst = <Item extends { count: number }>(items: Item[]) =>
  items.sort((a, b) => b.count - a.count);

export const joinTabs = (kind: Estate["kind"], tabs: Estate[]): Estate => ({
  kind,
  hosts: tabs.flatMap(({ hosts }) => hosts),
  vms: tabs.flatMap(({ vms }) => vms),
  warnings: tabs.flatMap(({ warnings }) => warnings),
});

/** They may be two tabs of one export, or the exports of two vCenters. */
export function joinFiles(first: Estate, second: Estate): Estate {
  const marked = [first, second].map((estate, index) => ({
    ...estate,
    hosts: estate.hosts.map((set) => ({ ...set, file: String(index) })),
    vms: estate.vms.map((set) => ({ ...set, file: String(index) })),
  }));
  return joinTabs(first.kind, marked);
}

export const poweredOn = (vms: VmSet[]) => vms.filter(({ state }) => state === "on");

export const poweredOff = (vms: VmSet[]) => vms.filter(({ state }) => state === "off");

/** The VMs that users could work on. Pooled desktops are powered off for much of the day. */
export const workloadsOf = (vms: VmSet[]) =>
  vms.filter(({ state, isSystem }) => state !== "template" && !isSystem);

export const countOf = (sets: { count: number }[]) => sum(sets.map(({ count }) => count));

export function totalsOf({ hosts, vms }: Pick<Estate, "hosts" | "vms">) {
  const running = poweredOn(vms);
  return {
    hosts: countOf(hosts),
    cores: sum(hosts.map(({ cores, count }) => cores * count)),
    ramGb: sum(hosts.map(({ ramGb, count }) => ramGb * count)),
    poweredOnVms: countOf(running),
    vcpus: sum(running.map(({ vcpus, count }) => vcpus * count)),
    memoryMib: sum(running.map(({ memoryMib, count }) => memoryMib * count)),
    poweredOffVms: countOf(poweredOff(vms)),
    templates: countOf(vms.filter(({ state }) => state === "template")),
    /** They are among the powered-on and powered-off VMs too. */
    systemVms: countOf(vms.filter(({ state, isSystem }) => isSystem && state !== "template")),
  };
}

export const kindsOf = (hosts: HostSet[]): HostKind[] =>
  largestFirst(countAlike(hosts, ["cpu", "cores", "ramGb"]));

export const sizesOf = (vms: VmSet[]) => largestFirst(countAlike(vms, ["vcpus", "memoryMib"]));
