import { badInput, Refusal } from "../../src/refusal";
import { firstRefusal } from "../adapter/broadcast";
import { isBlank, type Cell } from "../adapter/cells";
import type { CurveFunction } from "../adapter/declaration";
import type { ParameterInfo } from "../adapter/parameter";
import { CALIBRATE } from "./calibrate";
import { calibration } from "./common";
import { CURVES, functionNameParameter } from "./curves";

/** What BASIS and EXPLAIN share: they take another function's call apart. */

export const inspected = functionNameParameter(
  [...CURVES, CALIBRATE],
  'the name of a CTX function that returns a number, such as "BROKER_TIME_TO_LAUNCH"',
);

// Fixed and optional, because Excel does not document skipped values in a repeating parameter.
export const FORWARDED: ParameterInfo[] = Array.from({ length: 7 }, (_, index) => ({
  name: `arg${index + 1}`,
  help: `Argument ${index + 1} of that function.`,
  optional: true,
}));

export interface Inspection {
  values: unknown[];
  value: number;
  isCalibrated: boolean;
}

export function inspect(curve: CurveFunction, cells: readonly Cell[]): Inspection | Refusal {
  const count = curve.parameters.length;
  if (cells.slice(count).some((cell) => !isBlank(cell) && cell !== 0)) {
    return badInput(`${curve.name} takes at most ${count} arguments.`);
  }
  const values = curve.parameters.map(({ read }, index) => read(cells[index]));
  const value = firstRefusal(values) ?? curve.value(values);
  if (value instanceof Refusal) return value;
  const speed = values[curve.parameters.indexOf(calibration)] ?? 1;
  return { values, value, isCalibrated: speed !== 1 };
}
