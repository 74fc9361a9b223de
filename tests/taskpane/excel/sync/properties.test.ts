/** Any edits in the pane and in the sheet, checked against a plain list of what the user meant. */

import fc from "fast-check";
import { readSavedState } from "../../../../src/site/saved-state";
import { newRow, readDraft, savedNamesOf } from "../../../../taskpane/state/draft";
import { withIdsOf } from "../../../../taskpane/state/match-rows";
import { merge, SHEET_TESTS } from "../../../../taskpane/state/merge";
import { draftOfSaved } from "../../../../taskpane/state/sheet-draft";
import { HOSTILE_NAMES } from "../../../support/sites";
import {
  beside,
  besideResult,
  builtWithRows,
  FOUR_OFFICES,
  HOSTS_TABLE,
  hostsFor,
  NOTE_COLUMN,
  resultNotes,
} from "./workbooks";

const FIELDS = ["name", "users", "rttMs", "notes"];

/** A location as its user thinks of it. */
interface Office {
  /** Absent where it has no row. */
  inSheet?: Record<string, any>;
  /** Changes in the pane that are not applied yet. They win over the sheet's. */
  inPane: Record<string, any>;
  isRemovedInPane?: boolean;
  resultNote?: string;
  note?: string;
  usersFormula?: string;
}

const meant = ({ inSheet, inPane }: Office) => ({ ...inSheet, ...inPane });
const fieldsOf = (row) => Object.fromEntries(FIELDS.map((field) => [field, row[field]]));
const byName = (rows) => Object.fromEntries(rows.map((row) => [row.name, fieldsOf(row)]));

class Session {
  // With one spare row, many sessions make the tables grow.
  book = builtWithRows(5);
  offices: Office[] = FOUR_OFFICES.map((each) => ({ inSheet: fieldsOf(each), inPane: {} }));
  base = draftOfSaved(readSavedState(this.book.storedValues()));
  draft = this.base;
  private count = 0;

  /** No value comes twice, so none can be taken for another. */
  fresh(field: string) {
    const count = ++this.count;
    if (field === "name") return HOSTILE_NAMES[count] ?? `Office ${count}`;
    return { users: 100 + 37 * count, rttMs: 130 + count, notes: `Remark ${count}` }[field];
  }

  freshOffice = () => Object.fromEntries(FIELDS.map((field) => [field, this.fresh(field)]));

  /** Calls back with one of the offices that have a row, if any has. */
  onSheet(pick: number, edit: (office: Office, at: (field: string) => any) => void) {
    const rows = this.offices.filter(({ inSheet }) => inSheet);
    const office = rows[pick % rows.length];
    if (office) edit(office, (field) => this.book.cellOf(`location_${field}`, office.inSheet.name));
  }

  /** The same for the pane's rows, once it has caught up with the sheet. */
  inPane(pick: number, edit: (office: Office, index: number) => void) {
    this.look();
    const index = pick % this.draft.locations.length;
    const name = this.draft.locations[index]?.entries.name;
    const office = this.offices.find((each) => !each.isRemovedInPane && meant(each).name === name);
    if (office) edit(office, index);
  }

  setRows(locations) {
    this.draft = { ...this.draft, locations };
  }

  /** What the pane does when it is told of an edit. */
  look() {
    if (this.offices.some(({ resultNote }) => resultNote)) this.book.open();
    const read = draftOfSaved(readSavedState(this.book.storedValues()));
    const now = withIdsOf(this.base, read, SHEET_TESTS);
    this.draft = merge(this.base, this.draft, now);
    this.base = now;
  }

  apply() {
    const { book } = this;
    this.look();
    book.update(readDraft(this.draft).site, savedNamesOf(this.draft, this.base));
    this.offices = this.offices
      .filter(({ isRemovedInPane }) => !isRemovedInPane)
      .map((office) => {
        if ("users" in office.inPane) office.usersFormula = undefined;
        return Object.assign(office, { inSheet: meant(office), inPane: {} });
      });

    const sizing = book.open();
    const rows = this.offices.map(meant);
    expect(sizing).toMatchObject({ damage: [], changedFormulas: [], needsRows: false });
    expect(byName(readDraft(this.draft).site.locations)).toEqual(byName(rows));
    expect(byName(sizing.saved.site.locations)).toEqual(byName(rows));
    expect(sizing.saved.site.locations).toHaveLength(rows.length);
    if (rows.length > 0) expect(book.value("totalHosts")).toBe(hostsFor(rows));
    for (const { inSheet, note = "", usersFormula } of this.offices) {
      expect(book.content(beside(book, inSheet.name))).toBe(note);
      const users = book.content(book.cellOf("location_users", inSheet.name));
      expect(users).toBe(usersFormula ?? inSheet.users);
    }
    const noted = this.offices.filter(({ resultNote }) => resultNote);
    expect(resultNotes(book)).toEqual(
      expect.arrayContaining(noted.map(({ inSheet, resultNote }) => [inSheet.name, resultNote])),
    );
    this.draft = this.base = draftOfSaved(sizing.saved);
  }
}

