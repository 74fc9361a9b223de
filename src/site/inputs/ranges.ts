/** How far out each uncertain figure may be. No formula reads these: sizing/range does. */

import { HOURS_PER_MONTH } from "../../values/clock-time";
import { amount, factor, percent } from "../field-kinds";
import type { Inputs } from "./input";

const range = { group: "ranges", owner: "firm" } as const;
const low = { ...factor, ...range, min: 0.1, max: 1 } as const;
const high = { ...factor, ...range, min: 1, max: 10 } as const;

const DENSITY = "The worst error in predicting one published CPU from the others.";
const USERS = "Assumption: the count is within a tenth.";
const BROKERING = "The worst error in predicting one published point from the others.";
const IOPS = "From 14 to 29 IOPS per user were measured, around 20 (Nutanix).";

export const RANGE_INPUTS = {
  densityLow: { ...low, label: "Users per host, lowest", default: 0.67, reason: DENSITY },
  densityHigh: { ...high, label: "Users per host, highest", default: 1.33, reason: DENSITY },
  antivirusLow: {
    ...percent,
    ...range,
    label: "Users lost to antivirus, lowest",
    min: 0.001,
    max: 0.2,
    default: 0.038,
    reason: "Measured for agentless antivirus.",
  },
  antivirusHigh: {
    ...percent,
    ...range,
    label: "Users lost to antivirus, highest",
    min: 0.2,
    max: 0.9,
    default: 0.4,
    reason: "Reported for agents (Project VRC, 2013).",
  },
  usersLow: { ...low, label: "Number of users, lowest", default: 0.9, reason: USERS },
  usersHigh: { ...high, label: "Number of users, highest", default: 1.1, reason: USERS },
  brokeringLow: { ...low, label: "Brokering speed, lowest", default: 0.82, reason: BROKERING },
  brokeringHigh: { ...high, label: "Brokering speed, highest", default: 1.18, reason: BROKERING },
  peakFactorLow: {
    ...low,
    label: "Logon peak, lowest",
    default: 1,
    reason: "Assumption: no gentler than entered.",
  },
  peakFactorHigh: {
    ...high,
    label: "Logon peak, highest",
    default: 2,
    reason: "Assumption: twice as sharp as entered.",
  },
  iopsLow: { ...low, label: "IOPS per user, lowest", default: 0.7, reason: IOPS },
  iopsHigh: { ...high, label: "IOPS per user, highest", default: 1.45, reason: IOPS },
  cloudHoursLow: {
    ...low,
    label: "Cloud hours, lowest",
    default: 0.66,
    reason: "Citrix's 198 hours a month, against 300 in the field.",
  },
  cloudHoursHigh: {
    ...amount,
    ...range,
    label: "Cloud hours, highest",
    unit: "hours a month",
    min: 1,
    max: HOURS_PER_MONTH,
    default: HOURS_PER_MONTH,
    reason: "Always on.",
  },
} as const satisfies Inputs;
