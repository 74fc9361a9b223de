import { exampleDesign } from "../../../src/site/example-design";
import { newSite } from "../../../src/site/site";
import { newLocation } from "../../../src/site/tables/locations";
import { openOption } from "../../../sizing/options/design";
import { keptAs, removing, restoring } from "../../../taskpane/options/option-actions";
import { openingState } from "../../../taskpane/state/follow-workbook";
import { canApply, toStored } from "../../../taskpane/state/wizard-state";
import { Session } from "./session";

const siteOfB = (customer = "B") =>
  newSite([newLocation({ name: "Oslo", users: 900, rttMs: 1 })], { customer });
const withTwoOptions = (session = Session.inBrowser(exampleDesign())) =>
  session.keep("First").set("years", 3).keep("Second");
const load = (site, options?) => ({ type: "load", site, options, text: "Imported." });
const option = (name) => ({ name, siteFile: `{"from": "${name}"}` });

describe("one customer's options", () => {
  test.each([
    ["Clear", (s) => s.do({ type: "startOver", site: newSite(), text: "Cleared." })],
    ["the example", (s) => s.do({ type: "startOver", site: exampleDesign(), text: "Loaded." })],
    ["another's site file", (s) => s.do(load(siteOfB()))],
    ["an unnamed site file", (s) => s.do(load(siteOfB("")))],
    ["a new name, then a new list", (s) => s.set("customer", "B").paste("X\t5\t1\nY\t5\t9")],
    [
      "a new name, then a list with one name in common",
      (s) => s.set("customer", "B").paste("North DC\t5\t1\nX\t5\t9\nY\t5\t9"),
    ],
    ["no name, and a new list", (s) => s.set("customer", "").paste("X\t5\t1\nY\t5\t9")],
    [
      "a new list, then a new name",
      (s) => s.paste("X\t5\t1\nY\t5\t9").type({ input: "customer" }, "", "B", "Be"),
    ],
  ])("go with %s, which says so and can be undone", (_, act) => {
    const session = act(withTwoOptions());
    expect(session.optionNames).toEqual([]);
    expect(session.said).toContain("Options that go with the previous site: First and Second.");
    expect(session.undo().optionNames).toEqual(["First", "Second"]);
  });

  test("stay when only the name or only the list changes", () => {
    expect(withTwoOptions().set("customer", "Example Trust").optionNames).toHaveLength(2);
    expect(withTwoOptions().paste("X\t5\t1\nY\t5\t9").optionNames).toHaveLength(2);
  });

  test("of an unnamed site stay through edits of its locations, and go with a new list", () => {
    const session = withTwoOptions(Session.inBrowser(siteOfB("")));
    session.rename("Oslo", "Bergen").enter(0, "users", 50).enter(1, "name", "Bodø");
    expect(session.set("customer", "Fjord").optionNames).toHaveLength(2);
    expect(session.paste("X\t5\t1\nY\t5\t9").optionNames).toEqual([]);
  });

  test("stay for that customer's workbook, whose own join them as far as there is room", () => {
    const session = withTwoOptions();
    const inFile = [session.state.options[1], ...["first", "Third", "Fourth"].map(option)];
    expect(session.do(load(exampleDesign(), [])).optionNames).toEqual(["First", "Second"]);
    expect(session.do(load(exampleDesign(), inFile)).said).toBe(
      "Imported. Options that stay: First and Second. Options from the file: first 2 and Third. " +
        "Left in the file, since 4 can be kept: Fourth.",
    );
  });

  test("stay for an unnamed site with the same offices", () => {
    const session = withTwoOptions(Session.inBrowser(siteOfB("")));
    expect(session.do(load(siteOfB(""))).optionNames).toHaveLength(2);
  });
});

describe("in a built workbook", () => {
  const built = () => withTwoOptions(Session.inWorkbook(exampleDesign())).apply();

  test("another customer's site takes them off the sheet with Apply, even after a reload", () => {
    const { state } = built().do(load(siteOfB()));
    const session = new Session(openingState(state.workbook, toStored(state)));
    expect([session.optionNames, canApply(session.state)]).toEqual([[], true]);
    expect(session.apply().state.workbook.options).toEqual([]);
  });

  test("Revert brings them back", () => {
    expect(built().do(load(siteOfB()), { type: "discard" }).optionNames).toEqual([
      "First",
      "Second",
    ]);
  });

  test("a removal that was written can be undone, and is then something to apply", () => {
    const session = built();
    session.do(removing(session.state.options, "First")).apply().undo();
    expect([session.optionNames, canApply(session.state)]).toEqual([["First", "Second"], true]);
  });

  test("a write that ends after Clear does not bring them into the new site", () => {
    const session = Session.inWorkbook(exampleDesign()).keep("First");
    const { options, workbook } = session.state;
    session.do({ type: "startOver", site: newSite(), text: "" });
    session.do({ type: "optionsWritten", options, workbook: { ...workbook, options } });
    expect(session.optionNames).toEqual([]);
  });
});

describe("Restore", () => {
  const restore = (session, at) =>
    session.do(restoring(session.state.options, session.state.options[at], session.design));

  test("keeps the notes and the title page", () => {
    const session = withTwoOptions().enter(2, "notes", "Lease ends").set("revision", "C");
    expect(keptAs(session.state.options, session.design).name).toBe("Second");
    const { site } = restore(session, 0);
    expect(site.inputs).toMatchObject({ years: 5, revision: "C" });
    expect(site.locations[2].notes).toBe("Lease ends");
  });

  test("keeps the note on a row that the restored design lacks, in the option that has it", () => {
    const session = Session.inBrowser(exampleDesign()).keep("First");
    session.paste("Oslo\t10\t50").keep("With Oslo").enter("Oslo", "notes", "Opens in May");
    expect(restore(restore(session, 0), 1).site.locations[7].notes).toBe("Opens in May");
  });

  test("can keep an unkept design first, in the same step of the history", () => {
    const session = restore(withTwoOptions().set("years", 7), 0);
    expect(session.said).toBe("Kept the design as Option 3, and restored First.");
    expect(openOption(session.state.options[2]).site.inputs.years).toBe(7);
    expect([session.undo().site.inputs.years, session.optionNames.length]).toEqual([7, 2]);
  });
});
