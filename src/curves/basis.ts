import { first, last, type Axis } from "./interpolation";

/** How an answer is known, strongest first. */
export const BASES = ["measured", "interpolated", "estimated", "calibrated"] as const;
export type Basis = (typeof BASES)[number];

export const weakest = (...bases: Basis[]): Basis =>
  bases.reduce((a, b) => (BASES.indexOf(b) > BASES.indexOf(a) ? b : a), "measured");

/** For a curve whose every node was measured. */
export function basisOnAxis(axis: Axis, x: number): Basis {
  if (x < first(axis) || x > last(axis)) return "estimated";
  return axis.includes(x) ? "measured" : "interpolated";
}
