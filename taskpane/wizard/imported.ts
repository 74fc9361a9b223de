/** What the wizard makes of an import that the user has applied. */

import type { SavedSite } from "../../src/import/saved-site/workbook";
import type { Site } from "../../src/site/site";
import { needsDesign } from "../../src/site/workload";
import { changeTemplate } from "../../sizing/change-template";
import { OPTIONS_RANGE, readKeptOptions } from "../../sizing/options/kept-options";
import {
  isTemplateId,
  TEMPLATES,
  type TemplateId,
} from "../../workbook-templates/source/templates";
import type { Action } from "../state/actions";
import { optionsAfterLoading } from "../state/customer-options";
import { engine } from "../state/engine/engine";
import { unusedBy } from "../state/unused";
import type { Panel, Wizard } from "../state/use-wizard";

/** A workbook that is built keeps its own template. */
function templateAfter({ template, workbook }: Wizard, saved?: SavedSite) {
  const isDesign = saved && !saved.isDefaults && needsDesign(saved.site);
  const isNamed = saved?.template !== undefined && !saved.isTemplateImplied;
  const named = isDesign && !isNamed ? "site-design" : (saved?.template ?? "");
  return workbook.kind !== "sizing" && isTemplateId(named) ? named : template;
}

/** `wanted` is a template that the import needs, and that the user agreed to. */
export function importAction(
  wizard: Wizard,
  site: Site,
  saved?: SavedSite,
  wanted?: TemplateId,
): Action {
  if (!saved || saved.isDefaults) {
    const addsPrimary =
      !saved && JSON.stringify(site.locations) !== JSON.stringify(wizard.site.locations);
    return {
      type: "changeSite",
      change: () => site,
      template: wanted,
      addsPrimary,
      text: "Imported.",
    };
  }

  const template = templateAfter(wizard, saved);
  const { title } = TEMPLATES[template];
  const named = saved.isTemplateImplied ? "" : (saved.template ?? "");
  const carried = changeTemplate(site, isTemplateId(named) ? named : undefined, template);
  const unused = unusedBy(template, carried.site);
  const warning = unused.length > 0 ? ` It does not use: ${unused.join("; ")}.` : "";
  return {
    type: "load",
    site: carried.site,
    template,
    options: optionsIn(saved),
    intent: warning ? "warning" : "info",
    text: [`Imported as ${title}.${warning}`, carried.said].filter(Boolean).join(" "),
  };
}

const optionsIn = ({ workbook }: SavedSite) => readKeptOptions(workbook?.values.get(OPTIONS_RANGE));

/** What loading a file would do to the kept options. */
export const optionsPreview = (wizard: Wizard, saved: SavedSite) =>
  saved.isDefaults ? [] : optionsAfterLoading(wizard, saved.site, optionsIn(saved)).said;

/** The offer of a new workbook, where the import calls for another template or for an upgrade. */
export async function panelAfterImport(
  wizard: Wizard,
  saved?: SavedSite,
  wanted?: TemplateId,
): Promise<Panel | undefined> {
  if (wizard.workbook.kind === "sizing") return wanted && { kind: "takeOver", template: wanted };
  const template = templateAfter(wizard, saved);
  if (!saved?.workbook || template !== saved.template) return undefined;
  // An engine that does not load is reported in place of the answer.
  const isToday = await engine.isRevisionOf(template, saved.workbook.revision).catch(() => true);
  return isToday ? undefined : { kind: "upgrade", file: saved.workbook };
}
