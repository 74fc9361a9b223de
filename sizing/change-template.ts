/** Taking a site from one template to another. This file is light, so that the pane can use it. */

import type { Site } from "../src/site/site";
import {
  hasOwnGroups,
  withGroupsAsWorkload,
  withWorkloadAsGroup,
  type Carried,
} from "../src/site/workload";
import { templateFields } from "../workbook-templates/source/template-fields";
import type { TemplateId } from "../workbook-templates/source/templates";

const hasGroups = (template: TemplateId) => templateFields(template).columns.groups.length > 0;

/**
 * Desktops stay desktops, whether a group or the site's workload says so. `from` is absent for a
 * file that names no template.
 */
export function changeTemplate(site: Site, from: TemplateId | undefined, to: TemplateId): Carried {
  const isInGroups = from ? hasGroups(from) : hasOwnGroups(site);
  if (isInGroups === hasGroups(to)) return { site };
  return hasGroups(to) ? withWorkloadAsGroup(site) : withGroupsAsWorkload(site);
}
