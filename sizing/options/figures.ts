/** The figures by which designs are compared. Each comes from the design's own workbook. */

import type { SizingResult } from "../../workbook-templates/source/sizing-result";
import type { Status, Tone } from "../../workbook-templates/source/verdicts";
import type { NamedDesign } from "./design";

export interface SizedDesign extends NamedDesign {
  result: SizingResult;
}

export interface DesignFigures {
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
  tone: Tone;
  mostUsersLost: number | null;
}

export interface ComparedDesign extends DesignFigures {
  /**
   * "gives less" costs no more than the cheapest, but serves fewer users or loses more of them.
   * "not ranked" is a design whose cost cannot be set against the others'.
   */
  standing: "cheapest" | "dearer" | "gives less" | "fails" | "not priced" | "not ranked";
  /** Below 0 for a cheaper design that gives less. */
  costAboveCheapest: number | null;
}

export function figuresOf({
  name,
  template,
  isCurrent = false,
  site,
  result,
}: SizedDesign): DesignFigures {
  const { totals, worst } = result;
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
    tone: worst.tone,
    mostUsersLost: totals.mostUsersLost ?? null,
  };
}

export const wholeUsers = ({ users }: DesignFigures) => Math.round(users ?? 0);

export const isPriced = <Figures extends DesignFigures>(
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

export const yearsText = (years: number) => (years === 1 ? "1 year" : `${years} years`);
