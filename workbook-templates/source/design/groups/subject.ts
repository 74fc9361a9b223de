import { heading } from "../../../../src/workbook/blocks";
import { sentence } from "../../../../src/workbook/formula";
import { constant, siteWide } from "../../../../src/workbook/quantities";
import { agentlessAdvice } from "../../common/antivirus";
import { inputTableBlocks } from "../../common/input-table";
import { DELIVERY } from "../../common/kinds";
import { flagged, type Finding, type Subject } from "../../common/subject";
import { titledSheet, widths } from "../../common/titled-sheet";
import { exceeds, flagRows } from "../../common/vocabulary";
import { checkedTable, faultCheck, passesAll, tableOf, withholding } from "../faults";
import { GROUPS, MODELS } from "../rows";
import { inputSizes } from "../sizes";
import { DENSITY_RULES } from "./density";
import { VM_SIZE_REMEDY, VM_SIZE_RULES, VM_SIZE_VERDICT } from "./vm-size";

const GROUPS_TABLE = tableOf("groups", GROUPS, "group");
const MODELS_TABLE = tableOf("hostModels", MODELS, "model", { endsSheet: true });

const groups = checkedTable(GROUPS_TABLE, {
  groupLinkFault: "Every group has a host model and a possible VM",
});
const models = checkedTable(MODELS_TABLE, {
  modelManagementFault: "One host model runs the servers",
});
const fit = faultCheck("A VM of every group fits its host", "groupFitFault", groups.rows);

const inputChecks: Finding[] = [
  ...groups.checks,
  ...models.checks,
  withholding("There is a group", "[groupCount]=0", '"Enter a group on the Groups sheet."'),
  withholding(
    "The shares add up",
    "AND([groupCount]>0,NOT([sharesAddUp]))",
    sentence`The groups' shares add up to ${"ROUND([shareTotal]*100,7)"}%, not 100%.`,
  ),
];

const flagGroups = (name: string, label: string, condition: string) =>
  flagRows(name, label, "N([groupHosts])>0", condition, groups.rows);

export const GROUP_LIST: Subject = {
  title: "Groups and hosts",
  rules: [
    groups.rules,
    models.rules,
    DELIVERY.rules,
    DENSITY_RULES,
    VM_SIZE_RULES,
    fit.rules,
    {
      groupsAreValid: passesAll("The groups and host models pass their checks", inputChecks),
      everyGroupFits: siteWide("A VM of every group fits", "[groupFitFaultCount]=0"),
      maxVcpusPerCore: constant(
        "vCPUs per core for session hosts",
        2,
        "Citrix Tech Zone, and GO-EUC (2019).",
      ),
      ...flagGroups("labDensity", "Density is from the lab", "NOT([groupHasOwnDensity])"),
      ...flagGroups("dedicated", "Has dedicated desktops", "[groupKeepsVm]=1"),
      ...flagGroups(
        "overcommitted",
        "Too many vCPUs per core",
        `AND([groupSharesVm]=1,${exceeds("[groupVcpusPerCore]", "[maxVcpusPerCore]")})`,
      ),
    },
  ],
  sheets: () => [
    titledSheet(
      {
        name: "Groups",
        heading: "Groups and host models",
        tab: "input",
        lead: "Shares add up to 100%. CPU weight compares a user with a knowledge worker. Give a VSImax, or else a validated number of users per host, once you have tested a group on its host. Leave the CPU blank for one that was not measured.",
      },
      [24, 20, 19, 16, ...widths(GROUPS_TABLE.fields.length - 6, 11), 18, 18],
      [
        ...inputTableBlocks(GROUPS_TABLE),
        heading("Host models"),
        ...inputTableBlocks(MODELS_TABLE),
      ],
    ),
  ],
  sizes: (site, hasSpares) => ({
    ...inputSizes(site, "groups", hasSpares),
    ...inputSizes(site, "hostModels", hasSpares),
  }),
  verdicts: [VM_SIZE_VERDICT],
  remedies: [VM_SIZE_REMEDY],
  results: {
    groups: {
      name: "groupName",
      users: "groupUsers",
      hostModel: "groupModelName",
      vmsPerHost: "groupVmsPerHost",
      vmsByCpu: "groupCpuVms",
      vmsByRam: "groupRamVms",
      limit: "groupLimit",
      basis: "groupBasis",
      vmVerdict: "groupVmVerdict",
    },
  },
  evidence: ["density", "antivirus"],
  checks: [...inputChecks, fit.check],
  risks: [
    {
      ...flagged(
        "labDensity",
        "The number of hosts is an estimate",
        (names) =>
          sentence`Users per host come from a published lab test, and may be out by a third for ${names}.`,
      ),
      action: "Test each group on one host before you buy the rest.",
      weight: "major",
    },
    {
      ...flagged(
        "overcommitted",
        "Session hosts share cores heavily",
        (names) =>
          sentence`Session hosts have over ${"[maxVcpusPerCore]"} vCPUs for each core, which Citrix advises against: ${names}.`,
      ),
      action: "Give each VM fewer vCPUs, or more users.",
    },
    {
      ...flagged(
        "dedicated",
        "Some desktops are dedicated",
        (names) =>
          sentence`The hosts have no room for dedicated desktops that stay on while idle, and a failover needs their disks: ${names}.`,
      ),
      action: "Switch idle ones off by policy, and replicate the disks.",
    },
  ],
  advice: [agentlessAdvice("groupAntivirus")],
  recommendedTests: [
    {
      text: "Density test: each group's own applications and antivirus, on the hosts or cloud VMs that you will use.",
    },
  ],
};
