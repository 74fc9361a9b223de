import {
  headingOf,
  INPUT_TABLES,
  mapTables,
  type FlatRow,
  type TableId,
} from "../../src/site/input-tables";
import { DEFAULT_INPUTS, INPUT_NAMES } from "../../src/site/site-inputs";
import type { KeptOption } from "../../sizing/options/kept-options";
import { isTemplateId, type TemplateId } from "../../workbook-templates/source/templates";
import type { DraftStore } from "../excel/port";
import { nameOf, newDraft, newRow, type Draft, type Row } from "./draft";
import { matchRows, NO_MATCH } from "./match-rows";
import { SHEET_TESTS } from "./merge";

/** What the user has made in the pane. */
export interface Work {
  template: TemplateId;
  draft: Draft;
  /** Until there is a workbook to hold them. */
  options: KeptOption[];
}

export interface StoredDraft extends Work {
  step: string;
  /** The workbook's inputs at the time, so that later edits in the sheet can be told apart. */
  base?: Draft;
}

export const saveDraft = (store: DraftStore, stored: StoredDraft | undefined) =>
  store.save(stored && JSON.stringify(stored));

/** Another release may have written it, so take only what this one knows. */
export function loadDraft(store: DraftStore): StoredDraft | undefined {
  try {
    const { template, step, draft, options, base } = fields(JSON.parse(store.load() ?? "{}"));
    if (typeof template !== "string" || !isTemplateId(template) || !draft) return undefined;
    const stored = {
      template,
      step: String(step),
      draft: toDraft(draft),
      options: toOptions(options),
    };
    return base ? withBase(stored, toDraft(base)) : stored;
  } catch {
    return undefined;
  }
}

/** The first release recorded no saved names, so there they are worked out from the base. */
function withBase(stored: StoredDraft, base: Draft): StoredDraft {
  if (base.locations.some(({ savedName }) => savedName !== undefined)) return { ...stored, base };
  const origins = matchRows(base.locations, stored.draft.locations, SHEET_TESTS);
  const locations = stored.draft.locations.map((row, index) => {
    const before = base.locations[origins[index] ?? NO_MATCH];
    return { ...row, savedName: before && nameOf(before) };
  });
  return { ...stored, draft: { ...stored.draft, locations }, base };
}

function toDraft(stored: unknown): Draft {
  const { inputs, imports, ...tables } = fields(stored);
  const rowsOf = (table: TableId) => {
    const rows = tables[table];
    if (!Array.isArray(rows)) return newDraft()[table];
    return rows.slice(0, INPUT_TABLES[table].maxRows).map((row) => toRow(table, row));
  };
  const marks = INPUT_NAMES.flatMap((name) => {
    const { file, value, assumed } = fields(fields(imports)[name]);
    return typeof file === "string" && typeof value === "number"
      ? [[name, { file, value, ...(typeof assumed === "string" && { assumed }) }] as const]
      : [];
  });
  return {
    ...mapTables(rowsOf),
    inputs: {
      ...DEFAULT_INPUTS,
      ...entriesOf(inputs, (key) => Object.hasOwn(DEFAULT_INPUTS, key)),
    },
    imports: Object.fromEntries(marks),
  };
}

function toRow(table: TableId, stored: unknown): Row {
  // The first release stored a row as its bare entries.
  const { entries = stored, savedName, referredName } = fields(stored);
  const { fields: columns, namedColumns } = INPUT_TABLES[table];
  const isKnown = (key: string) =>
    Object.hasOwn(columns, key) || (!!namedColumns && headingOf(key) !== undefined);
  return {
    ...newRow(table, entriesOf(entries, isKnown)),
    ...(typeof savedName === "string" && { savedName }),
    ...(typeof referredName === "string" && { referredName }),
  };
}

const toOptions = (stored: unknown): KeptOption[] =>
  (Array.isArray(stored) ? stored : []).flatMap((option) => {
    const { name, siteFile } = fields(option);
    return typeof name === "string" && typeof siteFile === "string" ? [{ name, siteFile }] : [];
  });

const entriesOf = (stored: unknown, isKnown: (key: string) => boolean) =>
  Object.fromEntries(
    Object.entries(fields(stored)).filter(
      ([key, entry]) => isKnown(key) && (entry === null || typeof entry !== "object"),
    ),
  ) as FlatRow;

const fields = (value: unknown): Record<string, unknown> =>
  typeof value === "object" ? { ...value } : {};
