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
import { rangeAt, rangeIn } from "../session";
import type { SheetContent, Snapshot } from "../sync/snapshot";

/** Excel on the web answers with up to 5 MB, and our formulas average under 200 characters. */
const MAX_CELLS_PER_READ = 12_000;
/** Far beyond our own cells. A stray one in a distant corner would make reading take minutes. */
const [MAX_ROWS, MAX_COLUMNS] = [20_000, 100];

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
  await context.sync();

  const commented = comments.items.map((comment) => ({
    text: comment.content,
    cell: comment.getLocation().untrack().load(PLACE_PROPERTIES),
  }));
  const ours = names.flatMap(({ name, area: place }) => (isMarkerName(name) && place?.sheet) || []);
  const used = usedAreas();
  const contents = await readContents(
    context,
    used.filter(({ sheet }) => ours.includes(sheet)),
  );
  return {
    sheets,
    names,
    filledSheets: used.map(({ sheet }) => sheet),
    values: values(),
    watched: watched.map(({ place, range }) => ({ ...place, values: asCells(range.values) })),
    contents,
    comments: commented.map(({ text, cell }) => ({ ...placeOf(cell), text })),
    options: options(),
  };
}

/** Reads whole sheets in bands of rows, and syncs at least once. */
async function readContents(context: Excel.RequestContext, usedAreas: SheetArea[]) {
  const bands: { sheet: string; range: Excel.Range }[] = [];
  let queuedCells = 0;
  for (const { sheet, ...used } of usedAreas) {
    const rows = Math.min(used.row + used.rows, MAX_ROWS);
    const columns = Math.min(used.column + used.columns, MAX_COLUMNS);
    const rowsPerBand = Math.floor(MAX_CELLS_PER_READ / columns);
    for (let row = 0; row < rows; row += rowsPerBand) {
      const band = area(row, 0, Math.min(rowsPerBand, rows - row), columns);
      if (queuedCells + band.rows * columns > MAX_CELLS_PER_READ) {
        // eslint-disable-next-line office-addins/no-context-sync-in-loop -- responses are limited in size
        await context.sync();
        queuedCells = 0;
      }
      queuedCells += band.rows * columns;
      const range = rangeAt(context.workbook.worksheets.getItem(sheet), band).load("formulas");
      bands.push({ sheet, range });
    }
  }
  await context.sync();

  const contents = new Map<string, SheetContent>();
  for (const { sheet, range } of bands) {
    contents.set(sheet, (contents.get(sheet) ?? []).concat(asCells(range.formulas)));
  }
  return contents;
}
