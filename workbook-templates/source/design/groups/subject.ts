import { sheetFields } from "../../../../src/site/state-names";
import { GROUP_TABLE } from "../../../../src/site/tables/groups";
import { HOST_MODEL_TABLE } from "../../../../src/site/tables/host-models";
import { heading } from "../../../../src/workbook/blocks";
import { sentence } from "../../../../src/workbook/formula";
import { constant, siteWide } from "../../../../src/workbook/quantities";
import {
  inputTableBlocks,
  inputTableRules,
  tableSizes,
  type TableRules,
} from "../../common/input-table";
import { flagged, type Finding, type Subject } from "../../common/subject";
import { titledSheet, widths } from "../../common/titled-sheet";
import { exceeds, flagRows } from "../../common/vocabulary";
import { faultCheck, passesAll, repeatedNameCheck, withholding } from "../faults";
import { GROUPS, MODELS } from "../rows";
import { inputRows } from "../sizes";
import { DENSITY_RULES } from "./density";

const GROUPS_TABLE: TableRules = {
  table: "groups",
  fields: sheetFields("groups"),
  per: GROUPS,
  prefix: "group",
  cellPrefix: "group",
};
const MODELS_TABLE: TableRules = {
  table: "hostModels",
  fields: sheetFields("hostModels"),
  per: MODELS,
  prefix: "model",
  cellPrefix: "model",
  endsSheet: true,
};

const [groups, models] = [inputTableRules(GROUPS_TABLE), inputTableRules(MODELS_TABLE)];
const links = faultCheck(
  "Every group has a host model and a possible VM",
  "groupLinkFault",
  groups.rows,
);
const fit = faultCheck("A VM of every group fits its host", "groupFitFault", groups.rows);

const inputChecks: Finding[] = [
  ...groups.checks,
  ...models.checks,
  repeatedNameCheck("group", "group"),
  repeatedNameCheck("host model", "model"),
  withholding("There is a group", "[groupCount]=0", '"Enter a group on the Groups sheet."'),
  withholding(
    "The shares add up",
    "AND([groupCount]>0,NOT([sharesAddUp]))",
    sentence`The groups' shares add up to ${"ROUND([shareTotal]*100,7)"}%, not 100%.`,
  ),
  links.check,
];

const flagGroups = (name: string, label: string, condition: string) =>
  flagRows(name, label, "N([groupHosts])>0", condition, groups.rows);

export const GROUP_LIST: Subject = {
  title: "Groups and hosts",
  rules: [
    groups.model,
    models.model,
    DENSITY_RULES,
    links.rules,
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
      ...flagGroups("dedicated", "Has dedicated desktops", '[group_delivery]="dedicated desktops"'),
      ...flagGroups(
        "overcommitted",
        "Too many vCPUs per core",
        `AND([group_delivery]="session hosts",${exceeds("[groupVcpusPerCore]", "[maxVcpusPerCore]")})`,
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
      [24, 20, 19, 16, ...widths(12, 11), 18, 18],
      [
        ...inputTableBlocks(GROUPS_TABLE),
        heading("Host models"),
        ...inputTableBlocks(MODELS_TABLE),
      ],
    ),
  ],
  sizes: (site, hasSpares) => ({
    ...tableSizes(
      "groups",
      inputRows(site.groups.length, GROUP_TABLE.maxRows, hasSpares),
      hasSpares,
    ),
    ...tableSizes(
      "hostModels",
      inputRows(site.hostModels.length, HOST_MODEL_TABLE.maxRows, hasSpares),
      hasSpares,
    ),
  }),
  evidence: ["density", "antivirus"],
  checks: [...inputChecks, fit.check],
  risks: [
    flagged(
      "labDensity",
      "Density is from the published lab",
      (names) =>
        sentence`Users per host come from a published lab, not from a test of your own: ${names}.`,
    ),
    flagged(
      "overcommitted",
      "Session hosts share cores heavily",
      (names) =>
        sentence`Session hosts have over ${"[maxVcpusPerCore]"} vCPUs for each core, which Citrix advises against: ${names}.`,
    ),
    flagged(
      "dedicated",
      "Some desktops are dedicated",
      (names) =>
        sentence`Dedicated desktops (${names}): the hosts assume that idle ones are off, VDA limits count them all, and failover needs their disks replicated.`,
    ),
  ],
  advice: [
    {
      label: "Antivirus",
      when: 'COUNTIF([groupAntivirus:],"agentless")>0',
      text: '"The agentless antivirus penalty is a tuned best case; others report up to 40%."',
    },
  ],
  recommendedTests: [
    "Density test: each group's own applications and antivirus, on the hosts that you will buy.",
  ],
};
