/** Nothing in an export marks what is Citrix, so the consultant says which hosts and VMs are. */

import { NONE, onlyValue, type Choice, type Interview } from "../common/interview";
import { sum } from "../common/numbers";
import { formatNumber } from "../common/wording";
import { clustersOf, foldersOf, type Cluster } from "./clusters";
import {
  countOf,
  kindsOf,
  NO_CLUSTER,
  poweredOff,
  poweredOn,
  sizesOf,
  workloadsOf,
  type Estate,
  type HostKind,
  type VmSet,
} from "./estate";
import { describeHosts, describeVmCount, describeVmSize, ofSize } from "./facts";

/** The smallest folders and the rarest sizes are left out past this. */
const MAX_OFFERED = 200;

/** Each kind of host in a cluster, named after it. In a mixed cluster the names are numbered. */
export const namedKinds = ({ name, hosts }: Cluster) =>
  kindsOf(hosts).map((kind, index, kinds) => ({
    ...kind,
    name: kinds.length > 1 ? `${name} (${index + 1})` : name,
    cluster: name,
  }));

export type NamedKind = HostKind & { name: string; cluster: string };

export const hostKindsOf = (estate: Estate) => clustersOf(estate).flatMap(namedKinds);

export function areHostsOwned({ hosts }: Estate, interview: Interview): boolean {
  if (hosts.length === 0) return false;
  const choices = [
    { value: "model", label: "The kind of host to buy" },
    { value: "owned", label: "Owned hosts that stay in service" },
  ];
  return interview.choose("hostsAs", "What are these hosts?", choices, "model").value === "owned";
}

export function chooseHosts(
  estate: Estate,
  interview: Interview,
  prompt: string,
): NamedKind | undefined {
  const choices = hostKindsOf(estate).map((kind) => ({
    value: kind.name,
    label: `${kind.name}, ${describeHosts(kind)}`,
    aliases: [kind.cluster],
    kind,
  }));
  if (choices.length === 0) return undefined;
  const offered: (Choice & { kind?: NamedKind })[] = [...choices, { value: NONE, label: "None" }];
  return interview.choose("cluster", prompt, offered, onlyValue(choices)).kind;
}

/** `vms` are those that have the size, or that it is the mean of. */
export function chooseVmSize(estate: Estate, interview: Interview, cluster?: string) {
  const all = chooseVms(estate, interview, cluster);
  if (all.length === 0) return undefined;
  const valueOf = ({ vcpus, memoryMib }: Size) => `${vcpus}x${memoryMib / 1024}`;
  const sizes = sizesOf(all)
    .slice(0, MAX_OFFERED)
    .map((size) => {
      const vms = ofSize(all, size);
      const label = `${describeVmSize(size)} (${describeVmCount(vms)})`;
      return { value: valueOf(size), label, size, vms };
    });
  const running = poweredOn(all);
  const means = [
    running.length > 0 && meanOf(running, "mean", "powered on"),
    poweredOff(all).length > 0 && meanOf(all, "mean-all", "on or off"),
  ].filter((mean) => mean !== false);
  const choices = (sizes.length > 1 ? [...sizes, ...means] : sizes).map(
    (choice, index, { length }) => ({
      ...choice,
      aliases: index === length - 1 ? ["mean", "mean-all"] : [],
    }),
  );

  // A few VMs that are off, such as master images, are no rival to those that run.
  const [usual, rival] = sizesOf(running);
  const isClear = usual && !rival && countOf(ofSize(all, usual)) > countOf(all) / 2;
  const assumed = isClear ? valueOf(usual) : onlyValue(choices);
  const { size, vms } = interview.choose(
    "vmSize",
    "Which size are the Citrix VMs?",
    choices,
    assumed,
  );
  return { ...size, vms };
}

type Size = Pick<VmSet, "vcpus" | "memoryMib">;

function meanOf(vms: VmSet[], value: string, which: string) {
  const count = countOf(vms);
  const mean = (key: keyof Size) => sum(vms.map((set) => set[key] * set.count)) / count;
  const size = {
    vcpus: Math.ceil(mean("vcpus")),
    memoryMib: Math.ceil(mean("memoryMib") / 1024) * 1024,
  };
  const label = `The mean of the ${formatNumber(count)} ${which}, rounded up: ${describeVmSize(size)}`;
  return { value, label, size, vms };
}

function chooseVms(estate: Estate, interview: Interview, cluster?: string): VmSet[] {
  const choicesOf = (groups: Cluster[], noun: string, prefix = "") =>
    groups
      .map(({ name, vms }) => ({ name, vms: workloadsOf(vms) }))
      .filter(({ vms }) => vms.length > 0)
      .map(({ name, vms }) => ({
        value: prefix + name,
        label: `${name} (${noun}, ${describeVmCount(vms)})`,
        aliases: [name],
        vms,
      }));
  const clusters = choicesOf(clustersOf(estate), "cluster");
  if (clusters.length === 0) return [];
  const folders = choicesOf(foldersOf(estate), "folder", "folder ")
    .sort((a, b) => countOf(b.vms) - countOf(a.vms))
    .slice(0, MAX_OFFERED);
  const choices = [...clusters, ...folders, { value: NONE, label: "None", vms: [] }];
  // VMs are taken unasked only if they run, or may run, on the chosen hosts.
  const only = onlyValue(clusters);
  const mayBeTheirs = !cluster || [cluster, only].includes(NO_CLUSTER);
  const assumed =
    clusters.find(({ value }) => value === cluster)?.value ?? (mayBeTheirs ? only : undefined);
  const prompt = "Where are the VMs that should give a group its vCPUs and RAM?";
  return interview.choose("vms", prompt, choices, assumed).vms;
}
