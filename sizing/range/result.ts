import type { Percentiles } from "./draws";
import type { UnknownId } from "./unknowns";

/** Keys are those of `range --json`. */
export interface Range {
  designs: DesignRange[];
  /** Which design is cheapest how often, and what would change that. Empty for one design. */
  choice: string[];
  /** Where the next design takes over from the one that is cheapest as entered. */
  flip: Flip | null;
  /** What the figures rest on and leave out. Empty where there are no figures. */
  basis: string[];
}

/** A figure is null where the design does not give it: it is not priced, or a check fails. */
export interface Outcome {
  hosts: number | null;
  cost: number | null;
  /** The worst. */
  verdict: string;
}

export interface DriverEnd extends Outcome {
  /** Such as "33% lower". */
  setting: string;
}

export interface Driver {
  input: UnknownId;
  label: string;
  low: DriverEnd;
  high: DriverEnd;
}

export interface RangeFigures {
  name: string;
  currency: string;
  years: number;
  /** Null for a template other than Site design. */
  entered: Outcome | null;
  /** Largest swing first: in cost, or in hosts if the design is not priced. */
  drivers: Driver[];
  hosts: Percentiles;
  cost: Percentiles;
  /** The share of cases in which a verdict fails, even with the hosts that the case needs. */
  failShare: number | null;
  /** Null for a design that fails, is not priced, or cannot be set against the others. */
  cheapestShare: number | null;
}

/** Each is one or more whole sentences, or null where there is nothing to say. */
export interface RangeWords {
  hosts: string | null;
  cost: string | null;
  /** How often the design fails, and which unknown can make it fail alone. */
  failure: string | null;
  measureFirst: string | null;
  /** What the design lacks for a full answer. */
  needs: string | null;
}

export interface DesignRange extends RangeFigures {
  words: RangeWords;
}

export interface Flip {
  input: UnknownId;
  /** A factor on what was entered; for antivirus a share of users, and for the cloud hours. */
  value: number;
  from: string;
  to: string;
}
