import { newSite } from "../../src/site/site";
import { newGroup } from "../../src/site/tables/groups";
import { openQuestion, preview, read, xlsx } from "../support/input-files";

const GROUPS = ["Office staff", "Power users", "007"];
const withGroups = (content, groups = GROUPS) => read(content, {}, "file.csv", groups);
const column = (reading, key) => reading.locations.map((location) => location[key]);
const HEADER = "Location,Users,RTT\n";

describe("a design's columns", () => {
  const DESIGN = [
    "Site;Role;Parent;Fails over to;Logons start;Users;RTT to parent;office STAFF;Power users;007",
    "NA;Primary;;South;7:30;3.000;1;1.200;0;",
    "South;Satellite zone;NA;NA;8 am;2000;4;;;5",
    "Clinic;branch;South;n/a;;40;;;;",
  ].join("\n");

  test("are read, and the reading says which it had", () => {
    const { locations, fields, groups, warnings } = withGroups(DESIGN);
    expect(locations).toMatchObject([
      { primary: true, role: "", failoverTo: "South", logonStart: "07:30", users: 3000 },
      { role: "zone", parent: "NA", failoverTo: "NA", logonStart: "08:00", rttMs: 4 },
      { role: "office", parent: "South", failoverTo: "", logonStart: "", rttMs: null },
    ]);
    expect(column({ locations }, "groupUsers")).toEqual([
      { "Office staff": 1200, "Power users": 0 },
      { "007": 5 },
      {},
    ]);
    expect(fields.sort().join()).toBe("failoverTo,logonStart,name,parent,primary,role,rttMs,users");
    expect([groups, warnings]).toEqual([GROUPS, []]);
  });

  test("are all in the preview", () => {
    const site = { ...newSite(), groups: GROUPS.map((name) => newGroup({ name })) };
    const { header, rows } = preview(DESIGN, site).facts!;
    expect(header).toHaveLength(10);
    expect(rows[1]).toEqual(["South", 2000, 4, "zone", "NA", "NA", "08:00", null, null, "5"]);
  });

  test("take a worksheet's time of day", () => {
    const sheet = [
      ["Site", "Users", "Start"],
      ["Oslo", 10, 7.5 / 24],
    ];
    expect(column(read(xlsx({ sheet })), "logonStart")).toEqual(["07:30"]);
  });

  test("numbers under a name that is no group are pointed out", () => {
    const { warnings } = withGroups("Site,Users,RTT,Nurses\nOslo,10,5,4");
    expect(warnings).toEqual([expect.stringMatching(/"Nurses".*Office staff, Power users, 007/)]);
  });

  test("a count of everyone is not offered as a group", () => {
    const { warnings } = withGroups("Site,Named users,Concurrent users,RTT\nOslo,30,10,5");
    expect(warnings).toEqual(['Ignored "Named users".']);
  });

  test("a no-break space, a full stop or wide letters change nothing", () => {
    const text = "Site,Users,Role,Parent\nNorth\u00A0DC,0,ｚｏｎｅ,\nClinic,9,Office.,North DC";
    expect(read(text).locations).toMatchObject([
      { name: "North DC", role: "zone" },
      { role: "office", parent: "North DC" },
    ]);
  });

  test("all the groups add up to the users, and some of them do not", () => {
    const text = "Site,RTT,Office staff,Power users\nOslo,5,30,12";
    expect(column(withGroups(text, GROUPS.slice(0, 2)), "users")).toEqual([42]);
    expect(withGroups(text).fields).toEqual(["name", "rttMs"]);
  });

  test("a column about something else is ignored, and a slip in a real one is refused", () => {
    const other = read("Site,Users,RTT,Role,DR\nOslo,10,5,Sales,yes\nBern,9,6,Plant,no");
    expect(other.fields).toEqual(["name", "users", "rttMs"]);
    expect(other.warnings.join()).toMatch(/Ignored "Role": "Sales" is not one of.*Ignored "DR"/);
    expect(() => read("Site,Users,Role\nOslo,10,zone\nBern,9,ofice")).toThrow(
      'row 3, column C (Role): "ofice" is not one of zone',
    );
  });
});

describe("percentages", () => {
  const STYLES =
    '<numFmts><numFmt numFmtId="164" formatCode="0.0%"/><numFmt numFmtId="165" formatCode="0&quot;%&quot;"/></numFmts><cellStyleXfs><xf numFmtId="9"/></cellStyleXfs><cellXfs><xf/><xf numFmtId="9"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs>';
  const styled = (style, value) => `<c s="${style}"><v>${value}</v></c>`;
  const sheet = (title, cells) => [
    ["Site", "Users", title],
    ...cells.map((cell, row) => [`S${row}`, 10, cell]),
  ];

  test("in a worksheet are read as they are shown", () => {
    const cells = [styled(1, 1), styled(2, 0.605), styled(3, 70), 1];
    const book = xlsx({ A: sheet("Logon share (%)", cells) }, "", STYLES);
    expect(column(read(book), "logonShare")).toEqual([1, 0.605, 0.7, 0.01]);
  });

  test("in a copied range are its fractions", () => {
    expect(column(read(sheet("Logon share (%)", [1, 0.6])), "logonShare")).toEqual([1, 0.6]);
  });

  test("are no count of users", () => {
    const book = xlsx({ A: sheet("Power users", [styled(1, 0.6)]) }, "", STYLES);
    expect(() => withGroups(book)).toThrow('column C (Power users): "60%" is not a number');
  });
});

