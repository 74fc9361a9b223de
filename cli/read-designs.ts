/** The designs in several files, for the commands that set them side by side. */

import path from "node:path";
import { InputError } from "../src/refusal";
import { nameKey } from "../src/site/tables/table";
import { ADVISED_TEMPLATE, NEEDS_SITE_DESIGN } from "../sizing/advice";
import type { NamedDesign } from "../sizing/options/design";
import { lineUp } from "../sizing/options/line-up";
import type { TemplateId } from "../workbook-templates/source/templates";
import { readSite, stemOf } from "./read-site";
import { designOf } from "./size/design";
import { withSettings, type Setting } from "./size/settings";

const MAX_DESIGNS = 20;

/** Designs of one name are told apart by their files. */
export async function readDesigns(
  files: string[],
  settings: Setting[] = [],
): Promise<NamedDesign[]> {
  const designs: (NamedDesign & { file: string })[] = [];
  for (const file of files) {
    designs.push(...(await designsIn(file, settings)).map((design) => ({ ...design, file })));
    if (designs.length > MAX_DESIGNS) {
      throw new InputError(`up to ${MAX_DESIGNS} designs can be compared at once`);
    }
  }
  const isShared = (name: string) =>
    designs.filter((design) => nameKey(design.name) === nameKey(name)).length > 1;
  return designs.map(({ name, file, ...design }) => {
    const fullName = name === stemOf(file) ? file : `${name} (${file})`;
    return { ...design, name: isShared(name) ? fullName : name };
  });
}

/** A file's own design, named after it, and the options that it stores. */
async function designsIn(file: string, settings: Setting[]): Promise<NamedDesign[]> {
  const reading = await readSite(file);
  const { warnings, ...design } = designOf(reading, settings);
  const { designs, problems } = lineUp(reading.options, design, stemOf(file));
  for (const warning of [...reading.warnings, ...warnings, ...problems]) {
    console.error(`warning: ${path.basename(file)}: ${warning}`);
  }
  return designs.map((each) => ({ ...each, site: withSettings(each.site, settings) }));
}

export const notSiteDesign = (template: TemplateId) =>
  new InputError(
    `the file's template is ${template}. ${NEEDS_SITE_DESIGN} To make one, use "ctx-sizer size --template ${ADVISED_TEMPLATE} --out".`,
  );
