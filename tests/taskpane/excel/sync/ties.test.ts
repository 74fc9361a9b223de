/** The user's references and notes stay on their subjects when rows of results change places. */

import { exampleDesign } from "../../../../src/site/example-design";
import { exampleSite } from "../../../../src/site/example-site";
import { cellAddress, sheetPrefix } from "../../../../src/workbook/address";
import { addressOf } from "../../../../taskpane/excel/sync/snapshot";
import { Renaming, subjectsIn } from "../../../../taskpane/excel/sync/subjects";
import { planWorkbook } from "../../../../workbook-templates/source/build/plan-workbook";
import { TEMPLATE_IDS } from "../../../../workbook-templates/source/templates";
import type { MemoryWorkbook } from "../../../support/memory-workbook";
import { branches } from "../../../support/sites";
import {
  applyLocations,
  besideResult,
  BOSTON,
  built,
  builtWithRows,
  FOUR_OFFICES,
  HOSTS_TABLE,
  LEEDS,
  OSLO,
  PORTO,
  PUNE,
  resultNotes,
} from "./workbooks";

const MINE = "Mine!A1";
const formulaIn = (book: MemoryWorkbook, where = MINE) => book.contents(where)[0];

/** The cell on Hosts that has a location's users. */
const usersOf = (book: MemoryWorkbook, name, anchor = "") =>
  cellAddress(besideResult(book, name).row, 1, anchor);

test.each(TEMPLATE_IDS)("every shown table of %s tells its rows apart", (template) => {
  const site = template === "site-design" ? exampleDesign() : exampleSite();
  const { sheets, sizes } = planWorkbook(template, site);
  const subjectsOf = subjectsIn(template, site, sizes);
  const tables = sheets.flatMap(({ hidden, growingTables }) => (hidden ? [] : growingTables));
  for (const { name, keys } of tables.filter(({ isInput }) => !isInput)) {
    const numbered = subjectsOf(name).filter(({ length }) => length > keys.length);
    expect([name, keys.length > 0, numbered]).toEqual([name, true, []]);
  }
});

describe("a reference", () => {
  test("follows its location through a removal, a rename and growth", () => {
    const book = builtWithRows(4);
    book.enter(MINE, { formula: `Hosts!${usersOf(book, "Pune", "$")}*2+totalUsers*0` });
    const renamed = { ...PUNE, name: "Leeds" };
    const locations = [BOSTON, renamed, ...branches(6)];
    expect(applyLocations(book, locations, ["Boston", "Pune"]).warnings).toEqual([]);
    expect(formulaIn(book)).toBe(`=Hosts!${usersOf(book, "Leeds", "$")}*2+totalUsers*0`);
    expect(book.value(MINE)).toBe(1800);
  });

  test("to a removed location becomes #REF!, and is named", () => {
    const book = built();
    book.enter(MINE, { formula: `1+Hosts!${usersOf(book, "Porto")}` });
    const { warnings } = applyLocations(book, [LEEDS, BOSTON, PUNE, OSLO]);
    expect(formulaIn(book)).toBe("=1+#REF!");
    expect(warnings).toEqual([expect.stringMatching(/has gone.*Mine!A1 \(Porto\)/)]);
  });

  test("to some rows keeps those that remain, and one to the whole table takes in new ones", () => {
    const book = built();
    const { row, rows } = book.place(HOSTS_TABLE);
    book.enter(MINE, { formula: `SUM(Hosts!${usersOf(book, "Porto")}:${usersOf(book, "Pune")})` });
    book.enter("Mine!A2", { formula: `SUM(Hosts!B${row + 1}:B${row + rows})` });
    applyLocations(book, [BOSTON, PUNE, OSLO]);
    expect(book.values("Mine!A1:A2")).toEqual([[2500 + 900], [2500 + 900 + 3000]]);
  });

  test("beside a table stays with its row, unless it is absolute", () => {
    const book = built();
    const at = besideResult(book, "Porto");
    book.enter(at, { formula: `${usersOf(book, "Porto")}/${usersOf(book, "Pune", "$")}` });
    applyLocations(book, [LEEDS, BOSTON, PUNE]);
    expect(book.value(addressOf(at))).toBeCloseTo(2500 / 900);
  });

  test("stays on a line of the order when lines above it come, and its data centre is renamed", () => {
    const hospital = exampleDesign();
    const book = built(hospital, "site-design");
    const lineOf = (location, item) => {
      const table = [...book.names.keys()].filter((name) => name.startsWith("cells_Order"));
      const [address] = table.flatMap((name) => {
        const { sheet, row } = book.place(name);
        const index = book.values(name).findIndex(([a, b]) => a === location && b === item);
        return index < 0 ? [] : [sheetPrefix(sheet) + cellAddress(row + index, 5)];
      });
      return `=${address}`;
    };
    const before = lineOf("South DC", "Total");
    book.enter(MINE, { formula: before.slice(1) });

    const renamed = JSON.parse(JSON.stringify(hospital).replaceAll("South DC", "Swindon DC"));
    renamed.infrastructure.push({ ...renamed.infrastructure[0], name: "Print server" });
    const { warnings } = book.update(renamed, {
      locations: hospital.locations.map(({ name }) => name),
    });
    expect([formulaIn(book), warnings]).toEqual([lineOf("Swindon DC", "Total"), []]);
    expect(formulaIn(book)).not.toBe(before);
  });
});

