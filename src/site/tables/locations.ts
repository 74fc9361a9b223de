import { count } from "../field-kinds";
import { HOST_INPUTS } from "../inputs/hosts";
import { LOGON_INPUTS } from "../inputs/logon";
import { namesOf, ROLES } from "../kinds";
import { MAX_GROUPS } from "./groups";
import { IMPORT_COLUMNS } from "./row-marks";
import { defaultsOf, nameColumn, type Column, type InputTable, type RowOf } from "./table";

export const MAX_LOCATIONS = 100;
export const MAX_PRIMARY_RTT_MS = 10;

const override = { blank: "as the site", default: null } as const;
const users = { ...count, min: 0, max: 1_000_000, default: null } as const;

const rtt = {
  kind: "number",
  measure: "ms",
  unit: "ms",
  min: 0,
  max: 10_000,
  default: null,
  owner: "customer",
} as const;

export const LOCATION_FIELDS = {
  name: { ...nameColumn("Location"), owner: "customer" },
  users: {
    ...users,
    label: "Concurrent users",
    blank: "unknown",
    isNeeded: true,
    owner: "customer",
  },
  rttMs: { ...rtt, label: "RTT to database", blank: "unknown" },
  primary: {
    kind: "yesNo",
    label: "Primary",
    default: false,
    owner: "customer",
    isExclusive: true,
  },
  role: {
    kind: "choice",
    label: "Role",
    choices: namesOf(ROLES),
    blank: "by RTT",
    default: "",
    owner: "customer",
  },
  parent: {
    ...nameColumn("Parent"),
    blank: "the primary",
    owner: "customer",
    refersTo: ["locations"],
  },
  failoverTo: {
    ...nameColumn("Fails over to"),
    blank: "none",
    owner: "customer",
    refersTo: ["locations"],
  },
  failoverRttMs: { ...rtt, label: "RTT after failover", blank: "estimated" },
  cloud: { kind: "yesNo", label: "In the cloud", default: false, owner: "customer" },
  logonStart: {
    kind: "clock",
    label: "Logons start",
    blank: "with every other",
    default: "",
    owner: "customer",
  },
  logonWindow: { ...LOGON_INPUTS.logonWindow, ...override, label: "Own window", owner: "customer" },
  logonShare: { ...LOGON_INPUTS.logonShare, ...override, label: "Own share", owner: "customer" },
  peakFactor: {
    ...LOGON_INPUTS.peakFactor,
    ...override,
    label: "Own peak factor",
    owner: "customer",
  },
  // Remedies set this, so that a longer window that is set later still counts.
  minLogonWindow: {
    ...LOGON_INPUTS.logonWindow,
    ...override,
    label: "Window at least",
    blank: "no minimum",
    owner: "customer",
  },
  vsimax: { ...HOST_INPUTS.vsimax, ...override, label: "Own VSImax", owner: "customer" },
  ...IMPORT_COLUMNS,
  notes: { kind: "text", label: "Notes", maxLength: 1000, default: "", owner: "private" },
} as const satisfies Record<string, Column>;

export const LOCATION_TABLE = {
  title: "Locations",
  noun: "location",
  owner: "customer",
  rangePrefix: "location",
  maxRows: MAX_LOCATIONS,
  fields: LOCATION_FIELDS,
  namedColumns: {
    key: "groupUsers",
    field: {
      ...users,
      label: "Users in group",
      blank: "by share",
      owner: "customer",
      refersTo: ["groups"],
    },
    maxColumns: MAX_GROUPS,
  },
} as const satisfies InputTable;

export type LocationField = keyof typeof LOCATION_FIELDS;

export type Location = RowOf<typeof LOCATION_FIELDS> & {
  /** Its own count of users in some groups, by the group's name. */
  groupUsers: Record<string, number>;
};

export const LOCATION_FIELD_NAMES = Object.keys(LOCATION_FIELDS) as LocationField[];

export const newLocation = (known: Partial<Location> = {}): Location => ({
  ...defaultsOf(LOCATION_FIELDS),
  groupUsers: {},
  ...known,
});
