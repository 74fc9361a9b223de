import type { Basis } from "../../src/curves/basis";
import type { Remedy } from "./remedy";
import type { Status } from "./verdicts";
import type { Tone } from "./verdicts";

/**
 * The decisions, read from the evaluated workbook. A key is absent where the template does not
 * answer that question, and `null` where the cell has no figure. Keys are those of `--json`.
 */
export interface SizingResult {
  template: string;
  release: string;
  /** The first line of the report. */
  headline: string;
  /** The worst of all verdicts, and the sentence on Summary that says where it is. */
  worst: { verdict: string; status: Status; tone: Tone; banner: string };
  locations: LocationResult[];
  totals: Totals;
  scenarios: ScenarioResult[];
  /** Checks that fail: an input is blank, wrong or repeated. */
  problems: string[];
  /** Each risk's effect and action, the weightiest first. */
  risks: string[];
  riskDetails: RiskDetail[];
  /** The tests to run before buying. */
  tests: string[];
  advice: string[];
  /** Changes of input that would mend each verdict that does not pass. */
  remedies: Remedy[];
  /** What the verdicts rest on. */
  assumptions: string[];
  /** Site design only. */
  clusters?: ClusterResult[];
  failover?: FailoverResult[];
  groups?: GroupResult[];
  pools?: PoolResult[];
  order?: OrderLine[];
  /** The order as one list, for a buyer. */
  bill?: BillLine[];
  years?: YearResult[];
  /** Each cost line. */
  costs?: CostResult[];
  /** The licences, cloud prices and cost lines that have a quantity. */
  charges?: Charge[];
  /** The usual cost lines that would apply, and are zeroed or deleted. */
  notIncluded?: { name: string }[];
}

export interface RiskDetail {
  title: string;
  effect: string;
  action: string;
}

export type Topology = "Primary" | "Zone" | "Separate site" | "Office";
/** Shown in place of a verdict where nothing is sized. */
export type NoVerdict = "Needs RTT" | "Check inputs" | "No users";
export type ZoneVerdict =
  "Fits" | "Tight" | "Over capacity" | "Slow logons" | "Run by Citrix" | NoVerdict;

export type LatencyVerdict = "Fits" | "Slow" | "Too far" | "Not checked";
export type OutageVerdict =
  | "Likely holds"
  | "Unproven"
  | "Tight"
  | "Falls behind"
  | "No Local Host Cache"
  | "No pooled desktops"
  | NoVerdict;

type Figures<Key extends string> = Partial<Record<Key, number | null>>;

export interface LocationResult extends Figures<
  | "users" // with growth
  | "rttMs" // as entered
  | "sizedRttMs" // 1 for an entered 0 and for a separate site
  | "windowMinutes"
  | "demand" // launches per second
  | "load"
  | "timeToLaunchS"
  | "waitS"
  | "errorRate"
  | "maxRttMs"
  | "maxUsers"
  | "linkMaxRttMs" // Citrix's older limits for a zone of its size
  | "linkMinMbps"
  | "controllers"
  | "throttle"
  | "loadOneDown"
  | "outageRequests" // per second
  | "outageLoad"
  | "recoveryS" // to clear the backlog; failover and re-registration come on top
  | "usersPerHost"
  | "hostsWithoutAntivirus"
  | "hosts"
  | "vdas"
  | "frontEndIops"
  | "backEndIops"
  | "peakIops"
  | "profileIops" // at the peak
  | "logonsPerHost" // a minute
  | "otherServers"
  | "failoverRttMs" // entered or estimated
  | "servedUsers" // its own and its offices'
  | "designUsers" // with those that may fail over to it
  | "vmStorageTb"
  | "profileStorageTb"
  | "mbps" // of an office
