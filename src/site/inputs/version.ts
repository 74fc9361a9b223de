import { badInput, quote } from "../../refusal";
import { readRelease, RELEASES } from "../../values/version";
import { CONTROL_PLANES, DELIVERIES, namesOf } from "../kinds";
import type { Inputs } from "./input";

export const WORKLOADS = namesOf(DELIVERIES);

const readDesktops = (given: string | number) =>
  String(given).toLowerCase() === "desktops"
    ? "pooled desktops"
    : badInput(`${quote(given)} is not one of ${WORKLOADS.join(", ")}`);

export const VERSION_INPUTS = {
  release: {
    group: "version",
    owner: "customer",
    label: "Product version",
    kind: "choice",
    choices: RELEASES,
    read: readRelease,
    default: "2507",
    reason: "An LTSR in support. Every release from 7.11 brokers on the same published curve.",
  },
  controlPlane: {
    group: "version",
    owner: "customer",
    label: "Control plane",
    kind: "choice",
    choices: namesOf(CONTROL_PLANES),
    default: "own",
    reason: "Assumption: your own controllers and database. With DaaS, Citrix runs those.",
  },
  workload: {
    group: "version",
    owner: "customer",
    label: "Workload",
    kind: "choice",
    choices: WORKLOADS,
    read: readDesktops,
    default: "session hosts",
    reason: "Assumption. With desktops, every user has a VDA.",
  },
  groupsSpanLocations: {
    group: "version",
    owner: "customer",
    label: "Delivery Groups span locations",
    kind: "yesNo",
    default: false,
    reason: "Assumption. Before 7.11, locations that share a group queue for one lock.",
  },
} as const satisfies Inputs;
