import { exampleDesign } from "../../../src/site/example-design";
import { INPUT_TABLES } from "../../../src/site/input-tables";
import { newSite } from "../../../src/site/site";
import { newGroup } from "../../../src/site/tables/groups";
import { newServer } from "../../../src/site/tables/infrastructure";
import { nameColumn } from "../../../src/site/tables/table";
import { readDraft } from "../../../taskpane/state/draft";
import { withRow } from "../../../taskpane/state/edits";
import { errorIn } from "../../../taskpane/state/entry-text";
import { nameChoicesAt } from "../../../taskpane/state/references";
import { removalOf } from "../../../taskpane/state/removal";
import { Session } from "./session";

const hospital = () => Session.inBrowser(exampleDesign());
const parentsOfOffices = (session) => session.column("parent").slice(-5);
const under = (north, south) => [north, north, south, south, south];
const nameErrors = ({ state }, table = "locations") =>
  state.draft[table].flatMap((row) => errorIn(table, row, "name") ?? []);

describe("a rename", () => {
  test("takes its references along, and says nothing", () => {
    const session = hospital().rename("North DC", "Wakefield DC");
    expect(parentsOfOffices(session)).toEqual(under("Wakefield DC", "South DC"));
    expect(session.column("failoverTo").slice(0, 2)).toEqual(["South DC", "Wakefield DC"]);
    expect(session.said).toBe("");
  });

  test("to another row's name waits, and no office crosses over", () => {
    const session = hospital().rename(0, "South DC");
    expect(nameErrors(session)).toEqual(["Another location has this name. Rename one of them."]);
    expect(readDraft(session.state.draft).invalid).toEqual([
      { table: "locations", row: 0, field: "name" },
    ]);
    session.rename(1, "Swindon DC");
    expect(nameErrors(session)).toEqual([]);
    expect(parentsOfOffices(session)).toEqual(under("South DC", "Swindon DC"));
    expect(session.column("failoverTo").slice(0, 2)).toEqual(["Swindon DC", "South DC"]);
  });

  test("can swap two host models' names, or two groups'", () => {
    const session = hospital()
      .rename(0, "Graphics", "hostModels")
      .rename(1, "Standard", "hostModels");
    expect(session.column("hostModel", "groups")).toEqual(["Graphics", "Graphics", "Standard"]);

    session.enter(2, "groupUsers:Office staff", 7);
    session.rename(0, "Radiologists", "groups").rename(2, "Office staff", "groups");
    expect(session.site.locations[2].groupUsers).toEqual({ Radiologists: 7, "Office staff": 100 });
  });

  test("through a blank keeps the references from a row that takes the old name", () => {
    const session = hospital().rename(0, "");
    expect(nameErrors(session)).toEqual([
      "Other entries refer to this location, so it needs a name.",
    ]);
    session.rename(1, "North DC").rename(0, "Old DC");
    expect(parentsOfOffices(session)).toEqual(under("Old DC", "North DC"));
  });

  test("meets a reference that was typed in the sheet meanwhile", () => {
    const session = Session.inWorkbook(exampleDesign());
    session.rename(0, "South DC").rename(1, "Swindon DC");
    const edited = exampleDesign();
    edited.locations[6].parent = "North DC";
    expect(session.sheetHas(edited).column("parent").slice(-2)).toEqual(["Swindon DC", "South DC"]);
  });

  test("in the sheet takes along a reference that was made in the pane", () => {
    const session = Session.inWorkbook(exampleDesign()).enter(0, "hostModel", "Graphics", "groups");
    const edited = exampleDesign();
    edited.hostModels[1].name = edited.groups[2].hostModel = "GPU";
    expect(session.sheetHas(edited).column("hostModel", "groups")).toEqual([
      "GPU",
      "Standard",
      "GPU",
    ]);
  });
});

