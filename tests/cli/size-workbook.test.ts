/** `size` on our own workbooks, and what `--out` may replace. */

import { Workbook } from "@cj-tech-master/excelts";
import {
  chmodSync,
  closeSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { readSite } from "../../cli/read-site";
import { exampleSite } from "../../src/site/example-site";
import { writeSiteFile } from "../../src/site/site-file";
import { fillWorkbook } from "../../sizing/fill-workbook";
import { templateFields } from "../../workbook-templates/source/template-fields";
import { builtCtxSizer } from "../support/built-command";
import { ctxSizer, refusalIn, refusalOf } from "../support/command";
import { ROOT } from "../support/programs";
import { scratchFolders } from "../support/scratch";
import { openXlsx, partsOf } from "../support/xlsx";

const scratch = scratchFolders();
const fixture = (name) =>
  readFileSync(path.join(ROOT, `tests/contract/fixtures/${name}-format-1.xlsx`));

function folderWith(files: Record<string, string | Uint8Array>) {
  const cwd = scratch();
  const at = (name) => path.join(cwd, name);
  for (const [name, content] of Object.entries(files)) writeFileSync(at(name), content);
  return {
    cwd,
    at,
    size: (...args) => ctxSizer(["size", ...args], { cwd }),
    refusal: (...args) => refusalOf(["size", ...args], { cwd }),
    isUnchanged: (name) => readFileSync(at(name)).equals(Buffer.from(files[name])),
  };
}

/** As if a user had changed the workbook and saved it. `cell` finds a defined name. */
async function edited(bytes, edit) {
  const workbook = await openXlsx(bytes);
  const cell = (name) => {
    const [sheet, address] = workbook.definedNames.getRanges(name).ranges[0].split(/[!:]/);
    return workbook.getWorksheet(sheet).getCell(address.replaceAll("$", ""));
  };
  edit(cell, workbook);
  return new Uint8Array(await workbook.xlsx.writeBuffer());
}

describe("an older workbook", () => {
  test.each([
    ["workbook", "site-sizing", "addin"],
    ["zone-planner", "zone-planner", "addin"],
    ["zone-planner-portable", "zone-planner", "portable"],
    ["outage-check", "outage-check", "addin"],
    ["hosts-and-storage", "hosts-and-storage", "addin"],
  ] as const)(
    "%s upgrades with its template, edition and inputs",
    async (name, template, edition) => {
      const { at, size, isUnchanged } = folderWith({ "old.xlsx": fixture(name) });
      const { stdout } = await size("old.xlsx", "--out", "new.xlsx");
      expect(stdout).toMatch(/^The rules have changed since old.xlsx was built/);
      expect(isUnchanged("old.xlsx")).toBe(true);

      const [before, after] = [await readSite(at("old.xlsx")), await readSite(at("new.xlsx"))];
      expect(after).toMatchObject({ template, workbook: { edition, format: 3 } });
      expect(after.site.locations).toEqual(before.site.locations);
      // A workbook stores only the inputs that its template uses.
      const stored = ({ site }) =>
        templateFields(template).inputs.map((input) => site.inputs[input]);
      expect(stored(after)).toEqual(stored(before));
      expect(after.site.imports).toEqual(before.site.imports);
    },
  );

  test("shows the figures that the rules change, not a flag, and what stays behind", async () => {
    const old = await edited(fixture("workbook"), (cell, workbook) => {
      cell("totalHosts").value = { formula: "60", result: 60 };
      cell("spareHosts").value = { formula: "1+1", result: 2 };
      cell("customer").note = "Ask about the merger";
      workbook.addWorksheet("Prices");
    });
    const { size } = folderWith({ "old.xlsx": old });
    const { stdout } = await size("old.xlsx", "--out", "new.xlsx", "--set", "spareHosts=0");
    // 44 + 13 + 4 hosts, and 2 spares at each of the three locations.
    expect(stdout).toMatch(
      /figures change:\n\nLocation +Figure +Saved +Now\nTotal +Hosts +60 +67\n/,
    );
    expect(stdout).toContain("61 hosts");
    expect(stdout).toMatch(/newer ones are not applied.*--set\s+vsimaxIncludesAntivirus=yes/s);
    expect(stdout).toMatch(
      /added sheet "Prices"\n.*comments on Inputs!B28\n.*formulas in Inputs!B67/,
    );
  });

  test("is never replaced by its own upgrade", async () => {
    const { cwd, at, refusal, isUnchanged } = folderWith({ "old.xlsx": fixture("outage-check") });
    expect(await refusal("old.xlsx", "--out", "./old.xlsx", "--force")).toContain("never replaces");
    const redirected = openSync(at("old.xlsx"), "r");
    const args = ["size", "-", "--out", "old.xlsx", "--force"];
    expect(refusalIn(builtCtxSizer(args, { cwd, stdio: [redirected] }))).toContain(
      "never replaces",
    );
    closeSync(redirected);
    expect(isUnchanged("old.xlsx")).toBe(true);
  });
});

describe("a workbook of today's rules", () => {
  let bytes;
  beforeAll(async () => {
    ({ bytes } = await fillWorkbook("hosts-and-storage", exampleSite(), { edition: "portable" }));
  });

  test("is rewritten in its own edition and with its own mode, and an unused flag is warned of", async () => {
    const { at, size } = folderWith({ "a.xlsx": bytes });
    chmodSync(at("a.xlsx"), 0o640);
    const { mode } = statSync(at("a.xlsx"));
    const { stdout, stderr } = await size("a.xlsx", "--out", "a.xlsx", "--force", "--window", "45");
    expect(stdout).toMatch(/^Hosts and storage/);
    expect(stderr).toMatch(/^warning: --window: Hosts and storage does not use this input/);
    expect((await readSite(at("a.xlsx"))).workbook.edition).toBe("portable");
    expect(statSync(at("a.xlsx")).mode).toBe(mode);
  });

  test("is not replaced by a template that lacks one of its inputs", async () => {
    const measured = await edited(bytes, (cell) => (cell("arrayIops").value = 180_000));
    const { refusal } = folderWith({ "a.xlsx": measured });
    expect(
      await refusal("a.xlsx", "--template", "outage-check", "--out", "a.xlsx", "--force"),
    ).toContain("would lose the inputs arrayIops");
  });

  test("with a changed formula says so beside the JSON, and is not replaced", async () => {
    const changed = await edited(bytes, (cell) => (cell("totalHosts").value = 200));
    const { size, refusal } = folderWith({ "a.xlsx": changed });
    const { stdout, stderr } = await size("a.xlsx", "--json");
    // At 120 users a host, 67 + 21 + 15 + 10 + 6 + 3, and a spare at each location.
    expect(JSON.parse(stdout).totals.hosts).toBe(128);
    expect(stderr).toMatch(/do not follow from its inputs.*Total +Hosts +200 +128/s);
    expect(stderr).toContain("without the changed formulas on Hosts");
    expect(await refusal("a.xlsx", "--out", "a.xlsx", "--force")).toMatch(
      /would lose what was typed in Hosts!B\d+/,
    );
  });

  test.each([
    ["a column beside the list", "what was typed in Inputs!AA", "Cost centre"],
    ["a formula", "the changed formulas on Inputs", { formula: "1+1", result: 2 }],
  ])("with %s is not replaced", async (_, loss, content) => {
    const added = await edited(bytes, (cell) => {
      const { worksheet, row } = cell("beneath_locations");
      worksheet.getCell(row - 2, 27).value = content;
    });
    const { refusal, isUnchanged } = folderWith({ "a.xlsx": added });
    expect(await refusal("a.xlsx", "--out", "a.xlsx", "--force")).toContain(`would lose ${loss}`);
    expect(isUnchanged("a.xlsx")).toBe(true);
  });
});

test("--edition portable makes a customer's copy, even of a portable workbook", async () => {
  const site = exampleSite();
  Object.assign(site.locations[0], { notes: "Slow to pay", importedFrom: "acme.csv" });
  const keptOptions = [{ name: "Dearer", siteFile: writeSiteFile(site, "outage-check") }];
  const { bytes } = await fillWorkbook("outage-check", site, { keptOptions, edition: "portable" });
  const { at, size, refusal } = folderWith({ "a.xlsx": bytes });
  const copy = async (...flags) => {
    const { stderr } = await size("a.xlsx", "--out", "b.xlsx", "--force", ...flags);
    const xml = Object.values(partsOf(readFileSync(at("b.xlsx")))).join();
    return [["Slow to pay", "acme.csv", "Dearer"].filter((text) => xml.includes(text)), stderr];
  };
  expect(await copy()).toEqual([
    ["Slow to pay", "acme.csv", "Dearer"],
    expect.stringContaining("For a customer's copy, add --edition portable."),
  ]);
  expect(await copy("--edition", "portable")).toEqual([
    [],
    expect.stringMatching(/leaves out the Notes.*--with-notes.*imported files.*--with-options/),
  ]);
  expect((await copy("--edition", "values", "--with-options"))[0]).toEqual(["Dearer"]);
  expect((await copy("--edition", "values", "--with-notes"))[0]).toEqual(["Slow to pay"]);
  expect(await refusal("a.xlsx", "--out", "a.xlsx", "--force", "--edition", "portable")).toContain(
    "would lose the Notes column",
  );
});

describe("--out", () => {
  const LIST = "Location,Users,RTT\nOslo,100,1\n";

  test("never replaces a location list, whether or not it is the one being read", async () => {
    const workbook = new Workbook();
    workbook.addWorksheet("Offices").addRows([
      ["Location", "Users"],
      ["Oslo", 100],
    ]);
    const xlsx = new Uint8Array(await workbook.xlsx.writeBuffer());
    const { refusal, isUnchanged } = folderWith({
      "list.xlsx": xlsx,
      "list.csv": LIST,
      "text.xlsx": LIST,
    });
    expect(await refusal("list.xlsx", "--out", "list.xlsx", "--force")).toContain("location list");
    expect(await refusal("list.csv", "--out", "list.xlsx", "--force")).toContain("location list");
    expect(await refusal("text.xlsx", "--out", "text.xlsx", "--force")).toContain("being read");
    expect(["list.xlsx", "text.xlsx"].map(isUnchanged)).toEqual([true, true]);
  });

  // On Windows a process cannot send itself Ctrl+C.
  (process.platform === "win32" ? test.skip : test)(
    "leaves no temporary file on Ctrl+C",
    async () => {
      const { cwd, at } = folderWith({
        "list.csv": LIST,
        "interrupt.js": `const fs = require("fs"), { renameSync } = fs;
        fs.renameSync = (...args) => { console.error("^C"); process.kill(process.pid, "SIGINT"); renameSync(...args); };`,
      });
      const env = { ...process.env, NODE_OPTIONS: "--require ./interrupt.js" };
      const args = ["size", "list.csv", "--template", "outage-check", "--out", "a.xlsx"];
      expect(builtCtxSizer(args, { cwd, env }).stderr).toContain("^C");
      expect(readdirSync(cwd).sort()).toEqual(["a.xlsx", "interrupt.js", "list.csv"]);
      expect((await readSite(at("a.xlsx"))).site.locations).toHaveLength(1);
    },
  );
});
