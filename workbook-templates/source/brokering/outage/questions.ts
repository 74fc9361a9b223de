import { OWN_STORM, STORM, type Questions } from "../../common/questions";

export const OUTAGE_QUESTIONS: Questions = {
  inputs: [
    ...STORM,
    "targetLoad",
    "controllerVcpus",
    "controllerCpu",
    "requestsPerLogon",
    "failoverTime",
    "lhcCalibration",
    "reuseInOutage",
  ],
  columns: { locations: OWN_STORM },
};
