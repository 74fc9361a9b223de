/** Sorts an estate into its clusters and folders, and keeps apart those that only share a name. */

import type { Estate, HostSet, Place, VmSet } from "./estate";

type Sets = Pick<Estate, "hosts" | "vms">;

export interface Cluster extends Sets {
  /** With where it is, if another has the same name: "Citrix (North)". */
  name: string;
}

/** Something that may tell namesakes apart. */
interface Scope {
  key: keyof Place;
  show(value: string): string;
}

/** Best first. Those whose names are not kept are numbered, in the order of the export. */
function scopesOf({ hosts, vms }: Sets): Scope[] {
  const numbered = (key: keyof Place, noun: string): Scope => {
    const values = [...new Set([...hosts, ...vms].map((set) => set[key]))].filter(Boolean);
    return { key, show: (value) => `${noun} ${values.indexOf(value) + 1}` };
  };
  return [
    { key: "datacenter", show: (name) => name },
    numbered("vCenter", "vCenter"),
    numbered("file", "file"),
    numbered("clusterId", "cluster"),
  ];
}

/** Hosts and VMs are joined by cluster, since people anonymise the host names of each tab apart. */
export function clustersOf(estate: Sets): Cluster[] {
  const scopes = scopesOf(estate);
  return groupBy(estate, ({ cluster }) => cluster)
    .flatMap((namesakes) => tellApart(namesakes, scopes))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

export function foldersOf(estate: Sets): Cluster[] {
  const scopes = scopesOf(estate);
  const vms = estate.vms.filter(({ folder }) => folder !== "");
  return groupBy({ hosts: [], vms }, (set) => ("folder" in set ? set.folder : "")).flatMap(
    (namesakes) => tellApart(namesakes, scopes),
  );
}

/** "Citrix", "CITRIX" and "Citrix." are one name. */
const keyOf = (name: string) => name.toLowerCase().replace(/\.$/, "");

function groupBy({ hosts, vms }: Sets, nameOf: (set: HostSet | VmSet) => string): Cluster[] {
  const groups = new Map<string, Cluster>();
  const named = (name: string) => {
    const group = groups.get(keyOf(name)) ?? { name, hosts: [], vms: [] };
    groups.set(keyOf(name), group);
    return group;
  };
  for (const set of hosts) named(nameOf(set)).hosts.push(set);
  for (const set of vms) named(nameOf(set)).vms.push(set);
  return [...groups.values()];
}

/** A scope counts only if it differs within one tab, since a tab may lack it or have it masked. */
function tellApart(group: Cluster, [scope, ...others]: Scope[], where: string[] = []): Cluster[] {
  if (!scope) {
    return [
      { ...group, name: where.length > 0 ? `${group.name} (${where.join(", ")})` : group.name },
    ];
  }
  const { key } = scope;
  const differs = (sets: Place[]) =>
    new Set(sets.map((set) => keyOf(set[key])).filter(Boolean)).size > 1;
  if (!differs(group.hosts) && !differs(group.vms)) return tellApart(group, others, where);
  return groupBy(group, (set) => set[key]).flatMap((part) => {
    const label = part.name ? scope.show(part.name) : "place unknown";
    return tellApart({ ...part, name: group.name }, others, [...where, label]);
  });
}
