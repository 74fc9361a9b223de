import type { KeptOption } from "../../sizing/options/kept-options";
import {
  headingOf,
  INPUT_TABLES,
  mapTables,
  type FlatRow,
  type TableId,
} from "../../src/site/input-tables";
import { blankSiteOf, migrateWorkbook } from "../../src/site/migrations";
import { DEFAULT_INPUTS, INPUT_NAMES } from "../../src/site/site-inputs";
import { WORKBOOK_FORMAT } from "../../src/site/state-names";
import { isTemplateId, type TemplateId } from "../../workbook-templates/source/templates";
import type { DraftStore } from "../excel/port";
import { draftOf, nameOf, newRow, sameRow, savedNameOf, type Draft, type Row } from "./draft";
import { withSiteChange } from "./edits";
import { withIdsOf, type RowTest } from "./match-rows";
import { SHEET_TESTS } from "./merge";
import { withReferencesFollowing } from "./references";

/** Drafts name their format since format 3. */
const UNNAMED_FORMAT = 2;

/** What the user has made in the pane. */
export interface Work {
  template: TemplateId;
  draft: Draft;
  options: KeptOption[];
}

export interface StoredDraft extends Work {
  step: string;
  /** The workbook's inputs at the time, so that later edits in the sheet can be told apart. */
  base?: Draft;
  baseOptions?: KeptOption[];
  /** When the work last changed, in ms since 1970. */
  editedAt?: number;
}

/** An id lasts only as long as the page, so a stored row has its name in the base in its place. */
type StoredRow = Row & { savedName?: string };

export function saveDraft(store: DraftStore, stored: StoredDraft | undefined) {
  if (!stored) return store.save(undefined);
  const { base } = stored;
  const withoutIds = (draft: Draft) => ({
    ...draft,
    ...mapTables((table) =>
      draft[table].map(({ id, ...row }) => ({ ...row, savedName: savedNameOf(base, table, id) })),
    ),
  });
  const drafts = { draft: withoutIds(stored.draft), base: base && withoutIds(base) };
  store.save(JSON.stringify({ format: WORKBOOK_FORMAT, ...stored, ...drafts }));
}

/** Another release may have written it, so take only what this one knows. */
export function loadDraft(store: Pick<DraftStore, "load">): StoredDraft | undefined {
  try {
    const stored = fields(JSON.parse(store.load() ?? "{}"));
    const { template, step, options, baseOptions, editedAt } = stored;
    if (typeof template !== "string" || !isTemplateId(template) || !stored.draft) return undefined;
    const format = typeof stored.format === "number" ? stored.format : UNNAMED_FORMAT;
    const base = stored.base ? toDraft(stored.base, format) : undefined;
    const draft = toDraft(stored.draft, format);
    return {
      template,
      step: String(step),
      draft: tidied(base ? withIdsOf(base, draft, testsFor(base)) : draft, format),
      options: toOptions(options),
      base: base && tidied(base, format),
      baseOptions: baseOptions ? toOptions(baseOptions) : undefined,
      editedAt: typeof editedAt === "number" ? editedAt : undefined,
    };
  } catch {
    return undefined;
  }
}

const wasSavedAs: RowTest = (before, row: StoredRow) => nameOf(before) === row.savedName;

/** The first release recorded no saved names, so there they are worked out from the base. */
const testsFor = (base: Draft): RowTest[] =>
  base.locations.some(({ savedName }: StoredRow) => savedName !== undefined)
    ? [(before, row) => wasSavedAs(before, row) && sameRow(before, row), wasSavedAs]
    : SHEET_TESTS;

/** Brings a draft up to today's format, as its workbook would be. */
function tidied(stored: Draft, format: number): Draft {
  const rows = mapTables((table) => stored[table].map(({ savedName, ...row }: StoredRow) => row));
  const read = { ...stored, ...rows };
  const { draft } = withReferencesFollowing(read, read);
  return format < WORKBOOK_FORMAT
    ? withSiteChange(draft, (site) => migrateWorkbook(site, format))
    : draft;
}

function toDraft(stored: unknown, format: number): Draft {
  const { inputs, imports, ...tables } = fields(stored);
  const blank = draftOf(blankSiteOf(format));
  const rowsOf = (table: TableId) => {
    const rows = tables[table];
    if (!Array.isArray(rows)) return blank[table];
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
      ...blank.inputs,
      ...entriesOf(inputs, (key) => Object.hasOwn(DEFAULT_INPUTS, key)),
    },
    imports: Object.fromEntries(marks),
  };
}

function toRow(table: TableId, stored: unknown): StoredRow {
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
