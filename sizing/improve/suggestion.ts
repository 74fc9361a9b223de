/** A cheaper design, and how to take it. Light, so that the pane can apply one. */

import type { Site } from "../../src/site/site";

export interface Move {
  /** Null for the management mark, which says where the controllers and servers run. */
  group: string | null;
  hostModel: string;
}

export interface Figures {
  hosts: number | null;
  /** Over the term. Null while a price is missing. */
  cost: number | null;
  /** The part of it that has a price, by which designs are ranked. */
  pricedCost: number | null;
}

/** Each is a change of the design as it is, so two of them do not add up. */
export interface Suggestion extends Figures {
  /** "Run Clinicians on Large hosts: 4 fewer hosts, 50,000 EUR less" */
  text: string;
  /** What the saving leaves out or brings with it, as sentences. */
  cautions: string[];
  moves: Move[];
}

/** Keys are those of `improve --json`. */
export interface Improvement {
  /** What was tried and found, or what is needed first. */
  summary: string;
  /** The cheapest first. */
  suggestions: Suggestion[];
  /** Of the first suggestion, or else of the design as it is. */
  best: Figures;
  /** How many designs were sized, this one included. */
  tried: number;
  /** Whether no other combination can be cheaper. */
  isExhaustive: boolean;
  notes: string[];
  /** What each pool leaves idle, where nothing cheaper was found. */
  idle: string[];
}

export const applyMoves = (site: Site, moves: Move[]): Site => moves.reduce(applyMove, site);

function applyMove(site: Site, { group, hostModel }: Move): Site {
  if (group === null) {
    const marked = site.hostModels.map((each) => ({
      ...each,
      management: each.name === hostModel,
    }));
    return { ...site, hostModels: marked };
  }
  const groups = site.groups.map((each) => (each.name === group ? { ...each, hostModel } : each));
  return { ...site, groups };
}
