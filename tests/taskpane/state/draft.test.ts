import { exampleDesign } from "../../../src/site/example-design";
import { exampleSite } from "../../../src/site/example-site";
import { newSite } from "../../../src/site/site";
import { newLocation } from "../../../src/site/tables/locations";
import { draftOf, readDraft, sameDraft, savedNamesOf } from "../../../taskpane/state/draft";
import { withEntry, withoutRow } from "../../../taskpane/state/edits";
import { draftOfSaved } from "../../../taskpane/state/sheet-draft";

test.each([exampleSite, exampleDesign])("a valid draft reads as its site: %p", (site) => {
  expect(readDraft(draftOf(site()))).toMatchObject({ site: site(), invalid: [] });
});

test("empty rows are no locations, and the others keep their row", () => {
  const rows = [newLocation(), newLocation({ name: "Oslo" })];
  const { site, draftRows } = readDraft(draftOf(newSite(rows)));
  expect(site.locations).toEqual([rows[1]]);
  expect(draftRows.locations).toEqual([1]);
  expect(sameDraft(draftOf(newSite(rows)), draftOf(newSite([rows[1]])))).toBe(true);
});

test("an entry that is not valid is named, in any table, and never reaches the site", () => {
  const places = [
    { table: "locations", row: 2, field: "rttMs" },
    { table: "locations", row: 2, field: "groupUsers:Radiologists" },
    { table: "groups", row: 1, field: "share" },
    { input: "logonWindow" },
  ];
  const draft = places.reduce(
    (typed, at) => withEntry(typed, at, "lots"),
    draftOf(exampleDesign()),
  );
  const { site, invalid } = readDraft(draft);
  expect(invalid).toEqual(places);
  expect(site.locations[2]).toMatchObject({ rttMs: null });
  expect(site.locations[2].groupUsers).toEqual({});
});

test("what was wrongly typed in a cell comes to the pane as it is", () => {
  const problems = [
    { input: "logonWindow", given: "soon", reason: "" },
    { table: "locations", index: 1, field: "rttMs", given: -5, reason: "" },
  ];
  const draft = draftOfSaved({ site: exampleSite(), problems });
  expect([draft.inputs.logonWindow, draft.locations[1].entries.rttMs]).toEqual(["soon", -5]);
  expect(readDraft(draft).invalid).toHaveLength(2);
});

test("a renamed row keeps the name that the workbook knows, and a new row has none", () => {
  const name = (row) => ({ table: "locations", row, field: "name" });
  const base = draftOf(newSite(exampleSite().locations.slice(0, 3)));
  let draft = withEntry(withEntry(base, name(2), "Lisbon"), name(3), "Oslo");
  draft = withoutRow(draft, "locations", base.locations[0].id);
  expect(savedNamesOf(draft, base).locations).toEqual(["Amsterdam", "Madrid", undefined]);
});

test("importing the value that an input already has is a change, until it is typed over", () => {
  const plain = draftOf(newSite());
  const marked = (value) => ({ ...plain, imports: { iopsPerUser: { file: "disk.csv", value } } });
  expect(sameDraft(plain, marked(20))).toBe(false);
  expect(sameDraft(plain, marked(12))).toBe(true);
});
