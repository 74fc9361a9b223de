import type { Questions } from "../../common/questions";

const ifOwn: ["controlPlane", string] = ["controlPlane", "own"];

export const DAAS_QUESTIONS: Questions = {
  inputs: ["controlPlane"],
  followUps: {
    longestWait: ifOwn,
    brokerCalibration: ifOwn,
    usersPerController: ifOwn,
    enumerationsPerUser: ifOwn,
    enumerationCap: ifOwn,
  },
};
