import type { Questions } from "../../common/questions";

export const STORAGE_QUESTIONS: Questions = { inputs: ["iopsPerUser"] };
