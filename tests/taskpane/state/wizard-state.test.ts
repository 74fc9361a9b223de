import { exampleSite } from "../../../src/site/example-site";
import { newSite } from "../../../src/site/site";
import { INPUT_NAMES } from "../../../src/site/site-inputs";
import { reduce } from "../../../taskpane/state/actions";
import { readDraft } from "../../../taskpane/state/draft";
import { openingState } from "../../../taskpane/state/follow-workbook";
import { canApply, hasChanges, toStored } from "../../../taskpane/state/wizard-state";

const EMPTY = { kind: "empty" };
const sizing = (inputs = {}, rest = {}) => ({
  kind: "sizing",
  template: "zone-planner",
  saved: {
    site: newSite(exampleSite().locations, inputs),
    problems: [],
    untidy: [],
    format: 2,
    inputs: INPUT_NAMES,
    tables: {},
  },
  changedFormulas: [],
  displaced: [],
  addedSheets: [],
  damage: [],
  options: [],
  ...rest,
});
const enter = (input, entry) => ({ type: "enter", place: { input }, entry });
const after = (state, ...actions) => actions.reduce(reduce, state);

test("a workbook with a sizing opens on its review, with nothing to apply or to store", () => {
  const state = openingState(sizing({ logonWindow: 30 }));
  expect(state).toMatchObject({ template: "zone-planner", step: "scenarios" });
  expect(state.draft.inputs.logonWindow).toBe(30);
  expect(hasChanges(state)).toBe(false);
  expect(toStored(state)).toBeUndefined();
});

test("an edit in the sheet joins the changes in the pane", () => {
  const { draft } = after(openingState(sizing()), enter("peakFactor", 2), {
    type: "workbookChanged",
    workbook: sizing({ logonWindow: 30 }),
  });
  expect(draft.inputs).toMatchObject({ peakFactor: 2, logonWindow: 30 });
});

test("so does an edit made while the pane was closed", () => {
  const stored = toStored(after(openingState(sizing()), enter("peakFactor", 2)));
  const { draft } = openingState(sizing({ logonWindow: 30 }), stored);
  expect(draft.inputs).toMatchObject({ peakFactor: 2, logonWindow: 30 });
});

test("a draft from before the build never overrides the workbook", () => {
  const stored = toStored(after(openingState(EMPTY), enter("peakFactor", 2)));
  expect(hasChanges(openingState(sizing(), stored))).toBe(false);
});

test("the draft outlives the sheets, so that they can be built again", () => {
  const state = after(openingState(sizing()), { type: "workbookChanged", workbook: EMPTY });
  expect(state.draft.locations).toHaveLength(6);
});

test("undo brings back the draft, but not the sheet's old inputs", () => {
  const { draft } = after(
    openingState(sizing()),
    { type: "startOver", site: newSite(), text: "Cleared." },
    { type: "workbookChanged", workbook: sizing({ logonWindow: 30 }) },
    { type: "undo" },
  );
  expect(readDraft(draft).site).toEqual(sizing({ logonWindow: 30 }).saved.site);
});

test("the chosen template alone is a draft", () => {
  const chosen = after(openingState(EMPTY), { type: "chooseTemplate", template: "outage-check" });
  expect(openingState(EMPTY, toStored(chosen)).template).toBe("outage-check");
});

test("discarding a restored draft can be undone, template and all", () => {
  const choose = { type: "chooseTemplate", template: "outage-check" };
  const stored = toStored(after(openingState(EMPTY), choose, enter("peakFactor", 2)));
  const discarded = after(openingState(EMPTY, stored), { type: "discard" });
  expect(toStored(discarded)).toBeUndefined();
  expect(toStored(after(discarded, { type: "undo" }))).toEqual(stored);
});

test("a loaded site brings its template, except to a workbook that is built", () => {
  const load = { type: "changeSite", change: exampleSite, template: "outage-check", text: "" };
  expect(after(openingState(EMPTY), load).template).toBe("outage-check");
  expect(after(openingState(sizing()), load).template).toBe("zone-planner");
});

describe("options in a built workbook", () => {
  const options = [{ name: "Two sites", siteFile: "{}" }];
  const withOptions = sizing({}, { options });

  test("are the sheet's, unless the pane has changed them", () => {
    const stored = toStored(after(openingState(sizing()), enter("peakFactor", 2)));
    const state = after(openingState(withOptions, stored), { type: "discard" });
    expect(state.options).toEqual(options);
    expect(after(state, { type: "workbookChanged", workbook: sizing() }).options).toEqual([]);
  });

  test("are not lost where the build could not write them", () => {
    const state = after(
      openingState(EMPTY),
      { type: "setOptions", options, text: "Kept." },
      { type: "written", sizing: sizing() },
      { type: "workbookChanged", workbook: sizing({ logonWindow: 30 }) },
    );
    expect(state.options).toEqual(options);
  });
});

test("rows that the sheets cannot size yet are something to apply", () => {
  expect(canApply(openingState(sizing()))).toBe(false);
  expect(canApply(after(openingState(sizing({}, { isOlder: true })), enter("peakFactor", 2)))).toBe(
    false,
  );
  expect(canApply(openingState(sizing({}, { needsRows: true })))).toBe(true);
});

test.each([
  [{}, undefined, "The workbook is up to date."],
  [{ changedFormulas: ["Hosts!C7"] }, undefined, "Your changes are in the workbook."],
  [{}, "Excel did not finish tidying up.", "Excel did not finish tidying up."],
])("after Apply to %j, with the warning %j, the pane says %j", (health, warning, text) => {
  const written = { type: "written", sizing: sizing({}, health), warning };
  expect(after(openingState(sizing()), written).notice.text).toBe(text);
});

test("changes in the pane outlast a time in which the sheet cannot be read", () => {
  const refused = { kind: "refused", message: "Something is typed beneath the table." };
  const mended = { type: "workbookChanged", workbook: sizing({ logonWindow: 30 }) };
  const edited = after(openingState(sizing()), enter("peakFactor", 2));
  const states = [
    after(edited, { type: "workbookChanged", workbook: refused }),
    openingState(refused, toStored(edited)),
  ];
  for (const state of states) {
    const { inputs } = after(state, enter("userGrowth", 0.1), mended).draft;
    expect(inputs).toMatchObject({ peakFactor: 2, userGrowth: 0.1, logonWindow: 30 });
  }
});
