/** What is sized: the file's site and the flags' inputs, in the template that suits them. */

import { withPrimaryAdded } from "../../src/site/added-primary";
import type { Site } from "../../src/site/site";
import { needsDesign } from "../../src/site/workload";
import { changeTemplate } from "../../sizing/change-template";
import type { Design } from "../../sizing/options/design";
import type { TemplateId } from "../../workbook-templates/source/templates";
import { fileTemplate, namedTemplate, type SiteInTemplate } from "../read-site";
import { withSettings, type Setting } from "./settings";
import { findUnused, unusedInputWarnings, unusedSettingWarnings } from "./unused-inputs";

export function designOf(
  reading: SiteInTemplate,
  settings: Setting[] = [],
  asked?: TemplateId,
): Design & { warnings: string[] } {
  const given = withSettings(reading.site, settings);
  const chosen = asked ?? fileTemplate(reading);
  const { template, why } = chosen ? { template: chosen, why: "" } : suiting(given, settings);

  // A flag may give the workload that becomes a group, or overrule the one that the groups give.
  const carried = changeTemplate(given, namedTemplate(reading), template);
  const overruled = withSettings(carried.site, settings);
  const isOverruled = overruled.inputs.workload !== carried.site.inputs.workload;
  const { site, said } =
    template === "site-design" ? withPrimaryAdded(overruled) : { site: overruled, said: "" };
  const warnings = [
    ...[why, isOverruled ? "" : carried.said, said].flatMap((sentence) => sentence || []),
    ...unusedInputWarnings(template, { ...reading.site, groups: site.groups }),
    ...unusedSettingWarnings(template, site, settings),
  ];
  return { template, site, warnings };
}

/** Site design, unless it would ignore an input and Site sizing would ignore none. */
function suiting(site: Site, settings: Setting[]): { template: TemplateId; why: string } {
  const set = settings.map(({ name }) => name);
  const unusedIn = (template: TemplateId) =>
    findUnused(template, changeTemplate(site, undefined, template).site, set);
  const ignored = unusedIn("site-design");
  if (needsDesign(site) || ignored.length === 0 || unusedIn("site-sizing").length > 0) {
    return { template: "site-design", why: "" };
  }
  return {
    template: "site-sizing",
    why: `The template is Site sizing, because Site design does not use ${ignored.join(", ")}.`,
  };
}
