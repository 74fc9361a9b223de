import { exampleDesign } from "../../../../src/site/example-design";
import { TABLE_IDS } from "../../../../src/site/input-tables";
import { examine } from "../../../../taskpane/excel/sync/examine";
import { planWorkbook, sizesFor } from "../../../../workbook-templates/source/build/plan-workbook";
import { sizeSite } from "../../../../sizing/size-site";
import { TEMPLATE_IDS } from "../../../../workbook-templates/source/templates";
import { MemoryWorkbook } from "../../../support/memory-workbook";
import { branches } from "../../../support/sites";
import {
  applyLocations,
  beside,
  besideResult,
  built,
  builtWithRows,
  FOUR_OFFICES,
  hostsFor,
  LEEDS,
  namesIn,
  office,
  resultNotes,
  onBlades,
} from "./workbooks";

const withoutSpares = (template, site) =>
  MemoryWorkbook.fromPlan(planWorkbook(template, site, { sizes: sizesFor(template, site, false) }));

const filledCells = (book: MemoryWorkbook) =>
  [...book.snapshot().contents].flatMap(([sheet, rows]) =>
    rows.flatMap((cells, row) =>
      cells.flatMap((cell, column) => (cell === "" ? [] : `${sheet} ${row},${column}: ${cell}`)),
    ),
  );

/** Every cell and name is that of a workbook built at the same sizes. */
function expectAsIfBuilt(book: MemoryWorkbook, template, site) {
  const { sizes, sizing } = examine(book.snapshot());
  expect(sizing).toMatchObject({ damage: [], needsRows: false });
  const fresh = MemoryWorkbook.fromPlan(planWorkbook(template, site, { sizes }));
  // An input table's range gives its rows, so its stamp keeps the number that it was built with.
  for (const name of book.names.keys()) {
    if (/^sizerRows_.*Typed$/.test(name)) fresh.enter(name, book.content(book.place(name)));
  }
  expect(book.names).toEqual(fresh.names);
  const [grown, wanted] = [filledCells(book), filledCells(fresh)];
  expect(grown.filter((cell, index) => cell !== wanted[index]).slice(0, 3)).toEqual([]);
  expect(grown.length).toBe(wanted.length);
}

test.each(TEMPLATE_IDS.filter((id) => id !== "site-design"))(
  "a grown %s is the workbook that a build would give",
  (template) => {
    const book = withoutSpares(template, onBlades([LEEDS]));
    book.update(onBlades(FOUR_OFFICES));
    expectAsIfBuilt(book, template, onBlades(FOUR_OFFICES));
  },
);

describe("a Site design", () => {
  const hospital = exampleDesign();

  test("grows in all four tables at once", () => {
    // A column of own counts goes to whichever group needs one first, so it could be another.
    const locations = hospital.locations.map((each) => ({ ...each, groupUsers: {} }));
    const site = { ...hospital, locations };
    const firstRows = Object.fromEntries(TABLE_IDS.map((id) => [id, site[id].slice(0, 1)]));
    const book = withoutSpares("site-design", { ...site, ...firstRows });
    book.update(site);
    expectAsIfBuilt(book, "site-design", site);
    expect(book.value("totalCost")).toBe(sizeSite("site-design", site).totals.cost);
  });

  test("keeps each table's notes while rows come and go in the tables above", () => {
    const book = built(hospital, "site-design");
    const columns = {
      locations: "location_name",
      groups: "group_name",
      hostModels: "hostModel_name",
      infrastructure: "server_name",
    };
    const tables = Object.keys(columns);
    const site = { ...hospital };
    for (const id of tables) {
      const [first, ...rest] = hospital[id];
      book.enter(beside(book, first.name, columns[id]), `Goes with ${id}`);
      book.enter(beside(book, rest.at(-1).name, columns[id]), `Stays with ${id}`);
      Object.assign(site, { [id]: [{ ...first, name: "New" }, ...rest] });
    }
    book.update(site);

    const sizing = book.open();
    expect(sizing).toMatchObject({ damage: [], changedFormulas: [] });
    expect(sizing.additions.map(({ text }) => text).sort()).toEqual(
      tables.map((id) => `Stays with ${id}`).sort(),
    );
    for (const id of tables) {
      const [added, ...kept] = site[id];
      expect(sizing.saved.site[id]).toEqual([...kept, added]);
      expect(namesIn(book, columns[id])).not.toContain("");
      expect(book.content(beside(book, kept.at(-1).name, columns[id]))).toBe(`Stays with ${id}`);
    }
  });

  test("a renamed group keeps its column of own counts, formulas and all", () => {
    const [group, ...others] = hospital.groups;
    const siteWith = (name) => ({
      ...hospital,
      groups: [{ ...group, name }, ...others],
      locations: [office("Leeds", 6000, 1, { groupUsers: { [name]: 40 } })],
    });
    const book = built(siteWith(group.name), "site-design");
    const count = book.cellOf("location_groupUsers1", "Leeds");
    book.enter(count, { formula: "4*10", value: 40 });
    book.update(siteWith("Renamed"), { groups: hospital.groups.map(({ name }) => name) });
    expect(book.contents("location_groupUsers1").slice(0, 2)).toEqual(["Renamed", "=4*10"]);
    expect(book.open().saved.site).toEqual(siteWith("Renamed"));
  });
});

test("growing follows inserted rows, and keeps the note on a table's last row", () => {
  const book = builtWithRows(4);
  book.insertRows({ sheet: "Hosts", row: 2 }, 2);
  book.insertRows({ sheet: "Calculations", row: 3 });
  book.insertRows(book.cellOf("location_name", "Porto"), 3);
  book.enter(besideResult(book, "Pune"), "Old racks");

  const locations = [...FOUR_OFFICES, ...branches(3)];
  applyLocations(book, locations);
  expect(book.open()).toMatchObject({ changedFormulas: [], damage: [] });
  expect(resultNotes(book)).toEqual([["Pune", "Old racks"]]);
  expect(book.value("totalHosts")).toBe(hostsFor(locations));
});

test("rows typed beyond the results get theirs from an update that changes no input", () => {
  const book = withoutSpares("hosts-and-storage", onBlades(FOUR_OFFICES));
  const at = book.cellOf("location_name", "Porto");
  book.insertRows(at);
  book.enter(at, "Oslo");
  book.enter({ ...at, column: 1 }, 3000);
  const { saved, needsRows } = book.open();
  expect(needsRows).toBe(true);
  book.update(saved.site);
  expect(book.open()).toMatchObject({ changedFormulas: [], needsRows: false });
  expect(book.value("totalHosts")).toBe(185);
});
