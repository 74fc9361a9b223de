/** The cases that a range is taken over. They are the same on every run and for every design. */

import { create, randomDependencies } from "mathjs";
import { UNKNOWN_IDS, type Choose, type UnknownId } from "./unknowns";

export const DRAWS = 300;

/** Where each unknown falls in one case, as the share of its values that lie below. */
export type Draw = Record<UnknownId, number>;

/** A Latin hypercube: each unknown takes the middle of each of `count` equal strata once. */
export function latinHypercube(count = DRAWS): Draw[] {
  const math = create({ randomDependencies } as Parameters<typeof create>[0], {
    randomSeed: "range",
  });
  const shuffledStrata = () =>
    Array.from({ length: count }, (_, index) => ({ index, order: math.random() }))
      .sort((a, b) => a.order - b.order)
      .map(({ index }) => (index + 0.5) / count);
  const columns = UNKNOWN_IDS.map((id) => [id, shuffledStrata()] as const);
  return Array.from(
    { length: count },
    (_, row) => Object.fromEntries(columns.map(([id, shares]) => [id, shares[row]])) as Draw,
  );
}

/** The quantile of a triangular distribution that peaks at the entered value. */
export const triangular =
  (share: number): Choose =>
  (low, entered, high) => {
    const width = high - low;
    return share * width < entered - low
      ? low + Math.sqrt(share * width * (entered - low))
      : high - Math.sqrt((1 - share) * width * (high - entered));
  };

/** A percentile is null where it falls among cases that have no figure. */
export type Percentiles = Record<"p10" | "p50" | "p90", number | null>;

/** By nearest rank, so that hosts stay whole. A case without a figure ranks highest. */
export function percentilesOf(values: (number | null)[]): Percentiles {
  const known = values.filter((value) => value !== null).sort((a, b) => a - b);
  const at = (percent: number) => known[Math.ceil((percent * values.length) / 100) - 1] ?? null;
  return { p10: at(10), p50: at(50), p90: at(90) };
}
