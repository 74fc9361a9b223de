import { figures, resultTable } from "../../../../src/workbook/blocks";
import type { Quantity } from "../../../../src/workbook/blueprint";
import { counted, firstOf, onlyIf, sentence } from "../../../../src/workbook/formula";
import { agentlessAdvice, ANTIVIRUS_IN_WORDS } from "../../common/antivirus";
import { asBar, GROWTH_STEPS, growthSteps } from "../../common/growth-steps";
import { flagged, type Subject } from "../../common/subject";
import { NAME_WIDTH, titledSheet, widths } from "../../common/titled-sheet";
import { ceiling, flagRows, WHOLE_NUMBER } from "../../common/vocabulary";
import { HOST_RULES, hostsAt, whereHosted } from "./rules";

const COLUMNS = [
  ...["name", "users", "hostVsimax", "antivirusPenalty", "hostBasis", "usersPerHost", "hosts"],
  ...["hostsWithoutAntivirus", "vdas"],
];

const grownName = (growth: number) => `hostsPlus${growth * 100}`;

const hostsAfterGrowth = (growth: number): [string, Quantity] => [
  grownName(growth),
  whereHosted(
    `Hosts with ${growth * 100}% more users`,
    hostsAt("[usersPerHost]", `[users]*${1 + growth}`),
    WHOLE_NUMBER,
  ),
];

const hostInWords = firstOf(
  [
    '[densityMethod]="published"',
    sentence`A host has ${"[coresPerHost]"} cores and carries ${"ROUND([siteVsimax],1)"} users, from the published lab, less ${ANTIVIRUS_IN_WORDS}`,
  ],
  [
    '[densityMethod]="per core"',
    sentence`A host has ${"[coresPerHost]"} cores and saturates at ${"[plannedPerCore]"} users a core`,
  ],
  [
    "[vsimax]=[publishedVsimax]",
    sentence`A host is a 12-core blade of 2013, which saturates at ${"[vsimax]"} users (its VSImax)`,
  ],
  sentence`A host saturates at ${"ROUND([vsimax],1)"} users (its VSImax)`,
);
const ownHosts = onlyIf("[ownVsimaxCount]>0", sentence`, except in ${"[ownVsimaxNames]"}`);

export const HOSTS: Subject = {
  title: "Hosts",
  rules: [
    HOST_RULES,
    flagRows("ownVsimax", "Has its own VSImax", "[isSized]", '[location_vsimax]<>""'),
    Object.fromEntries(GROWTH_STEPS.map(hostsAfterGrowth)),
    {
      grownHosts: growthSteps.formulas("Hosts", (growth) => `SUM([${grownName(growth)}:])`, {
        ...asBar,
        when: "IF([hasAnswer],[crampedCount]=0,FALSE)",
      }),
    },
  ],
  overrides: {
    vdas: {
      when: "[isHosted]",
      formula: `IF([isDesktops],${ceiling("[users]")},[hosts]*[vmsPerHost])`,
    },
  },
  sheets: (model) => [
    titledSheet(
      {
        name: "Hosts",
        lead: "VSImax is the number of users at which a host saturates. Users per host is what remains of it after antivirus, at the target load. The lab's figure already has its headroom, so only antivirus comes off that.",
      },
      [NAME_WIDTH, ...widths(COLUMNS.length - 1, 14)],
      [
        ...figures(model, ["totalHosts", "totalVdas"], { label: 1, value: 1, note: 7 }),
        resultTable(COLUMNS, { frozen: true }),
      ],
    ),
  ],
  results: {
    locations: {
      usersPerHost: "usersPerHost",
      hostsWithoutAntivirus: "hostsWithoutAntivirus",
      hosts: "hosts",
    },
    totals: { hosts: "totalHosts", vdas: "totalVdas" },
  },
  evidence: ["density", "antivirus"],
  checks: [
    flagged(
      "cramped",
      "A host carries at least one user",
      (names) => sentence`After antivirus and the target load, no user fits on a host in ${names}.`,
    ),
  ],
  risks: [
    {
      label: "A VSImax is entered and not used",
      when: 'AND([densityMethod]<>"own VSImax",[vsimax]<>[publishedVsimax])',
      text: sentence`The VSImax of ${"[vsimax]"} is not used, since the density method is “${"[densityMethod]"}”.`,
      action: "To use it, choose “own VSImax”.",
      weight: "major",
    },
    {
      label: "The number of hosts is an estimate",
      when: "COUNTIF([hasLabDensity:],TRUE)>0",
      text: '"Users per host come from a published lab, so the number of hosts may be off by a third."',
      action: "Test your own applications on the hosts before you buy.",
    },
    {
      ...flagged(
        "defaultVsimax",
        "Hosts rest on the default VSImax",
        () =>
          sentence`The host count rests on a 2013 blade's VSImax of ${"[publishedVsimax]"}${onlyIf("[isDesktops]", '", measured with session hosts, which are denser than desktops"')}.`,
      ),
      action: "Replace it with your own before you buy.",
      weight: "major",
    },
    {
      label: "Users per core are entered and not used",
      when: 'AND([usersPerCore]<>"",[densityMethod]="published")',
      text: '"Users per core are entered, but the hosts are sized from the published lab."',
      action: "To use them, choose the density method “per core”.",
      weight: "major",
    },
    {
      label: "Users per core are over the published figure",
      action: "Confirm it with a test.",
      when: 'AND([densityMethod]="per core",[plannedPerCore]>[publishedPerCore])',
      text: sentence`Hosts are sized at ${"[plannedPerCore]"} users a core. Citrix's rule of thumb for ${'IF([isDesktops],"desktops","session hosts")'} is ${"[publishedPerCore]"}.`,
    },
    {
      label: "Hosts rest on a rule of thumb",
      action: "Test your own applications before you buy.",
      when: '[densityMethod]="per core"',
      text: '"The host count rests on users per core, for which published figures differ fourfold."',
    },
  ],
  advice: [agentlessAdvice("antivirusToApply")],
  recommendedTests: [
    { text: "Density test: your own applications and antivirus, on the hosts that you will buy." },
  ],
  summary: {
    headline: onlyIf(
      "ISNUMBER([totalHosts])",
      sentence`The ${counted("[totalUsers]", "user")} need${onlyIf("ROUND([totalUsers],0)=1", '"s"')} ${counted("[totalHosts]", "host")}. `,
    ),
    assumptions: ["[loadAssumption]", sentence`${hostInWords}${ownHosts}.`],
    columns: [{ quantity: "hosts", label: "Hosts", width: 8 }],
    reason: "hostReason",
    bars: { quantity: "grownHosts", name: "Hosts", unit: "hosts" },
    billOfMaterials: ["totalHosts", "totalVdas"],
  },
};
