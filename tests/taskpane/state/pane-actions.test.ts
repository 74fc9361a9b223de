/** Any actions in the pane: nothing moves or disappears unless the action said so. */

import fc from "fast-check";
import { exampleDesign } from "../../../src/site/example-design";
import {
  columnOf,
  flatRows,
  fromFlatRows,
  INPUT_TABLES,
  TABLE_IDS,
} from "../../../src/site/input-tables";
import { newSite } from "../../../src/site/site";
import { readSiteFile, writeDefaultsFile } from "../../../src/site/site-file";
import { GROUP_PRESETS, newGroup } from "../../../src/site/tables/groups";
import { newHostModel } from "../../../src/site/tables/host-models";
import { defaultsOf } from "../../../src/site/tables/table";
import { openOption } from "../../../sizing/options/design";
import { restoring } from "../../../taskpane/options/option-actions";
import { readDraft } from "../../../taskpane/state/draft";
import { primaryOf } from "../../../taskpane/state/primary";
import { withGroup } from "../../../taskpane/wizard/design/editors/group-edits";
import { Session } from "./session";

/** Few, so that they often collide. */
const NAMES = [
  "North DC",
  "south dc",
  "South DC",
  "Standard",
  "Graphics",
  "Clinicians",
  "Zeta",
  "",
];
const TABLES = [...TABLE_IDS, "locations", "locations", "groups", "hostModels"];

/** The table whose row an entry names, if it names one. */
function tableNamedBy(table, key, row) {
  const { refersTo, targetFor } = columnOf(table, key);
  return targetFor?.(row) ?? refersTo?.[0];
}

/** Adds a row to each table that has a column of references which the site leaves blank. */
function withEveryReference(site) {
  const tables = fromFlatRows((table) => {
    const { fields, noun } = INPUT_TABLES[table];
    const rows = flatRows(site, table);
    const keys = Object.keys(fields).filter((key) => fields[key].refersTo);
    if (keys.every((key) => rows.some((row) => row[key]))) return rows;
    const row = { ...defaultsOf(fields), name: `A ${noun}` };
    for (const key of keys) row[key] = site[tableNamedBy(table, key, row)][1].name;
    return [...rows, row];
  });
  return { ...site, ...tables };
}

const DEFAULTS = writeDefaultsFile({
  ...newSite([], { spareHosts: 2 }),
  groups: [newGroup({ name: "Clinicians", hostModel: "Zeta" })],
  hostModels: ["Zeta", "Standard"].map((name) => newHostModel({ name, cores: 64, ramGb: 512 })),
});

/** The hospital, where only the names decide the primary, and two offices hang on it unnamed. */
function startingSite() {
  const site = exampleDesign();
  const [north, south, general, clinics] = site.locations;
  north.primary = false;
  Object.assign(south, { rttMs: 1, role: "" });
  general.parent = clinics.parent = "";
  for (const location of site.locations) location.notes = `About ${location.name}`;
  return withEveryReference(site);
}

/**
 * What the workbook would make of the site: each row's entries by the row's id, with every name
 * looked up and replaced by the id of the row that it finds.
 */
function factsOf(state) {
  const { site, draftRows } = readDraft(state.draft);
  const idAt = (table, at) => state.draft[table][draftRows[table][at]]?.id;
  const find = (table, name) =>
    idAt(
      table,
      site[table].findIndex((row) => row.name.toLowerCase() === name.toLowerCase()),
    );
  const primary = primaryOf(state)?.id;
  const rows = new Map();
  for (const table of TABLE_IDS) {
    for (const [at, flat] of flatRows(site, table).entries()) {
      const [entries, links] = [{}, {}];
      for (const [key, entry] of Object.entries(flat)) {
        const group = /^groupUsers:(.*)/.exec(key)?.[1];
        const target = tableNamedBy(table, key, flat);
        if (group !== undefined) links[`count of ${entry}`] = find("groups", group);
        else if (!target) entries[key] = entry;
        else if (entry !== "") links[key] = find(target, entry);
        else if (key === "parent" && flat.role === "office") links[key] = primary;
        else if (table === "groups" && site.hostModels.length === 1)
          links[key] = idAt("hostModels", 0);
      }
      const { name } = state.draft[table][draftRows[table][at]].entries;
      rows.set(idAt(table, at), { table, entries: { ...entries, name }, links });
    }
  }
  return { rows, primary, inputs: site.inputs, options: state.options, site };
}

