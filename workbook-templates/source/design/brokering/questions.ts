import type { Questions } from "../../common/questions";

export const DESIGN_BROKERING_QUESTIONS: Questions = { inputs: ["maxLogonsPerHost"] };
