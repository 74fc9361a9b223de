/** What may move to which host model. The catalogue is the models that the user has priced. */

import type { Site } from "../../src/site/site";
import type { HostModel } from "../../src/site/tables/host-models";
import { hasOwnDensity, hasUsers, isSameName } from "../advice";

export interface Choice {
  /** Null for the management mark. */
  group: string | null;
  current: string;
  /** The other models that it may go to. */
  others: string[];
}

export const pricedModels = ({ hostModels }: Site) =>
  hostModels.filter(({ price }) => price !== null);

/** Whatever runs on an unpriced model stays there, since no saving could be known. */
export function choicesOf(site: Site): Choice[] {
  const priced = pricedModels(site);
  function choice(group: string | null, current: HostModel | undefined, allowed: HostModel[]) {
    const others = allowed.filter((model) => model !== current).map(({ name }) => name);
    return current ? [{ group, current: current.name, others }] : [];
  }
  const groups = site.groups
    .filter((group) => hasUsers(site, group) && !hasOwnDensity(group))
    .flatMap(({ name, hostModel, gpuGb }) =>
      choice(
        name,
        priced.find((model) => isSameName(model.name, hostModel)),
        priced.filter(({ gpus }) => gpuGb || !gpus),
      ),
    );
  // A design without the mark runs its servers on existing hosts, so a mark could only add to it.
  const marked = priced.find(({ management }) => management);
  return [...groups, ...choice(null, marked, priced)];
}
