import { GROUP_FIELDS } from "../../../../src/site/tables/groups";
import { HOST_MODEL_FIELDS } from "../../../../src/site/tables/host-models";
import type { Questions } from "../../common/questions";

export const GROUP_QUESTIONS: Questions = {
  inputs: [
    "targetLoad",
    "densityCalibration",
    "antivirus",
    "antivirusLoss",
    "vsimaxIncludesAntivirus",
    "hostReservedRamGb",
  ],
  columns: { groups: Object.keys(GROUP_FIELDS), hostModels: Object.keys(HOST_MODEL_FIELDS) },
  followUps: { antivirusLoss: ["antivirus", "own figure"] },
};