describe("after an edit in the sheet", () => {
  function annotated() {
    const book = built();
    book.enter(besideResult(book, "Porto"), "Quoted");
    book.enter(besideResult(book, "Boston"), "Old racks");
    book.enter(MINE, { formula: `Hosts!${usersOf(book, "Boston")}` });
    expect(book.open().displaced).toEqual([]);
    return book;
  }
  const putBack = (book: MemoryWorkbook) => book.update(book.open().saved.site);

  test("a deleted row's note goes, and the rest return to their locations", () => {
    const book = annotated();
    book.deleteRows(book.cellOf("location_name", "Porto"));
    expect(book.open().displaced).toHaveLength(3);
    expect(putBack(book).warnings).toEqual(['These notes went with their rows: "Quoted" (Porto).']);
    expect(resultNotes(book)).toEqual([["Boston", "Old racks"]]);
    expect([book.value(MINE), book.open().displaced]).toEqual([2500, []]);
  });

  test("a note typed after the deletion stays where it was typed", () => {
    const book = annotated();
    book.deleteRows(book.cellOf("location_name", "Leeds"));
    book.enter({ ...besideResult(book, "Pune"), column: 41 }, "New");
    putBack(book);
    expect(book.content({ ...besideResult(book, "Pune"), column: 41 })).toBe("New");
    expect(resultNotes(book)).toEqual([
      ["Porto", "Quoted"],
      ["Boston", "Old racks"],
    ]);
  });

  test("a rename, even by way of an empty cell, moves nothing", () => {
    const book = annotated();
    const name = book.cellOf("location_name", "Porto");
    for (const typed of ["", "Oporto"]) {
      book.enter(name, typed);
      expect(book.open().displaced).toEqual([]);
    }
    applyLocations(book, [{ ...PORTO, name: "Oporto" }, BOSTON]);
    expect(resultNotes(book)[0]).toEqual(["Oporto", "Quoted"]);
  });

  test("a sort that is undone leaves nothing to put back", () => {
    const book = annotated();
    const rows = FOUR_OFFICES.slice(0, 2).map(({ name }) => book.cellOf("location_name", name).row);
    book.swapRows("Inputs", rows[0], rows[1]);
    expect(book.open().displaced).toHaveLength(1);
    book.swapRows("Inputs", rows[0], rows[1]);
    expect(book.open().displaced).toEqual([]);
  });
});

test("names inside a label are followed whole, whatever characters they have", () => {
  const renames = { "a*": "B (new)", "dc 1": "Hull", "dc 1 annex": "DC 1 Annex", vm: "" };
  const renaming = new Renaming(new Map(Object.entries(renames)));
  expect(renaming.follow(["DC 1: A*", "DC 1 Annex", "DC 10"])).toEqual([
    "Hull: B (new)",
    "DC 1 Annex",
    "DC 10",
  ]);
  expect(renaming.findRow(["VM storage"], [[], ["VM storage"]])).toBe(1);
});
