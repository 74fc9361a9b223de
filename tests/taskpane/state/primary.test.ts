import fc from "fast-check";
import { newSite } from "../../../src/site/site";
import { newLocation } from "../../../src/site/tables/locations";
import { sizeSite } from "../../../sizing/size-site";
import { draftOf, nameOf } from "../../../taskpane/state/draft";
import { primaryOf } from "../../../taskpane/state/primary";
import { Session } from "./session";

const twoDataCentres = (template?) =>
  Session.inBrowser(
    newSite([
      newLocation({ name: "North DC", users: 0, rttMs: 1 }),
      newLocation({ name: "South DC", users: 0, rttMs: 1 }),
      newLocation({ name: "Leeds", users: 900, rttMs: 5, role: "office" }),
      newLocation({ name: "York", users: 400, rttMs: 8, role: "office" }),
    ]),
    template,
  );
const primaryIn = ({ state }) => nameOf(primaryOf(state));

test.each(["site-design", "zone-planner"])("the pane and %s find the same primary", (template) => {
  const row = fc.record({
    users: fc.constantFrom(100, 200),
    rttMs: fc.constantFrom(1, 1, 10, 11),
    role: fc.constantFrom("", "", "zone", "office"),
  });
  const names = fc.shuffledSubarray(["b", "A", "C 10", "c 9"], { minLength: 4 });
  fc.assert(
    fc.property(fc.tuple(row, row, row, row), names, (rows, given) => {
      const site = newSite(rows.map((each, at) => newLocation({ ...each, name: given[at] })));
      const found = sizeSite(template, site).locations.find((each) => each.topology === "Primary");
      expect(primaryOf({ template, draft: draftOf(site) })?.entries.name).toBe(found?.name);
    }),
    { numRuns: 40 },
  );
});

test.each([
  ["a rename", (session) => session.rename("North DC", "Wakefield DC"), "Wakefield DC"],
  ["the other's rename", (session) => session.rename("South DC", "Bath DC"), "North DC"],
  ["more users", (session) => session.enter("South DC", "users", 50), "North DC"],
])("%s that would move the primary marks it instead", (_, act, primary) => {
  const session = act(twoDataCentres());
  expect(session.column("primary")).toEqual([true, false, false, false]);
  expect(session.said).toBe(
    `${primary} is now marked as the primary, so that it stays the primary.`,
  );
  const { locations } = sizeSite("site-design", session.site);
  expect(locations.slice(2).map(({ parent }) => parent)).toEqual([primary, primary]);
});

test("so does another order, where the first of equals is the primary", () => {
  const reverse = (site) => ({ ...site, locations: site.locations.toReversed() });
  const session = twoDataCentres("zone-planner");
  expect(primaryIn(session.do({ type: "changeSite", change: reverse, text: "" }))).toBe("North DC");
});

test("an edit that leaves the primary alone marks nothing", () => {
  const session = twoDataCentres().rename("North DC", "Leeds DC");
  expect([session.column("primary")[0], session.said]).toEqual([false, ""]);
});

test.each([
  ["primary", true],
  ["rttMs", 0.5],
])("entering %s moves the primary, and not its offices", (field, entry) => {
  const session = twoDataCentres().enter("South DC", field, entry);
  expect(session.column("parent")).toEqual(["", "", "North DC", "North DC"]);
  expect(session.said).toBe("South DC is now the primary. North DC still serves Leeds and York.");
});

test("removing the primary says where its offices go", () => {
  const session = twoDataCentres().remove("North DC");
  expect(session.said).toBe(
    "Removed North DC. South DC is now the primary. It now serves Leeds and York.",
  );
  expect(session.remove("South DC").said).toBe(
    "Removed South DC. No location is the primary now. Nothing serves Leeds and York.",
  );
});

test("a half-typed RTT leaves no trace", () => {
  const session = twoDataCentres().type({ table: "locations", row: 1, field: "rttMs" }, null, 0, 4);
  expect([session.column("parent"), session.said]).toEqual([["", "", "", ""], ""]);
});
