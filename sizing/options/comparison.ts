/** Designs side by side, ranked by cost among those that give as much. */

import { EXAMPLE_PRICE_WARNING, hasExamplePrices } from "../../src/site/example-prices";
import { headlineOf, notesOn, notesOnPrices } from "./comparison-words";
import { differencesAmong, type Difference } from "./differences";
import {
  figuresOf,
  isPriced,
  unlikeTerms,
  wholeUsers,
  type ComparedDesign,
  type DesignFigures,
  type SizedDesign,
} from "./figures";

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

export function compareDesigns(sized: SizedDesign[], problems: string[] = []): Comparison {
  const figures = sized.map(figuresOf);
  const candidates = figures.filter(isPriced).filter(({ status }) => status !== "fail");
  const isRanked = figures.length > 1 && unlikeTerms(candidates).length === 0;
  const [best] = [...candidates].sort(byService);
  const givesLess = (design: DesignFigures) => best !== undefined && byService(design, best) > 0;
  const lowest = Math.min(...candidates.filter((each) => !givesLess(each)).map(({ cost }) => cost));

  const designs = figures.map((design): ComparedDesign => {
    const unranked = { ...design, costAboveCheapest: null };
    if (design.status === "fail") return { ...unranked, standing: "fails" };
    if (!isPriced(design)) return { ...unranked, standing: "not priced" };
    if (!isRanked) return { ...unranked, standing: "not ranked" };
    const costAboveCheapest = Math.round((design.cost - lowest) * 100) / 100;
    const atMost = givesLess(design) ? "gives less" : "cheapest";
    return { ...design, costAboveCheapest, standing: costAboveCheapest > 0 ? "dearer" : atMost };
  });
  const { inputs } = (sized.find(({ isCurrent }) => isCurrent) ?? sized[0])?.site ?? {};
  const isMadeUp = sized.some(({ site }) => hasExamplePrices(site));
  return {
    customer: inputs?.customer ?? "",
    revision: inputs?.revision ?? "",
    headline: headlineOf(designs),
    designs,
    differences: differencesAmong(sized),
    notes: [
      ...problems,
      ...notesOn(designs),
      ...notesOnPrices(sized),
      ...(isMadeUp ? [EXAMPLE_PRICE_WARNING] : []),
    ],
  };
}

/** The design that serves the most users comes first, and of those the one that loses fewest. */
const byService = (one: DesignFigures, other: DesignFigures) =>
  wholeUsers(other) - wholeUsers(one) || (one.mostUsersLost ?? 0) - (other.mostUsersLost ?? 0);
