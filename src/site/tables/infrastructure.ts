import { amount, count, price } from "../field-kinds";
import { defaultsOf, nameColumn, type Column, type InputTable, type RowOf } from "./table";

const capacity = { ...count, min: 1, max: 10_000_000, blank: "no limit", default: null } as const;
const size = { min: 0, blank: "not counted", default: null } as const;

export const SERVER_SCOPES = ["location", "site", "design"] as const;

export const SERVER_FIELDS = {
  name: { ...nameColumn("Server"), isNeeded: true, owner: "firm" },
  per: {
    kind: "choice",
    label: "One set per",
    choices: SERVER_SCOPES,
    default: "location",
    owner: "firm",
  },
  minimum: { ...count, label: "At least", min: 0, max: 1000, default: 1, owner: "firm" },
  standby: {
    ...count,
    label: "Standby at the partner",
    min: 0,
    max: 1000,
    blank: "none",
    default: null,
    owner: "firm",
  },
  usersPerServer: { ...capacity, label: "Users per server", owner: "firm" },
  vmsPerServer: { ...capacity, label: "VMs per server", owner: "firm" },
  vcpus: { ...count, ...size, label: "vCPUs", max: 1024, owner: "firm" },
  ramGb: { ...amount, ...size, label: "RAM", unit: "GB", max: 100_000, owner: "firm" },
  withDaas: {
    kind: "yesNo",
    label: "Needed with DaaS",
    blankIsYes: true,
    default: true,
    owner: "firm",
  },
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

/** With DaaS, Citrix runs it or it is not used. */
const ownSite = { withDaas: false };

const storeFront = newServer({ name: "StoreFront", minimum: 2, vcpus: 4, ramGb: 8 });
const provisioning = newServer({
  ...ownSite,
  name: "Provisioning server",
  minimum: 2,
  vmsPerServer: 1000,
  vcpus: 8,
  ramGb: 32,
});
const sqlServer = newServer({
  ...ownSite,
  name: "SQL Server",
  per: "site",
  minimum: 2,
  standby: 1,
  vcpus: 4,
  ramGb: 16,
});
const gateway = newServer({
  name: "Gateway",
  per: "site",
  minimum: 2,
  standby: 2,
  vcpus: 4,
  ramGb: 8,
});
const director = newServer({ ...ownSite, name: "Director", per: "site", vcpus: 4, ramGb: 8 });
const licensing = newServer({
  ...ownSite,
  name: "Licence server",
  per: "design",
  vcpus: 2,
  ramGb: 8,
});

export const DEFAULT_INFRASTRUCTURE = [
  storeFront,
  provisioning,
  sqlServer,
  gateway,
  director,
  licensing,
];

export const INFRASTRUCTURE_PRESETS: { name: string; about: string; servers: Server[] }[] = [
  {
    name: "PVS",
    about: "Each role on its own servers, with Citrix Provisioning.",
    servers: DEFAULT_INFRASTRUCTURE,
  },
  {
    name: "MCS",
    about: "Each role on its own servers. The controllers provision the VMs.",
    servers: DEFAULT_INFRASTRUCTURE.filter((server) => server !== provisioning),
  },
  {
    name: "Small site",
    about: "MCS. StoreFront shares the controllers, and Director shares the licence server.",
    servers: [
      sqlServer,
      gateway,
      { ...director, name: "Director and licence server", per: "design" },
    ],
  },
];
