/** How many of each group's VMs fit on its host, and which limit binds. */

import { mostVcpusPerCore, TESTED_VMS, type TestedVm } from "../../../../src/measurements/density";
import type { Model } from "../../../../src/workbook/blueprint";
import { figure, firstOf, onlyIf, sentence, type Formula } from "../../../../src/workbook/formula";
import type { Rules } from "../../../../src/workbook/model";
import { basisOf, call, constant, rowIn, siteWide } from "../../../../src/workbook/quantities";
import { antivirusToTake } from "../../common/antivirus";
import { DELIVERY } from "../../common/kinds";
import {
  columnWhere,
  floor,
  isYes,
  ONE_DECIMAL,
  rounded,
  TWO_DECIMALS,
  WHOLE_NUMBER,
} from "../../common/vocabulary";
import { isBlank, lookUp, orZero, rowNamed } from "../joins";
import { GROUPS, MODELS } from "../rows";

const whereValid = columnWhere("[groupIsValid]", GROUPS);
export const whereGroupSized = columnWhere("[groupIsSized]", GROUPS);

const ofModel = (column: string) => lookUp(column, "[groupModel]");
const density = call("HOST_DENSITY", "[groupCores]", "[group_delivery]", "[groupCpu]");

const deliveryHas = (trait: Parameters<typeof DELIVERY.trait>[0]) =>
  DELIVERY.trait(trait, "[group_delivery]");

const SHARES_AND_MODELS: Model = {
  groupSharesVm: whereValid("Users share a VM", deliveryHas("sharesVm"), orZero),
  groupIsPooled: whereValid("Desktops are pooled", deliveryHas("isPooled"), orZero),
  groupKeepsVm: whereValid("Each named user keeps a VM", deliveryHas("keepsVm"), orZero),
  shareTotal: siteWide("Sum of the groups' shares", "SUM([group_share:])", { format: "0.0%" }),
  sharesAddUp: siteWide("The shares add up to 100%", `${rounded("[shareTotal]")}=1`),
  groupModel: whereValid(
    "Row of its host model",
    `IF(${isBlank("[group_hostModel]")},IF([modelCount]=1,1,0),${rowNamed("modelNameKey", "[group_hostModel]")})`,
    rowIn(MODELS),
  ),
  groupLinkFault: whereValid(
    "What is wrong with its VM or host model",
    firstOf(
      ["[modelCount]=0", '"there is no host model for it"'],
      [
        `AND([groupModel]=0,${isBlank("[group_hostModel]")})`,
        '"Host model is blank, and there are several to choose from"',
      ],
      ["[groupModel]=0", sentence`its host model “${"[group_hostModel]"}” is not in the list`],
      [
        "AND([groupSharesVm]=0,[group_usersPerVm]<>1)",
        sentence`a desktop has one user, so Users per VM must be 1, not ${"[group_usersPerVm]"}`,
      ],
      '""',
    ),
  ),
  groupIsSized: columnWhere(undefined, GROUPS)(
    "Row can be sized",
    "AND([groupIsValid],[designIsValid])",
  ),
  groupRatio: whereGroupSized(
    "Named users for each concurrent one",
    'IF([group_namedUserRatio]="",[namedUserRatio],[group_namedUserRatio])',
    TWO_DECIMALS,
  ),

  managementCount: siteWide(
    "Host models that run the servers",
    'COUNTIF([model_management:],"yes")',
    WHOLE_NUMBER,
  ),
  managementModel: siteWide(
    "Row of that model, or 0",
    'IFERROR(MATCH("yes",[model_management:],0),0)',
    rowIn(MODELS),
  ),
  modelManagementFault: columnWhere(`AND([modelIsValid],${isYes("model_management")})`, MODELS)(
    "Why it cannot run the servers",
    firstOf(
      ["[managementCount]>1", '"only one host model can run the servers"'],
      [
        "[model_ramGb]<=N([hostReservedRamGb])",
        '"all its RAM is reserved, so it cannot run the servers"',
      ],
      '""',
    ),
  ),

  groupModelName: whereGroupSized("Host model", ofModel("modelName")),
};

const CPU: Model = {
  groupCores: whereGroupSized("Cores of its host", ofModel("model_cores"), WHOLE_NUMBER),
  groupCpu: whereGroupSized("CPU of its host", ofModel("model_cpu")),
  groupHasOwnDensity: whereGroupSized(
    "Has its own density",
    "OR(ISNUMBER([group_vsimax]),ISNUMBER([group_usersPerHost]))",
  ),
  groupLabDensity: whereGroupSized(
    "Knowledge workers per host, from the lab",
    density,
    ONE_DECIMAL,
  ),
  groupLabBasis: whereGroupSized("Basis of that figure", basisOf(density)),
  groupDensity: whereGroupSized(
    "Users per host before antivirus",
    firstOf(
      ["ISNUMBER([group_vsimax])", "[group_vsimax]"],
      ["ISNUMBER([group_usersPerHost])", "[group_usersPerHost]"],
      "[groupLabDensity]*[densityCalibration]/[group_cpuWeight]",
    ),
    ONE_DECIMAL,
  ),
  groupAntivirus: whereGroupSized(
    "Antivirus penalty to take",
    antivirusToTake("[groupHasOwnDensity]"),
  ),
  groupPenalty: whereGroupSized(
    "Lost to antivirus",
    call("VSIMAX_AV_PENALTY", "[groupDensity]", "[groupAntivirus]"),
    ONE_DECIMAL,
  ),
  // The other two figures are validated loads, which have their headroom in them.
  groupCpuUsers: whereGroupSized(
    "Users per host by CPU",
    "([groupDensity]-[groupPenalty])*IF(ISNUMBER([group_vsimax]),[targetLoad],1)",
    ONE_DECIMAL,
  ),
};

