/** An older file keeps its format's defaults. These are today's, for an upgrade to offer. */

import { describeValue } from "../src/site/field";
import { blankSiteOf } from "../src/site/migrations";
import type { Site } from "../src/site/site";
import {
  DEFAULT_INPUTS,
  SITE_INPUTS,
  type InputName,
  type SiteInputs,
} from "../src/site/site-inputs";
import { COST_TABLE, DEFAULT_COSTS } from "../src/site/tables/costs";
import {
  HOST_MODEL_FIELDS,
  HOST_MODEL_TABLE,
  STANDARD_HOST,
  type HostModel,
} from "../src/site/tables/host-models";
import { nameKey } from "../src/site/tables/table";
import { templateFields } from "../workbook-templates/source/template-fields";
import type { TemplateId } from "../workbook-templates/source/templates";

export interface NewerDefault {
  /** What changes, and why. */
  text: string;
  apply: (site: Site) => Site;
  /** How to take it by hand: the inputs to set, or the edit to a table. */
  inputs?: Partial<SiteInputs>;
  edit?: string;
}

export function newerDefaults(template: TemplateId, site: Site, format: number): NewerDefault[] {
  if (format >= 3) return [];
  const former = blankSiteOf(format);
  const hasDesignTables = templateFields(template).columns.hostModels.length > 0;
  return [
    ...newerInputs(template, site, former),
    ...(hasDesignTables ? [...newerHosts(site, former), ...newerCosts(site)] : []),
  ];
}

function newerInputs(template: TemplateId, site: Site, former: Site): NewerDefault[] {
  const { inputs, followUps } = templateFields(template);
  const isFormer = (name: InputName) =>
    site.inputs[name] === former.inputs[name] && site.inputs[name] !== DEFAULT_INPUTS[name];
  const counts = (name: InputName) => {
    const [choice, ...values] = followUps[name] ?? [];
    return !choice || values.includes(site.inputs[choice]);
  };
  // A VSImax of the user's own is better than any default.
  const hasOwnVsimax = site.inputs.vsimax !== DEFAULT_INPUTS.vsimax;

  return inputs
    .filter((name) => isFormer(name) && counts(name))
    .filter((name) => name !== "densityMethod" || !hasOwnVsimax)
    .map((name) => {
      const names: InputName[] =
        name === "densityMethod" && isFormer("coresPerHost") ? [name, "coresPerHost"] : [name];
      const changes = names.map((each) => {
        const shown = ({ inputs }: Pick<Site, "inputs">) =>
          describeValue(SITE_INPUTS[each], inputs[each]);
        return `${SITE_INPUTS[each].label}: ${shown(site)} → ${shown({ inputs: DEFAULT_INPUTS })}.`;
      });
      const set = Object.fromEntries(names.map((each) => [each, DEFAULT_INPUTS[each]]));
      return {
        text: [...changes, SITE_INPUTS[name].reason].join(" "),
        inputs: set,
        apply: (current) => ({ ...current, inputs: { ...current.inputs, ...set } }),
      };
    });
}

function newerHosts({ hostModels }: Site, former: Site): NewerDefault[] {
  const standard = hostModels.find(({ name }) => nameKey(name) === nameKey(STANDARD_HOST.name));
  // A price was quoted for the RAM that the host has.
  const hasFormerRam = standard?.ramGb === former.hostModels[0]?.ramGb && standard?.price === null;
  const forServers = hostModels.some(({ management }) => management)
    ? undefined
    : (standard ?? hostModels.find(({ gpus }) => !gpus) ?? hostModels[0]);
  return [
    ...(standard && hasFormerRam
      ? [hostChange(standard, "ramGb", "Check that RAM does not then limit your groups.")]
      : []),
    ...(standard?.minimum === null
      ? [hostChange(standard, "minimum", "A smaller pool is made up to that many hosts.")]
      : []),
    ...(forServers
      ? [
          hostChange(
            forServers,
            "management",
            "The order then has hosts for the controllers and servers.",
          ),
        ]
      : []),
  ];
}

function hostChange(
  model: HostModel,
  key: "ramGb" | "minimum" | "management",
  effect: string,
): NewerDefault {
  const [field, value] = [HOST_MODEL_FIELDS[key], STANDARD_HOST[key]];
  const changed = (each: HostModel) =>
    each.name === model.name ? { ...each, [key]: value } : each;
  return {
    text: `${model.name}, ${field.label}: ${describeValue(field, model[key])} → ${describeValue(field, value)}. ${effect}`,
    edit: `under ${HOST_MODEL_TABLE.title}, enter ${value === true ? "yes" : value} as “${field.label}” for ${model.name}`,
    apply: (site) => ({ ...site, hostModels: site.hostModels.map(changed) }),
  };
}

function newerCosts({ costs }: Site): NewerDefault[] {
  if (costs.length > 0) return [];
  const rows = DEFAULT_COSTS.map(({ name, per, when }) => `${name} (${per}, ${when})`);
  return [
    {
      text: "Cost lines for the hypervisor, Windows, RDS, vGPU, power and the cloud network. The cost leaves these out now, and reads “not priced” until you price them.",
      edit: `under ${COST_TABLE.title}, add ${rows.join(", ")}`,
      apply: (site) => ({ ...site, costs: DEFAULT_COSTS }),
    },
  ];
}
