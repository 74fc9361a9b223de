import fc from "fast-check";
import { newLocation } from "../../../src/site/tables/locations";
import { newSite } from "../../../src/site/site";
import { draftOf, readDraft, savedNamesOf } from "../../../taskpane/state/draft";
import { withEntry, withoutRow, withRow } from "../../../taskpane/state/edits";
import { withIdsOf } from "../../../taskpane/state/match-rows";
import { merge, SHEET_TESTS } from "../../../taskpane/state/merge";

/** "A 100 10" is a location with its users and RTT. */
const site = (...rows) =>
  newSite(
    rows.map((row) => {
      const [name, users, rttMs] = row.split(" ");
      return newLocation({ name, users: Number(users), rttMs: Number(rttMs) });
    }),
  );
const base = site("A 100 10", "B 200 20");

const merged = (before, mine, theirs) =>
  readDraft(merge(draftOf(before), draftOf(mine), draftOf(theirs))).site;

test.each([
  [
    "two fields of one row",
    ["A 111 10", "B 200 20"],
    ["A 100 11", "B 200 20"],
    ["A 111 11", "B 200 20"],
  ],
  [
    "one field, where mine wins",
    ["A 111 10", "B 200 20"],
    ["A 999 10", "B 200 20"],
    ["A 111 10", "B 200 20"],
  ],
  [
    "a row added on each side",
    ["A 100 10", "B 200 20", "C 3 3"],
    ["D 4 4", "A 100 10", "B 200 20"],
    ["D 4 4", "A 100 10", "B 200 20", "C 3 3"],
  ],
  [
    "the same row added on both",
    ["A 100 10", "B 200 20", "C 3 3"],
    ["A 100 10", "B 200 20", "C 3 3"],
    ["A 100 10", "B 200 20", "C 3 3"],
  ],
  ["their removal and my edit below it", ["A 100 10", "B 222 20"], ["B 200 20"], ["B 222 20"]],
  [
    "my edit of a row that they removed",
    ["A 111 10", "B 200 20"],
    ["B 200 20"],
    ["B 200 20", "A 111 10"],
  ],
  [
    "their sorting and editing",
    ["A 111 10", "B 200 20"],
    ["B 200 22", "A 100 10"],
    ["B 200 22", "A 111 10"],
  ],
  [
    "their renaming and my edit",
    ["A 100 11", "B 200 20"],
    ["Z 100 10", "B 200 20"],
    ["Z 100 11", "B 200 20"],
  ],
  [
    "a new office over the figures of one that I removed, which inherits nothing",
    ["Z 100 10", "B 200 20"],
    ["A 100 11", "B 200 20"],
    ["Z 100 10", "B 200 20"],
  ],
])("merges %s", (_, mine, theirs, expected) => {
  expect(merged(base, site(...mine), site(...theirs))).toEqual(site(...expected));
});

test("my renaming and editing a location while its RTT changes in the sheet keeps all three", () => {
  const cell = (field) => ({ table: "locations", row: 0, field });
  const [before, sheet] = [base, site("B 200 20", "A 100 11")].map(draftOf);
  const mine = withEntry(withEntry(before, cell("name"), "Z"), cell("users"), 111);
  const draft = merge(before, mine, sheet);
  expect(readDraft(draft).site).toEqual(site("B 200 20", "Z 111 11"));
  expect(savedNamesOf(draft, sheet).locations).toEqual(["B", "A"]);
});

test("each side keeps the inputs that it changed, with their import marks", () => {
  const mark = { file: "disk.csv", value: 12 };
  const mine = { ...newSite([], { iopsPerUser: 12 }), imports: { iopsPerUser: mark } };
  const { inputs, imports } = merged(newSite(), mine, newSite([], { logonWindow: 30 }));
  expect(inputs).toMatchObject({ iopsPerUser: 12, logonWindow: 30 });
  expect(imports).toEqual({ iopsPerUser: mark });
});

test("where one side changed nothing, the result is the other side", () => {
  const row = fc.tuple(fc.constantFrom("A", "B", "C"), fc.nat(2), fc.nat(2));
  const sites = fc
    .array(row, { maxLength: 5 })
    .map((rows) => site(...rows.map((r) => r.join(" "))));
  fc.assert(
    fc.property(sites, sites, (before, after) => {
      expect(merged(before, before, after)).toEqual(after);
      expect(merged(before, after, before)).toEqual(after);
    }),
  );
});

test("after any edits on both sides, each one stands unless its row was removed", () => {
  const start = site("A 1 1", "B 2 2", "C 3 3", "D 4 4");
  const edit = fc.record({
    side: fc.constantFrom("pane", "sheet"),
    kind: fc.constantFrom("rename", "figure", "add", "remove", "reverse"),
    row: fc.nat(),
  });
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 12 }), (edits) => {
      // Each row's note is its identity, which the pane never sees change.
      let sheet = start.locations.map((location) => ({ ...location, notes: location.name }));
      let before = draftOf(newSite(sheet));
      let draft = before;
      const expected = new Map(sheet.map((location) => [location.notes, { ...location }]));
      const editedInPane = new Set();

      for (const [turn, { side, kind, row }] of edits.entries()) {
        const rows = side === "pane" ? readDraft(draft).site.locations : sheet;
        const at = row % Math.max(1, rows.length);
        const id = rows[at]?.notes;
        const fresh = newLocation({ name: `N${turn}`, users: 50 + turn, notes: `N${turn}` });
        const set = (field, entry) => {
          if (expected.has(id)) expected.get(id)[field] = entry;
          if (side === "sheet") sheet = sheet.with(at, { ...sheet[at], [field]: entry });
          else draft = withEntry(draft, { table: "locations", row: at, field }, entry);
          if (side === "pane") editedInPane.add(id);
        };

        if (kind === "add") {
          expected.set(fresh.notes, { ...fresh });
          if (side === "sheet") sheet = [fresh, ...sheet];
          else draft = withRow(draft, "locations", fresh);
        } else if (id === undefined) continue;
        else if (kind === "reverse") sheet = sheet.toReversed();
        else if (kind === "figure") set(side === "pane" ? "users" : "rttMs", 100 + turn);
        else if (kind === "rename") {
          if (side === "pane" || !editedInPane.has(id)) set("name", `R${turn}`);
        } else if (side === "pane") {
          expected.delete(id);
          draft = withoutRow(draft, "locations", draft.locations[at].id);
        } else {
          if (!editedInPane.has(id)) expected.delete(id);
          sheet = sheet.toSpliced(at, 1);
        }
        const now = withIdsOf(before, draftOf(newSite(sheet)), SHEET_TESTS);
        [draft, before] = [merge(before, draft, now), now];
      }
      const found = readDraft(draft).site.locations.map((location) => [location.notes, location]);
      expect(found).toHaveLength(expected.size);
      expect(new Map(found)).toEqual(expected);
    }),
  );
});
