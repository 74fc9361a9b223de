import { amount, count, price } from "../field-kinds";
import { defaultsOf, nameColumn, type Column, type InputTable, type RowOf } from "./table";

const capacity = { ...count, min: 1, max: 10_000_000, blank: "no limit", default: null } as const;
const size = { min: 0, blank: "not counted", default: null } as const;

export const SERVER_FIELDS = {
  name: { ...nameColumn("Server"), isNeeded: true, owner: "firm" },
  per: {
    kind: "choice",
    label: "One set per",
    choices: ["location", "site", "design"],
    default: "location",
    owner: "firm",
  },
  minimum: { ...count, label: "At least", min: 0, max: 1000, default: 1, owner: "firm" },
  usersPerServer: { ...capacity, label: "Users per server", owner: "firm" },
  vmsPerServer: { ...capacity, label: "VMs per server", owner: "firm" },
  vcpus: { ...count, ...size, label: "vCPUs", max: 1024, owner: "firm" },
  ramGb: { ...amount, ...size, label: "RAM", unit: "GB", max: 100_000, owner: "firm" },
  price: { ...price, label: "Price", owner: "firm" },
} as const satisfies Record<string, Column>;

export const INFRASTRUCTURE_TABLE = {
  title: "Infrastructure",
  noun: "server",
  owner: "firm",
  rangePrefix: "server",
  maxRows: 16,
  fields: SERVER_FIELDS,
} as const satisfies InputTable;

export type Server = RowOf<typeof SERVER_FIELDS>;

export const newServer = (known: Partial<Server> = {}): Server => ({
  ...defaultsOf(SERVER_FIELDS),
  ...known,
});

export const DEFAULT_INFRASTRUCTURE = [
  newServer({ name: "StoreFront", minimum: 2, vcpus: 4, ramGb: 8 }),
  newServer({ name: "Provisioning server", minimum: 2, vmsPerServer: 1000, vcpus: 8, ramGb: 32 }),
  newServer({ name: "SQL Server", per: "site", minimum: 2, vcpus: 4, ramGb: 16 }),
  newServer({ name: "Gateway", per: "site", minimum: 2, vcpus: 4, ramGb: 8 }),
  newServer({ name: "Director", per: "site", vcpus: 4, ramGb: 8 }),
  newServer({ name: "Licence server", per: "design", vcpus: 2, ramGb: 8 }),
];
