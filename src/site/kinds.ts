/**
 * The choices that change how something is sized, each with its traits. Code and formulas ask for
 * a trait, so a new kind is one more row here.
 */

export const DELIVERIES = [
  { name: "session hosts", sharesVm: true, isPooled: false, keepsVm: false },
  { name: "pooled desktops", sharesVm: false, isPooled: true, keepsVm: false },
  // Each named user has a VM, switched on or not.
  { name: "dedicated desktops", sharesVm: false, isPooled: false, keepsVm: true },
] as const;

export const ROLES = [
  { name: "zone", hostsUsers: true, holdsDatabase: false },
  { name: "separate site", hostsUsers: true, holdsDatabase: true },
  { name: "office", hostsUsers: false, holdsDatabase: false },
] as const;

export const CONTROL_PLANES = [
  { name: "own", hasOwnBroker: true, controller: "Delivery Controller" },
  { name: "DaaS", hasOwnBroker: false, controller: "Cloud Connector" },
] as const;

const fixed = { byHostModel: false, byGroup: false, grows: false } as const;
const ofHosts = { ...fixed, byHostModel: true } as const;
const ofUsers = { ...fixed, byGroup: true, grows: true } as const;

/** What a cost line is counted by, and whether it can apply to only one host model or group. */
export const COST_BASES = [
  { name: "design", ...fixed },
  { name: "data centre", ...fixed },
  { name: "office", ...fixed },
  { name: "host", ...ofHosts },
  { name: "core", ...ofHosts },
  { name: "kWh", ...ofHosts },
  { name: "Mbps", ...fixed, grows: true },
  { name: "concurrent user", ...ofUsers },
  { name: "named user", ...ofUsers },
  { name: "session user", ...ofUsers },
  { name: "desktop user", ...ofUsers },
  { name: "GPU user", ...ofUsers },
  { name: "cloud user", ...ofUsers },
] as const;

export const namesOf = <Name extends string>(kinds: readonly { name: Name }[]) =>
  kinds.map(({ name }) => name);

export const kindNamed = <Kind extends { name: string }>(kinds: readonly Kind[], name: unknown) =>
  kinds.find((kind) => kind.name === name);

/** A location without a role has servers too. */
export const hostsUsers = (role: unknown) => kindNamed(ROLES, role)?.hostsUsers ?? true;

/** By its role alone. The primary holds one too. */
export const holdsDatabase = (role: unknown) => kindNamed(ROLES, role)?.holdsDatabase ?? false;

export const controlPlaneOf = (name: unknown) =>
  kindNamed(CONTROL_PLANES, name) ?? CONTROL_PLANES[0];

export const sharesVm = (delivery: unknown) => kindNamed(DELIVERIES, delivery)?.sharesVm ?? false;
