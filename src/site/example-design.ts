import { newSite, type Site } from "./site";
import { DEFAULT_COSTS, type CostLine } from "./tables/costs";
import { newGroup } from "./tables/groups";
import { newHostModel } from "./tables/host-models";
import { DEFAULT_INFRASTRUCTURE } from "./tables/infrastructure";
import { newLocation } from "./tables/locations";

const SERVER_PRICES: Record<string, number> = {
  "Provisioning server": 1800,
  "SQL Server": 9000,
  Gateway: 15000,
};

const COST_PRICES: Record<string, Partial<CostLine>> = {
  Hypervisor: { price: 60 },
  "Windows Server": { price: 380, only: "Standard" },
  "RDS licence": { price: 130 },
  "Windows desktop licence": { price: 90 },
  "vGPU licence": { price: 230 },
  "Power and cooling": { price: 0.3 },
  "Cloud network": { price: 24 },
};

export const pricedCosts = () =>
  DEFAULT_COSTS.map((line) => ({ ...line, ...COST_PRICES[line.name] }));

/** The worked example of Site design: a hospital with two data centres. Its prices are made up. */
export const exampleDesign = (): Site => ({
  ...newSite([], {
    customer: "Example Health",
    release: "2402",
    antivirus: "agentless",
    logonShare: 0.8,
    peakFactor: 2,
    reuseInOutage: true,
    namedUserRatio: 1.5,
    currency: "EUR",
    controllerPrice: 900,
    storagePricePerTb: 400,
    licencePrice: 120,
    supportRate: 0.1,
  }),
  locations: [
    newLocation({ name: "North DC", users: 0, rttMs: 1, primary: true, failoverTo: "South DC" }),
    newLocation({ name: "South DC", users: 0, rttMs: 3, role: "zone", failoverTo: "North DC" }),
    newLocation({
      name: "General Hospital",
      users: 2100,
      rttMs: 2,
      role: "office",
      parent: "North DC",
      logonStart: "07:00",
      groupUsers: { Radiologists: 100 },
    }),
    newLocation({
      name: "Northern clinics",
      users: 1000,
      rttMs: 14,
      role: "office",
      parent: "North DC",
      logonStart: "08:00",
    }),
    newLocation({
      name: "Children's Hospital",
      users: 1420,
      rttMs: 4,
      role: "office",
      parent: "South DC",
      logonStart: "07:00",
      groupUsers: { Radiologists: 20 },
    }),
    newLocation({
      name: "Southern clinics",
      users: 880,
      rttMs: 22,
      role: "office",
      parent: "South DC",
      logonStart: "07:10",
    }),
    newLocation({
      name: "Billing office",
      users: 600,
      rttMs: 9,
      role: "office",
      parent: "South DC",
      logonStart: "08:30",
      groupUsers: { "Office staff": 600 },
    }),
  ],
  groups: [
    newGroup({
      name: "Office staff",
      share: 0.4,
      delivery: "session hosts",
      hostModel: "Standard",
      cpuWeight: 0.7,
      usersPerVm: 14,
      vcpus: 6,
      ramGb: 42,
      diskGb: 60,
      iopsPerUser: 14,
      profileGb: 10,
      kbps: 250,
      failoverShare: 0.5,
    }),
    newGroup({
      name: "Clinicians",
      share: 0.6,
      delivery: "pooled desktops",
      hostModel: "Standard",
      cpuWeight: 1,
      usersPerVm: 1,
      vcpus: 3,
      ramGb: 8,
      diskGb: 15,
      iopsPerUser: 35,
      profileGb: 10,
      kbps: 500,
      failoverShare: 1,
    }),
    newGroup({
      name: "Radiologists",
      share: 0,
      delivery: "pooled desktops",
      hostModel: "Graphics",
      cpuWeight: 2,
      usersPerVm: 1,
      vcpus: 8,
      ramGb: 32,
      gpuGb: 8,
      diskGb: 40,
      iopsPerUser: 40,
      profileGb: 30,
      kbps: 5000,
      failoverShare: 1,
    }),
  ],
  hostModels: [
    newHostModel({ name: "Standard", cpu: "Xeon Gold 6442Y", cores: 48, ramGb: 768, price: 28000 }),
    newHostModel({
      name: "Graphics",
      cpu: "EPYC 9274F",
      cores: 48,
      ramGb: 1024,
      gpus: 3,
      gpuGb: 48,
      price: 61000,
    }),
  ],
  infrastructure: DEFAULT_INFRASTRUCTURE.map((server) => ({
    ...server,
    price: SERVER_PRICES[server.name] ?? 900,
    ...(server.name === "Gateway" && { per: "location", standby: null }),
  })),
  costs: pricedCosts(),
});
