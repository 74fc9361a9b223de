/** After an edit in the sheet, the pane reads what the sheet sizes, or both withhold the answer. */

import { sizeSite } from "../../../../sizing/size-site";
import { planWorkbook } from "../../../../workbook-templates/source/build/plan-workbook";
import { MemoryWorkbook } from "../../../support/memory-workbook";
import { fourLocations, isFault, sizingEdits, type Edit } from "../../../support/sheet-edits";

const plan = planWorkbook("site-sizing", fourLocations());

// Cutting and sorting are left to the workbench and LibreOffice.
const CASES = sizingEdits(plan).filter(([, edits]) =>
  edits.every(([kind]) => kind !== "move" && kind !== "sort"),
);

function edited(edits: Edit[]) {
  const book = MemoryWorkbook.fromPlan(plan);
  for (const [kind, where, typed] of edits) {
    const at = book.place(where);
    if (kind === "insertRows" || kind === "deleteRows") book[kind](at, at.rows);
    else
      book.write(
        (typed as any[][]).flatMap((values, down) =>
          values.map((value, across) => ({
            sheet: at.sheet,
            row: at.row + down,
            column: at.column + across,
            value,
          })),
        ),
      );
  }
  return book;
}

test.each(CASES.filter(([, , expected]) => !isFault(expected)))("%s", (_, edits, expected: any) => {
  const book = edited(edits);
  const { saved, ...sizing } = book.open();
  const { users, hosts } = sizeSite("site-sizing", saved.site).totals;
  expect(sizing).toMatchObject({ damage: [], needsRows: false, changedFormulas: [] });
  expect([{ totalUsers: users, totalHosts: hosts }, book.value("totalHosts")]).toEqual([
    expected,
    expected.totalHosts,
  ]);
});

const editedAs = (title) => edited(CASES.find(([each]) => each === title)[1]);

test.each([
  ["delete the closing row", /closing row of the Locations table/],
  ["delete Porto's row on Hosts", /A row .* on "Hosts"/],
  ["delete Porto's row on Zones", /A row .* on "Zones"/],
  ["insert a row on Hosts", /A row .* on "Hosts"/],
])("%s is damage", (title, damage) => {
  expect(editedAs(title).open().damage).toEqual([expect.stringMatching(damage)]);
});

test.each(["add a Total row", "add a Total row with an RTT", "add a sum without a name"])(
  "%s has no answer",
  (title) => {
    expect(sizeSite("site-sizing", editedAs(title).open().saved.site)).toMatchObject({
      headline: expect.stringContaining("looks like a total"),
      totals: { hosts: null },
    });
  },
);
