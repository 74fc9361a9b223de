/** Warnings about inputs that make no difference to the answer. */

import { isDeepStrictEqual } from "node:util";
import { flatRows, headingOf, INPUT_TABLES, TABLE_IDS } from "../../src/site/input-tables";
import { blankSiteOf } from "../../src/site/migrations";
import { newSite, originOf, type Site } from "../../src/site/site";
import { INPUT_NAMES, type InputName } from "../../src/site/site-inputs";
import { isInGroup } from "../../src/site/workload";
import { templateFields } from "../../workbook-templates/source/template-fields";
import {
  TEMPLATE_IDS,
  TEMPLATES,
  type TemplateId,
} from "../../workbook-templates/source/templates";
import { setFlag, type Setting } from "./settings";

/** Nearly every list has these, whichever question is asked of it. */
const USUAL_COLUMNS = ["rttMs", "primary", "importedFrom", "importedValues"];

export function unusedSettingWarnings(template: TemplateId, site: Site, settings: Setting[]) {
  const { inputs, columns, followUps } = templateFields(template);
  return settings.flatMap(({ name, flag }) => {
    if (columns.groups.length > 0 && isInGroup(site, name)) return [];
    if (!inputs.includes(name)) {
      const instead = columns.groups.includes(name)
        ? `Give ${name} for each of the site file's groups.`
        : `--template ${TEMPLATE_IDS.find((id) => templateFields(id).inputs.includes(name))} does.`;
      return `${flag}: ${TEMPLATES[template].title} does not use this input, and its workbook does not store it. ${instead}`;
    }
    const [choice, ...values] = followUps[name] ?? [];
    if (!choice || values.includes(site.inputs[choice])) return [];
    const flags = values.map((value) => setFlag(choice, value));
    return `${flag}: this input counts only with ${flags.join(" or ")}.`;
  });
}

/** The inputs that the workbook's own template asks for, and `template` does not. */
export function inputsDroppedBy(template: TemplateId, own: TemplateId, site: Site): string[] {
  const unusedAlready = findUnused(own, site);
  return findUnused(template, site).filter((key) => !unusedAlready.includes(key));
}

export function unusedInputWarnings(template: TemplateId, site: Site): string[] {
  const unused = findUnused(template, site);
  if (unused.length === 0) return [];
  const better = TEMPLATE_IDS.find((other) => findUnused(other, site).length === 0);
  const hint = better === undefined ? "" : ` --template ${better} does.`;
  return [`${TEMPLATES[template].title} does not use these inputs: ${unused.join(", ")}.${hint}`];
}

/** What is `set` or differs from a new site, and the template does not ask for. By site file key. */
export function findUnused(template: TemplateId, site: Site, set: InputName[] = []): string[] {
  const { inputs, columns } = templateFields(template);
  // An older file gets its format's default without having set it.
  const isGiven = (name: InputName) =>
    set.includes(name) ||
    (originOf(site, name) !== "default" && site.inputs[name] !== blankSiteOf(1).inputs[name]);
  const unusedInputs = INPUT_NAMES.filter(
    (name) =>
      !inputs.includes(name) &&
      isGiven(name) &&
      !(columns.groups.length > 0 && isInGroup(site, name)),
  );
  const unusedInTables = TABLE_IDS.flatMap((table) => {
    if (columns[table].length === 0) {
      const isUntouched = [newSite(), blankSiteOf(1)].some((blank) =>
        isDeepStrictEqual(flatRows(site, table), flatRows(blank, table)),
      );
      return isUntouched ? [] : table;
    }
    const { fields, namedColumns } = INPUT_TABLES[table];
    const filled = flatRows(site, table)
      .flatMap((row) => Object.entries(row))
      .filter(([key, value]) => value !== fields[key]?.default)
      .map(([key]) => (namedColumns && headingOf(key) !== undefined ? namedColumns.key : key));
    return [...new Set(filled)]
      .filter((key) => !columns[table].includes(key) && !USUAL_COLUMNS.includes(key))
      .map((key) => `${table}.${key}`);
  });
  return [...unusedInTables, ...unusedInputs];
}
