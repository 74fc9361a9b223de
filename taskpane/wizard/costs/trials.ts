/** The usual alternatives to a design, each made from it as an option. */

import { openOption, type Design } from "../../../sizing/options/design";
import type { KeptOption } from "../../../sizing/options/kept-options";
import { controlPlaneOf, hostsUsers } from "../../../src/site/kinds";
import type { Site } from "../../../src/site/site";
import { draftOf, readDraft } from "../../state/draft";
import { priceLines, withPrices, type PriceLine } from "./price-lines";
import { CLOUD_PRICES, DAAS_LICENCE } from "./price-notes";
import { keeping, optionNamed, type OptionsAction } from "../../options/option-actions";

export interface Trial {
  button: string;
  /** The option's. */
  name: string;
  /** What it changes, and what to know of its prices. */
  about: string;
  appliesTo: (site: Site) => boolean;
  change: (site: Site) => Site;
}

export const WITH_DAAS: Trial = {
  button: "Try with DaaS",
  name: "With DaaS",
  about: `Citrix runs the brokers and the database, and Cloud Connectors replace the controllers. ${DAAS_LICENCE}`,
  appliesTo: ({ inputs }) => controlPlaneOf(inputs.controlPlane).hasOwnBroker,
  // The design's own licence price would make a total that looks right and is not.
  change: (site) => ({
    ...site,
    inputs: { ...site.inputs, controlPlane: "DaaS", licencePrice: null },
  }),
};

export const IN_THE_CLOUD: Trial = {
  button: "Try in the cloud",
  name: "In the cloud",
  about: `Every data centre's VMs are rented, at the same RTTs, and no owned host is used. ${CLOUD_PRICES}`,
  appliesTo: ({ locations }) => locations.some(({ role, cloud }) => hostsUsers(role) && !cloud),
  change: (site) => ({
    ...site,
    locations: site.locations.map((location) => ({
      ...location,
      cloud: hostsUsers(location.role),
    })),
    ownedHosts: [],
  }),
};

export const TRIALS = [WITH_DAAS, IN_THE_CLOUD];

/** Gives a site each of these prices that it has a blank for. */
function withBlanksPriced(site: Site, prices: PriceLine[]): Site {
  const draft = draftOf(site);
  const filled = priceLines(draft).flatMap(({ place, entry, kind, label }) => {
    const known = prices.find((each) => each.kind === kind && each.label === label);
    return entry === null && known ? { place, entry: known.entry } : [];
  });
  return readDraft(withPrices(draft, filled)).site;
}

/** Trying again renews the option from the design, and keeps the prices that were entered for it. */
export function trying(
  options: KeptOption[],
  trial: Trial,
  { template, site }: Design,
): OptionsAction {
  const earlier = optionNamed(options, trial.name);
  const prices = earlier ? priceLines(draftOf(openOption(earlier).site)) : [];
  return keeping(options, trial.name, {
    template,
    site: withBlanksPriced(trial.change(site), prices),
  });
}

/**
 * Stores an option with its new prices. `shared` are those that the design lacks too, which it takes
 * so that nobody types them twice.
 */
export function pricing(
  options: KeptOption[],
  name: string,
  priced: Design,
  { site, shared }: { site: Site; shared: PriceLine[] },
): OptionsAction {
  const action = { ...keeping(options, name, priced), text: `Priced ${name}.` };
  if (shared.length === 0) return action;
  const text = `${action.text} The design took the prices that it lacked too.`;
  return { ...action, type: "restore", site: withBlanksPriced(site, shared), text };
}
