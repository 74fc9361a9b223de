/** How many of each group's VMs fit on its host, and which limit binds. */

import type { Model } from "../../../../src/workbook/blueprint";
import { figure, firstOf, sentence } from "../../../../src/workbook/formula";
import type { Rules } from "../../../../src/workbook/model";
import { basisOf, call, rowIn, siteWide } from "../../../../src/workbook/quantities";
import {
  columnWhere,
  floor,
  isYes,
  ONE_DECIMAL,
  rounded,
  WHOLE_NUMBER,
} from "../../common/vocabulary";
import { GROUPS, isBlank, lookUp, MODELS, rowNamed } from "../rows";

const whereValid = columnWhere("[groupIsValid]", GROUPS);
export const whereGroupSized = columnWhere("[groupIsSized]", GROUPS);

const ofModel = (column: string) => lookUp(column, "[groupModel]");
const density = call("HOST_DENSITY", "[groupCores]", "[group_delivery]", "[groupCpu]");

const SHARES_AND_MODELS: Model = {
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
        'AND([group_delivery]<>"session hosts",[group_usersPerVm]<>1)',
        sentence`a desktop has one user, so Users per VM must be 1, not ${"[group_usersPerVm]"}`,
      ],
      '""',
    ),
  ),
  groupIsSized: columnWhere(undefined, GROUPS)(
    "Row can be sized",
    "AND([groupIsValid],[designIsValid])",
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
      "[groupLabDensity]/[group_cpuWeight]",
    ),
    ONE_DECIMAL,
  ),
  groupAntivirus: whereGroupSized(
    "Antivirus penalty to take",
    firstOf(
      [`AND([groupHasOwnDensity],${isYes("vsimaxIncludesAntivirus")})`, '"none"'],
      ['[antivirus]="own figure"', "[antivirusLoss]"],
      "[antivirus]",
    ),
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
  groupVmsPerHost: whereGroupSized(
    "VMs per host",
    `MIN([groupCpuVms],[groupRamVms],IF([groupGpuVms]=${NO_GPU},[groupRamVms],[groupGpuVms]))`,
    { ...WHOLE_NUMBER, style: { bold: true } },
  ),
  groupLimit: whereGroupSized(
    "Limit",
    firstOf(
      ["[groupVmsPerHost]=[groupCpuVms]", '"CPU"'],
      ["[groupVmsPerHost]=[groupRamVms]", '"RAM"'],
      '"GPU"',
    ),
  ),
  groupCpuBasis: whereGroupSized(
    "Basis of the CPU limit",
    firstOf(
      ["[groupHasOwnDensity]", '"own test"'],
      ["[group_cpuWeight]<>1", '"estimated"'],
      "[groupLabBasis]",
    ),
  ),
  groupBasis: whereGroupSized("Basis", 'IF([groupLimit]="CPU",[groupCpuBasis],"specification")'),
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
