import path from "node:path";
import { Option } from "commander";
import { Interview } from "../src/import/common/interview";
import { formatOf } from "../src/import/formats";
import { markedLocations } from "../src/import/locations/fill";
import { groupNamesOf } from "../src/import/preview";
import { readInput } from "../src/import/read-input";
import type { SavedWorkbook } from "../src/import/saved-site/workbook";
import { InputError, quote } from "../src/refusal";
import {
  withFirmDefaults,
  type FirmDefaults,
  type LoadedDefaults,
} from "../src/site/defaults/load";
import { blankSiteOf } from "../src/site/migrations";
import { newSite, type Site } from "../src/site/site";
import type { SiteFile } from "../src/site/site-file";
import { needsDesign, withWorkloadAsGroup } from "../src/site/workload";
import { OPTIONS_RANGE, readKeptOptions, type KeptOption } from "../sizing/options/kept-options";
import {
  isTemplateId,
  TEMPLATE_IDS,
  type TemplateId,
} from "../workbook-templates/source/templates";
import { withFile, answersOf, checkUnusedFlags, listOptions } from "./read-source";

export const siteOptions = (): Option[] => [
  new Option("--defaults <file>", "a firm's defaults, whose groups may head a list's columns"),
  ...listOptions(),
];

export interface SiteReading extends Omit<SiteFile, "isDefaults"> {
  warnings: string[];
  /** Only of one of our own workbooks. */
  workbook?: SavedWorkbook;
  options: KeptOption[];
}

/** Reads a location list, a site file or one of our workbooks. `flags` are those of `siteOptions`. */
export async function readSite(file: string, flags: object = {}): Promise<SiteReading> {
  const { defaults } = answersOf(flags, siteOptions());
  const firm = defaults === undefined ? undefined : await readDefaults(defaults);
  return readSiteOrDefaults(file, flags, firm, { needsLocations: true });
}

export const readSiteOrDefaults = (
  file: string,
  flags: object = {},
  firm?: FirmDefaults,
  { needsLocations = false } = {},
): Promise<SiteReading> =>
  withFile(file, (source) => {
    const groups = groupNamesOf(withDefaults(newSite(), firm).site);
    const interview = new Interview(answersOf(flags, listOptions()));
    const reading = readInput(source, interview, { groups });
    reading.warnings.push(...checkUnusedFlags(interview.answers, interview.asked));
    if (reading.kind === "locations") {
      const { site, warnings } = withDefaults(newSite(markedLocations(reading, source.name)), firm);
      return { site, warnings: [...reading.warnings, ...warnings], options: [] };
    }
    if (reading.kind !== "site") {
      throw new InputError(
        `recognised as "${formatOf(reading).title}", which has no locations: "ctx-sizer read" shows what it fills`,
      );
    }
    if (needsLocations && reading.site.locations.length === 0) {
      const advice = reading.isDefaults ? ": give a list, and this file as --defaults" : "";
      throw new InputError(`this site has no locations${advice}`);
    }
    const named = reading.isTemplateImplied ? undefined : reading.template;
    const format = reading.format ?? reading.workbook?.format;
    const { site, warnings } = withDefaults(reading.site, firm, named, format);
    // An implied template must not ignore roles or groups, whether the file's or the firm's.
    const template =
      reading.isTemplateImplied && needsDesign(site) ? "site-design" : reading.template;
    const options = readKeptOptions(reading.workbook?.values.get(OPTIONS_RANGE));
    return { ...reading, site, template, options, warnings: [...reading.warnings, ...warnings] };
  });

function withDefaults(
  site: Site,
  firm?: FirmDefaults,
  template?: string,
  format?: number,
): LoadedDefaults {
  if (!firm) return { site, warnings: [] };
  // The firm's groups must not take the place of a workload that the site has entered.
  const becomesDesign = template === undefined && firm.tables.groups && !needsDesign(site);
  const carried = becomesDesign ? withWorkloadAsGroup(site) : { site };
  const loaded = withFirmDefaults(carried.site, firm, format ? blankSiteOf(format) : newSite());
  return { ...loaded, warnings: [...(carried.said ? [carried.said] : []), ...loaded.warnings] };
}

/** What a file's own design is called beside others. */
export const stemOf = (file: string) =>
  file === "-" ? "standard input" : path.basename(file).replace(/(\.site)?\.\w+$/, "");

export type SiteInTemplate = Pick<SiteReading, "site" | "template" | "isTemplateImplied">;

/** The template that the file names, or that its format implies. */
export function fileTemplate({ template }: SiteInTemplate): TemplateId | undefined {
  if (template === undefined || isTemplateId(template)) return template;
  throw new InputError(
    `the file's template, ${quote(template)}, is not one of ${TEMPLATE_IDS.join(", ")}`,
  );
}

/** Only a template that is named says whether the groups or the site's workload count. */
export const namedTemplate = (reading: SiteInTemplate) =>
  reading.isTemplateImplied ? undefined : fileTemplate(reading);

const readDefaults = (file: string): Promise<FirmDefaults> =>
  withFile(file, (source) => {
    const reading = readInput(source, new Interview());
    if (reading.kind === "site" && reading.defaults) return reading.defaults;
    throw new InputError("--defaults takes a firm's defaults: a site file without locations");
  });
