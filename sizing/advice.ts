/** What the search for a cheaper design and the range have in common. Light, for the pane. */

import { withDecimals } from "../src/readable";
import type { Site } from "../src/site/site";
import type { Group } from "../src/site/tables/groups";
import { nameKey } from "../src/site/tables/table";
import type { SizingResult } from "../workbook-templates/source/sizing-result";
import { statusOf, VERDICTS } from "../workbook-templates/source/verdicts";

/** The only template with host models and prices. */
export const ADVISED_TEMPLATE = "site-design";

/** Takes the share of the work that is done, from 0 to 1. */
export type OnProgress = (done: number) => void;

export const hasUsers = ({ locations }: Site, { name, share }: Group) =>
  share > 0 ||
  locations.some(({ groupUsers }) =>
    Object.entries(groupUsers).some(([group, users]) => users > 0 && isSameName(group, name)),
  );

export const hasOwnDensity = ({ vsimax, usersPerHost }: Group) =>
  vsimax !== null || usersPerHost !== null;

export const isSameName = (a: string, b: string) => nameKey(a) === nameKey(b);

/** Higher is worse. Whatever passes or judges nothing is 0. */
export function severityOf(verdict: string | null | undefined): number {
  if ((statusOf(verdict) ?? "pass") === "pass") return 0;
  return VERDICTS.length - VERDICTS.findIndex((each) => each === verdict);
}

/** The names of what the design needs and has no price for. */
export const openLines = ({ bill = [], charges = [] }: SizingResult) => [
  ...new Set([
    ...bill.filter(({ price }) => price === null).map(({ item }) => item),
    ...charges.filter(({ cost }) => cost === null).map(({ name }) => name),
  ]),
];

/** Why a design cannot be advised on yet, or nothing if it can. */
export function whatIsMissing({ problems, totals }: SizingResult): string | undefined {
  if (problems[0]) return `Correct the design first. ${problems[0]}`;
  return typeof totals.hosts === "number" && totals.users
    ? undefined
    : "Enter a location with users first.";
}

const MAX_LISTED = 5;

/** "A, B and C". A long list ends in "and 7 more". */
export function listed(names: string[]): string {
  const more = names.length - MAX_LISTED;
  const shown = more > 1 ? [...names.slice(0, MAX_LISTED), `${more} more`] : names;
  return new Intl.ListFormat("en-GB").format(shown);
}

export const hostsText = (hosts: number) => `${withDecimals(hosts)} host${hosts === 1 ? "" : "s"}`;

export const moneyText = (amount: number, currency: string) =>
  `${withDecimals(amount)} ${currency}`.trim();