const NO_GPU = '"no GPU"';
const OWN_TEST = '"own test"';
const DENSEST = "The densest published run (Nutanix).";

const isSizedLike = ({ vcpus, ramGb, usersPerVm }: TestedVm) =>
  `AND([group_vcpus]=${vcpus},[group_ramGb]=${ramGb},[group_usersPerVm]=${usersPerVm})`;

const ifItApplies = (limit: Formula) => `IF(ISNUMBER(${limit}),${limit},[groupRamVms])`;

const LIMITS: Model = {
  groupCpuVms: whereGroupSized(
    "VMs by CPU",
    floor("[groupCpuUsers]/[group_usersPerVm]"),
    WHOLE_NUMBER,
  ),
  groupFreeRam: whereGroupSized(
    "RAM for VMs, GB",
    `MAX(0,${ofModel("model_ramGb")}-[hostReservedRamGb])`,
    WHOLE_NUMBER,
  ),
  groupRamVms: whereGroupSized("VMs by RAM", floor("[groupFreeRam]/[group_ramGb]"), WHOLE_NUMBER),
  groupGpuVms: whereGroupSized(
    "VMs by GPU",
    `IF(N([group_gpuGb])>0,N(${ofModel("model_gpus")})*${floor(`N(${ofModel("model_gpuGb")})/[group_gpuGb]`)},${NO_GPU})`,
    WHOLE_NUMBER,
  ),
  sessionVcpusPerCore: constant(
    "Most vCPUs per core: session hosts",
    mostVcpusPerCore("session hosts"),
    DENSEST,
  ),
  desktopVcpusPerCore: constant(
    "Most vCPUs per core: desktops",
    mostVcpusPerCore("desktops"),
    DENSEST,
  ),
  groupVcpuVms: columnWhere("AND([groupIsSized],[groupHasOwnDensity]=FALSE)", GROUPS)(
    "VMs by vCPU",
    floor(
      "[groupCores]*IF([groupSharesVm]=1,[sessionVcpusPerCore],[desktopVcpusPerCore])/[group_vcpus]",
    ),
    { ...WHOLE_NUMBER, otherwise: onlyIf("[groupIsSized]", OWN_TEST) },
  ),
  groupVmsPerHost: whereGroupSized(
    "VMs per host",
    `MIN([groupCpuVms],[groupRamVms],${ifItApplies("[groupGpuVms]")},${ifItApplies("[groupVcpuVms]")})`,
    { ...WHOLE_NUMBER, style: { bold: true } },
  ),
  groupLimit: whereGroupSized(
    "Limit",
    firstOf(
      ["[groupVmsPerHost]=[groupCpuVms]", '"CPU"'],
      ["[groupVmsPerHost]=[groupRamVms]", '"RAM"'],
      ["[groupVmsPerHost]=[groupGpuVms]", '"GPU"'],
      '"vCPU"',
    ),
  ),
  groupIsAsTested: whereGroupSized(
    "Its VM and workload are the lab's",
    `AND([group_cpuWeight]=1,IF([groupSharesVm]=1,${isSizedLike(TESTED_VMS["session hosts"])},${isSizedLike(TESTED_VMS.desktops)}))`,
  ),
  groupCpuBasis: whereGroupSized(
    "Basis of the CPU limit",
    firstOf(
      ["[groupHasOwnDensity]", OWN_TEST],
      ['OR(NOT([groupIsAsTested]),[antivirus]="in-guest",[antivirus]="own figure")', '"estimated"'],
      ["[densityCalibration]<>1", '"calibrated"'],
      "[groupLabBasis]",
    ),
  ),
  groupBasis: whereGroupSized(
    "Basis",
    firstOf(
      ['[groupLimit]="CPU"', "[groupCpuBasis]"],
      ['[groupLimit]="vCPU"', '"estimated"'],
      '"specification"',
    ),
  ),
  groupFitFault: columnWhere("IFERROR(AND([groupIsSized],[groupVmsPerHost]=0),FALSE)", GROUPS)(
    "Why no VM fits",
    `${sentence`no VM fits a ${"[groupModelName]"} host, `}&${firstOf(
      [
        '[groupLimit]="CPU"',
        sentence`whose CPU carries ${figure("[groupCpuUsers]", 1)} users, and a VM has ${"[group_usersPerVm]"}`,
      ],
      [
        '[groupLimit]="RAM"',
        sentence`which has ${figure("[groupFreeRam]")} GB of RAM for VMs, and a VM needs ${figure("[group_ramGb]")} GB`,
      ],
      [
        '[groupLimit]="vCPU"',
        sentence`which has ${"[groupCores]"} cores, and a VM has ${"[group_vcpus]"} vCPUs`,
      ],
      sentence`which has no GPU of ${"[group_gpuGb]"} GB or more`,
    )}`,
  ),
  groupVcpusPerCore: whereGroupSized(
    "vCPUs per core",
    "[groupVmsPerHost]*[group_vcpus]/[groupCores]",
    ONE_DECIMAL,
  ),
};

export const DENSITY_RULES: Rules = [SHARES_AND_MODELS, CPU, LIMITS];
