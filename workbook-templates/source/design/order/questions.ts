import type { Questions } from "../../common/questions";

export const ORDER_QUESTIONS: Questions = {
  inputs: ["currency", "controllerPrice", "storagePricePerTb"],
};
