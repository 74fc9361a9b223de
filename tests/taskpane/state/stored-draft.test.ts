import { readFileSync } from "node:fs";
import fc from "fast-check";
import { newSite } from "../../../src/site/site";
import { exampleDesign } from "../../../src/site/example-design";
import { draftOf, readDraft, savedNamesOf } from "../../../taskpane/state/draft";
import { loadDraft, saveDraft } from "../../../taskpane/state/stored-draft";
import { Session } from "./session";

function storeOf(text) {
  return { load: () => text, save: (saved) => (text = saved) };
}

const withoutIds = (stored) =>
  JSON.parse(JSON.stringify(stored, (key, value) => (key === "id" ? undefined : value)));

test("a draft comes back whole, with text that is not valid yet and a name that is taken", () => {
  const session = Session.inWorkbook(exampleDesign()).set("logonWindow", "so");
  const { draft, base } = session.rename(1, "North DC").remove(2).state;
  const stored = {
    template: "zone-planner",
    step: "logon",
    draft: { ...draft, imports: { iopsPerUser: { file: "disk.csv", value: 20 } } },
    base,
    options: [{ name: "A", siteFile: "{}" }],
    baseOptions: [],
    editedAt: 1_700_000_000_000,
  };
  const store = storeOf();
  saveDraft(store, stored);
  const loaded = loadDraft(store);
  expect(withoutIds(loaded)).toEqual(withoutIds(stored));
  expect(savedNamesOf(loaded.draft, loaded.base).locations.slice(0, 3)).toEqual([
    "North DC",
    "South DC",
    "Northern clinics",
  ]);
});

test("a draft of another release gains defaults and loses unknown keys", () => {
  const draft = { inputs: { logonWindow: 30, retired: 1 } };
  const stored = loadDraft(storeOf(JSON.stringify({ format: 3, template: "site-sizing", draft })));
  expect(withoutIds(stored.draft)).toEqual(withoutIds(draftOf(newSite([], { logonWindow: 30 }))));
});

test("a draft of format 2 opens in the middle of a rename, with its host model written in", () => {
  const text = readFileSync(`${__dirname}/../../contract/fixtures/draft-format-2.json`, "utf8");
  const stored = loadDraft(storeOf(text));
  const session = Session.inBrowser(newSite());
  Object.assign(session.state, { draft: stored.draft, options: stored.options });
  session.rename(1, "Swindon DC");
  expect(session.state.draft.locations.map(({ entries }) => entries)).toMatchObject([
    { name: "South DC" },
    { name: "Swindon DC", failoverTo: "South DC" },
    { name: "Clinic", users: "many", parent: "South DC", notes: "Lease ends" },
  ]);
  expect([session.column("hostModel", "groups"), session.optionNames]).toEqual([
    ["Standard"],
    ["First"],
  ]);
  expect(savedNamesOf(session.state.draft, stored.base).locations).toEqual([
    "North DC",
    "South DC",
    "Clinic",
  ]);
});

test("a draft of the first release comes back, and its renamed row is recognised", () => {
  const row = (name, users, rttMs) => ({ name, users, rttMs, primary: false, notes: "" });
  const site = (...locations) => ({ inputs: { workload: "desktops" }, locations, imports: {} });
  const base = site(row("Leeds", 6000, 1), row("Porto", 1800, 45));
  const draft = site(row("Leeds", "many", 1), row("Lisbon", 1800, 45), row("Oslo", 1, 2));
  const text = JSON.stringify({ template: "site-sizing", step: "logon", draft, base });
  const stored = loadDraft(storeOf(text));
  expect(stored.draft.locations.map(({ entries }) => entries)).toMatchObject(draft.locations);
  expect(stored.draft.inputs.workload).toBe("desktops");
  expect(savedNamesOf(stored.draft, stored.base).locations).toEqual(["Leeds", "Porto", undefined]);
});

test.each(["", "{", "null", "[]", '{"template":"gone","draft":{}}'])("%j is no draft", (text) => {
  expect(loadDraft(storeOf(text))).toBeUndefined();
});

test("whatever is stored, the draft can be read", () => {
  const anything = fc.jsonValue();
  const drafts = fc.record({
    inputs: fc.record({ release: anything, logonWindow: anything, buffering: anything }),
    locations: fc.array(fc.oneof(anything, fc.record({ name: anything, users: anything }))),
    imports: anything,
  });
  fc.assert(
    fc.property(drafts, (draft) => {
      const stored = loadDraft(storeOf(JSON.stringify({ template: "site-sizing", draft })));
      expect(typeof readDraft(stored.draft).site.inputs.logonWindow).toBe("number");
    }),
  );
});

test("a draft of format 2 gains no cost line, and keeps that format's defaults", () => {
  const stored = { template: "site-design", step: "prices", draft: { inputs: {}, locations: [] } };
  const { site } = readDraft(loadDraft(storeOf(JSON.stringify(stored))).draft);
  expect(site.costs).toEqual([]);
  expect(site.hostModels).toMatchObject([{ ramGb: 1024, minimum: null, management: false }]);
  expect(site.inputs).toMatchObject({ antivirus: "agentless", hardwareLife: 20 });
});
