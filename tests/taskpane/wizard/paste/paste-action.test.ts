import { exampleDesign } from "../../../../src/site/example-design";
import { newSite } from "../../../../src/site/site";
import { newLocation } from "../../../../src/site/tables/locations";
import { draftOf, readDraft, savedNamesOf } from "../../../../taskpane/state/draft";
import { pasteAction } from "../../../../taskpane/wizard/paste/paste-action";

const SITE = newSite([
  newLocation({ name: "Leeds", users: 6000, rttMs: 1, primary: true }),
  newLocation({ name: "Porto", users: 1800, rttMs: 45, notes: "New WAN", logonWindow: 30 }),
  newLocation({ name: "Boston", users: 2500, rttMs: 95, notes: "Lease ends" }),
]);

const at = (row, field, table = "locations") => ({ table, row, field });

function paste(text, cell, site = SITE, template = "site-sizing") {
  const base = draftOf(site);
  const action = pasteAction(text, { template, draft: base, cell });
  if (action?.type !== "replace") return action;
  const draft = action.change();
  const rows = draft.locations.map(({ entries: { name, users, rttMs, notes } }) =>
    `${name} ${users} ${rttMs} ${notes}`.trim(),
  );
  return {
    base,
    draft,
    rows,
    text: action.text,
    intent: action.intent,
    site: readDraft(draft).site,
  };
}

describe("a list pasted outside the grid", () => {
  test("keeps each office's row, note, primary mark and own figures, and says what changed", () => {
    const { rows, site, base, draft, text } = paste(
      "Location\tUsers\tRTT\nOslo\t3000\t30\nPorto\t1900\t45\nleeds\t6000\t1\n",
    );
    expect(rows).toEqual(["Leeds 6000 1", "Porto 1900 45 New WAN", "Oslo 3000 30"]);
    expect(site.locations).toMatchObject([{ primary: true }, { logonWindow: 30 }, {}]);
    expect(savedNamesOf(draft, base).locations).toEqual(["Leeds", "Porto", undefined]);
    expect(text).toMatch(/^Added: Oslo\. Changed: Porto .*1,800 → 1,900.* Removed: Boston\./);
  });

  test("warns of a removal, and takes a single line as an addition", () => {
    expect(paste("Oslo\t3000\t30\nLeeds\t6000\t1").intent).toBe("warning");
    expect(paste("Oslo\t3000\t30")).toMatchObject({ text: "Added: Oslo.", intent: "info" });
  });

  test("adds a column of names", () => {
    expect(paste("Oslo\nPorto\nRome").rows.slice(2)).toEqual([
      "Boston 2500 95 Lease ends",
      "Oslo null null",
      "Rome null null",
    ]);
  });
});

