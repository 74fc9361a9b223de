import type { Questions } from "../../common/questions";

export const CONTROLLER_QUESTIONS: Questions = {
  inputs: [
    "controllerVcpus",
    "usersPerController",
    "spareControllers",
    "enumerationsPerUser",
    "enumerationCap",
  ],
  stepTitles: { controllers: "Controllers" },
};
