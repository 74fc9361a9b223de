import type { Questions } from "../../common/questions";

export const HOST_QUESTIONS: Questions = {
  inputs: [
    "targetLoad",
    "densityMethod",
    "vsimax",
    "coresPerHost",
    "usersPerCore",
    "densityCalibration",
    "antivirus",
    "antivirusLoss",
    "vsimaxIncludesAntivirus",
    "vmsPerHost",
    "spareHosts",
  ],
  columns: { locations: ["vsimax"] },
  followUps: {
    vsimax: ["densityMethod", "own VSImax"],
    coresPerHost: ["densityMethod", "published", "per core"],
    densityCalibration: ["densityMethod", "published"],
    usersPerCore: ["densityMethod", "per core"],
    antivirusLoss: ["antivirus", "own figure"],
    vmsPerHost: ["workload", "session hosts"],
  },
  stepTitles: { logon: "Growth and target" },
};
