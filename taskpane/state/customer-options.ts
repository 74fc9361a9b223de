/** Kept options hold one customer's offices and prices, so they never stay on for another. */

import type { Site } from "../../src/site/site";
import { nameKey } from "../../src/site/tables/table";
import { MAX_OPTIONS, type KeptOption } from "../../sizing/options/kept-options";
import { listed } from "../ui/format";
import { readDraft, referredNameOf, usedRows, type Draft } from "./draft";

export interface OptionsChange {
  options: KeptOption[];
  /** A sentence for each thing that happens to them. It reads right before and afterwards. */
  said: string[];
}

const about = (options: KeptOption[], lead: string) =>
  options.length > 0 ? [`${lead}: ${listed(options.map(({ name }) => name))}.`] : [];

const customerOf = ({ inputs }: Site | Draft) => nameKey(inputs.customer);

const LEAVING = "Options that go with the previous site";

/** For a fresh start, which takes no option along. */
export const withoutOptions = (kept: KeptOption[]): OptionsChange => ({
  options: [],
  said: about(kept, LEAVING),
});

/** A file of the same customer adds its options to those kept. Any other replaces them. */
export function optionsAfterLoading(
  { draft, options: kept }: { draft: Draft; options: KeptOption[] },
  site: Site,
  inFile: KeptOption[] = [],
): OptionsChange {
  const stay = isSameCustomer(readDraft(draft).site, site);
  const own = stay ? kept : [];
  const options = [...own];
  const others = inFile.filter((option) => !own.some((each) => each.siteFile === option.siteFile));
  for (const option of others.slice(0, Math.max(0, MAX_OPTIONS - own.length))) {
    options.push({ ...option, name: freeName(options, option.name) });
  }
  const added = options.slice(own.length);
  const said = [
    ...about(kept, stay ? "Options that stay" : LEAVING),
    ...about(added, "Options from the file"),
    ...about(others.slice(added.length), `Left in the file, since ${MAX_OPTIONS} can be kept`),
  ];
  return { options, said };
}

/** Where a site names no customer, only the same offices with the same users count as proof. */
function isSameCustomer(one: Site, other: Site): boolean {
  const [a, b] = [customerOf(one), customerOf(other)];
  if (a !== "" && b !== "") return a === b;
  const offices = ({ locations }: Site) =>
    JSON.stringify(locations.map(({ name, users }) => [nameKey(name), users]).sort());
  return one.locations.length > 0 && offices(one) === offices(other);
}

function freeName(options: KeptOption[], wanted: string): string {
  const isTaken = (name: string) => options.some((each) => nameKey(each.name) === nameKey(name));
  let name = wanted;
  for (let number = 2; isTaken(name); number++) name = `${wanted} ${number}`;
  return name;
}

/**
 * A site can also be typed or pasted over. An option goes with the edit that leaves the draft with
 * another customer's name and other locations. Where a name is missing, a new list decides alone.
 */
export function optionsAfterEditing(
  kept: KeptOption[],
  before: Draft,
  after: Draft,
): OptionsChange {
  const leaving = kept.filter((option) => {
    const { customer, names } = outlineOf(option) ?? {};
    if (!names || sharesLocations(names, after)) return false;
    if (!customer || !customerOf(after)) return isNewList(before, after);
    const isForeignTo = (draft: Draft) =>
      ![customer, ""].includes(customerOf(draft)) && !sharesLocations(names, draft);
    return isForeignTo(after) && !isForeignTo(before);
  });
  if (leaving.length === 0) return { options: kept, said: [] };
  const options = kept.filter((option) => !leaving.includes(option));
  return { options, said: about(leaving, LEAVING) };
}

/** Two customers may both have a "Head office", so half of the shorter list has to match. */
function sharesLocations(names: string[], draft: Draft): boolean {
  const own = new Set(usedRows(draft, "locations").map((row) => nameKey(referredNameOf(row))));
  const shared = names.filter((name) => own.has(name)).length;
  return shared > 0 && shared * 2 >= Math.min(names.length, own.size);
}

/** Whether most of the locations came with this edit. */
function isNewList(before: Draft, after: Draft): boolean {
  const earlier = new Set(usedRows(before, "locations").map(({ id }) => id));
  const rows = usedRows(after, "locations");
  return rows.filter(({ id }) => !earlier.has(id)).length * 2 > rows.length;
}

/** The reader of site files is too heavy to load for this. */
function outlineOf({ siteFile }: KeptOption) {
  try {
    const site = JSON.parse(siteFile) as Site;
    return { customer: customerOf(site), names: site.locations.map(({ name }) => nameKey(name)) };
  } catch {
    return undefined; // The comparison names an option that cannot be read.
  }
}