const EDITS: Record<string, (session: Session, pick: number, field: string) => void> = {
  "type in the sheet": (session, pick, field) =>
    session.onSheet(pick, (office, at) => {
      // The pane knows a renamed row by its figures, so it has to see the two change apart.
      if (field === "name") session.look();
      const value = session.fresh(field);
      session.book.enter(at(field), value);
      office.inSheet[field] = value;
      if (field === "users") office.usersFormula = undefined;
      if (field === "name") session.look();
    }),
  "type a formula": (session, pick) =>
    session.onSheet(pick, (office, at) => {
      const value = session.fresh("users");
      session.book.enter(at("users"), { formula: `${value - 1}+1`, value });
      office.inSheet.users = value;
      office.usersFormula = `=${value - 1}+1`;
    }),
  "write a note beside the inputs": (session, pick) =>
    session.onSheet(pick, (office, at) => {
      office.note = session.fresh("notes");
      session.book.enter({ ...at("name"), column: NOTE_COLUMN }, office.note);
    }),
  "write a note beside the results": (session, pick) =>
    session.onSheet(pick, (office) => {
      const { book } = session;
      const at = besideResult(book, office.inSheet.name);
      const isListed = at.row >= book.place(HOSTS_TABLE).row;
      if (office.resultNote || !isListed || book.content(at) !== "") return;
      office.resultNote = session.fresh("notes");
      book.enter(at, office.resultNote);
      book.open();
    }),
  "insert a blank row": (session, pick) =>
    session.onSheet(pick, (_, at) => session.book.insertRows(at("name"))),
  "insert an office": (session, pick) =>
    session.onSheet(pick, (_, at) => {
      const [inSheet, places] = [session.freshOffice(), FIELDS.map(at)];
      session.book.insertRows(places[0]);
      FIELDS.forEach((field, index) => session.book.enter(places[index], inSheet[field]));
      session.offices.push({ inSheet, inPane: {} });
    }),
  "delete a row": (session, pick) =>
    session.onSheet(pick, (office, at) => {
      session.look();
      session.book.deleteRows(at("name"));
      // An edit in the pane outlives the removal of its row.
      const isEdited = Object.keys(office.inPane).length > 0 && !office.isRemovedInPane;
      const survivors = isEdited ? [{ inPane: meant(office) }] : [];
      session.offices = [...session.offices.filter((each) => each !== office), ...survivors];
    }),
  "sort two rows": (session, pick) =>
    session.onSheet(pick, (_, first) =>
      session.onSheet(pick + 1, (__, second) =>
        session.book.swapRows("Inputs", first("name").row, second("name").row),
      ),
    ),
  "type in the pane": (session, pick, field) =>
    session.inPane(pick, (office, index) => {
      const row = session.draft.locations[index];
      office.inPane[field] = session.fresh(field);
      const entries = { ...row.entries, [field]: office.inPane[field] };
      session.setRows(session.draft.locations.with(index, { ...row, entries }));
    }),
  "add in the pane": (session, pick) => {
    const [inPane, { locations }] = [session.freshOffice(), session.draft];
    session.setRows(locations.toSpliced(pick, 0, newRow("locations", inPane)));
    session.offices.push({ inPane });
  },
  "remove in the pane": (session, pick) =>
    session.inPane(pick, (office, index) => {
      session.setRows(session.draft.locations.toSpliced(index, 1));
      office.isRemovedInPane = true;
    }),
  "reorder in the pane": (session) => session.setRows(session.draft.locations.toReversed()),
  apply: (session) => session.apply(),
};

const anyEdit = fc.tuple(
  fc.constantFrom(...Object.keys(EDITS)),
  fc.nat(7),
  fc.constantFrom(...FIELDS),
);

test("after any edits the pane and the sheet agree, and only what was removed is gone", () => {
  fc.assert(
    fc.property(fc.array(anyEdit, { minLength: 1, maxLength: 24, size: "max" }), (edits) => {
      const session = new Session();
      for (const [edit, pick, field] of edits) EDITS[edit](session, pick, field);
      session.apply();
    }),
    { numRuns: 25 },
  );
});