/** A long list ends in "and 3 more", and a row without a name has a number. */
const mentions = (said, name) => name === "" || said.includes(name) || / \d+ more/.test(said);

/** `sets` says which entries the action is for. Anything else has to be as it was, or be said. */
function expectNoSurprise(before, after, said, sets = (_id, _key) => false) {
  for (const [id, { entries, links }] of before.rows) {
    const now = after.rows.get(id);
    if (!now) {
      if (!sets(id, "row"))
        expect(/removed/i.test(said) && mentions(said, entries.name)).toBe(true);
      continue;
    }
    for (const key of Object.keys(entries)) {
      if (entries[key] === now.entries[key] || sets(id, key)) continue;
      const announcement = {
        primary: /is now (marked as )?the primary/,
        share: /of the users goes/,
      };
      expect([key, said]).toEqual([key, expect.stringMatching(announcement[key] ?? /$ nothing/)]);
      expect(mentions(said, now.entries.name)).toBe(true);
      if (key === "share") expect(entries.share).not.toBe(0);
    }
    for (const [key, target] of Object.entries(links)) {
      if (target === undefined || now.links[key] === target || sets(id, key)) continue;
      const isGone = !after.rows.get(target)?.entries.name;
      expect([entries.name, key, isGone, mentions(said, entries.name)]).toEqual([
        entries.name,
        key,
        true,
        true,
      ]);
    }
  }
  if (before.primary !== undefined && after.primary !== before.primary) {
    expect(said).toMatch(/is now the primary|No location is the primary now/);
  }
  if (!sets(0, "inputs")) expect(after.inputs).toEqual(before.inputs);
  expect(after.options).toEqual(expect.arrayContaining(before.options));
}

const rowAt = (session, table, pick) => {
  const rows = session.state.draft[table];
  return { at: pick % rows.length, row: rows[pick % rows.length] };
};

const reversed = (site, table) => ({ ...site, [table]: site[table].toReversed() });
const isValid = (session) => readDraft(session.state.draft).invalid.length === 0;

