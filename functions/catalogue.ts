import type { SheetFunction } from "./adapter/declaration";
import { BASIS } from "./declarations/basis";
import { CALIBRATE } from "./declarations/calibrate";
import { CURVES } from "./declarations/curves";
import { EXPLAIN } from "./declarations/explain";
import { MEASUREMENTS } from "./declarations/measurements";

export type { Example, SheetFunction } from "./adapter/declaration";

/** Saved workbooks store the namespace and each name, so both are permanent. */
export const NAMESPACE = "CTX";

export const CATALOGUE: readonly SheetFunction[] = [
  ...CURVES,
  BASIS,
  EXPLAIN,
  MEASUREMENTS,
  CALIBRATE,
];
