import type { Questions } from "../../common/questions";

export const WHAT_IF_QUESTIONS: Questions = { inputs: ["whatIfStep"] };
