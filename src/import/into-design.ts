/** An import that only Site design can size, made from another template. */

import { needsDesign, withWorkloadAsGroup } from "../site/workload";
import { hasGroups, type Fill, type FillContext } from "./common/fill";
import { formatOf, type Reading } from "./formats";

export function fillInAnyTemplate(reading: Reading, context: FillContext): Fill {
  const format = formatOf(reading);
  const { interview, template } = context;
  const first = format.fill(reading, context);
  if (hasGroups(template)) return first;
  const asksItself = first.wantsDesign !== undefined;
  if (!(first.wantsDesign ?? switchesToDesign(reading, first, context))) return first;

  // The workload becomes a group first, and the file is filled in again over that.
  const { site, said } = withWorkloadAsGroup(context.site);
  interview.asked.length = 0;
  const fill = format.fill(reading, {
    ...context,
    site,
    template: asksItself ? template : undefined,
  });
  if (!asksItself) switchesToDesign(reading, first, context);
  return { ...fill, notes: said ? [said, ...fill.notes] : fill.notes, wantsDesign: true };
}

/** A whole site brings its own template. A list or a firm's defaults does not. */
function switchesToDesign(
  reading: Reading,
  fill: Fill,
  { site, template, interview }: FillContext,
) {
  const isAdded = reading.kind === "locations" || (reading.kind === "site" && reading.isDefaults);
  if (!isAdded || needsDesign(site) || !needsDesign(fill.site)) return false;
  if (!template) return true;
  const choices = [
    { value: "switch", label: "Switch to Site design" },
    { value: "stay", label: `Stay in ${template.title}, without them` },
  ];
  const brings =
    reading.kind === "site"
      ? "These defaults have groups"
      : "This list has roles, parents, start times or cloud locations";
  const prompt = `${brings}, which ${template.title} ignores.`;
  return interview.choose("design", prompt, choices).value === "switch";
}
