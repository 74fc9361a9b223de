import { HOST_CPUS, readHostCpu } from "../../values/host-cpu";
import { amount, count, price } from "../field-kinds";
import { IMPORT_COLUMNS } from "./row-marks";
import { defaultsOf, nameColumn, type Column, type InputTable, type RowOf } from "./table";

/** Nutanix gives 628 to 757 W for a host with two sockets. */
export const USUAL_WATTS = 750;

const needed = { blank: "unknown", default: null, isNeeded: true } as const;
const ifGpu = { min: 0, blank: "no GPU", default: null } as const;

export const HOST_MODEL_FIELDS = {
  name: { ...nameColumn("Host model"), isNeeded: true, owner: "firm" },
  cpu: {
    kind: "choice",
    label: "CPU",
    choices: HOST_CPUS,
    read: readHostCpu,
    blank: "any other",
    default: "",
    owner: "firm",
  },
  cores: { ...count, ...needed, label: "Cores", min: 1, max: 1024, owner: "firm" },
  ramGb: { ...amount, ...needed, label: "RAM", unit: "GB", min: 1, max: 100_000, owner: "firm" },
  gpus: { ...count, ...ifGpu, label: "GPUs", max: 64, owner: "firm" },
  gpuGb: { ...amount, ...ifGpu, label: "Memory per GPU", unit: "GB", max: 10_000, owner: "firm" },
  minimum: {
    ...count,
    label: "Smallest cluster",
    min: 0,
    max: 64,
    blank: "no minimum",
    default: null,
    owner: "firm",
  },
  management: {
    kind: "yesNo",
    label: "Runs the servers",
    default: false,
    owner: "firm",
    isExclusive: true,
    putsInUse: true,
  },
  watts: {
    ...amount,
    measure: "count",
    label: "Mean power",
    unit: "W",
    min: 0,
    max: 100_000,
    blank: `${USUAL_WATTS} W`,
    default: null,
    owner: "firm",
  },
  price: { ...price, label: "Price", owner: "firm" },
  ...IMPORT_COLUMNS,
} as const satisfies Record<string, Column>;

export const HOST_MODEL_TABLE = {
  title: "Host models",
  noun: "host model",
  owner: "firm",
  isCatalogue: true,
  rangePrefix: "hostModel",
  maxRows: 8,
  fields: HOST_MODEL_FIELDS,
} as const satisfies InputTable;

export type HostModel = RowOf<typeof HOST_MODEL_FIELDS>;

export const newHostModel = (known: Partial<HostModel> = {}): HostModel => ({
  ...defaultsOf(HOST_MODEL_FIELDS),
  ...known,
});

export const STANDARD_HOST = newHostModel({
  name: "Standard",
  cpu: "Xeon Gold 6442Y",
  cores: 48,
  ramGb: 768,
  minimum: 3,
  management: true,
});

export const GRAPHICS_HOST = newHostModel({
  name: "Graphics",
  cpu: "EPYC 9274F",
  cores: 48,
  ramGb: 1024,
  gpus: 3,
  gpuGb: 48,
});

export const HOST_MODEL_PRESETS = [STANDARD_HOST, GRAPHICS_HOST];
