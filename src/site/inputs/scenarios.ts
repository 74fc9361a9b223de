import { count, factor, percent } from "../field-kinds";
import type { Inputs } from "./input";

export const SCENARIO_INPUTS = {
  scenarioPeak: {
    ...factor,
    group: "scenarios",
    owner: "firm",
    label: "Sharper peak",
    default: 2,
    reason: "Assumption: double the peak.",
  },
  scenarioWindow: {
    ...factor,
    group: "scenarios",
    owner: "firm",
    label: "Longer window",
    default: 2,
    reason: "Assumption: double the window.",
  },
  scenarioGrowth: {
    ...percent,
    group: "scenarios",
    owner: "firm",
    label: "More users",
    min: 0,
    max: 10,
    default: 0.25,
    reason: "Assumption: a quarter more, on top of growth.",
  },
  scenarioExtraRtt: {
    group: "scenarios",
    owner: "firm",
    label: "Extra RTT on the backup link",
    kind: "number",
    measure: "ms",
    unit: "ms",
    min: 0,
    max: 1000,
    default: 50,
    reason: "Assumption. It applies to satellite zones only.",
  },
  whatIfStep: {
    ...count,
    group: "scenarios",
    owner: "firm",
    label: "Step between what-if columns",
    unit: "users",
    min: 1,
    max: 100_000,
    default: 2000,
    reason: "Assumption: wide enough to reach capacity at any RTT.",
  },
} as const satisfies Inputs;
