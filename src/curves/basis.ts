/** How an answer is known, strongest first. */
const BASES = ["measured", "interpolated", "estimated", "calibrated"] as const;
export type Basis = (typeof BASES)[number];

export const strengthRank = (basis: Basis) => BASES.indexOf(basis);

export const weakest = (...bases: Basis[]): Basis =>
  bases.reduce((a, b) => (strengthRank(b) > strengthRank(a) ? b : a), "measured");

export const BASES_STRONGEST_FIRST: readonly Basis[] = BASES;
