import { figure, onlyIf, sentence } from "../../../../src/workbook/formula";
import { asBar, growthSteps } from "../../common/growth-steps";
import { flagged, type Subject } from "../../common/subject";
import { isYes } from "../../common/vocabulary";
import { OUTAGE_REMEDIES, OUTAGE_REMEDY_RULES } from "./remedies";
import { OUTAGE_RULES } from "./rules";
import { OUTAGE_CHART_RULES, outageSheet } from "./sheet";
import { OUTAGE_WORDS } from "./words";

const siteVdas = sentence`Local Host Cache supports ${figure("[siteVdaLimit]")} VDAs per site, and this one has ${figure("[siteVdas]")}.`;

export const OUTAGE: Subject = {
  title: "Outage",
  rules: [
    OUTAGE_RULES,
    OUTAGE_REMEDY_RULES,
    OUTAGE_WORDS,
    OUTAGE_CHART_RULES,
    {
      grownOutageLoad: growthSteps.formulas(
        "Highest outage load",
        (growth) => `MAX([outageLoad:])*${1 + growth}`,
        asBar,
      ),
    },
  ],
  sheets: (model) => [outageSheet(model)],
  results: {
    locations: {
      windowMinutes: "windowMinutes",
      demand: "demand",
      outageVerdict: "outageVerdict",
      outageReason: "outageReason",
      outageRequests: "outageRequests",
      outageLoad: "outageLoad",
      recoveryS: "recovery",
    },
    totals: { outageCapacity: "outageCapacity" },
  },
  verdicts: [
    {
      verdict: "outageVerdict",
      load: "outageLoad",
      describe: (at) => sentence`in a database outage in ${at("name")}, ${at("outageFinding")}`,
    },
    {
      verdict: "vdaWarning",
      describe: (at) =>
        sentence`${at("name")} has ${figure(at("vdas"))} VDAs, and Local Host Cache supports ${figure("[zoneVdaLimit]")} per zone.${onlyIf(`${at("vdaWarning")}="Warning"`, '" Split it into smaller zones."')}`,
    },
    { verdict: "siteVdaWarning", describe: () => `${siteVdas}&" Split it into several sites."` },
  ],
  remedies: OUTAGE_REMEDIES,
  evidence: ["lhc"],
  risks: [
    {
      ...flagged(
        "noPooled",
        "Pooled desktops are unavailable in an outage",
        () => '"In a database outage, nobody can start a pooled desktop."',
      ),
      action:
        "Run both Set-BrokerSite -ReuseMachinesWithoutShutdownInOutageAllowed $true and Set-BrokerDesktopGroup -ReuseMachinesWithoutShutdownInOutage $true.",
      weight: "major",
    },
    {
      ...flagged(
        "manyVdas",
        "A zone has too many VDAs",
        (names) =>
          sentence`Local Host Cache supports ${figure("[zoneVdaLimit]")} VDAs per zone. Over that: ${names}.`,
      ),
      action: "Split it into smaller zones.",
    },
    {
      label: "The site has too many VDAs",
      action: "Split it into several sites.",
      when: '[siteVdaWarning]="Warning"',
      text: siteVdas,
    },
    {
      label: "The outage figures flatter this broker",
      action: "Upgrade, and give controllers 4 vCPUs or more.",
      when: "AND([hasLhc],[lhcIsUnproven])",
      text: '"Local Host Cache was measured on 7.15 with 16 vCPUs. Before 7.14, or under 4 vCPUs, expect less."',
    },
  ],
  advice: [
    {
      label: "Local Host Cache load",
      when: "[behindCount]+[outageTightCount]>0",
      text: '"Local Host Cache is fastest at 20 concurrent requests or fewer, and nothing throttles it. Splitting a location into more zones spreads its load."',
    },
    {
      label: "Reused desktops",
      when: `AND([hasLhc],${isYes("reuseInOutage")},COUNTIF([hasPooledDesktops:],TRUE)>0)`,
      text: '"A pooled desktop that is reused in an outage is not restarted first, so it may hold the last user\'s data."',
    },
  ],
  recommendedTests: [
    {
      text: "Check that Local Host Cache is on, as the outage verdicts assume: Get-BrokerSite must show LocalHostCacheEnabled as True.",
    },
    { text: "Outage drill: cut off the site database at the logon peak, and time the recovery." },
  ],
  summary: {
    headline: "[outageInWords]",
    assumptions: ["[logonAssumption]", "[loadAssumption]", "[outageAssumption]"],
    columns: [{ quantity: "outageVerdict", label: "Database outage", width: 13 }],
    reason: "outageReason",
    concern: onlyIf('[outageFix]<>""', '" "&[outageReason]'),
    bars: { quantity: "grownOutageLoad", name: "Database outage", unit: "load" },
  },
};
