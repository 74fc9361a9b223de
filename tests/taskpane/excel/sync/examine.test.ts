import { exampleDesign } from "../../../../src/site/example-design";
import { exampleSite } from "../../../../src/site/example-site";
import { JOBS } from "../../../../taskpane/excel/sync/jobs";
import { addressOf } from "../../../../taskpane/excel/sync/snapshot";
import { TEMPLATE_IDS } from "../../../../workbook-templates/source/templates";
import { branches } from "../../../support/sites";
import {
  beside,
  besideResult,
  BOSTON,
  built,
  FOUR_OFFICES,
  HOSTS_TABLE,
  LEEDS,
  OSLO,
  PUNE,
} from "./workbooks";

const UNTOUCHED = { isOlder: false, damage: [], changedFormulas: [], additions: [] };

function typeRow(book, row, { name, users, rttMs }) {
  [name, users, rttMs].forEach((value, column) =>
    book.enter({ sheet: "Inputs", row, column }, value),
  );
}

test.each(TEMPLATE_IDS)("a new %s reads back as the build said it would", (template) => {
  const site = template === "site-design" ? exampleDesign() : exampleSite();
  const sizing = built(site, template).open();
  expect(sizing).toMatchObject({ ...UNTOUCHED, template, needsRows: false, addedSheets: [] });
  expect(sizing.saved).toEqual(JOBS.planBuild(template, site).saved);
  expect(sizing.saved.site.locations).toEqual(site.locations);
});

describe("edits to the list are no changes to our formulas", () => {
  test.each([
    ["at the top", "Leeds", 0, 0],
    ["in the middle", "Boston", 0, 2],
    ["at the end", "Pune", 17, 4],
  ])("a row inserted %s", (_, name, below, index) => {
    const book = built();
    const row = book.cellOf("location_name", name).row + below;
    book.insertRows({ sheet: "Inputs", row });
    typeRow(book, row, OSLO);
    const sizing = book.open();
    expect(sizing).toMatchObject({ ...UNTOUCHED, needsRows: false });
    expect(sizing.saved.site.locations).toEqual(FOUR_OFFICES.toSpliced(index, 0, OSLO));
  });

  test("a deleted row, and then deleted spare rows", () => {
    const book = built();
    book.deleteRows(book.cellOf("location_name", "Porto"));
    expect(book.open()).toMatchObject(UNTOUCHED);
    book.deleteRows({ sheet: "Inputs", row: book.cellOf("location_name", "Pune").row + 1 }, 16);
    const sizing = book.open();
    expect(sizing).toMatchObject(UNTOUCHED);
    expect(sizing.saved.site.locations).toEqual([LEEDS, BOSTON, PUNE]);
  });

  test("every row deleted", () => {
    const book = built();
    book.deleteRows(book.cellOf("location_name", "Leeds"), 20);
    expect(book.open()).toMatchObject({ ...UNTOUCHED, saved: { site: { locations: [] } } });
  });

  test("more rows typed than Summary lists are not asked for", () => {
    const book = built();
    const first = book.cellOf("location_name", "Pune").row + 1;
    branches(16).forEach((branch, index) => typeRow(book, first + index, branch));
    expect(book.open()).toMatchObject({ ...UNTOUCHED, needsRows: false });
  });

  test("more rows typed than the results have are asked for", () => {
    const book = built();
    const first = book.cellOf("location_name", "Pune").row + 1;
    book.insertRows({ sheet: "Inputs", row: first });
    branches(17).forEach((branch, index) => typeRow(book, first + index, branch));
    expect(book.open()).toMatchObject({ ...UNTOUCHED, needsRows: true });
  });
});

test("changed formulas, notes and input formulas are told apart, below inserted rows too", () => {
  const book = built();
  book.insertRows({ sheet: "Hosts", row: 2 }, 3);
  book.insertRows({ sheet: "Calculations", row: 1 });
  const [note, formula] = [besideResult(book, "Porto"), beside(book, "Pune")];
  const [overtyped, input] = [{ ...note, column: 2 }, book.cellOf("location_users", "Porto")];
  book.enter(overtyped, 99);
  book.enter(note, "Ask Ana");
  book.enter(formula, { formula: "B8*2" });
  book.enter(input, { formula: "1000+800", value: 1800 });
  book.enter("Workings!A1", 1);

  expect(book.open()).toMatchObject({
    changedFormulas: [addressOf(overtyped)],
    addedSheets: ["Workings"],
    additions: [
      { kind: "note", address: addressOf(note), text: "Ask Ana" },
      { kind: "formula", address: addressOf(formula), text: "=B8*2" },
      { kind: "input formula", address: addressOf(input), text: "=1000+800" },
    ],
  });
});

test.each([
  [
    'A row of a table on "Hosts" was deleted.',
    (book) => book.deleteRows(besideResult(book, "Porto")),
  ],
  [
    'A row was inserted in a table on "Hosts".',
    (book) => book.insertRows(besideResult(book, "Porto")),
  ],
  ['The sheet "Storage" was deleted.', (book) => book.deleteSheet("Storage")],
  [`The name ${HOSTS_TABLE} was deleted.`, (book) => book.names.delete(HOSTS_TABLE)],
  [
    "The header or the closing row of the Locations table was deleted or moved.",
    (book) => book.deleteRows(book.place("location_name")),
  ],
  [
    'A "Rows built" cell beneath the inputs was changed or deleted.',
    (book) => book.enter("sizerRows_locations", "many"),
  ],
])("%s The inputs are still read, and no formula is blamed.", (damage, edit) => {
  const book = built();
  edit(book);
  const sizing = book.open();
  expect(sizing).toMatchObject({ damage: [damage], changedFormulas: [] });
  expect(sizing.saved.site.locations).toEqual(FOUR_OFFICES);
});

test.each([
  [/format version 99.*Update CTX Sizer/, (book) => book.enter("sizerFormat", 99)],
  [/hand-over copy \(the portable edition\)/, (book) => book.enter("sizerEdition", "portable")],
  [/no template "printers"/, (book) => book.enter("sizerTemplate", "printers")],
  [/cells named spareHosts were deleted/, (book) => book.deleteRows(book.place("spareHosts"))],
  [
    /"Oslo" is typed beneath the Locations table/,
    (book) => book.enter("beneath_locations", "Oslo"),
  ],
  [/sizerFormat was deleted/, (book) => book.deleteSheet("Inputs")],
])("refuses with %s", (message, edit) => {
  const book = built();
  edit(book);
  expect(book.open).toThrow(message);
});
