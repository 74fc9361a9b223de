import type { Questions } from "../../common/questions";

export const HOST_QUESTIONS: Questions = {
  inputs: [
    "targetLoad",
    "densityMethod",
    "vsimax",
    "coresPerHost",
    "usersPerCore",
    "antivirus",
    "antivirusLoss",
    "vsimaxIncludesAntivirus",
    "vmsPerHost",
    "spareHosts",
  ],
  columns: { locations: ["vsimax"] },
  followUps: {
    vsimax: ["densityMethod", "own VSImax"],
    coresPerHost: ["densityMethod", "per core"],
    usersPerCore: ["densityMethod", "per core"],
    antivirusLoss: ["antivirus", "own figure"],
    vmsPerHost: ["workload", "session hosts"],
  },
  stepTitles: { logon: "Growth and target" },
};
