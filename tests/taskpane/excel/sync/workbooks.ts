import { newSite } from "../../../../src/site/site";
import { newLocation } from "../../../../src/site/tables/locations";
import { tableSizes } from "../../../../workbook-templates/source/common/input-table";
import { planWorkbook, sizesFor } from "../../../../workbook-templates/source/build/plan-workbook";
import { MemoryWorkbook } from "../../../support/memory-workbook";
import { BLADE } from "../../../support/sites";

export const office = (name, users, rttMs, more = {}) =>
  newLocation({ name, users, rttMs, ...more });

export const [LEEDS, PORTO, BOSTON, PUNE, OSLO] = [
  office("Leeds", 6000, 1),
  office("Porto", 1800, 45),
  office("Boston", 2500, 95),
  office("Pune", 900, 120),
  office("Oslo", 3000, 30),
];

export const FOUR_OFFICES = [LEEDS, PORTO, BOSTON, PUNE];

export const onBlades = (locations) => newSite(locations, BLADE as any);

/** 105 users less 4 for antivirus, at 80%, is 80 a host. Each location has one spare. */
export const hostsFor = (locations) =>
  locations.reduce((sum, { users }) => sum + Math.ceil(users / 80) + 1, 0);

export const built = (site = onBlades(FOUR_OFFICES), template = "hosts-and-storage" as any) =>
  MemoryWorkbook.fromPlan(planWorkbook(template, site));

/** The four offices in tables of so many rows. */
export function builtWithRows(rows: number) {
  const [template, site] = ["hosts-and-storage", onBlades(FOUR_OFFICES)] as const;
  const sizes = { ...sizesFor(template, site, true), ...tableSizes("locations", rows, true) };
  return MemoryWorkbook.fromPlan(planWorkbook(template, site, { sizes }));
}

/** What the pane would write: the sheet's site with other locations. */
export const applyLocations = (book: MemoryWorkbook, locations, savedNames?) =>
  book.update({ ...book.open().saved.site, locations }, { locations: savedNames });

/** Clear of every table. */
export const NOTE_COLUMN = 40;

export const beside = (book: MemoryWorkbook, name, column = "location_name") => ({
  ...book.cellOf(column, name),
  column: NOTE_COLUMN,
});

/** The names in an input table down to the last, with "" for a blank row. */
export function namesIn(book: MemoryWorkbook, column = "location_name") {
  const names = book.contents(column).slice(1, -1);
  return names.slice(0, names.findLastIndex((name) => name !== "") + 1);
}

export const HOSTS_TABLE = "rows_Hosts1";

export function besideResult(book: MemoryWorkbook, name, table = HOSTS_TABLE) {
  const { sheet, row } = book.place(table);
  const index = book.values(table).findIndex(([label]) => label === name);
  return { sheet, row: row + index, column: NOTE_COLUMN };
}

/** Each note beside a result table, with the label of its row. */
export function resultNotes(book: MemoryWorkbook, table = HOSTS_TABLE) {
  const { sheet, row } = book.place(table);
  return book
    .values(table)
    .map(([label], index) => [
      label,
      book.content({ sheet, row: row + index, column: NOTE_COLUMN }),
    ])
    .filter(([, note]) => note !== "");
}
