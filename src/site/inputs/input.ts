import type { Field, FieldValue, Owner } from "../field";

/** In the order of the Inputs sheet and of the wizard. */
export const INPUT_GROUPS = {
  customer: "Customer",
  version: "Version",
  logon: "Logon storm and targets",
  controllers: "Controllers and outage",
  hosts: "Hosts",
  storage: "Storage",
  prices: "Prices",
  scenarios: "Scenarios",
  ranges: "Ranges for “How sure is this?”",
} as const;
export type InputGroup = keyof typeof INPUT_GROUPS;

export type SiteInput = Field & {
  group: InputGroup;
  owner: Owner;
  default: FieldValue;
  /** Where the default comes from, or that it is an assumption. */
  reason: string;
  /** Another input that an imported figure is worked out with, and is stale without. */
  importAssumes?: string;
};

export type Inputs = Record<string, SiteInput>;