describe("a removal says what it moved", () => {
  test("of a data centre", () => {
    const session = hospital().remove("North DC");
    expect(parentsOfOffices(session)).toEqual(under("", "South DC"));
    expect(session.said).toBe(
      "Removed North DC. For South DC, “Fails over to” is now none. " +
        "For General Hospital and Northern clinics, “Parent” is now the primary. " +
        "South DC is now the primary.",
    );
  });

  test("and leaves nothing to the row that was waiting for its name", () => {
    const session = hospital().rename(0, "South DC").remove(1);
    expect(parentsOfOffices(session)).toEqual(under("South DC", ""));
    expect(session.column("failoverTo")[0]).toBe("");
  });

  test("of a host model", () => {
    const session = hospital().remove("Standard", "hostModels");
    expect(session.column("hostModel", "groups")).toEqual(["Graphics", "Graphics", "Graphics"]);
    expect(session.said).toBe(
      "Removed Standard. For Office staff and Clinicians, “Host model” is now Graphics. " +
        "Also removed: Windows Server.",
    );
  });

  test("of a group, whose share goes only to groups that have one", () => {
    const session = hospital().remove("Office staff", "groups");
    expect(session.column("share", "groups")).toEqual([1, 0]);
    expect(session.site.locations[6].groupUsers).toEqual({});
    expect(session.said).toBe(
      "Removed Office staff. Its 40% of the users goes to Clinicians. " +
        "The users counted as Office staff at Billing office now go by share.",
    );
  });

  test("of the group with every user, whose share goes to none", () => {
    const groups = [1, 0, 0].map((share, n) => newGroup({ name: `G${n}`, share }));
    const session = Session.inBrowser({ ...newSite(), groups }).remove(0, "groups");
    expect(session.column("share", "groups")).toEqual([0, 0]);
    expect(session.said).toBe(
      "Removed G0. No other group has a share, so choose which takes its 100%.",
    );
  });

  test("by a paste", () => {
    const session = hospital().paste("West DC\t0\t4", {
      table: "locations",
      row: 1,
      field: "name",
    });
    expect(session.said).toMatch(
      /Removed: South DC\. .*Billing office, “Parent” is now the primary/,
    );
  });
});

test("a removal that is asked for twice removes one row", () => {
  const session = hospital();
  const { draft } = session.state;
  const removal = removalOf(draft, "infrastructure", draft.infrastructure[1]);
  expect(session.do(removal, removal).site.infrastructure).toHaveLength(5);
  expect(session.undo().site).toEqual(exampleDesign());
});

test("a blank host model is written in before a second model could change it", () => {
  const session = Session.inBrowser({ ...newSite(), groups: [newGroup({ name: "All" })] });
  const hostModels = (site) => [{ ...site.hostModels[0], name: "Big" }, ...site.hostModels];
  session.do({
    type: "changeSite",
    change: (s) => ({ ...s, hostModels: hostModels(s) }),
    text: "",
  });
  expect(session.column("hostModel", "groups")).toEqual(["Standard"]);
  session.do({
    type: "edit",
    change: (draft) => withRow(draft, "groups", { name: "New" }),
    text: "",
  });
  expect(session.column("hostModel", "groups")).toEqual(["Standard", "Big"]);
});

test("a parent is chosen among the other locations that have servers", () => {
  const choices = (row) =>
    nameChoicesAt(hospital().state.draft, { table: "locations", row, field: "parent" }).names;
  expect([choices(1), choices(2)]).toEqual([["North DC"], ["North DC", "South DC"]]);
});

describe("a new column needs only its declaration", () => {
  const { fields } = INPUT_TABLES.infrastructure;
  beforeAll(() => {
    fields.at = { ...nameColumn("At"), refersTo: ["locations"], isNeeded: true };
    fields.only = {
      ...nameColumn("Only"),
      refersTo: ["hostModels", "groups"],
      targetFor: ({ per }) => (per === "site" ? "groups" : "hostModels"),
      isFilter: true,
    };
  });
  afterAll(() => {
    delete fields.at;
    delete fields.only;
  });

  /** A group and a host model share the name "Graphics". */
  function withServers() {
    const infrastructure = [
      newServer({ name: "For hosts", at: "South DC", only: "Graphics" }),
      newServer({ name: "For users", per: "site", only: "Graphics" }),
    ];
    const session = Session.inBrowser({ ...exampleDesign(), infrastructure });
    return session.rename("Radiologists", "Graphics", "groups");
  }

  test("to follow a rename in the table that its row picks", () => {
    const session = withServers().rename("South DC", "West DC").rename(1, "GPU", "hostModels");
    expect(session.column("at", "infrastructure")).toEqual(["West DC", ""]);
    expect(session.column("only", "infrastructure")).toEqual(["GPU", "Graphics"]);
  });

  test("to be named in a removal, which Undo takes back whole", () => {
    const session = withServers();
    const before = session.site;
    expect(session.remove("South DC").said).toContain("For For hosts, “At” is now blank.");
    expect(session.remove("Graphics", "groups").said).toContain("Also removed: For users.");
    expect(session.column("name", "infrastructure")).toEqual(["For hosts"]);
    expect(session.undo().undo().site).toEqual(before);
  });

  test("and never passes to a namesake in the other table", () => {
    const session = withServers().enter(0, "per", "site", "infrastructure");
    expect(session.column("only", "infrastructure")).toEqual(["", "Graphics"]);
    expect(session.said).toBe("For For hosts, “Only” is now blank.");
  });
});
