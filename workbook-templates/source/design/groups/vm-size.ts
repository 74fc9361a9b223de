/** Whether a VM is large enough for its users. A group's own test overrules this. */

import { TESTED_VMS } from "../../../../src/measurements/density";
import type { Model } from "../../../../src/workbook/blueprint";
import { counted, sentence } from "../../../../src/workbook/formula";
import { constant } from "../../../../src/workbook/quantities";
import type { RemedyRule, VerdictSource } from "../../common/subject";
import { asVerdict, columnWhere, floor, toFixIt, WHOLE_NUMBER } from "../../common/vocabulary";
import { GROUPS } from "../rows";

const whereJudged = columnWhere("AND(N([groupVms])>0,[groupHasOwnDensity]=FALSE)", GROUPS);
const whereTooSmall = columnWhere('[groupVmVerdict]="VM too small"', GROUPS);
const TESTED = TESTED_VMS["session hosts"];
const LIGHTEST = "Microsoft's lightest work: 48 users on 8 vCPUs and 16 GB.";

export const VM_SIZE_RULES: Model = {
  maxUsersPerVcpu: constant("Most users per vCPU", 6, LIGHTEST),
  maxUsersPerGb: constant("Most users per GB of RAM", 3, LIGHTEST),
  groupMaxUsersPerVm: whereJudged(
    "Most users on its VM",
    floor("MIN([group_vcpus]*[maxUsersPerVcpu],[group_ramGb]*[maxUsersPerGb])"),
    WHOLE_NUMBER,
  ),
  groupVmVerdict: whereJudged(
    "Size of the VM",
    'IF([group_usersPerVm]>[groupMaxUsersPerVm],"VM too small","Fits")',
    asVerdict,
  ),
  // The limit is for the lightest work, so the remedy takes the published VM's share for each user.
  groupFewerUsers: whereTooSmall(
    "Users per VM as in the lab",
    `MAX(1,${floor(`${TESTED.usersPerVm}*MIN([group_vcpus]/${TESTED.vcpus},[group_ramGb]/${TESTED.ramGb})`)})`,
    WHOLE_NUMBER,
  ),
  groupVmRemedy: whereTooSmall(
    "Remedy: fewer users on a VM",
    sentence`put ${counted("[groupFewerUsers]", "user")} on each VM of ${"[groupName]"}`,
  ),
};

export const VM_SIZE_VERDICT: VerdictSource = {
  verdict: "groupVmVerdict",
  describe: (at) =>
    sentence`${at("groupName")} has ${at("group_usersPerVm")} users on a VM of ${at("group_vcpus")} vCPUs and ${at("group_ramGb")} GB, which carries ${at("groupMaxUsersPerVm")} at most.${toFixIt(at("groupVmRemedy"))}`,
};

export const VM_SIZE_REMEDY: RemedyRule = {
  label: "VM: fewer users",
  mends: "vmVerdict",
  step: "hosts",
  text: "groupVmRemedy",
  rows: { name: "groupName", position: "groupPosition" },
  changes: [{ table: "groups", field: "usersPerVm", from: "groupFewerUsers" }],
};
