import { parse, type ParseError } from "jsonc-parser";
import * as z from "zod";
import { InputError, quote } from "../refusal";
import { withFirmDefaults, type FirmDefaults } from "./defaults/load";
import { firmDefaultsOf } from "./defaults/save";
import { withImpliedChoices } from "./implied-choices";
import {
  flatRows,
  flattenRow,
  fromFlatRows,
  INPUT_TABLES,
  TABLE_IDS,
  type TableId,
} from "./input-tables";
import {
  blankSiteOf,
  formerTemplate,
  withFormerDensity,
  withImportedValues,
  withServerDefaults,
} from "./migrations";
import { newSite, originOf, withHostModelsNamed, type Site } from "./site";
import { SITE_FILE_FORMAT, siteFileSchema } from "./site-file-schema";
import { INPUT_NAMES, type InputName } from "./site-inputs";
import { isBlank } from "./tables/table";

export { siteFileJsonSchema } from "./site-file-schema";

/** What a file holds, with defaults for what it leaves out. */
export interface SiteFile {
  site: Site;
  template?: string;
  /** A site file's format. */
  format?: number;
  /** The file names no template, and `template` is that of its format. */
  isTemplateImplied?: boolean;
  /** Whether it is a firm's defaults, which say nothing of locations. */
  isDefaults: boolean;
  /** Only what those defaults hold. */
  defaults?: FirmDefaults;
}

export function parseSiteFile(text: string): SiteFile {
  const json = parseJson(text.replace(/^\uFEFF/, ""));
  checkFormat(json);
  const { data, error } = siteFileSchema.safeParse(json);
  if (!data) throw new InputError(error.issues.slice(0, 1).map(describeIssue).join());

  const { formatVersion: format } = data;
  const blank = blankSiteOf(format);
  const given =
    format < 3 ? withFormerDensity(data.inputs ?? {}) : withImpliedChoices(data.inputs ?? {});
  Object.assign(blank.inputs, given);
  // The default group runs on the file's first host model.
  blank.groups = blank.groups.map((group) => ({ ...group, hostModel: "" }));
  const tables = fromFlatRows(
    (id) => data[id]?.map((row) => flattenRow(id, row)) ?? flatRows(blank, id),
  );
  const [firstModel] = tables.hostModels;
  if (format >= 3 && firstModel && !data.hostModels?.some((model) => "management" in model)) {
    firstModel.management = true;
  }
  const read = withServerDefaults({ ...blank, ...tables, imports: data.imports ?? {} }, format);
  const site = withImportedValues(withHostModelsNamed(read));
  if (data.locations) {
    const template = data.template ?? formerTemplate(format);
    return {
      site,
      template,
      format,
      isTemplateImplied: template !== data.template,
      isDefaults: false,
    };
  }

  const hasSplit = data.groups?.some((group) => "share" in group) ?? false;
  if (!hasSplit)
    site.groups = site.groups.map((group, row) => ({ ...group, share: row === 0 ? 1 : 0 }));
  const defaults = {
    inputs: pick(site.inputs, Object.keys(given) as InputName[]),
    tables: Object.fromEntries(
      TABLE_IDS.filter((id) => data[id]).map((id) => [id, flatRows(site, id)]),
    ),
    hasSplit,
  };
  return { site, template: data.template, isDefaults: true, defaults };
}

/** The file's site, or `current` with the file's defaults. */
export function readSiteFile(text: string, current = newSite()): Site {
  const { site, defaults } = parseSiteFile(text);
  return defaults ? withFirmDefaults(current, defaults).site : site;
}

export function writeSiteFile(site: Site, template?: string): string {
  const imported = INPUT_NAMES.filter((name) => originOf(site, name) === "imported");
  return toJson({
    template,
    locations: [],
    ...writtenTables(site, newSite()),
    inputs: pick(site.inputs, INPUT_NAMES),
    imports: pick(site.imports, imported),
  });
}

export function writeDefaultsFile(site: Site): string {
  const { inputs, tables } = firmDefaultsOf(site);
  const starting = firmDefaultsOf(newSite()).tables;
  return toJson({ ...writtenTables(tables, starting), inputs: pick(site.inputs, inputs) });
}

type Tables = Record<TableId, object[]>;

/** The tables that differ from a new site's. */
function writtenTables(tables: Tables, starting: Tables) {
  const written = (rows: Tables, id: TableId) => rows[id].map((row) => writtenRow(id, row));
  const isChanged = (id: TableId) =>
    JSON.stringify(written(tables, id)) !== JSON.stringify(written(starting, id));
  return Object.fromEntries(TABLE_IDS.filter(isChanged).map((id) => [id, written(tables, id)]));
}

/** A row without the blanks that reading it puts back. */
function writtenRow(id: TableId, row: object) {
  const isImplied = ([key, value]: [string, unknown]) => {
    const column = INPUT_TABLES[id].fields[key];
    if (!column) return Object.keys(value as object).length === 0;
    // Rows that never mention it have their first marked.
    if (key === "management") return false;
    return value === column.default && isBlank(column.default);
  };
  return Object.fromEntries(Object.entries(row).filter((entry) => !isImplied(entry)));
}

const pick = <T>(source: T, keys: (keyof T)[]) =>
  Object.fromEntries(keys.map((key) => [key, source[key]]));

const toJson = (content: object) =>
  `${JSON.stringify({ formatVersion: SITE_FILE_FORMAT, ...content }, null, 2)}\n`;

/** People edit these by hand, so a comment or a comma after the last item is no fault. */
function parseJson(text: string): unknown {
  const errors: ParseError[] = [];
  let json: unknown;
  try {
    json = parse(text, errors, { allowTrailingComma: true });
  } catch {
    throw new InputError("not a site file: its brackets nest too deeply");
  }
  if (!errors[0]) return json;
  const line = text.slice(0, errors[0].offset).split("\n").length;
  throw new InputError(
    `not valid JSON at line ${line}: look for a curly quote, or a missing quote, comma or bracket`,
  );
}

/** Checked first, since a newer file would otherwise be blamed for the keys that it adds. */
function checkFormat(json: unknown): void {
  const format = z.object({ formatVersion: z.unknown() }).safeParse(json).data?.formatVersion;
  if (siteFileSchema.shape.formatVersion.safeParse(format).success) return;
  throw new InputError(
    typeof format === "number" && format > SITE_FILE_FORMAT
      ? `the site file has format version ${format}, and this release reads up to ${SITE_FILE_FORMAT}: update CTX Sizer`
      : `a site file needs "formatVersion": ${SITE_FILE_FORMAT}${format === undefined ? "" : `, not ${quote(format)}`}`,
  );
}

function describeIssue(issue: z.core.$ZodIssue): string {
  const path = z.core.toDotPath(issue.path);
  if (issue.code !== "unrecognized_keys") return `${path}: ${issue.message}`;
  return `unknown key ${quote(issue.keys[0])}${path && ` in ${path}`}`;
}
