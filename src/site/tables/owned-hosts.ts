import { amount, count } from "../field-kinds";
import { MAX_YEARS } from "../inputs/prices";
import { IMPORT_COLUMNS } from "./row-marks";
import { defaultsOf, nameColumn, type Column, type InputTable, type RowOf } from "./table";

const owner = "customer";
const needed = { isNeeded: true, owner } as const;

export const OWNED_HOST_FIELDS = {
  name: { ...nameColumn("Owned hosts"), ...needed },
  location: { ...nameColumn("Location"), ...needed, refersTo: ["locations"] },
  hostModel: { ...nameColumn("In place of"), ...needed, refersTo: ["hostModels"] },
  count: {
    ...count,
    ...needed,
    label: "How many",
    min: 1,
    max: 100_000,
    blank: "unknown",
    default: null,
  },
  worth: {
    ...amount,
    label: "Worth in new hosts, each",
    min: 0.01,
    max: 10,
    blank: "1",
    default: null,
    owner,
  },
  untilYear: {
    ...count,
    label: "Last year in service",
    min: 1,
    max: MAX_YEARS,
    blank: "the life of the hardware",
    default: null,
    owner,
  },
  ...IMPORT_COLUMNS,
} as const satisfies Record<string, Column>;

export const OWNED_HOST_TABLE = {
  title: "Owned hosts",
  noun: "set of owned hosts",
  owner,
  rangePrefix: "owned",
  maxRows: 8,
  fields: OWNED_HOST_FIELDS,
} as const satisfies InputTable;

export type OwnedHosts = RowOf<typeof OWNED_HOST_FIELDS>;

export const newOwnedHosts = (known: Partial<OwnedHosts> = {}): OwnedHosts => ({
  ...defaultsOf(OWNED_HOST_FIELDS),
  ...known,
});
