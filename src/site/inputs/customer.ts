import type { Inputs } from "./input";

const heading = {
  kind: "text",
  group: "customer",
  owner: "customer",
  maxLength: 80,
  default: "",
} as const;

export const CUSTOMER_INPUTS = {
  customer: { ...heading, label: "Customer", reason: "Printed on the first page." },
  author: { ...heading, label: "Author", reason: "Printed on the first page." },
  issueDate: { ...heading, label: "Date", reason: "Printed on the first page, as typed." },
  revision: { ...heading, label: "Revision", reason: "Printed on the first page." },
} as const satisfies Inputs;
