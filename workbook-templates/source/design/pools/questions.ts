import type { Questions } from "../../common/questions";

export const POOL_QUESTIONS: Questions = { inputs: ["spareHosts"] };
