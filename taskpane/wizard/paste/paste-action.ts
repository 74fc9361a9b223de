import { readPastedLocations } from "../../../src/import/locations/pasted";
import type { LocationList } from "../../../src/import/locations/read";
import { updateLocations } from "../../../src/import/locations/update";
import { InputError } from "../../../src/refusal";
import { withPrimaryAdded } from "../../../src/site/added-primary";
import { flattenRow, INPUT_TABLES, namedColumnKey } from "../../../src/site/input-tables";
import type { Location } from "../../../src/site/tables/locations";
import { nameKey } from "../../../src/site/tables/table";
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
import { columnsOf, usesTable, type Step } from "../../state/steps";
import { capitalised, counted } from "../../ui/format";
import { pasteOnRows } from "./paste-on-rows";
import { pastePrices } from "./paste-prices";
import { readBlock, type Block } from "./read-block";

interface Target {
  template: TemplateId;
  draft: Draft;
  /** Where the cursor is. Without one, the paste is for the whole list of locations. */
  cell?: Cell;
  step?: Step;
}

interface Pasted {
  draft: Draft;
  summary: string[];
  warnings: string[];
  removesRows: boolean;
  /** The columns that it filled. */
  fields: readonly string[];
}

const ONLY_FIGURES = /^[\d\s.,]+$/;
/** A line that ends like this is of a letter, not a name. */
const PROSE = /[,:;?!]\s*$/m;

/** What a paste into a table does at once; nothing where it needs the import panel. */
export function pasteAction(text: string, target: Target): Action | undefined {
  try {
    const pasted = paste(text, target);
    if (!pasted || bringsIgnoredRoles(pasted.draft, target)) return undefined;
    const { draft, summary, warnings, removesRows, fields } = pasted;
    // A list may come column by column, and its names alone say nothing of the primary.
    const addsPrimary =
      fields.includes("rttMs") || ["name", "users"].every((key) => fields.includes(key));
    return {
      type: "replace",
      change: () => draft,
      addsPrimary,
      intent: removesRows || warnings.length > 0 ? "warning" : "info",
      text: [...summary, ...warnings].join(" "),
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const text = `${capitalised(error.message)}. Nothing was changed.`;
    return { type: "notify", notice: { intent: "error", text } };
  }
}

function paste(text: string, target: Target): Pasted | undefined {
  const { step, cell, draft } = target;
  if (step !== "prices") return cell ? pasteAt(text, target, cell) : pasteList(text, target);
  // The Costs step hides some rows, so figures cannot go down from the cursor.
  if (ONLY_FIGURES.test(text))
    throw new InputError("these prices have no names: copy the names with them");
  const pasted = isSiteFile(text) ? undefined : pastePrices(text, draft);
  return pasted && { ...pasted, removesRows: false, fields: [] };
}

const isSiteFile = (text: string) => text.trimStart().startsWith("{");

/** The import panel offers Site design for these. */
const bringsIgnoredRoles = (pasted: Draft, { template, draft }: Target) =>
  !usesTable(template, "groups") &&
  needsDesign(readDraft(pasted).site) &&
  !needsDesign(readDraft(draft).site);

function pasteAt(text: string, target: Target, cell: Cell): Pasted | undefined {
  const block = blockAt(text, target, cell);
  return (
    block && {
      ...pasteOnRows(target.draft, cell, block),
      warnings: block.warnings,
      fields: block.fields,
    }
  );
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
    withIdlePrimary(list, target),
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
    summary:
      before.length > 0
        ? update.summary
        : [`Pasted ${counted(list.locations.length, "location")}.`],
    warnings: list.warnings,
    fields: list.fields,
    removesRows: update.removed.length > 0,
  };
}

/** A new copy of the same branches leaves out the data centre that was added for them. */
function withIdlePrimary(list: LocationList, { template, draft }: Target): LocationList {
  const { site } = readDraft(draft);
  const isListed = ({ name }: Location) =>
    list.locations.some((each) => nameKey(each.name) === nameKey(name));
  const idle = site.locations.find(({ primary, users }) => primary && users === 0);
  const needsOne = withPrimaryAdded({ ...site, locations: list.locations }).said !== undefined;
  const isKept =
    idle &&
    !isListed(idle) &&
    needsOne &&
    list.locations.length > 1 &&
    site.locations.some(isListed);
  return isKept && usesTable(template, "groups")
    ? { ...list, locations: [idle, ...list.locations] }
    : list;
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
