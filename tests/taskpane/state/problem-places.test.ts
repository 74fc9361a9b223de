import { exampleDesign } from "../../../src/site/example-design";
import { exampleSite } from "../../../src/site/example-site";
import { draftOf, readDraft } from "../../../taskpane/state/draft";
import { placeProblem } from "../../../taskpane/state/problem-places";
import { sizeSite } from "../../../sizing/size-site";

const SITES = { "site-design": exampleDesign, "site-sizing": exampleSite };

test.each([
  ["site-design", "locations", 6, "parent", "West DC"],
  ["site-design", "locations", 1, "failoverTo", "Billing office"],
  ["site-design", "locations", 3, "failoverTo", "South DC"],
  ["site-design", "locations", 3, "name", "general hospital"],
  ["site-design", "locations", 3, "users", null],
  ["site-design", "locations", 1, "rttMs", null],
  ["site-design", "groups", 1, "hostModel", "Large"],
  ["site-design", "groups", 0, "share", 0.3],
  ["site-design", "groups", 1, "name", ""],
  ["site-design", "infrastructure", 1, "name", "StoreFront"],
  ["site-sizing", "locations", 3, "name", "madrid"],
  ["site-sizing", "locations", 2, "primary", true],
])("in %s, a failed check leads back to %s %i, %s = %j", (template, table, row, field, entry) => {
  const draft = draftOf(SITES[template]());
  if (field === "primary") draft.locations[0].entries.primary = false;
  draft[table][row].entries[field] = entry;
  const [problem] = sizeSite(template, readDraft(draft).site).problems;
  const { cell, text } = placeProblem(draft, problem);
  expect(cell).toEqual({ table, row, field });
  expect(text).not.toMatch(/row \d/i);
});
