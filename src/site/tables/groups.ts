import { HOURS_PER_MONTH } from "../../values/clock-time";
import { amount, count, factor, percent, price } from "../field-kinds";
import { WORKLOADS } from "../inputs/version";
import { GRAPHICS_HOST, STANDARD_HOST } from "./host-models";
import { IMPORT_COLUMNS } from "./row-marks";
import { defaultsOf, nameColumn, type Column, type InputTable, type RowOf } from "./table";

export const MAX_GROUPS = 8;

/** How long a VM is on in the field (GO-EUC). */
export const USUAL_CLOUD_HOURS = 300;

const share = { ...percent, min: 0, max: 1, default: 1 } as const;
const gigabytes = { ...amount, unit: "GB", min: 0, max: 100_000 } as const;
const ownDensity = {
  ...amount,
  measure: "count",
  min: 1,
  max: 10_000,
  blank: "not measured",
  default: null,
} as const;

/** The defaults are the figures of Knowledge workers. */
export const GROUP_FIELDS = {
  name: { ...nameColumn("Group"), isNeeded: true, owner: "firm" },
  share: { ...share, label: "Share of users", owner: "customer", putsInUse: true },
  delivery: {
    kind: "choice",
    label: "Delivery",
    choices: WORKLOADS,
    default: "session hosts",
    owner: "firm",
  },
  hostModel: { ...nameColumn("Host model"), owner: "firm", refersTo: ["hostModels"] },
  failoverShare: { ...share, label: "Share that fails over", owner: "firm" },
  cpuWeight: { ...factor, label: "CPU weight", default: 1, owner: "firm" },
  usersPerVm: { ...count, label: "Users per VM", min: 1, max: 1000, default: 10, owner: "firm" },
  vcpus: { ...count, label: "vCPUs per VM", min: 1, max: 256, default: 6, owner: "firm" },
  ramGb: { ...gigabytes, label: "RAM per VM", min: 0.5, default: 42, owner: "firm" },
  gpuGb: {
    ...gigabytes,
    label: "GPU memory per VM",
    blank: "no GPU",
    default: null,
    owner: "firm",
  },
  diskGb: { ...gigabytes, label: "Disk per VM", default: 60, owner: "firm" },
  iopsPerUser: {
    ...amount,
    label: "IOPS per user",
    min: 0,
    max: 10_000,
    default: 20,
    owner: "firm",
  },
  profileGb: { ...gigabytes, label: "Profile per user", default: 10, owner: "firm" },
  kbps: {
    ...amount,
    measure: "count",
    label: "Bandwidth per user",
    unit: "kbps",
    min: 0,
    max: 1_000_000,
    default: 500,
    owner: "firm",
  },
  maxRttMs: {
    kind: "number",
    measure: "ms",
    unit: "ms",
    label: "Works well up to",
    min: 1,
    max: 10_000,
    blank: "150 ms, or 60 ms with a GPU",
    default: null,
    owner: "firm",
  },
  namedUserRatio: {
    ...factor,
    label: "Named per concurrent user",
    min: 1,
    blank: "as the site",
    default: null,
    owner: "customer",
  },
  cloudPrice: { ...price, label: "Cloud price per VM-hour", owner: "firm" },
  cloudHours: {
    ...amount,
    label: "Hours a month in the cloud",
    min: 0,
    max: HOURS_PER_MONTH,
    blank: `${USUAL_CLOUD_HOURS}`,
    default: null,
    owner: "firm",
  },
  vsimax: { ...ownDensity, label: "Own VSImax", owner: "customer" },
  usersPerHost: { ...ownDensity, label: "Own users per host", owner: "customer" },
  ...IMPORT_COLUMNS,
} as const satisfies Record<string, Column>;

export const GROUP_TABLE = {
  title: "Groups",
  noun: "group",
  owner: "firm",
  isCatalogue: true,
  rangePrefix: "group",
  maxRows: MAX_GROUPS,
  fields: GROUP_FIELDS,
} as const satisfies InputTable;

export type Group = RowOf<typeof GROUP_FIELDS>;

export const newGroup = (known: Partial<Group> = {}): Group => ({
  ...defaultsOf(GROUP_FIELDS),
  ...known,
});

const onStandardHost = { hostModel: STANDARD_HOST.name };

export const KNOWLEDGE_WORKERS = newGroup({ ...onStandardHost, name: "Knowledge workers" });

const desktop = { ...onStandardHost, delivery: "pooled desktops", usersPerVm: 1 };

/** `basis` says which figures are published and which are assumed. */
export const GROUP_PRESETS: { group: Group; basis: string }[] = [
  {
    group: newGroup({
      ...onStandardHost,
      name: "Task workers",
      cpuWeight: 0.7,
      usersPerVm: 14,
      iopsPerUser: 14,
      profileGb: 5,
      kbps: 250,
    }),
    basis:
      "VM size and IOPS from Nutanix, CPU weight from Login VSI. Users per VM, disk, profile and bandwidth are assumptions.",
  },
  {
    group: KNOWLEDGE_WORKERS,
    basis:
      "VM size, users per VM and IOPS from Nutanix. Disk, profile and bandwidth are assumptions.",
  },
  {
    group: newGroup({
      ...desktop,
      name: "Pooled desktops",
      vcpus: 3,
      ramGb: 6,
      diskGb: 15,
      iopsPerUser: 35,
    }),
    basis: "VM size and IOPS from Nutanix. Disk, profile and bandwidth are assumptions.",
  },
  {
    group: newGroup({
      ...desktop,
      name: "Power users",
      delivery: "dedicated desktops",
      cpuWeight: 1.19,
      vcpus: 4,
      ramGb: 16,
      diskGb: 128,
      iopsPerUser: 40,
      profileGb: 30,
      kbps: 750,
    }),
    basis:
      "VM size and profile from Microsoft, CPU weight from Login VSI, IOPS from Nutanix. Disk and bandwidth are assumptions.",
  },
  {
    group: newGroup({
      ...desktop,
      name: "Graphics",
      hostModel: GRAPHICS_HOST.name,
      cpuWeight: 2,
      vcpus: 8,
      ramGb: 32,
      gpuGb: 4,
      diskGb: 40,
      iopsPerUser: 40,
      profileGb: 30,
      kbps: 5000,
    }),
    basis: "Every figure is an assumption.",
  },
];

/** The preset of a group's name, or else the most ordinary one that is delivered as it is. */
export function presetLike({ name, delivery, gpuGb }: Partial<Group>): Group {
  const presets = [KNOWLEDGE_WORKERS, ...GROUP_PRESETS.map(({ group }) => group)];
  const alike = presets.filter((preset) => preset.delivery === delivery);
  return (
    alike.find((preset) => preset.name === name) ??
    alike.find((preset) => Boolean(preset.gpuGb) === Boolean(gpuGb)) ??
    alike[0] ??
    KNOWLEDGE_WORKERS
  );
}
