import type { Questions } from "../../common/questions";

export const CLUSTER_QUESTIONS: Questions = { inputs: ["namedUserRatio"] };
