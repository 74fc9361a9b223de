import type { Questions } from "../../common/questions";

export const RELEASE_QUESTIONS: Questions = { inputs: ["release"] };
