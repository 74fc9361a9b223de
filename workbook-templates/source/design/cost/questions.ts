import { COST_FIELDS } from "../../../../src/site/tables/costs";
import { OWNED_HOST_FIELDS } from "../../../../src/site/tables/owned-hosts";
import type { Questions } from "../../common/questions";

export const COST_QUESTIONS: Questions = {
  inputs: [
    "licencePrice",
    "cloudServerPrice",
    "cloudStoragePrice",
    "supportRate",
    "years",
    "hardwareLife",
  ],
  columns: {
    ownedHosts: Object.keys(OWNED_HOST_FIELDS),
    costs: Object.keys(COST_FIELDS),
  },
};
