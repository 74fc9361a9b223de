import type { Questions } from "../../common/questions";

export const WORKLOAD_QUESTIONS: Questions = {
  inputs: ["workload"],
  stepTitles: { version: "Workload" },
};
