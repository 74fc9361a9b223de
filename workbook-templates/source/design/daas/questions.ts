import type { Questions } from "../../common/questions";

export const DAAS_QUESTIONS: Questions = { inputs: ["controlPlane"] };
