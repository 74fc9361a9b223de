/** Sorts an estate into its clusters and folders, and keeps apart those that only share a name. */

import type { Estate, HostSet, Place, VmSet } from "./estate";

export interface Cluster {
  /** With where it is, if another has the same name: "Citrix (North)". */
  name: string;
  hosts: HostSet[];
  vms: VmSet[];
}

/** What may tell namesakes apart, best first. One that has a noun is shown by it and a number. */
const SCOPES: { key: keyof Place; noun?: string }[] = [
  { key: "datacenter" },
  { key: "vCenter", noun: "vCenter" },
  { key: "file", noun: "file" },
  { key: "clusterId", noun: "cluster" },
];

/** Hosts and VMs are joined by cluster, since people anonymise the host names of each tab apart. */
export const clustersOf = (estate: Pick<Estate, "hosts" | "vms">): Cluster[] =>
  groupBy(estate, ({ cluster }) => cluster)
    .flatMap((namesakes) => tellApart(namesakes, SCOPES))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));

export const foldersOf = (vms: VmSet[]): Cluster[] =>
  groupBy({ hosts: [], vms: vms.filter(({ folder }) => folder !== "") }, (set) =>
    "folder" in set ? set.folder : "",
  ).flatMap((namesakes) => tellApart(namesakes, SCOPES));

function groupBy(
  { hosts, vms }: Pick<Estate, "hosts" | "vms">,
  nameOf: (set: HostSet | VmSet) => string,
): Cluster[] {
  const groups = new Map<string, Cluster>();
  const named = (name: string) => {
    const group = groups.get(name.toLowerCase()) ?? { name, hosts: [], vms: [] };
    groups.set(name.toLowerCase(), group);
    return group;
  };
  for (const set of hosts) named(nameOf(set)).hosts.push(set);
  for (const set of vms) named(nameOf(set)).vms.push(set);
  return [...groups.values()];
}

/** A scope counts only if it differs within one tab, since a tab may lack it or have it masked. */
function tellApart(
  group: Cluster,
  [scope, ...others]: typeof SCOPES,
  where: string[] = [],
): Cluster[] {
  if (!scope) {
    return [
      { ...group, name: where.length > 0 ? `${group.name} (${where.join(", ")})` : group.name },
    ];
  }
  const { key, noun } = scope;
  const differs = (sets: Place[]) =>
    new Set(sets.map((set) => set[key].toLowerCase()).filter(Boolean)).size > 1;
  if (!differs(group.hosts) && !differs(group.vms)) return tellApart(group, others, where);
  return groupBy(group, (set) => set[key]).flatMap((part, index) => {
    const label = part.name && noun ? `${noun} ${index + 1}` : part.name || "place unknown";
    return tellApart({ ...part, name: group.name }, others, [...where, label]);
  });
}