/** Each acts, and returns the check of what it did; or nothing, where the pane does not offer it. */
const ACTIONS = {
  rename(session, { table, pick, name }) {
    const { at, row } = rowAt(session, table, pick);
    if (!row) return;
    session.rename(at, name, table);
    return (before, after, said) => {
      expectNoSurprise(before, after, said, (id, key) => id === row.id && key === "name");
      expect(after.primary).toBe(before.primary);
    };
  },
  remove(session, { table, pick }) {
    if (session.state.draft[table].length < 2) return;
    session.remove(rowAt(session, table, pick).at, table);
    return expectNoSurprise;
  },
  reorder(session, { table }) {
    session.do({ type: "changeSite", change: (site) => reversed(site, table), text: "Sorted." });
    return expectNoSurprise;
  },
  "type an RTT"(session, { pick, number }) {
    const { at, row } = rowAt(session, "locations", pick);
    session.type({ table: "locations", row: at, field: "rttMs" }, null, 0, number);
    return (...facts) => expectNoSurprise(...facts, (id, key) => id === row.id && key === "rttMs");
  },
  "add a group"(session, { pick }) {
    const { group } = GROUP_PRESETS[pick % GROUP_PRESETS.length];
    if (session.state.draft.groups.length >= 8) return;
    session.do({ type: "edit", change: (draft) => withGroup(draft, group), text: "Added." });
    return expectNoSurprise;
  },
  "paste a list"(session, { pick, name, number }) {
    const stay = session.site.locations.filter((each, at) => each.name && at !== pick);
    const names = new Set([name || "Oslo", ...stay.map((each) => each.name).reverse()]);
    session.paste(
      ["Location\tUsers", ...[...names].map((each) => `${each}\t${700 + number}`)].join("\n"),
    );
    return (...facts) => expectNoSurprise(...facts, (_, key) => key === "users");
  },
  "paste names"(session, { table, pick, name }) {
    const cell = { table, row: rowAt(session, table, pick).at, field: "name" };
    session.paste(`${name || "Omega"}\nZeta ${pick}`, cell);
    return (...facts) => expectNoSurprise(...facts, (_, key) => key === "name");
  },
  "paste over a row"(session, { pick, name }) {
    const cell = { table: "locations", row: rowAt(session, "locations", pick).at, field: "name" };
    session.paste(`${name || "Omega"}\t900\t2`, cell);
    return (...facts) => expectNoSurprise(...facts, (_, key) => ["users", "rttMs"].includes(key));
  },
  "load defaults"(session) {
    const change = (site) => readSiteFile(DEFAULTS, site);
    session.do({ type: "changeSite", change, text: "Imported." });
    // They may fill in the firm's own tables, and leave every location and reference as it is.
    return (before, after, said) => {
      const isFirms = (id) => before.rows.get(id)?.table !== "locations";
      expectNoSurprise(
        before,
        after,
        said,
        (id, key) => isFirms(id) && !["hostModel", "name"].includes(key),
      );
    };
  },
  keep(session, { pick }) {
    if (!isValid(session) || session.state.options.length >= 3) return;
    session.keep(`Option ${session.state.options.length} ${pick}`);
    return expectNoSurprise;
  },
  restore(session, { pick }) {
    const { options } = session.state;
    const option = options[pick % options.length];
    if (!option || !isValid(session) || options.length >= 4) return;
    session.do(restoring(options, option, session.design));
    return (before, after) => {
      const withoutNotes = (site) => ({
        ...site,
        locations: site.locations.map((each) => ({ ...each, notes: "" })),
      });
      expect(withoutNotes(after.site)).toEqual(withoutNotes(openOption(option).site));
      const sites = [after.site, ...after.options.map((each) => openOption(each).site)];
      const notes = (site) => site.locations.map((each) => each.notes);
      expect(sites.flatMap(notes)).toEqual(expect.arrayContaining(notes(before.site)));
    };
  },
  "apply, and sort the sheet"(session, { table }) {
    if (!isValid(session)) return;
    session.apply().sheetHas(reversed(session.site, table));
    return expectNoSurprise;
  },
};

const anyAction = fc.record({
  kind: fc.constantFrom(...Object.keys(ACTIONS), "rename", "rename", "remove", "undo", "undo"),
  table: fc.constantFrom(...TABLES),
  pick: fc.nat(7),
  name: fc.constantFrom(...NAMES),
  number: fc.constantFrom(1, 2, 40),
});

test("no reference changes its target and no entry disappears, unless the action said so", () => {
  const withoutOrder = ({ site, ...facts }) => facts;
  fc.assert(
    fc.property(fc.array(anyAction, { maxLength: 14, size: "max" }), (actions) => {
      const session = Session.inWorkbook(startingSite());
      const earlier = [];
      for (const action of actions) {
        const [before, steps] = [factsOf(session.state), session.state.history.undo.length];
        session.do({ type: "notify" });
        if (action.kind === "undo") {
          const expected = earlier.pop() ?? before;
          expect(withoutOrder(factsOf(session.undo().state))).toEqual(withoutOrder(expected));
          continue;
        }
        ACTIONS[action.kind](session, action)?.(before, factsOf(session.state), session.said);
        if (session.state.history.undo.length > steps) earlier.push(before);
      }
    }),
  );
});
