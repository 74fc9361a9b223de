import type { Questions } from "../../common/questions";

export const DESIGN_STORAGE_QUESTIONS: Questions = { inputs: ["namedUserRatio", "profileIops"] };
