import { exampleDesign } from "../../../src/site/example-design";
import { savedNamesOf } from "../../../taskpane/state/draft";
import { canApply } from "../../../taskpane/state/wizard-state";
import { Session, workbookWith } from "./session";

const usersOf = (row) => ({ table: "locations", row, field: "users" });

test("Undo goes back through typing, removals and options, and Redo forward again", () => {
  const session = Session.inBrowser(exampleDesign());
  const work = () => [session.site, session.optionNames];
  const seen = [work()];
  for (const act of [
    () => session.type(usersOf(2), 2, 25, 250),
    () => session.keep("First"),
    () => session.remove("South DC"),
    () => session.type(usersOf(2), 9, 90),
    () => session.do({ type: "discard" }),
  ]) {
    act().do({ type: "goTo", step: "storage" });
    seen.push(work());
  }
  for (const earlier of seen.toReversed().slice(1))
    expect(session.undo() && work()).toEqual(earlier);
  for (const later of seen.slice(1)) expect(session.redo() && work()).toEqual(later);
});

test("Undo names the change, and shows the step on which it was made", () => {
  const session = Session.inBrowser(exampleDesign()).do({ type: "goTo", step: "locations" });
  session.type(usersOf(2), 5).do({ type: "goTo", step: "storage" }).undo();
  expect(session.state.step).toBe("locations");
  expect(session.said).toBe("Undone: Changed “Concurrent users” of General Hospital.");
});

test("what changes nothing is no step, and a new change ends Redo", () => {
  const session = Session.inBrowser(exampleDesign()).type(usersOf(2), 210, 2100);
  expect(session.state.history).toEqual({ undo: [], redo: [] });
  session.paste("Oslo\t10\t50").paste("Oslo\t10\t50").undo();
  expect(session.site).toEqual(exampleDesign());
  expect(session.set("years", 3).redo().site.locations).toHaveLength(7);
});

test("a row keeps its id while its first entry is typed", () => {
  const place = { table: "locations", row: 7, field: "name" };
  const session = Session.inBrowser(exampleDesign()).do(
    { type: "enter", place, entry: "O", rowId: -7 },
    { type: "enter", place, entry: "Os", continues: true },
  );
  expect(session.state.draft.locations[7]).toMatchObject({ id: -7, entries: { name: "Os" } });
});

test("the last 100 changes can be undone", () => {
  const session = Session.inBrowser(exampleDesign());
  for (let users = 1; users <= 105; users++) session.enter(2, "users", users);
  for (let times = 0; times < 105; times++) session.undo();
  expect(session.column("users")[2]).toBe(5);
});

test("Undo goes back past Apply, and the sheet's row is then renamed back", () => {
  const session = Session.inWorkbook(exampleDesign()).rename(0, "Wakefield DC").apply();
  expect(canApply(session.state)).toBe(false);
  const { draft, base } = session.undo().state;
  expect(session.site).toEqual(exampleDesign());
  expect(savedNamesOf(draft, base).locations[0]).toBe("Wakefield DC");
  expect(canApply(session.state)).toBe(true);
});

test("Undo never takes back what was done in the sheet, to inputs or to options", () => {
  const session = Session.inWorkbook(exampleDesign()).set("years", 3).remove("Billing office");
  const edited = exampleDesign();
  edited.locations[2].users = 1;
  session
    .sheetHas(edited, [{ name: "A colleague's", siteFile: "{}" }])
    .undo()
    .undo();
  expect([session.site, session.optionNames]).toEqual([edited, ["A colleague's"]]);
});

test("after Build, Undo stops where the template was chosen", () => {
  const session = Session.inBrowser(exampleDesign(), "zone-planner");
  session.do({ type: "chooseTemplate", template: "site-design" }).set("years", 3);
  session.do({ type: "written", sizing: workbookWith(session.site) });
  expect(session.state.history.undo.map(({ text }) => text)).toEqual(["Changed “Years to cost”."]);
});
