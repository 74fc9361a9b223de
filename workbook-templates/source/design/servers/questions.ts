import { SERVER_FIELDS } from "../../../../src/site/tables/infrastructure";
import type { Questions } from "../../common/questions";

export const SERVER_QUESTIONS: Questions = {
  columns: { infrastructure: Object.keys(SERVER_FIELDS) },
};