test.each([
  ["merged headings", "Location,Users,,Latency (ms),\n,Named,Concurrent,Min,Avg", 2],
  ["the name in the lower row", ",Users,,Latency (ms),\nLocation,Named,Concurrent,Min,Avg", 2],
  ["a name in both rows", "Site,Users,,Latency,\nName,Named,Concurrent,Min,Avg", 2],
  ["repeated headings", "Site,Users,Users,RTT (s),RTT (s)\n,Named,Peak,Min,Avg", 2000],
  ["units below", "Site,Seats,Concurrent users,Floor,RTT\n,,,,(s)", 2000],
])("a header of two rows, with %s", (_, header, rttMs) => {
  const { locations } = read(`${header}\nLondon,9000,4000,1,2`);
  expect(locations).toMatchObject([{ name: "London", users: 4000, rttMs }]);
});

test("a header of two rows that names two years asks which", () => {
  const text = "Site,Users,,RTT\n,2025,2026,\nOslo,10,20,5";
  expect(openQuestion(text)).toBe("usersColumn");
  expect(column(read(text, { usersColumn: "Users 2026" }), "users")).toEqual([20]);
});

describe("subtotals", () => {
  const names = (rows, header = HEADER) => column(read(header + rows.join("\n")), "name").join();
  const [london, paris, tokyo] = ["London,100,1", "Paris,200,9", "Tokyo,80,200"];

  test.each([
    ["above their offices", ["EMEA,300,", london, paris, "APAC,80,", tokyo]],
    ["below them", [london, paris, "EMEA,300,", tokyo, "APAC,80,"]],
    ["named by direction", ["West,300,", london, paris, "East,80,", tokyo]],
    ["with a mean RTT", ["EMEA,300,5", london, paris, "APAC,80,200", tokyo]],
    [
      "nested",
      ["Acme,380,", "West,300,", "UK,100,", london, "France,200,", paris, "East,80,", tokyo],
    ],
    ["without figures", ["EMEA,,", london, paris, "APAC,,", tokyo]],
  ])("%s are skipped", (_, rows) => {
    expect(names(rows)).toBe("London,Paris,Tokyo");
  });

  test("places that add up by chance are kept", () => {
    const chance = read(`${HEADER}Leeds,300,\n${london}\n${paris}`);
    expect(chance.locations).toHaveLength(3);
    expect(chance.warnings[0]).toBe("Row 2 is kept as a location, but may be a total.");
    expect(names(["A,40,", "B,40,5", "C,40,", "D,40,5"])).toBe("A,B,C,D");
    expect(names(["A,300,2", london, paris, "B,80,3", tokyo])).toBe("A,London,Paris,B,Tokyo");
  });

  test("an office with a name of its own and no RTT is kept, wherever it stands", () => {
    const [leeds, york, hull] = ["Leeds,2000,", "York,1200,5", "Hull,800,9"];
    expect(names([leeds, york, hull])).toBe("Leeds,York,Hull");
    expect(names([york, hull, leeds])).toBe("York,Hull,Leeds");
    expect(names(["EMEA,4000,", leeds, york, hull])).toBe("Leeds,York,Hull");
    expect(names([leeds, york, hull, "Bath,80,", tokyo])).toBe("Leeds,York,Hull,Bath,Tokyo");
  });

  test("a list in blocks under names of their own is a question", () => {
    const text = `${HEADER}Hesse,300,\n${london}\n${paris}\nSaxony,90,\n${tokyo}\nKobe,10,210`;
    expect(() => read(text)).toThrow('add up other rows: "Hesse", "Saxony"?');
    expect(column(read(text, { subtotals: "skip" }), "users")).toEqual([100, 200, 80, 10]);
    expect(read(text, { subtotals: "keep" }).locations).toHaveLength(6);
  });

  test("without RTTs, a pattern of them is pointed out", () => {
    const { warnings } = read(
      "Site,Users\nUK,300\nLondon,100\nLeeds,200\nJapan,90\nTokyo,80\nKobe,10",
    );
    expect(warnings.join()).toMatch(/Row 2 .* may be a total.*Row 5 .* may be a total/);
  });
});

test("a one-way latency is doubled, unless an RTT stands beside it", () => {
  const text = "Location,Users,One-way latency (ms)\nLeeds,6000,1\nPorto,2000,140";
  expect(column(read(text), "rttMs")).toEqual([2, 280]);
  expect(read(text).warnings).toEqual([expect.stringContaining("Doubled")]);
  expect(column(read(text, { latency: "round-trip" }), "rttMs")).toEqual([1, 140]);
  expect(column(read("Site,Users,One way delay,RTT\nOslo,10,5,11"), "rttMs")).toEqual([11]);
});

test.each([
  ["Site,Users,RTT,Notes\nLeeds,900,1\nPorto,1,200,45", '"1,200"'],
  ["Site,Users,RTT,Owner\nLeeds,900,1,IT\nPorto,12,500,45", '"12,500"'],
  ["Site,Users,RTT\nLeeds,900,1\nPorto,14,000", '"14,000"'],
  ["Site,Users,RTT,Notes\nLeeds,900,1\nPorto,1200,12,5", '"12,5"'],
])("an unquoted comma that a spare column hides is pointed out (%#)", (text, number) => {
  expect(read(text).warnings.join()).toMatch(new RegExp(`Check row 3: .*${number}`));
});

test("a small office far away is not", () => {
  expect(read("Site,Users,RTT,Notes\nLeeds,900,1,\nPune,90,120,new").warnings).toEqual([]);
});
