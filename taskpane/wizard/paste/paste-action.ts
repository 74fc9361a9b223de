import { readPastedLocations } from "../../../src/import/locations/pasted";
import type { LocationList } from "../../../src/import/locations/read";
import { updateLocations } from "../../../src/import/locations/update";
import { InputError } from "../../../src/refusal";
import { flattenRow, INPUT_TABLES, namedColumnKey } from "../../../src/site/input-tables";
import { needsDesign } from "../../../src/site/workload";
import type { TemplateId } from "../../../workbook-templates/source/templates";
import type { Action } from "../../state/actions";
import {
  isEmptyRow,
  readDraft,
  referredNameOf,
  rowWith,
  usedRows,
  type Cell,
  type Draft,
} from "../../state/draft";
import { matchRows, NO_MATCH, sameName } from "../../state/match-rows";
import { columnsOf, usesTable } from "../../state/steps";
import { capitalised, counted } from "../../ui/format";
import { pasteOnRows } from "./paste-on-rows";
import { readBlock, type Block } from "./read-block";

interface Target {
  template: TemplateId;
  draft: Draft;
  /** Where the cursor is. Without one, the paste is for the whole list of locations. */
  cell?: Cell;
}

interface Pasted {
  draft: Draft;
  summary: string[];
  warnings: string[];
  removesRows: boolean;
}

const ONLY_FIGURES = /^[\d\s.,]+$/;
/** A line that ends like this is of a letter, not a name. */
const PROSE = /[,:;?!]\s*$/m;

/** What a paste into a table does at once; nothing where it needs the import panel. */
export function pasteAction(text: string, target: Target): Action | undefined {
  try {
    const pasted = target.cell ? pasteAt(text, target, target.cell) : pasteList(text, target);
    if (!pasted || bringsIgnoredRoles(pasted.draft, target)) return undefined;
    const { draft, summary, warnings, removesRows } = pasted;
    return {
      type: "replace",
      change: () => draft,
      intent: removesRows || warnings.length > 0 ? "warning" : "info",
      text: [...summary, ...warnings].join(" "),
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const text = `${capitalised(error.message)}. Nothing was changed.`;
    return { type: "notify", notice: { intent: "error", text } };
  }
}

/** The import panel offers Site design for these. */
const bringsIgnoredRoles = (pasted: Draft, { template, draft }: Target) =>
  !usesTable(template, "groups") &&
  needsDesign(readDraft(pasted).site) &&
  !needsDesign(readDraft(draft).site);

function pasteAt(text: string, target: Target, cell: Cell): Pasted | undefined {
  const block = blockAt(text, target, cell);
  return block && { ...pasteOnRows(target.draft, cell, block), warnings: block.warnings };
}

/** Locations with names and figures go through the list reader, which knows totals and titles. */
function blockAt(text: string, target: Target, cell: Cell): Block | undefined {
  const isField = (key: string) => key in INPUT_TABLES[cell.table].fields;
  const columns = columnsOf(target.template, cell.table).filter(isField);
  const context = { columns, groups: groupNames(target) };
  if (cell.table !== "locations") return readBlock(text, cell, context);
  const list = cell.field === "name" ? readList(text, target) : undefined;
  if (list) return blockOf(list);
  const block = readBlock(text, cell, context);
  const isList = !block || (block.fields.includes("name") && block.fields.length > 1);
  if (!isList) return block;
  // Names beside one column: that column is the cursor's, where a list would take it for users.
  const isPair = text.split(/[\r\n]+/).every((line) => line.split("\t").length <= 2);
  if (isPair && text.includes("\t") && cell.field !== "name" && cell.field !== "users") {
    const others = columns.filter((key) => key !== "name" && key !== cell.field);
    const pair = { ...context, columns: ["name", cell.field, ...others] };
    return readBlock(text, { ...cell, field: "name" }, pair);
  }
  const misplacedList = readList(text, target);
  if (!misplacedList && cell.field === "name") refuseBareFigures(text);
  return misplacedList && blockOf(misplacedList);
}

function refuseBareFigures(text: string): void {
  if (!ONLY_FIGURES.test(text)) return;
  throw new InputError(
    "these figures have no names: put the cursor in the cell for the first one, and paste again",
  );
}

function pasteList(text: string, target: Target): Pasted | undefined {
  const { draft } = target;
  const before = usedRows(draft, "locations");
  const list = readList(text, target);
  if (!list) {
    refuseBareFigures(text);
    // A column of names adds those that are new.
    const row = draft.locations.map(isEmptyRow).lastIndexOf(false) + 1;
    const isColumn = /\n./.test(text.trim()) && !text.includes("\t") && !PROSE.test(text);
    return isColumn ? pasteAt(text, target, { table: "locations", row, field: "name" }) : undefined;
  }
  const update = updateLocations(
    before.map(({ entries }) => entries),
    list,
    // One line is an addition or a correction, not the whole list.
    list.locations.length === 1 ? "merge" : "replace",
  );
  const rows = update.rows.map(rowWith);
  const origins = matchRows(before, rows, [sameName]);
  const locations = rows.map((row, index) => ({
    ...(before[origins[index] ?? NO_MATCH] ?? row),
    entries: row.entries,
  }));
  return {
    draft: { ...draft, locations },
    summary: before.length > 0 ? update.summary : [`Pasted ${counted(rows.length, "location")}.`],
    warnings: list.warnings,
    removesRows: update.removed.length > 0,
  };
}

const groupNames = ({ template, draft }: Target) =>
  usesTable(template, "groups") ? draft.groups.map(referredNameOf).filter(Boolean) : [];

/** Nothing for text that is no list, or about which the import panel has to ask. */
function readList(text: string, target: Target): LocationList | undefined {
  try {
    return readPastedLocations(text, groupNames(target));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function blockOf({ fields, groups, locations, warnings }: LocationList): Block {
  const keys = [...fields, ...groups.map((group) => namedColumnKey("locations", group))];
  const lines = locations.map((location) => {
    const entries = flattenRow("locations", location);
    return Object.fromEntries(keys.map((key) => [key, entries[key] ?? null]));
  });
  return { fields: keys, lines, warnings };
}
