import { orThrow } from "../../refusal";
import { readField, type Field, type FieldValue } from "../../site/field";
import { columnOf, flattenRow, type TableId, type TableRows } from "../../site/input-tables";
import type { Site } from "../../site/site";
import { SITE_INPUTS, type InputName, type SiteInput } from "../../site/site-inputs";
import { IMPORT_COLUMNS, splitMarks, withMarks, type RowMark } from "../../site/tables/row-marks";
import { isBlank } from "../../site/tables/table";
import type { Interview } from "./interview";

/** What an import would do. Nothing is changed until the user takes its `site`. */
export interface Fill {
  site: Site;
  changes: Change[];
  /** How the figures were derived, and what they do and do not measure. */
  notes: string[];
  warnings: string[];
  plot?: Plot;
  /** The user agreed to go on in Site design, which alone has groups and host models. */
  wantsDesign?: boolean;
}

/** A site-wide input, or a field of one row of a table. */
type Target =
  { name: InputName; row?: undefined } | { name: string; row: { table: TableId; name: string } };

export type Change = Target & { from: FieldValue; to: FieldValue };

export type Plot =
  | { kind: "logons"; start: string; step: number; minutes: number; counts: [number, number][] }
  | { kind: "lhc"; cpu: string; factor: number; points: Curve; published: Curve };

/** Transactions per second, by concurrency. */
export type Curve = [number, number][];

/** The template that is being filled, and what it stores. */
export interface TemplateInUse {
  title: string;
  inputs: readonly InputName[];
  columns: Record<TableId, readonly string[]>;
}

export interface FillContext {
  site: Site;
  file: string;
  interview: Interview;
  template?: TemplateInUse;
}

export const hasGroups = (template?: TemplateInUse) => Boolean(template?.columns.groups.length);

export const fieldOf = ({ name, row }: Target): Field =>
  row ? columnOf(row.table, name) : SITE_INPUTS[name];

/** Starts a fill on a copy of the site. */
export const startFill = (site: Site): Fill => ({
  site: {
    ...site,
    locations: site.locations.map((location) => ({ ...location })),
    groups: site.groups.map((group) => ({ ...group })),
    hostModels: site.hostModels.map((model) => ({ ...model })),
    ownedHosts: site.ownedHosts.map((hosts) => ({ ...hosts })),
    inputs: { ...site.inputs },
    imports: { ...site.imports },
  },
  changes: [],
  notes: [],
  warnings: [],
});

export function setInput(fill: Fill, name: InputName, value: number, file: string): void {
  const { inputs, imports } = fill.site;
  const field: SiteInput = SITE_INPUTS[name];
  const to = Number(checkValue(field, value));
  fill.changes.push({ name, from: inputs[name], to });
  Object.assign(inputs, { [name]: to });
  const assumed = field.importAssumes && String(inputs[field.importAssumes as InputName]);
  imports[name] = { file: withMark("", file), value: to, ...(assumed && { assumed }) };
}

/** `row` is one of the fill's own rows, and is marked with the file. */
export function setFields<Table extends "locations" | "groups" | "hostModels" | "ownedHosts">(
  fill: Fill,
  table: Table,
  row: TableRows[Table][number],
  values: Partial<TableRows[Table][number]>,
  file: string,
): void {
  const before = flattenRow(table, row);
  const to = Object.entries(values as Record<string, FieldValue>).map(
    ([name, value]) => [name, checkValue(columnOf(table, name), value)] as const,
  );
  const after = { ...before, ...Object.fromEntries(to) };
  const source = withMark("", file);
  const marks = to.map(([key, value]): RowMark => {
    const was = before[key] ?? null;
    fill.changes.push({ name: key, row: { table, name: row.name }, from: was, to: value });
    const { importAssumes } = columnOf(table, key);
    const assumed =
      importAssumes && (after[importAssumes] ?? fill.site.inputs[importAssumes as InputName]);
    return { key, file: source, was, assumed: assumed ? String(assumed) : undefined };
  });
  // A host model that an import adds is named after the customer's cluster.
  if (table === "hostModels" && isBlank(before.cores)) marks.push({ key: "name", file: source });
  const { importedFrom, importedValues } = withMarks(before, after, marks);
  Object.assign(row, Object.fromEntries(to), {
    importedFrom: withMark(String(importedFrom), file),
    importedValues,
  });
}

function checkValue(field: Field, value: FieldValue): FieldValue {
  // Twelve digits keep every measured one, and drop the noise of binary arithmetic.
  const rounded = typeof value === "number" ? Number(value.toPrecision(12)) : value;
  return orThrow(readField(field, rounded), field.label);
}

/** A row may draw on several files. The oldest name is cut when there is no room. */
export function withMark(marks: string, file: string): string {
  const name = file.replaceAll("; ", ", ");
  const all = [...splitMarks(marks).filter((mark) => mark !== name), name].join("; ");
  const { importedFrom } = IMPORT_COLUMNS;
  return orThrow(readField(importedFrom, all.slice(-importedFrom.maxLength)), file);
}
