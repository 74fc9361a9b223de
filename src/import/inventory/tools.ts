/** The tools whose exports list hosts and VMs: the sheets of each, and the headings of its columns. */

import type { Estate } from "./estate";

export type Side = "hosts" | "vms";

export type Column =
  | ("name" | "id" | "cluster" | "clusterId" | "datacenter" | "vCenter" | "memory")
  | ("cpu" | "cores")
  | ("vcpus" | "power" | "template" | "placeholder" | "folder" | "os");

/** The best heading first. That of memory is without its unit. */
export type Headings = Partial<Record<Column, string[]>>;

export interface Tab {
  sheet: string;
  columns: Headings;
  /** Of memory whose heading names none. */
  unit: "KB" | "MB" | "GB";
  /** Other sheets that give more columns. The `id` of their row is this tab's `by`. */
  lookups?: { sheet: string; by: Column; columns: Headings }[];
}

export interface Tool extends Record<Side, Tab[]> {
  kind: Estate["kind"];
  name: string;
  /** The rest of its workbook, which is several times as large and is never searched. */
  otherSheets: RegExp;
}

/** One variant prefixes each heading with its tab. */
const RVTOOLS: Tool = {
  kind: "rvtools",
  name: "RVTools",
  vms: [
    {
      sheet: "vInfo",
      unit: "MB",
      columns: {
        name: ["VM", "vInfoVMName"],
        power: ["Powerstate", "vInfoPowerstate"],
        template: ["Template", "vInfoTemplate"],
        placeholder: ["SRM Placeholder", "vInfoSRMPlaceholder"],
        vcpus: ["CPUs", "vInfoCPUs"],
        memory: ["Memory", "vInfoMemory"],
        folder: ["Folder", "vInfoFolder"],
        os: ["OS according to the configuration file", "vInfoOS"],
        cluster: ["Cluster", "vInfoCluster"],
        datacenter: ["Datacenter", "vInfoDatacenter"],
        vCenter: ["VI SDK Server", "vInfoVISDKServer", "VI SDK UUID"],
      },
    },
  ],
  hosts: [
    {
      sheet: "vHost",
      unit: "MB",
      columns: {
        name: ["Host", "vHostName"],
        cpu: ["CPU Model", "vHostCpuModel"],
        cores: ["# Cores", "vHostNumCpuCores"],
        memory: ["# Memory", "vHostMemorySize"],
        cluster: ["Cluster", "vHostCluster"],
        datacenter: ["Datacenter", "vHostDatacenter"],
        vCenter: ["VI SDK Server", "vHostVISDKServer", "VI SDK UUID"],
      },
    },
  ],
  otherSheets: /^(tab)?d?v[A-Z]\w+$/,
};

/** Its vCenter is a version and not a name, so it tells apart only those whose versions differ. */
const LIVE_OPTICS_PLACE = {
  cluster: ["Cluster"],
  datacenter: ["Datacenter"],
  vCenter: ["vCenter"],
};

const LIVE_OPTICS: Tool = {
  kind: "live-optics",
  name: "Live Optics",
  vms: [
    {
      sheet: "VMs",
      unit: "MB",
      columns: {
        name: ["VM Name"],
        power: ["Power State", "IsRunning"],
        template: ["Template"],
        vcpus: ["Virtual CPU"],
        memory: ["Provisioned Memory"],
        os: ["VM OS"],
        ...LIVE_OPTICS_PLACE,
      },
    },
  ],
  hosts: [
    {
      sheet: "ESX Hosts",
      unit: "KB",
      columns: {
        name: ["Host Name"],
        cpu: ["CPU Description"],
        cores: ["CPU Cores"],
        memory: ["Memory"],
        ...LIVE_OPTICS_PLACE,
      },
    },
  ],
  otherSheets:
    /^(Details|Custom Attributes|(ESX|Host|VM) (Performance|Devices|Disks|Licenses|Network Adapters))$/i,
};

const COLLECTOR_VM = {
  name: ["VM Name"],
  power: ["Power State"],
  template: ["Template"],
  os: ["Guest OS"],
  cluster: ["Cluster Name"],
  datacenter: ["Datacenter Name"],
};

const COLLECTOR: Tool = {
  kind: "collector",
  name: "Nutanix Collector",
  vms: [
    {
      sheet: "vmList",
      unit: "MB",
      columns: { ...COLLECTOR_VM, vcpus: ["vCPUs"], memory: ["Memory"] },
    },
    {
      sheet: "vInfo",
      unit: "MB",
      columns: { ...COLLECTOR_VM, id: ["MOID"] },
      lookups: [
        { sheet: "vCPU", by: "id", columns: { id: ["MOID"], vcpus: ["vCPUs"] } },
        { sheet: "vMemory", by: "id", columns: { id: ["MOID"], memory: ["Size"] } },
      ],
    },
  ],
  hosts: [
    {
      sheet: "vHosts",
      unit: "GB",
      columns: {
        name: ["Host Name"],
        cpu: ["CPU Model"],
        cores: ["CPU Cores"],
        memory: ["Memory Size"],
        cluster: ["Cluster Name"],
        clusterId: ["Cluster"],
      },
      lookups: [
        {
          sheet: "vCluster",
          by: "clusterId",
          columns: { id: ["MOID"], cluster: ["Cluster Name"], datacenter: ["Datacenter"] },
        },
      ],
    },
  ],
  otherSheets: /^(v[A-Z]\w+|Metadata)$/,
};

export const TOOLS = [RVTOOLS, LIVE_OPTICS, COLLECTOR];

export const toolOf = ({ kind }: Estate) => TOOLS.find((tool) => tool.kind === kind) ?? RVTOOLS;

/** What people call these columns when they tidy an export. Each tool's headings are tried too. */
export const RETYPED: Record<Side, Headings> = {
  vms: {
    power: ["Power"],
    vcpus: ["vCPU", "NumCPU", "vCPU Count", "CPU Count"],
    memory: ["RAM", "vRAM", "Memory Size"],
    datacenter: ["Data Centre"],
  },
  hosts: {
    cpu: ["Processor", "Processor Type", "CPU Type"],
    cores: ["Total Cores", "Physical Cores"],
    memory: ["RAM", "Total Memory", "Memory Total"],
    datacenter: ["Datacenter Name", "Data Centre"],
  },
};
