/** Adding a group and choosing its preset, with all that has to change beside them. */

import { headingOf, type FlatRow } from "../../../../src/site/input-tables";
import { GROUP_PRESETS, type Group } from "../../../../src/site/tables/groups";
import { HOST_MODEL_PRESETS, HOST_MODEL_TABLE } from "../../../../src/site/tables/host-models";
import { nameKey } from "../../../../src/site/tables/table";
import { referredNameOf, type Draft, type Row } from "../../../state/draft";
import { withEntry, withRow } from "../../../state/edits";
import { targetAt } from "../../../state/references";
import { shareLeftFor } from "../../../state/shares";
import { freeName } from "./rows";

/** What a preset decides. A group's name, share and failover are the customer's. */
export const PRESET_FIELDS = [
  ...["delivery", "cpuWeight", "usersPerVm", "vcpus", "ramGb"],
  ...["gpuGb", "diskGb", "iopsPerUser", "profileGb", "kbps"],
] as (keyof Group)[];

const MAX_CHANGED_FIELDS = PRESET_FIELDS.length / 2;

/** The preset that a group is closest to, unless it has little in common with any. */
export function presetOf(entries: FlatRow) {
  const [closest] = GROUP_PRESETS.map((preset) => ({
    ...preset,
    changed: PRESET_FIELDS.filter((field) => entries[field] !== preset.group[field]),
  })).sort((a, b) => a.changed.length - b.changed.length);
  return closest && closest.changed.length <= MAX_CHANGED_FIELDS ? closest : undefined;
}

/** The first host model without GPUs, or else the first. */
export function ordinaryHost({ hostModels }: Draft): string {
  const model = hostModels.find(({ entries }) => !entries.gpus) ?? hostModels[0];
  return model ? referredNameOf(model) : "";
}

/** The new group takes whatever share is left. */
export function withGroup(draft: Draft, preset: Group): Draft {
  const row = draft.groups.length;
  const name = freeName(draft, "groups", preset.name);
  const share = Math.max(0, shareLeftFor(draft, row));
  const hostModel = ordinaryHost(draft);
  return withGpuHost(withRow(draft, "groups", { ...preset, name, share, hostModel }), row);
}

/** Gives a group a preset's figures, and its name too unless the group has one of its own. */
export function withPreset(draft: Draft, row: number, preset: Group): Draft {
  const set = (now: Draft, field: string, entry: FlatRow[string]) =>
    withEntry(now, { table: "groups", row, field }, entry);
  const { name, gpuGb } = draft.groups[row]?.entries ?? {};
  let next = PRESET_FIELDS.reduce((now, field) => set(now, field, preset[field]), draft);
  if (name !== preset.name && GROUP_PRESETS.some(({ group }) => group.name === name)) {
    next = set(next, "name", freeName(draft, "groups", preset.name));
  }
  if (gpuGb && !preset.gpuGb) next = set(next, "hostModel", ordinaryHost(draft));
  return withGpuHost(next, row);
}

/** Puts a group that needs a GPU on a host that has one, and adds such a host if there is none. */
function withGpuHost(draft: Draft, row: number): Draft {
  const group = draft.groups[row];
  const needed = Number(group?.entries.gpuGb);
  const fits = (model?: Row) =>
    Number(model?.entries.gpus) > 0 && Number(model?.entries.gpuGb) >= needed;
  if (!group || !needed || fits(hostModelOf(draft, row))) return draft;

  const onHost = (now: Draft, name: string) =>
    withEntry(now, { table: "groups", row, field: "hostModel" }, name);
  const present = draft.hostModels.find(fits);
  if (present) return onHost(draft, referredNameOf(present));
  const preset = HOST_MODEL_PRESETS.find(({ gpus }) => gpus);
  if (!preset || draft.hostModels.length >= HOST_MODEL_TABLE.maxRows) return draft;
  const name = freeName(draft, "hostModels", preset.name);
  return onHost(withRow(draft, "hostModels", { ...preset, name }), name);
}

export const hostModelOf = (draft: Draft, row: number) =>
  targetAt(draft, { table: "groups", row, field: "hostModel" });

export const groupsOn = (draft: Draft, model: Row) =>
  draft.groups.filter((_, row) => hostModelOf(draft, row) === model);

const isNamed = (row: Row, name: FlatRow[string] = "") =>
  nameKey(referredNameOf(row)) === nameKey(name);

/** The key under which a location holds its own count in a group, if it has one. */
export const countKeyOf = (location: Row, group: Row) =>
  Object.keys(location.entries).find(
    (key) => headingOf(key) !== undefined && isNamed(group, headingOf(key)),
  );
