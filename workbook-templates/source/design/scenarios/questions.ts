import { RANGE_INPUTS } from "../../../../src/site/inputs/ranges";
import { SCENARIO_QUESTIONS } from "../../brokering/scenarios/questions";
import type { Questions } from "../../common/questions";

/** The workbook only stores the ranges, so that they are saved with the other inputs. */
export const DESIGN_SCENARIO_QUESTIONS: Questions = {
  inputs: [
    ...(SCENARIO_QUESTIONS.inputs ?? []).filter((input) => input !== "scenarioWindow"),
    ...(Object.keys(RANGE_INPUTS) as (keyof typeof RANGE_INPUTS)[]),
  ],
};