describe("a paste on a row", () => {
  const [LEEDS, PORTO, BOSTON] = [
    "Leeds 6000 1",
    "Porto 1800 45 New WAN",
    "Boston 2500 95 Lease ends",
  ];

  test.each([
    [
      "two columns of numbers",
      "10\t20\r\n30\t40\r\n",
      at(1, "users"),
      [LEEDS, "Porto 10 20 New WAN", "Boston 30 40 Lease ends"],
    ],
    [
      "a column with a header",
      "RTT (ms)\n2\n3",
      at(0, "rttMs"),
      ["Leeds 6000 2", "Porto 1800 3 New WAN", BOSTON],
    ],
    [
      "a header that names another column",
      "Latency\n2\n3",
      at(0, "users"),
      ["Leeds 6000 2", "Porto 1800 3 New WAN", BOSTON],
    ],
    [
      "a header with a unit",
      "RTT (s)\n0.002\n0.09",
      at(0, "rttMs"),
      ["Leeds 6000 2", "Porto 1800 90 New WAN", BOSTON],
    ],
    [
      "an n/a and a blank",
      "n/a\n\n0.09 s",
      at(0, "rttMs"),
      ["Leeds 6000 null", "Porto 1800 null New WAN", "Boston 2500 90 Lease ends"],
    ],
    [
      "a word among figures, which stays to be corrected",
      "7\nlots\n9",
      at(0, "users"),
      ["Leeds 7 1", "Porto lots 45 New WAN", "Boston 9 95 Lease ends"],
    ],
    [
      "a column of names, which renames",
      "Location\nHQ\nHead office",
      at(0, "name"),
      ["HQ 6000 1", "Head office 1800 45 New WAN", BOSTON],
    ],
    [
      "names that look like titles",
      "HQ\nHead office",
      at(3, "name"),
      [LEEDS, PORTO, BOSTON, "HQ null null", "Head office null null"],
    ],
    [
      "a new office, which inherits no note",
      "Oslo\t3000\t30",
      at(1, "name"),
      [LEEDS, "Oslo 3000 30", BOSTON],
    ],
    [
      "known offices in another order",
      "Boston\t7\t95\nPorto\t8\t45",
      at(0, "name"),
      [LEEDS, "Porto 8 45 New WAN", "Boston 7 95 Lease ends"],
    ],
    [
      "a list with a total, in the empty row",
      "Site,Users,RTT\nOslo,10,5\nPorto,20,45\nTotal,30,",
      at(3, "name"),
      [LEEDS, "Porto 20 45 New WAN", BOSTON, "Oslo 10 5"],
    ],
    [
      "a list, with the cursor in the wrong column",
      "Oslo\t3000\t30",
      at(3, "users"),
      [LEEDS, PORTO, BOSTON, "Oslo 3000 30"],
    ],
    [
      "names beside RTTs, which are not taken for users",
      "Porto\t46\nLeeds\t2",
      at(0, "rttMs"),
      ["Leeds 6000 2", "Porto 1800 46 New WAN", BOSTON],
    ],
    [
      "names beside a column with a header, wherever the cursor is",
      "Site\tUsers\nPorto\t46\nLeeds\t2",
      at(0, "rttMs"),
      ["Leeds 2 1", "Porto 46 45 New WAN", BOSTON],
    ],
  ])("takes %s", (_, text, cell, rows) => {
    expect(paste(text, cell).rows).toEqual(rows);
  });

  test("says which rows it touched", () => {
    expect(paste("Oslo\t100\t2\nBoston\t700\t95", at(1, "name")).text).toBe(
      "Added: Oslo. Changed: Boston. Removed: Porto.",
    );
    expect(paste("Lisbon\nBoston", at(1, "name")).text).toBe("Renamed: Porto to Lisbon.");
    expect(paste("Seats 2026?\n1\n2", at(0, "rttMs")).text).toMatch(/^Changed: Leeds and Porto\./);
    expect(paste("lots\n1\n2", at(0, "users")).text).toContain('Took "lots" for a heading.');
  });

  test("works in any table", () => {
    const { site } = paste("50%\n30\n20", at(0, "share", "groups"), exampleDesign());
    expect(site.groups.map(({ share }) => share)).toEqual([0.5, 0.3, 0.2]);
  });

  test("reads prices as they are printed, and leaves an ambiguous one to be corrected", () => {
    const prices = (text) =>
      paste(text, at(0, "price", "hostModels"), exampleDesign()).draft.hostModels.map(
        ({ entries }) => entries.price,
      );
    expect(prices("£20,000.00\nEUR 45,500")).toEqual([20_000, 45_500]);
    expect(prices("20.000\n45.500")).toEqual(["20.000", "45.500"]);
  });

  test.each([
    ["101 locations", Array(98).fill("5").join("\n"), at(3, "users")],
    ["9 groups", "A\nB\nC\nD\nE\nF\nG\nH", at(1, "name", "groups")],
    ["no names", "100\t5\n200\t6", undefined],
    ["put the cursor", "100\t5\n200\t6", at(0, "name")],
    ["one way", "One-way latency\n1\n2", at(0, "rttMs")],
  ])("is refused whole: %s", (cause, text, cell) => {
    const { type, notice } = paste(text, cell);
    expect([type, notice.intent]).toEqual(["notify", "error"]);
    expect(notice.text).toContain(cause);
  });
});

test.each([
  "Reply from 10.0.0.1: bytes=32 time=12ms TTL=57\nReply from 10.0.0.1: bytes=32 time=14ms TTL=57",
  "PING db (10.0.0.1) 56(84) bytes of data.\n64 bytes from 10.0.0.1: icmp_seq=1 ttl=57 time=12.1 ms",
  '{\n  "formatVersion": 1,\n  "inputs": {\n    "logonWindow": 30\n  }\n}',
])("other text is left to the import panel, wherever the cursor is: case %#", (text) => {
  const cells = [undefined, at(0, "name"), at(0, "rttMs"), at(0, "notes")];
  expect(cells.map((cell) => paste(text, cell))).toEqual(cells.map(() => undefined));
});

test("a letter is not taken for a column of names", () => {
  expect(paste("Hi Sam,\nhere is the list.\nRegards")).toBeUndefined();
});
