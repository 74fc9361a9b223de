import type { Questions } from "../../common/questions";

export const SCENARIO_QUESTIONS: Questions = {
  inputs: ["scenarioPeak", "scenarioWindow", "scenarioGrowth", "scenarioExtraRtt"],
};
