import { exampleSite } from "../../../src/site/example-site";
import { draftOf, readDraft, savedNamesOf } from "../../../taskpane/state/draft";
import { withEntry, withSite, withSiteChange } from "../../../taskpane/state/edits";

const cell = (row, field, table = "locations") => ({ table, row, field });
const column = (draft, table, field) => readDraft(draft).site[table].map((row) => row[field]);

test("marking a primary unmarks the last one", () => {
  const draft = withEntry(draftOf(exampleSite()), cell(2, "primary"), true);
  expect(column(draft, "locations", "primary")).toEqual([false, false, true, false, false, false]);
});

test("typing over an imported RTT ends its mark, but not that of a logon history", () => {
  const site = exampleSite();
  Object.assign(site.locations[1], {
    logonShare: 0.5,
    importedFrom: "ping.txt; logons.csv",
    importedValues: "rttMs=10 from ping.txt; logonShare=0.5 from logons.csv",
  });
  const markAfter = (field, entry) =>
    withEntry(draftOf(site), cell(1, field), entry).locations[1].entries.importedFrom;
  expect(markAfter("rttMs", 11)).toBe("logons.csv");
  expect(markAfter("rttMs", 10)).toBe("ping.txt; logons.csv");
  expect(markAfter("notes", "Rented")).toBe("ping.txt; logons.csv");
});

test("a change to the site keeps what is being typed elsewhere, and each row's identity", () => {
  const base = draftOf(exampleSite());
  let draft = withEntry(base, cell(1, "name"), "Utrecht");
  draft = withEntry(withEntry(draft, cell(1, "users"), "many"), { input: "peakFactor" }, "x");
  const changed = withSiteChange(draft, (site) => ({
    ...site,
    locations: [{ ...site.locations[1], rttMs: 12 }, site.locations[0]],
  }));
  expect(changed.locations[0].entries).toMatchObject({ name: "Utrecht", users: "many", rttMs: 12 });
  expect(changed.inputs.peakFactor).toBe("x");
  expect(savedNamesOf(changed, base).locations).toEqual(["Amsterdam", "Frankfurt"]);
});

test("another site takes over only the rows whose names it has", () => {
  const [frankfurt, amsterdam] = exampleSite().locations;
  const site = { ...exampleSite(), locations: [{ ...frankfurt, name: "Oslo" }, amsterdam] };
  const base = draftOf(exampleSite());
  expect(savedNamesOf(withSite(base, site), base).locations).toEqual([undefined, "Amsterdam"]);
});
