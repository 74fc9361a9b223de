/** Designs side by side. Every figure comes from a design's own workbook; this only ranks them. */

import { upToDecimals } from "../../src/readable";
import type { SizingResult } from "../../workbook-templates/source/sizing-result";
import type { Status } from "../../workbook-templates/source/verdicts";
import type { NamedDesign } from "./design";
import { differencesAmong, type Difference } from "./differences";
import { EXAMPLE_PRICE_WARNING, hasExamplePrices } from "../../src/site/example-prices";

export interface SizedDesign extends NamedDesign {
  result: SizingResult;
}

/** Keys are those of `compare --json`. A figure is `null` where the design does not give it. */
export interface Comparison {
  /** Both are those of the current design, or else of the first. */
  customer: string;
  revision: string;
  headline: string;
  designs: ComparedDesign[];
  differences: Difference[];
  /** What makes the comparison less than like for like. */
  notes: string[];
}

export interface ComparedDesign extends DesignFigures {
  /** "not ranked" is a design whose cost cannot be set against the others'. */
  standing: "cheapest" | "dearer" | "fails" | "not priced" | "not ranked";
  costAboveCheapest: number | null;
}

interface DesignFigures {
  name: string;
  template: string;
  isCurrent: boolean;
  users: number | null;
  hosts: number | null;
  currency: string;
  years: number;
  purchase: number | null;
  cost: number | null;
  costPerUserMonth: number | null;
  worstVerdict: string;
  status: Status;
  mostUsersLost: number | null;
}

export function compareDesigns(sized: SizedDesign[], problems: string[] = []): Comparison {
  const figures = sized.map(figuresOf);
  const candidates = figures.filter(isPriced).filter(({ status }) => status !== "fail");
  const isRanked = figures.length > 1 && unlikeTerms(candidates).length === 0;
  const lowest = Math.min(...candidates.map(({ cost }) => cost));

  const designs = figures.map((design): ComparedDesign => {
    const unranked = { ...design, costAboveCheapest: null };
    if (design.status === "fail") return { ...unranked, standing: "fails" };
    if (!isPriced(design)) return { ...unranked, standing: "not priced" };
    if (!isRanked) return { ...unranked, standing: "not ranked" };
    const costAboveCheapest = Math.round((design.cost - lowest) * 100) / 100;
    return { ...design, costAboveCheapest, standing: costAboveCheapest ? "dearer" : "cheapest" };
  });
  const { inputs } = (sized.find(({ isCurrent }) => isCurrent) ?? sized[0])?.site ?? {};
  const isMadeUp = sized.some(({ site }) => hasExamplePrices(site));
  return {
    customer: inputs?.customer ?? "",
    revision: inputs?.revision ?? "",
    headline: headlineOf(designs),
    designs,
    differences: differencesAmong(sized),
    notes: [...problems, ...notesOn(designs), ...(isMadeUp ? [EXAMPLE_PRICE_WARNING] : [])],
  };
}

function figuresOf({
  name,
  template,
  isCurrent = false,
  site,
  result,
}: SizedDesign): DesignFigures {
  const { totals, failover = [], problems, worst } = result;
  const knowsLosses = failover.length > 0 && problems.length === 0;
  return {
    name,
    template,
    isCurrent,
    users: totals.users ?? null,
    hosts: totals.hosts ?? null,
    currency: site.inputs.currency,
    years: site.inputs.years,
    purchase: totals.purchase ?? null,
    cost: totals.cost ?? null,
    costPerUserMonth: totals.costPerUserMonth ?? null,
    worstVerdict: worst.verdict,
    status: worst.status,
    mostUsersLost: knowsLosses ? Math.max(...failover.map(({ usersLost }) => usersLost)) : null,
  };
}

const isPriced = <Figures extends DesignFigures>(
  design: Figures,
): design is Figures & { cost: number } => design.cost !== null;

/** The terms in which the prices of some designs differ: none, if they can be set side by side. */
export function unlikeTerms(designs: DesignFigures[]): ("currencies" | "years")[] {
  const currencies = designs
    .filter(({ purchase }) => purchase !== null)
    .map(({ currency }) => currency.toUpperCase());
  const years = designs.filter(isPriced).map((design) => design.years);
  return [
    ...(new Set(currencies).size > 1 ? (["currencies"] as const) : []),
    ...(new Set(years).size > 1 ? (["years"] as const) : []),
  ];
}

function headlineOf(designs: ComparedDesign[]): string {
  const standing = (wanted: ComparedDesign["standing"]) =>
    designs.filter((design) => design.standing === wanted);
  if (designs.length < 2) return "It takes two different designs to make a comparison.";
  if (standing("not ranked").length > 0) {
    return `No design is ranked, because their ${listed(unlikeTerms(standing("not ranked")))} differ.`;
  }
  const cheapest = standing("cheapest").filter(isPriced);
  const [first] = cheapest;
  if (!first) return "No design is ranked: each one fails or is not fully priced.";

  const price = `${money(first.cost, first.currency)} over ${yearsText(first.years)}`;
  const margins = standing("dearer").flatMap(({ costAboveCheapest }) => costAboveCheapest ?? []);
  const sound = [
    standing("fails").length > 0 && "does not fail",
    standing("not priced").length > 0 && "is fully priced",
  ].filter((condition) => condition !== false);
  const condition = sound.length > 0 ? ` that ${listed(sound)}` : "";
  if (cheapest.length > 1) {
    return `${namesOf(cheapest)} cost the same, ${price}. No design${condition} costs less.`;
  }
  if (margins.length === 0) return `${first.name} is the only design${condition}: ${price}.`;
  const margin = money(Math.min(...margins), first.currency);
  return `${first.name} is the cheapest${condition && ` design${condition}`}: ${price}, ${margin} less than the next.`;
}

function notesOn(designs: ComparedDesign[]): string[] {
  const unlike = unlikeTerms(designs);
  const users = new Set(designs.flatMap((design) => design.users ?? []).map(Math.round));
  const cheapest = designs.find(({ standing }) => standing === "cheapest");
  const safer = designs.filter(
    ({ standing, mostUsersLost }) =>
      standing === "dearer" && (mostUsersLost ?? Infinity) < (cheapest?.mostUsersLost ?? 0),
  );
  return [
    unlike.includes("currencies") && "The currencies differ, and nothing is converted.",
    unlike.includes("years") && "The costs cover different numbers of years.",
    users.size > 1 && "The designs serve different numbers of users: compare the cost per user.",
    safer.length > 0 && `Fewer users lose service in one failure with ${namesOf(safer)}.`,
  ].filter((note) => note !== false);
}

const listed = (items: string[]) => new Intl.ListFormat("en-GB").format(items);
const namesOf = (designs: DesignFigures[]) => listed(designs.map(({ name }) => name));

export const yearsText = (years: number) => (years === 1 ? "1 year" : `${years} years`);

function money(amount: number, currency: string): string {
  const digits = upToDecimals(amount, amount < 100 ? 2 : 0);
  return `${digits} ${currency}`.trim();
}
