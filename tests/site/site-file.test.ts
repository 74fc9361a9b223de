import fc from "fast-check";
import { readFileSync } from "node:fs";
import path from "node:path";
import { exampleDesign } from "../../src/site/example-design";
import { exampleSite } from "../../src/site/example-site";
import { newLocation } from "../../src/site/tables/locations";
import { newSite, originOf } from "../../src/site/site";
import {
  parseSiteFile,
  readSiteFile,
  siteFileJsonSchema,
  writeSiteFile,
} from "../../src/site/site-file";
import { INPUT_NAMES } from "../../src/site/site-inputs";
import { InputError } from "../../src/refusal";

const file = (content: object) => JSON.stringify({ formatVersion: 2, ...content });

function customerSite() {
  const site = newSite(
    [
      newLocation({ name: "=1+1", users: 0, primary: true, importedFrom: "acme-sites.csv" }),
      newLocation({ name: "R&D <EU>", users: 1200, rttMs: 0.4, logonShare: 0.6, notes: "007" }),
    ],
    { customer: "Acme", release: "7.6 CU3", iopsPerUser: 12.5, longestWait: 5 },
  );
  site.imports.iopsPerUser = { file: "acme-disk.csv", value: 12.5 };
  return site;
}

test("a site comes back as it was written, with every input and its import marks", () => {
  const text = writeSiteFile(customerSite());
  expect(Object.keys(JSON.parse(text).inputs)).toEqual(INPUT_NAMES);
  expect(readSiteFile(`\uFEFF${text}`, exampleSite())).toEqual(customerSite());
  expect(originOf(readSiteFile(text), "iopsPerUser")).toBe("imported");
});

test("a mark that an edit has ended is not written", () => {
  const site = customerSite();
  site.inputs.iopsPerUser = 30;
  expect(writeSiteFile(site)).not.toContain("acme-disk");
});

test("a design comes back with its template, its tables and its own counts", () => {
  const text = writeSiteFile(exampleDesign(), "site-design");
  expect(parseSiteFile(text)).toEqual({
    format: 3,
    isTemplateImplied: false,
    site: exampleDesign(),
    template: "site-design",
    isDefaults: false,
  });
});

test("a figure that a group leaves out is that of Knowledge workers", () => {
  const { groups } = readSiteFile(file({ locations: [], groups: [{ name: "A", ramGb: "64" }] }));
  expect(groups).toMatchObject([{ share: 1, usersPerVm: 10, vcpus: 6, ramGb: 64, kbps: 500 }]);
});

test("an input that an older file leaves out keeps the default of its own format", () => {
  const usersPerCore = (formatVersion) =>
    readSiteFile(file({ formatVersion, locations: [] })).inputs.usersPerCore;
  expect([usersPerCore(1), usersPerCore(2)]).toEqual([10, null]);
});

test.each([
  ["7:30", "07:30"],
  ["07.30", "07:30"],
  ["7h30", "07:30"],
  ["07:30:00", "07:30"],
  ["7:30 PM", "19:30"],
  ["12 am", "00:00"],
  [0.3125, "07:30"],
])("the start %s is %s", (logonStart, expected) => {
  const { locations } = readSiteFile(file({ locations: [{ logonStart }] }));
  expect(locations[0].logonStart).toBe(expected);
});

test("values are read as people type them, and missing ones take their defaults", () => {
  const site = readSiteFile(
    file({
      formatVersion: 3,
      locations: [{ name: "Oslo", users: "1,200", rttMs: "0.09 s", primary: "yes" }, { name: 7 }],
      inputs: { release: "7.15 LTSR CU3", logonWindow: "0.5 h", targetLoad: "70%" },
    }),
  );
  expect(site).toEqual(
    newSite(
      [
        newLocation({ name: "Oslo", users: 1200, rttMs: 90, primary: true }),
        newLocation({ name: "7" }),
      ],
      { release: "7.15", logonWindow: 30, targetLoad: 0.7 },
    ),
  );
});

test.each([
  [file({ input: {} }), 'unknown key "input"'],
  [file({ inputs: { vsiMax: 90 } }), 'unknown key "vsiMax" in inputs'],
  [file({ locations: [{ rtt: 9 }] }), 'unknown key "rtt" in locations[0]'],
  [file({ imports: { iops: { file: "a", value: 1 } } }), '"iops"'],
  [file({ locations: [{}, { users: -1 }] }), "locations[1].users: -1 is not a whole number"],
  [file({ inputs: { targetLoad: 80 } }), "inputs.targetLoad: 80 is not a percentage"],
  [file({ inputs: { vsimax: [1] } }), "inputs.vsimax: must be a number"],
  [file({ locations: Array(101).fill({}) }), "at most 100 locations"],
  [file({ groups: Array(9).fill({}) }), "at most 8 groups"],
  [file({ infrastructure: Array(17).fill({}) }), "at most 16 servers"],
  [file({ hostModels: [{ cpu: "EPYC 7763" }] }), 'hostModels[0].cpu: "EPYC 7763"'],
  [file({ locations: [{ logonStart: "7" }] }), 'logonStart: "7" is not a time of day'],
  [file({ locations: [{ logonStart: "24:30" }] }), "is not a time of day"],
  [file({ locations: [{ groupUsers: { A: 1, "a ": 2 } }] }), "groupUsers: a name is used twice"],
  [file({ formatVersion: 99, regions: [] }), "format version 99"],
  ["[]", 'needs "formatVersion": 3'],
  ['{\n"formatVersion": 1\n"inputs": {}}', "not valid JSON at line 3"],
])("bad file %# is refused by its cause", (text, message) => {
  expect(() => readSiteFile(text)).toThrow(message);
});

test("comments and trailing commas are read past", () => {
  const typed = '// Ours\n{ "formatVersion": 1, "inputs": { "vsimax": 140, /* measured */ }, }';
  expect(readSiteFile(typed).inputs.vsimax).toBe(140);
});

test("endless nesting is refused like any other fault", () => {
  expect(() => readSiteFile('{"a":'.repeat(100_000))).toThrow("nest too deeply");
});

test("any JSON is read, or refused in one line", () => {
  const inputs = fc.dictionary(fc.constantFrom(...INPUT_NAMES), fc.jsonValue(), { maxKeys: 2 });
  const content = fc.record({ inputs, locations: fc.jsonValue() }, { requiredKeys: [] });
  fc.assert(
    fc.property(fc.oneof(fc.json(), content.map(file)), (text) => {
      try {
        expect(Object.keys(readSiteFile(text).inputs)).toEqual(INPUT_NAMES);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect((error as Error).message).not.toContain("\n");
      }
    }),
  );
});

test("the manual's example is read", () => {
  const page = readFileSync(path.join(__dirname, "../../docs/site-file.md"), "utf8");
  expect(originOf(readSiteFile(page.split(/```(?:json)?/)[1]), "arrayIops")).toBe("imported");
});

test("the published JSON Schema is current (`npm run docs` rewrites it)", () => {
  const published = path.join(__dirname, "../../docs/site-file.schema.json");
  expect(JSON.parse(readFileSync(published, "utf8"))).toEqual(siteFileJsonSchema());
});
