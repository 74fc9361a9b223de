/** What the search for a cheaper design and the range have in common. Light, for the pane. */

import { listed } from "../src/readable";
import type { Site } from "../src/site/site";
import type { Group } from "../src/site/tables/groups";
import { nameKey } from "../src/site/tables/table";
import type { SizingResult } from "../workbook-templates/source/sizing-result";
import { statusOf, VERDICTS } from "../workbook-templates/source/verdicts";

export const ADVISED_TEMPLATE = "site-design";

export const NEEDS_SITE_DESIGN =
  "This needs the Site design template, which has host models and prices.";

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

/** How much the design needs of each thing that has no price, by its name. */
export function openQuantities({ bill = [], charges = [] }: SizingResult): Map<string, number> {
  const items = bill.filter(({ price }) => price === null);
  const lines = charges.filter(({ cost }) => cost === null);
  return new Map([
    ...items.map(({ item, quantity }) => [item, quantity] as const),
    ...lines.map(({ name, quantity }) => [name, quantity] as const),
  ]);
}

const MAX_NAMED = 5;

export const openLinesText = (result: SizingResult) =>
  listed([...openQuantities(result).keys()], MAX_NAMED);

/** Why a design cannot be advised on yet, or nothing if it can. */
export function whatIsMissing({ problems, totals }: SizingResult): string | undefined {
  if (problems[0]) return `Correct the design first. ${problems[0]}`;
  return typeof totals.hosts === "number" && totals.users
    ? undefined
    : "Enter a location with users first.";
}
