/** Kept options hold one customer's offices and prices, so they never stay on for another. */

import type { FieldValue } from "../../src/site/field";
import type { Site } from "../../src/site/site";
import { nameKey } from "../../src/site/tables/table";
import { MAX_OPTIONS, type KeptOption } from "../../sizing/options/kept-options";
import { listed } from "../ui/format";
import { readDraft, type Draft } from "./draft";

export interface OptionsChange {
  options: KeptOption[];
  /** A sentence for each thing that happens to them. It reads right before and afterwards. */
  said: string[];
}

const about = (options: KeptOption[], lead: string) =>
  options.length > 0 ? [`${lead}: ${listed(options.map(({ name }) => name))}.`] : [];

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
  const [a, b] = [nameKey(one.inputs.customer), nameKey(other.inputs.customer)];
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
 * A site can also be typed or pasted over. An option goes with the edit after which it shares
 * neither the customer's name nor any location with the draft.
 */
export function optionsAfterEditing(
  kept: KeptOption[],
  before: Draft,
  after: Draft,
): OptionsChange {
  const leaving = kept.filter((option) => isForeign(option, after) && !isForeign(option, before));
  if (leaving.length === 0) return { options: kept, said: [] };
  const options = kept.filter((option) => !leaving.includes(option));
  return { options, said: about(leaving, LEAVING) };
}

function isForeign({ siteFile }: KeptOption, draft: Draft): boolean {
  const keyOf = (name?: FieldValue) => nameKey(name ?? "");
  try {
    // The reader of site files is too heavy to load for this.
    const { inputs, locations } = JSON.parse(siteFile) as Site;
    const [kept, now] = [keyOf(inputs.customer), keyOf(draft.inputs.customer)];
    if (kept === "" || now === "" || kept === now) return false;
    const names = new Set(draft.locations.map(({ entries }) => keyOf(entries.name)));
    return !locations.some(({ name }) => names.has(keyOf(name)));
  } catch {
    return false; // The comparison names an option that cannot be read.
  }
}