> {
  name: string;
  /** In a Site design, whose servers or database it uses. */
  parent?: string | null;
  topology?: Topology | null;
  verdict?: ZoneVerdict | null;
  basis?: Basis | null;
  /** The decision in plain words, with the remedies that would work. */
  reason?: string | null;
  outageVerdict?: OutageVerdict | null;
  outageReason?: string | null;
  /** Its RTT against Citrix's older limit. */
  linkLimit?: string | null;
  latencyVerdict?: LatencyVerdict | null;
  failoverLatencyVerdict?: LatencyVerdict | null;
  arrayVerdict?: string | null;
  cacheVerdict?: string | null;
}

export interface Totals extends Figures<
  | "locations"
  | "users"
  | "demand"
  | "planningConcurrency"
  | "spannedLoad"
  | "controllers"
  | "outageCapacity" // requests per second
  | "hosts"
  | "vdas"
  | "frontEndIops"
  | "backEndIops"
  | "vmStorageTb"
  | "profileStorageTb"
  | "peakIops"
  | "usersToday"
  | "namedUsers"
  | "mostUsersLost" // by the loss of one location
  | "hostsShort" // in the scenario with more users
  | "pricedCost" // over the term, of what has a price
  | "purchaseNow" // null while a price that it rests on is missing, as are the rest
  | "purchase" // by the last year, without replacements
  | "replacements"
  | "support"
  | "licences"
  | "cloud"
  | "other"
  | "cost"
  | "costPerUserMonth"
> {
  spannedVerdict?: string | null;
  /** What `controllers` counts: "Delivery Controller" or, with DaaS, "Cloud Connector". */
  controllerName?: string | null;
}

export interface ScenarioResult {
  name: string;
  worstLoad: number | null;
  worstOutageLoad: number | null;
  failing: string;
}

export type HostLimit = "CPU" | "RAM" | "GPU" | "vCPU";

export interface GroupResult extends Figures<"users" | "vmsPerHost" | "vmsByCpu" | "vmsByRam"> {
  name: string;
  hostModel: string | null;
  limit: HostLimit | null;
  basis: string | null;
  vmVerdict: "Fits" | "VM too small" | null;
}

/** One group's VMs at one location. In the cloud they have no hosts, and so no limit. */
export interface ClusterResult {
  location: string;
  group: string;
  users: number;
  vms: number;
  vmsPerHost: number | null;
  limit: HostLimit | null;
  /** How the figure behind that limit is known. */
  basis: string | null;
  /** Its unrounded share of its pool. */
  hosts: number;
}

/** The hosts of one model at one location. */
export interface PoolResult {
  location: string;
  hostModel: string;
  userHosts: number;
  managementHosts: number;
  hosts: number;
  toBuyNow: number;
  toBuy: number;
  /** How many more users it carries. Null where it runs only servers. */
  spareUsers: number | null;
}

/** What happens when one hosting location is lost. */
export interface FailoverResult {
  lost: string;
  to: string | null;
  usersMoved: number;
  usersLost: number;
  load: number | null;
  verdict: string;
  logonsPerHost: number | null;
  /** The kinds of server that go with it and have no standby. */
  serversLost: string | null;
  /** The users as whole numbers that add up. */
  peopleMoved: number;
  peopleLost: number;
  /** What happens, as sentences. */
  outcome: string;
}

export interface OrderLine {
  location: string;
  item: string;
  specification: string;
  remark: string | null;
  quantity: number;
  quantityNow: number;
  /** Both are null for a line that is not priced. */
  unitPrice: number | null;
  price: number | null;
}

export interface BillLine extends Omit<OrderLine, "location" | "remark"> {
  priceNow: number | null;
}

type Amount = "purchase" | "replacements" | "support" | "licences" | "cloud" | "other" | "cost";

/** `purchase` takes in `replacements`. An amount is null while a price that it rests on is missing. */
export interface YearResult extends Record<Amount, number | null> {
  year: number;
  users: number;
  namedUsers: number;
  hosts: number;
}

export interface CostResult {
  name: string;
  /** In the last year. */
  quantity: number;
  /** Over the term. Null where it has a quantity and no price. */
  cost: number | null;
}

export interface Charge extends CostResult {
  /** What its price is for, such as "core, yearly". */
  per: string;
  unitPrice: number | null;
}
