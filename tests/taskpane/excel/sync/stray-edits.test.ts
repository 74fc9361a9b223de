/** Edits that the sheet does not count. The pane and the reader of files must agree with it. */

import { readFileSync } from "node:fs";
import path from "node:path";
import { exampleDesign } from "../../../../src/site/example-design";
import { newSite } from "../../../../src/site/site";
import { findWatchedAreas } from "../../../../src/site/uncounted-entries";
import { sizeSite } from "../../../../sizing/size-site";
import { planWorkbook, sizesFor } from "../../../../workbook-templates/source/build/plan-workbook";
import { TEMPLATE_IDS } from "../../../../workbook-templates/source/templates";
import { read } from "../../../support/input-files";
import { MemoryWorkbook } from "../../../support/memory-workbook";
import { built, FOUR_OFFICES, hostsFor, LEEDS, PORTO, BOSTON, PUNE, onBlades } from "./workbooks";

const hospital = exampleDesign();
const design = () =>
  MemoryWorkbook.fromPlan(
    planWorkbook("site-design", hospital, { sizes: sizesFor("site-design", hospital, false) }),
  );
const released = () =>
  MemoryWorkbook.fromFile(
    readFileSync(path.join(__dirname, "../../../contract/fixtures/site-design-format-2.xlsx")),
  );

async function expectRefusal(book: MemoryWorkbook, message: RegExp) {
  expect(book.open).toThrow(message);
  const file = await book.toFile();
  expect(() => read(file)).toThrow(message);
}

function typeBeneath(book: MemoryWorkbook, down, values) {
  const { sheet, row } = book.place("beneath_locations");
  values.forEach((value, column) => book.enter({ sheet, row: row + down, column }, value));
}

test.each(TEMPLATE_IDS)("in %s, the readers watch the rows that the sheet does", (template) => {
  const { names } = planWorkbook(template, newSite());
  const watched = findWatchedAreas((name) => names.get(name));
  expect(watched.map(({ table }) => `further_${table}`).sort()).toEqual(
    [...names.keys()].filter((name) => name.startsWith("further_")).sort(),
  );
  for (const place of watched) expect(place).toMatchObject(names.get(`further_${place.table}`));
});

describe.each([
  ["today's design", design],
  ["a design of format 2", released],
])("%s", (_, open) => {
  test("is refused for figures in an inserted column, but not for text", async () => {
    const book = open();
    const { sheet, row, column } = book.place("location_rttMs");
    book.shiftColumns({ sheet, column }, 1);
    book.enter({ sheet, row, column }, "Clinicians");
    expect(book.open().damage).toEqual([]);
    book.enter({ sheet, row: row + 1, column }, 900);
    await expectRefusal(book, /column was inserted into the Locations table.*Locations![A-Z]\d+/);
  });

  test("is refused for a row far beneath the list, but not for a total", async () => {
    const book = open();
    typeBeneath(book, 2, ["Total", 6000]);
    expect(book.open().damage).toEqual([]);
    typeBeneath(book, 12, ["Hospice", 500]);
    await expectRefusal(book, /"Hospice" is typed beneath the Locations table/);
  });

  test("without an empty column is damaged, and every input can still be upgraded", async () => {
    const book = open();
    const { site } = book.open().saved;
    book.shiftColumns(book.place("location_groupUsers8"), -1);
    expect(book.open()).toMatchObject({
      saved: { site },
      damage: expect.arrayContaining([expect.stringMatching(/Locations table has lost a column/)]),
    });
    expect(read(await book.toFile())).toMatchObject({
      site,
      warnings: [expect.stringMatching(/Locations table has lost a column/)],
    });
  });
});

test("a deleted column that takes the stamps with it leaves the inputs readable", () => {
  const book = built();
  book.shiftColumns(book.place("sizerEdition"), -1);
  const { damage, saved } = book.open();
  expect(damage[0]).toMatch(/lost a column \(RTT/);
  expect(sizeSite("hosts-and-storage", saved.site).totals.hosts).toBe(hostsFor(FOUR_OFFICES));
});

test("an input formula with no saved value is refused by its address", async () => {
  const book = built();
  book.enter(book.cellOf("location_users", "Porto"), { formula: "1000+800" });
  const file = await book.toFile();
  expect(() => read(file)).toThrow(/Inputs!B\d+ holds a formula with no saved value/);
});

test("so is one in a location list", async () => {
  const book = new MemoryWorkbook();
  [
    ["Location", "Users", "RTT"],
    ["Oslo", 300, { formula: "2*15" }],
  ].forEach((cells, row) =>
    cells.forEach((cell, column) => book.enter({ sheet: "List", row, column }, cell)),
  );
  const file = await book.toFile();
  expect(() => read(file)).toThrow(/row 2, column C.*formula with no saved value/);
});

test("=800*1.1+20 users is 900, in the pane and in the sheet", () => {
  const book = built(onBlades([LEEDS, PORTO, BOSTON, { ...PUNE, users: 1 }]));
  const users = { formula: "800*1.1+20", value: 800 * 1.1 + 20 };
  book.enter(book.cellOf("location_users", "Pune"), users);
  const { saved } = book.open();
  expect(saved).toMatchObject({ problems: [], untidy: [], site: { locations: FOUR_OFFICES } });
  expect(book.value("totalHosts")).toBe(hostsFor(FOUR_OFFICES));
  expect(book.update(saved.site).changedCells).toEqual([]);
});
