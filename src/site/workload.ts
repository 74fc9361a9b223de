/** A design has groups where the other templates have one workload. This carries it across. */

import { originOf, type Site } from "./site";
import type { InputName } from "./site-inputs";
import { GROUP_PRESETS, KNOWLEDGE_WORKERS, presetLike, type Group } from "./tables/groups";
import { marksText } from "./tables/row-marks";
import { nameKey } from "./tables/table";

const isSame = (group: Group, preset: Group) =>
  (Object.keys(preset) as (keyof Group)[]).every(
    (key) => key === "hostModel" || group[key] === preset[key],
  );

const isOnly = ({ groups }: Site, preset: Group) =>
  groups.length === 1 && groups.every((group) => isSame(group, preset));

export const hasOwnGroups = (site: Site) => !isOnly(site, KNOWLEDGE_WORKERS);

/** Whether it has groups, roles or owned hosts, which only Site design sizes. */
export const needsDesign = (site: Site) =>
  hasOwnGroups(site) ||
  site.ownedHosts.length > 0 ||
  site.locations.some(
    ({ role, parent, failoverTo, logonStart, cloud, groupUsers }) =>
      role || parent || failoverTo || logonStart || cloud || Object.keys(groupUsers).length > 0,
  );

/** Whether a group already says what this site-wide input does. */
export const isInGroup = ({ inputs, groups }: Site, name: InputName) =>
  groups.some(
    ({ delivery, iopsPerUser }) =>
      (name === "workload" && delivery === inputs.workload) ||
      (name === "iopsPerUser" && iopsPerUser === inputs.iopsPerUser),
  );

export interface Carried {
  site: Site;
  /** What has changed, as a sentence. Absent where nothing has. */
  said?: string;
}

/**
 * Gives the site's workload and IOPS to its only group, if that is an untouched preset. Density is
 * left out, since it was given for another host.
 */
export function withWorkloadAsGroup(site: Site): Carried {
  const {
    inputs,
    groups: [only],
    locations,
  } = site;
  const hasOwnIops = originOf(site, "iopsPerUser") !== "default";
  const isCarried = isInGroup(site, "workload") && (!hasOwnIops || isInGroup(site, "iopsPerUser"));
  const isCounted = locations.some(({ groupUsers }) => Object.keys(groupUsers).length > 0);
  const isUntouched = GROUP_PRESETS.some(({ group }) => isOnly(site, group));
  if (!only || isCarried || isCounted || !isUntouched) return { site };

  const preset =
    only.delivery === inputs.workload ? only : presetLike({ delivery: inputs.workload });
  const iopsPerUser = hasOwnIops ? inputs.iopsPerUser : preset.iopsPerUser;
  const group = { ...preset, hostModel: only.hostModel, iopsPerUser };
  const mark = originOf(site, "iopsPerUser") === "imported" ? site.imports.iopsPerUser : undefined;
  if (mark) {
    group.importedFrom = mark.file;
    group.importedValues = marksText(group, [{ key: "iopsPerUser", file: mark.file }]);
  }
  return {
    site: { ...site, groups: [group] },
    said: `The users are now the group “${group.name}”, on ${group.delivery} at ${Number(iopsPerUser.toPrecision(3))} IOPS a user.`,
  };
}

/** Makes the site's workload the delivery that most users have. */
export function withGroupsAsWorkload(site: Site): Carried {
  const users = new Map<string, number>();
  for (const group of site.groups) {
    users.set(group.delivery, (users.get(group.delivery) ?? 0) + usersIn(site, group));
  }
  const [most, next] = [...users].sort(([, a], [, b]) => b - a);
  if (!most || most[0] === site.inputs.workload) return { site };
  return {
    site: { ...site, inputs: { ...site.inputs, workload: most[0] } },
    said: `All users now work on ${most[0]}, as ${next?.[1] ? "most" : "they"} do in the groups.`,
  };
}

/** A location's own counts come first, and its other groups share the rest. */
function usersIn({ locations, groups }: Site, group: Group): number {
  if (!locations.some(({ users }) => users)) return group.share;
  const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);
  return sum(
    locations.map(({ users, groupUsers }) => {
      const ownCount = ({ name }: Group) =>
        Object.entries(groupUsers).find(([heading]) => nameKey(heading) === nameKey(name))?.[1];
      const shares = sum(groups.map((each) => (ownCount(each) === undefined ? each.share : 0)));
      const rest = (users ?? 0) - sum(Object.values(groupUsers));
      return ownCount(group) ?? (shares > 0 ? (rest * group.share) / shares : 0);
    }),
  );
}
