import { onlyIf, sentence } from "../../../../src/workbook/formula";
import { asBar, growthSteps } from "../../common/growth-steps";
import type { Subject } from "../../common/subject";
import { loadInWords, toFixIt } from "../../common/vocabulary";
import { ZONE_ADVICE, ZONE_CHECKS, ZONE_FINDING_RULES, ZONE_RISKS } from "./findings";
import { LINK_LIMIT_RULES } from "./link-limits";
import { ZONE_REMEDIES, ZONE_REMEDY_RULES } from "./remedies";
import { ifOwnBroker, ZONE_RULES } from "./rules";
import { ZONE_CHART_RULES, zonesSheet } from "./sheet";
import { ZONE_WORDS } from "./words";

export const ZONES: Subject = {
  title: "Zones",
  rules: [
    ZONE_RULES,
    LINK_LIMIT_RULES,
    ZONE_REMEDY_RULES,
    ZONE_WORDS,
    ZONE_FINDING_RULES,
    ZONE_CHART_RULES,
    {
      grownLoad: growthSteps.formulas(
        "Highest brokering load",
        (growth) => `MAX(MAX([load:]),IF([sharesLock],N([spannedLoad]),0))*${1 + growth}`,
        asBar,
      ),
    },
  ],
  sheets: (model) => [zonesSheet(model)],
  results: {
    locations: {
      windowMinutes: "windowMinutes",
      demand: "demand",
      rttMs: "rtt",
      sizedRttMs: "sizedRtt",
      topology: "topology",
      verdict: "verdict",
      basis: "basis",
      reason: "reason",
      load: "load",
      timeToLaunchS: "timeToLaunch",
      waitS: "wait",
      errorRate: "errorRate",
      maxRttMs: "maxRtt",
      maxUsers: "maxUsers",
      linkMaxRttMs: "linkMaxRtt",
      linkMinMbps: "linkMinMbps",
      linkLimit: "linkLimit",
    },
    totals: {
      demand: "siteDemand",
      planningConcurrency: "planningConcurrency",
      spannedLoad: "spannedLoad",
      spannedVerdict: "spannedVerdict",
    },
  },
  verdicts: [
    {
      verdict: "verdict",
      load: "load",
      describe: (at) =>
        `IF(${at("loadInWords")}="",${at("reason")},${sentence`logons in ${at("name")} ${at("loadInWords")}`})`,
    },
    {
      verdict: "spannedVerdict",
      load: "spannedLoad",
      describe: () =>
        sentence`together the zones take ${loadInWords("N([spannedLoad])")} of the lock that they share (estimated).${toFixIt("[spannedFix]")}`,
    },
  ],
  remedies: ZONE_REMEDIES,
  evidence: ["broker"],
  checks: ZONE_CHECKS,
  risks: ZONE_RISKS.map(ifOwnBroker),
  advice: ZONE_ADVICE.map(ifOwnBroker),
  recommendedTests: [
    { text: "Load test: launch sessions at the planned rate, from the farthest location." },
    {
      text: "Ask Citrix for its current limits on zones, which may be stricter than these measurements.",
      when: "AND([hasOwnBroker],[zoneCount]>0)",
    },
  ],
  summary: {
    headline: "[topologyInWords]&[brokeringInWords]",
    assumptions: [
      "[logonAssumption]",
      "[loadAssumption]",
      onlyIf(
        "[brokerCalibration]<>1",
        sentence`Brokering runs at ${"ROUND([brokerCalibration],2)"} times the published speed.`,
      ),
    ],
    columns: [
      { quantity: "topology", width: 10 },
      { quantity: "verdict", label: "Brokering", width: 11 },
    ],
    reason: "reason",
    billOfMaterials: ["totalDatabases"],
    bars: { quantity: "grownLoad", name: "Brokering", unit: "load" },
  },
};
