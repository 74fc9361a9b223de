import type { Questions } from "../../common/questions";

export const SCENARIO_QUESTIONS: Questions = {
  inputs: ["scenarioPeak", "scenarioWindow", "scenarioGrowth", "scenarioExtraRtt"],
};

export const SCENARIO_QUESTIONS_WITHOUT_WINDOW: Questions = {
  inputs: SCENARIO_QUESTIONS.inputs?.filter((input) => input !== "scenarioWindow"),
};
