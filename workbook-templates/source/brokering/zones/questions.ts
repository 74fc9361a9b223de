import { OWN_STORM, STORM, type Questions } from "../../common/questions";

export const ZONE_QUESTIONS: Questions = {
  inputs: ["groupsSpanLocations", ...STORM, "targetLoad", "longestWait", "brokerCalibration"],
  columns: { locations: ["rttMs", "primary", ...OWN_STORM] },
};
