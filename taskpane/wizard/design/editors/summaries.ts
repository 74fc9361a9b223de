/** What a folded card holds, in a line. */

import { upToDecimals } from "../../../../src/readable";
import type { FieldValue } from "../../../../src/site/field";
import type { FlatRow } from "../../../../src/site/input-tables";
import { capitalised } from "../../../ui/format";

const shown = (entry: FieldValue = null) =>
  typeof entry === "number" ? upToDecimals(entry, 3) : String(entry ?? "?");

/** A number stays on the line of its unit. */
const line = (parts: (FieldValue | undefined)[]) =>
  capitalised(parts.filter(Boolean).join(" · ")).replace(/(\d) (?!·)/g, "$1\u00A0");

export const describeGroup = (group: FlatRow, hostModel?: string) =>
  line([
    group.delivery,
    group.usersPerVm !== 1 && `${shown(group.usersPerVm)} users per VM`,
    `${shown(group.vcpus)} vCPUs, ${shown(group.ramGb)} GB`,
    group.gpuGb && `${shown(group.gpuGb)} GB of GPU`,
    hostModel && `on ${hostModel}`,
    group.maxRttMs && `up to ${shown(group.maxRttMs)} ms`,
    group.namedUserRatio && `${shown(group.namedUserRatio)} named per concurrent user`,
    (group.vsimax ?? group.usersPerHost) && "own density",
    typeof group.failoverShare === "number" &&
      group.failoverShare < 1 &&
      `${shown(group.failoverShare * 100)}% fail over`,
  ]);

export const describeHostModel = (model: FlatRow) =>
  line([
    model.cpu || "any other CPU",
    `${shown(model.cores)} cores, ${shown(model.ramGb)} GB`,
    model.gpus && `${shown(model.gpus)} × ${shown(model.gpuGb)} GB GPU`,
    model.minimum && `at least ${shown(model.minimum)} hosts`,
  ]);

export const describeServer = (server: FlatRow) =>
  line([
    `at least ${shown(server.minimum)} per ${shown(server.per)}`,
    server.standby && `${shown(server.standby)} on standby`,
    server.usersPerServer && `${shown(server.usersPerServer)} users each`,
    server.vmsPerServer && `${shown(server.vmsPerServer)} VMs each`,
    server.vcpus && `${shown(server.vcpus)} vCPUs`,
    server.ramGb && `${shown(server.ramGb)} GB`,
  ]);
