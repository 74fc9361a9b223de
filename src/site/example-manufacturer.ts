import { pricedCosts } from "./example-design";
import { newSite, type Site } from "./site";
import { newCostLine } from "./tables/costs";
import { KNOWLEDGE_WORKERS, presetLike } from "./tables/groups";
import { GRAPHICS_HOST, STANDARD_HOST } from "./tables/host-models";
import { DEFAULT_INFRASTRUCTURE } from "./tables/infrastructure";
import { newLocation, type Location } from "./tables/locations";
import { newOwnedHosts } from "./tables/owned-hosts";

const SERVER_PRICES: Record<string, number> = { "SQL Server": 9000, Gateway: 15000 };

const dataCentre = (name: string, rttMs: number, more: Partial<Location>) =>
  newLocation({ name, users: 0, rttMs, role: "zone", ...more });

const office = (name: string, users: number, rttMs: number, parent: string, logonStart: string) =>
  newLocation({ name, users, rttMs, role: "office", parent, logonStart });

/** A manufacturer that grows, owns some hosts and rents in Asia. Its prices are made up. */
export const exampleManufacturer = (): Site => ({
  ...newSite([], {
    customer: "Example Works",
    logonShare: 0.7,
    peakFactor: 1.5,
    reconnectWindow: 30,
    reuseInOutage: true,
    namedUserRatio: 1.1,
    yearlyGrowth: 0.08,
    currency: "EUR",
    controllerPrice: 0,
    storagePricePerTb: 400,
    licencePrice: 120,
    supportRate: 0.1,
    cloudServerPrice: 0.1,
    cloudStoragePrice: 150,
  }),
  locations: [
    dataCentre("Stuttgart DC", 1, { role: "", primary: true, failoverTo: "Leipzig DC" }),
    dataCentre("Leipzig DC", 9, { failoverTo: "Stuttgart DC" }),
    dataCentre("Ohio DC", 110, { failoverTo: "Stuttgart DC" }),
    dataCentre("Singapore cloud", 165, { cloud: true }),
    { ...office("Head office", 1400, 2, "Stuttgart DC", "07:30"), groupUsers: { Engineers: 120 } },
    office("Brno", 650, 18, "Leipzig DC", "06:00"),
    office("Poznań", 520, 14, "Leipzig DC", "06:00"),
    { ...office("Dayton", 700, 6, "Ohio DC", "13:00"), groupUsers: { Engineers: 30 } },
    { ...office("Puebla", 380, 62, "Ohio DC", "14:00"), failoverRttMs: 148 },
    office("Pune", 300, 68, "Singapore cloud", "03:30"),
    office("Penang", 240, 12, "Singapore cloud", "01:00"),
  ],
  groups: [
    {
      ...presetLike({ name: "Task workers", delivery: "session hosts" }),
      name: "Shop floor",
      share: 0.6,
      namedUserRatio: 2.5,
      cloudPrice: 0.83,
      cloudHours: 600,
    },
    {
      ...KNOWLEDGE_WORKERS,
      name: "Office staff",
      share: 0.4,
      failoverShare: 0.5,
      cloudPrice: 0.83,
    },
    {
      ...presetLike({ name: "Graphics", delivery: "pooled desktops" }),
      name: "Engineers",
      share: 0,
      failoverShare: 0,
    },
  ],
  hostModels: [
    { ...STANDARD_HOST, price: 28000 },
    { ...GRAPHICS_HOST, watts: 1500, price: 61000 },
  ],
  ownedHosts: [
    newOwnedHosts({
      name: "Old cluster",
      location: "Stuttgart DC",
      hostModel: "Standard",
      count: 30,
      worth: 0.55,
      untilYear: 2,
    }),
  ],
  infrastructure: DEFAULT_INFRASTRUCTURE.map((server) => ({
    ...server,
    price: SERVER_PRICES[server.name] ?? 0,
  })),
  costs: [
    ...pricedCosts(),
    newCostLine({ name: "Office links", per: "Mbps", price: 35 }),
    newCostLine({ name: "Migration project", when: "once", price: 180_000 }),
  ],
});
