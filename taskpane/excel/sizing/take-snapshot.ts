import { STATE_NAMES, type NamedValues } from "../../../src/site/state-names";
import { findWatchedAreas } from "../../../src/site/uncounted-entries";
import { area } from "../../../src/workbook/address";
import type { SheetArea } from "../../../src/workbook/plan";
import { asCells } from "../cell-content";
import {
  findUsedAreas,
  isMarkerName,
  placeOf,
  PLACE_PROPERTIES,
  type Inventory,
} from "../inventory";
import { queueOptionsRead } from "../options/options-sheet";
import { findFormulaAreas, readAreas } from "../read-areas";
import { hasApi, rangeAt, rangeIn } from "../session";
import type { SheetCell, SheetContent, Snapshot } from "../sync/snapshot";
import { loadTieMemory } from "./tie-store";

/** Far beyond our own cells. A stray one in a distant corner would make reading take minutes. */
const [MAX_ROWS, MAX_COLUMNS] = [20_000, 100];
/** On one of the user's sheets. They are read after every edit. */
const MAX_OWN_FORMULAS = 50_000;

/** Queues a read of named ranges. After the next sync, the result gives those that exist. */
export function queueValuesRead(
  context: Excel.RequestContext,
  inventory: Inventory,
  names: readonly string[],
): () => NamedValues {
  const ranges = names.flatMap((name) => {
    const place = inventory.areaOf(name);
    if (!place) return [];
    // A name of the user's own may span a whole column.
    const rows = Math.min(place.rows, MAX_ROWS);
    const sheet = context.workbook.worksheets.getItem(place.sheet);
    const read = area(place.row, place.column, rows, Math.min(place.columns, 2));
    return [{ name, range: rangeAt(sheet, read).load("values") }];
  });
  return () => new Map(ranges.map(({ name, range }) => [name, asCells(range.values)]));
}

export async function takeSnapshot(
  context: Excel.RequestContext,
  inventory: Inventory,
): Promise<Snapshot> {
  const { sheets, names } = inventory;
  const sizeNames = names.map(({ name }) => name).filter((name) => name.startsWith("sizerRows_"));
  const values = queueValuesRead(context, inventory, [...STATE_NAMES, ...sizeNames]);
  const watched = findWatchedAreas((name) => inventory.areaOf(name)).map((place) => ({
    place,
    range: rangeIn(context, place).load("values"),
  }));
  const options = queueOptionsRead(context, inventory);
  const usedAreas = findUsedAreas(
    context,
    sheets.map(({ name }) => name),
  );
  const comments = context.workbook.comments.load("items/content");
  const notes = hasApi("1.18") ? context.workbook.notes.load("items/content") : undefined;
  await context.sync();

  const commented = [...comments.items, ...(notes?.items ?? [])].map((comment) => ({
    text: comment.content,
    cell: comment.getLocation().untrack().load(PLACE_PROPERTIES),
  }));
  const ours = names.flatMap(({ name, area: place }) => (isMarkerName(name) && place?.sheet) || []);
  const used = usedAreas();
  const contents = await readContents(
    context,
    used.filter(({ sheet }) => ours.includes(sheet)),
  );
  const elsewhere = used.map(({ sheet }) => sheet).filter((sheet) => !ours.includes(sheet));
  return {
    sheets,
    names,
    filledSheets: used.map(({ sheet }) => sheet),
    values: values(),
    watched: watched.map(({ place, range }) => ({ ...place, values: asCells(range.values) })),
    contents,
    ...(await readFormulas(context, elsewhere)),
    comments: commented.map(({ text, cell }) => ({ ...placeOf(cell), text })),
    options: options(),
    tieMemory: loadTieMemory(),
  };
}

/** Reads whole sheets, from A1. */
async function readContents(context: Excel.RequestContext, usedAreas: SheetArea[]) {
  const areas = usedAreas.map(({ sheet, row, column, rows, columns }) => ({
    sheet,
    ...area(0, 0, Math.min(row + rows, MAX_ROWS), Math.min(column + columns, MAX_COLUMNS)),
  }));
  const contents = new Map<string, SheetContent>();
  for (const { sheet, formulas } of await readAreas(context, areas)) {
    contents.set(sheet, (contents.get(sheet) ?? []).concat(formulas));
  }
  return contents;
}

/** Those that refer to another sheet, and so may refer to ours. */
async function readFormulas(context: Excel.RequestContext, sheets: string[]) {
  const areas = await findFormulaAreas(context, sheets);
  const countOn = (name: string) =>
    areas.reduce((sum, { sheet, rows, columns }) => sum + (sheet === name ? rows * columns : 0), 0);
  const unreadSheets = sheets.filter((sheet) => countOn(sheet) > MAX_OWN_FORMULAS);
  const wanted = areas.filter(({ sheet }) => !unreadSheets.includes(sheet));
  const formulasElsewhere: SheetCell[] = (await readAreas(context, wanted)).flatMap(
    ({ sheet, row, column, formulas }) =>
      formulas.flatMap((contents, down) =>
        contents.flatMap((value, across) =>
          String(value).includes("!")
            ? [{ sheet, row: row + down, column: column + across, value }]
            : [],
        ),
      ),
  );
  return { formulasElsewhere, unreadSheets };
}
