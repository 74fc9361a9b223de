import { addressOf } from "../../../../taskpane/excel/sync/snapshot";
import { branches, withInputs } from "../../../support/sites";
import {
  applyLocations,
  beside,
  besideResult,
  BOSTON,
  built,
  FOUR_OFFICES,
  hostsFor,
  LEEDS,
  namesIn,
  OSLO,
  PORTO,
  PUNE,
  resultNotes,
  onBlades,
} from "./workbooks";

const SITE = onBlades(FOUR_OFFICES);

/** Porto has a note beside its inputs, one beside its results, and a formula for its users. */
function annotated() {
  const book = built();
  book.enter(beside(book, "Porto"), "Moving in May");
  book.enter(besideResult(book, "Porto"), "Quoted");
  book.enter(besideResult(book, "Pune"), "Old racks");
  book.enter(book.cellOf("location_users", "Porto"), { formula: "1000+800", value: 1800 });
  return book;
}

test("only the cell that differs is written", () => {
  const book = annotated();
  expect(book.update(SITE).changedCells).toEqual([]);
  const { sheet, row, column } = book.place("spareHosts");
  expect(book.update(withInputs(SITE, { spareHosts: 2 }))).toMatchObject({
    changedCells: [{ sheet, row, column, value: 2 }],
    insertions: [],
    deletions: [],
  });
  expect(book.value("totalHosts")).toBe(146 + 4);
});

test("nothing is planned over an edit that the pane has not seen", () => {
  const book = built();
  const base = book.open();
  book.enter("vsimax", 140);
  expect(book.update(withInputs(SITE, { spareHosts: 2 }), {}, base)).toBeUndefined();
});

describe("a row is known by its name", () => {
  test("a reordered list keeps each row, its notes and its formulas", () => {
    const book = annotated();
    applyLocations(book, [OSLO, PUNE, BOSTON, { ...PORTO, name: "PORTO", rttMs: 50 }, LEEDS]);
    expect(namesIn(book)).toEqual(["Leeds", "PORTO", "Boston", "Pune", "Oslo"]);
    expect(book.content(beside(book, "PORTO"))).toBe("Moving in May");
    expect(book.content(book.cellOf("location_users", "PORTO"))).toBe("=1000+800");
    expect(book.content(book.cellOf("location_rttMs", "PORTO"))).toBe(50);
    expect(book.value("totalHosts")).toBe(185);
  });

  test("two rows that swap names keep their own notes", () => {
    const book = annotated();
    const swapped = [LEEDS, { ...PORTO, name: "Pune" }, BOSTON, { ...PUNE, name: "Porto" }];
    applyLocations(book, swapped, ["Leeds", "Porto", "Boston", "Pune"]);
    expect(book.open().saved.site.locations).toEqual(swapped);
    expect(book.content(beside(book, "Pune"))).toBe("Moving in May");
    expect(resultNotes(book)).toEqual([
      ["Pune", "Quoted"],
      ["Porto", "Old racks"],
    ]);
  });

  test("a removal leaves no hole, and a new office inherits no note", () => {
    const book = annotated();
    applyLocations(book, [LEEDS, OSLO, BOSTON, PUNE]);
    expect(namesIn(book)).toEqual(["Leeds", "Boston", "Pune", "Oslo"]);
    expect(book.place("location_name").rows).toBe(20 + 2);
    expect(book.open()).toMatchObject({ changedFormulas: [], additions: [{ text: "Old racks" }] });
    expect(resultNotes(book)).toEqual([["Pune", "Old racks"]]);
    expect(book.value("totalHosts")).toBe(hostsFor([LEEDS, OSLO, BOSTON, PUNE]));
  });

  test("a comment or a changed formula that a removal leaves by another row is named", () => {
    const book = built();
    const [above, comment, overtyped] = ["Leeds", "Boston", "Pune"].map((name) => ({
      ...besideResult(book, name),
      column: 2,
    }));
    book.comments.push({ ...above, text: "Agreed" }, { ...comment, text: "Why?" });
    book.enter(overtyped, 140);
    const renamed = FOUR_OFFICES.map((each) => ({ ...each, name: `${each.name} DC` }));
    expect(applyLocations(book, renamed, namesIn(book)).warnings).toEqual([]);
    expect(applyLocations(book, renamed.toSpliced(1, 1)).warnings).toEqual([
      expect.stringContaining(`Check ${addressOf(overtyped)}; ${addressOf(comment)}.`),
    ]);
  });

  test("a note beside a blank row is not given to a new office", () => {
    const book = built();
    const spare = { ...beside(book, "Pune"), row: beside(book, "Pune").row + 1 };
    book.enter(spare, "Keep for Lyon");
    applyLocations(book, [...FOUR_OFFICES, OSLO]);
    expect(book.content(beside(book, "Oslo"))).toBe("");
    expect(book.content(spare)).toBe("Keep for Lyon");
  });

  test("a whole new list takes the place of the old one", () => {
    const book = annotated();
    applyLocations(book, branches(19));
    expect(namesIn(book)).toEqual(branches(19).map(({ name }) => name));
    expect(book.open()).toMatchObject({ changedFormulas: [], additions: [] });
    expect(book.value("totalHosts")).toBe(hostsFor(branches(19)));
  });

  test("a table that has lost every row is filled again", () => {
    const book = built();
    book.deleteRows(book.cellOf("location_name", "Leeds"), 20);
    applyLocations(book, FOUR_OFFICES);
    expect(book.value("totalHosts")).toBe(146);
  });
});

test("pasted values that the sheet cannot read are offered clean, and then written", () => {
  const book = built(SITE, "site-sizing");
  book.enter(book.cellOf("location_rttMs", "Porto"), "15 ms");
  book.enter(book.cellOf("location_primary", "Leeds"), "Y");
  book.enter("release", "7.15 LTSR CU3");
  const { saved } = book.open();
  expect(saved.untidy.map(({ given, clean }) => [given, clean])).toEqual([
    ["7.15 LTSR CU3", "7.15"],
    ["Y", "yes"],
    ["15 ms", 15],
  ]);
  expect(book.value("totalHosts")).not.toBe(146);

  expect(book.update(saved.site).changedCells).toHaveLength(3);
  expect(book.open().saved).toEqual({ ...saved, untidy: [] });
  expect(book.value("totalHosts")).toBe(146);
});

test("a 5 pasted into Growth is a problem, but 500% from the pane is confirmed", () => {
  const book = built();
  book.enter("userGrowth", 5);
  expect(book.open().saved.problems).toMatchObject([{ input: "userGrowth" }]);
  book.update(withInputs(SITE, { userGrowth: 5 }));
  expect(book.open().saved.problems).toEqual([]);
  expect(book.value("totalHosts")).toBe(
    hostsFor(FOUR_OFFICES.map(({ users }) => ({ users: users * 6 }))),
  );
});

test("a damaged workbook is never written to", () => {
  const book = built();
  book.deleteRows(besideResult(book, "Porto"));
  expect(() => applyLocations(book, [LEEDS, PORTO, BOSTON, { ...PUNE, users: 950 }])).toThrow(
    'A row of a table on "Hosts" was deleted. Undo that, or upgrade to a fresh copy',
  );
});

test("only a protected sheet that has to change stands in the way", () => {
  const book = built();
  book.protectedSheets.add("Storage");
  applyLocations(book, branches(6));
  expect(() => applyLocations(book, branches(21))).toThrow('The sheet "Storage" is protected');
  expect(() => applyLocations(book, branches(101))).toThrow("holds up to 100");
});
