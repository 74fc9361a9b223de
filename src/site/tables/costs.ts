import { price } from "../field-kinds";
import { COST_BASES, kindNamed, namesOf } from "../kinds";
import { defaultsOf, nameColumn, type Column, type InputTable, type RowOf } from "./table";

const owner = "firm";

export const COST_FIELDS = {
  name: { ...nameColumn("Cost"), isNeeded: true, owner },
  per: { kind: "choice", label: "Per", choices: namesOf(COST_BASES), default: "design", owner },
  when: { kind: "choice", label: "Paid", choices: ["once", "yearly"], default: "yearly", owner },
  only: {
    ...nameColumn("Only for"),
    blank: "all",
    owner,
    refersTo: ["hostModels", "groups"],
    targetFor: ({ per }) => (kindNamed(COST_BASES, per)?.byHostModel ? "hostModels" : "groups"),
    isFilter: true,
  },
  price: { ...price, label: "Price", owner },
} as const satisfies Record<string, Column>;

export const COST_TABLE = {
  title: "Cost lines",
  noun: "cost line",
  owner,
  rangePrefix: "costLine",
  maxRows: 24,
  fields: COST_FIELDS,
} as const satisfies InputTable;

export type CostLine = RowOf<typeof COST_FIELDS>;

export const newCostLine = (known: Partial<CostLine> = {}): CostLine => ({
  ...defaultsOf(COST_FIELDS),
  ...known,
});

/** They have no price, so a total cannot leave one out unless the user says so. */
export const DEFAULT_COSTS = [
  newCostLine({ name: "Hypervisor", per: "core" }),
  newCostLine({ name: "Windows Server", per: "core", when: "once" }),
  newCostLine({ name: "RDS licence", per: "session user", when: "once" }),
  newCostLine({ name: "Windows desktop licence", per: "desktop user" }),
  newCostLine({ name: "vGPU licence", per: "GPU user" }),
  newCostLine({ name: "Power and cooling", per: "kWh" }),
  newCostLine({ name: "Cloud network", per: "cloud user" }),
];
