import { newSite } from "../../../src/site/site";
import { Session } from "./session";

const BRANCHES = "Site\tUsers\tRTT\nLeeds\t300\t15\nYork\t200\t22\nHull\t100\t130";
const firstCell = { table: "locations", row: 0, field: "name" };

test.each([undefined, firstCell])("a pasted list of branches gets its data centre", (cell) => {
  const session = Session.inBrowser(newSite()).paste(BRANCHES, cell);
  expect(session.site.locations).toMatchObject([
    { name: "Data centre", users: 0, primary: true },
    { name: "Leeds" },
    { name: "York" },
    { name: "Hull" },
  ]);
  expect(session.said).toMatch(/“Data centre” was added as the primary, with no users/);
  expect(session.undo().site.locations).toEqual([]);
});

test("the list pasted again keeps that data centre, under its new name", () => {
  const session = Session.inBrowser(newSite()).paste(BRANCHES).rename("Data centre", "Slough");
  session.paste(BRANCHES.replace("300", "350"));
  expect(session.column("name")).toEqual(["Slough", "Leeds", "York", "Hull"]);
  expect(session.said).not.toMatch(/Removed|added as/);

  session.paste("Site\tUsers\tRTT\nLyon\t300\t15\nNice\t200\t22");
  expect(session.column("name")).toEqual(["Data centre", "Lyon", "Nice"]);
});

test("another template leaves the list alone, until Site design is chosen", () => {
  const session = Session.inBrowser(newSite(), "site-sizing").paste(BRANCHES);
  expect(session.column("name")).toEqual(["Leeds", "York", "Hull"]);
  session.do({ type: "chooseTemplate", template: "site-design" });
  expect(session.column("name")[0]).toBe("Data centre");
});

test("a typed row or a column of names gets none until it is asked for", () => {
  const session = Session.inBrowser(newSite()).paste("Leeds\nYork");
  session.enter("Leeds", "rttMs", 15);
  expect(session.column("primary")).toEqual([false, false]);
  expect(session.do({ type: "addPrimary" }).column("primary")).toEqual([true, false, false]);
});
