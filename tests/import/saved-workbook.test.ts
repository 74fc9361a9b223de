import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { readFileSync } from "node:fs";
import path from "node:path";
import { newSite } from "../../src/site/site";
import { newLocation } from "../../src/site/tables/locations";
import { fillWorkbook } from "../../sizing/fill-workbook";
import { read } from "../support/input-files";

const released = (name) => readFileSync(path.join(__dirname, "../contract/fixtures", name));

test("a released workbook gives its template, its edition and its stored results", () => {
  const { template, workbook, warnings } = read(released("zone-planner-portable-format-1.xlsx"));
  expect([template, warnings]).toEqual(["zone-planner", []]);
  expect(workbook).toMatchObject({ edition: "portable", format: 1, revision: "" });
  expect([workbook.addedSheets, workbook.formulaCells]).toEqual([[], []]);

  const { values } = read(released("workbook-format-1.xlsx")).workbook;
  expect(values.get("all_hosts").flat().slice(0, 3)).toEqual([46, 15, 6]);
  expect(values.get("totalHosts")).toEqual([[67]]);
});

describe("a workbook that was edited", () => {
  const site = newSite([newLocation({ name: "Leeds", users: 6000, rttMs: 12.345 })]);
  let parts: Record<string, Uint8Array>;
  beforeAll(async () => {
    parts = unzipSync((await fillWorkbook("outage-check", site, { edition: "portable" })).bytes);
  });
  const rewrite = (edit: (xml: string) => string) =>
    Object.fromEntries(
      Object.entries(parts).map(([name, xml]) => [name, strToU8(edit(strFromU8(xml)))]),
    );
  const withUsers = (content: string, type = "n") =>
    zipSync(
      rewrite((xml) => xml.replace(/(<c r="\w+")[^>]*><v>6000<\/v>/, `$1 t="${type}">${content}`)),
    );

  test("is of today's format as it was built", () => {
    const reading = read(zipSync(parts));
    expect(reading.site.locations[0]).toMatchObject({ name: "Leeds", users: 6000 });
    expect(reading.workbook).toMatchObject({ format: 3, revision: expect.stringMatching(/\w/) });
    expect([reading.workbook.formulaCells, reading.warnings]).toEqual([[], []]);
  });

  test("gives the clean value of text that its formulas refuse, with a warning", () => {
    const { site: tidied, warnings } = read(withUsers("<v>7,000</v>", "str"));
    expect(tidied.locations[0].users).toBe(7000);
    expect(warnings).toEqual([expect.stringContaining('users of Leeds ("7,000" as 7000)')]);
    expect(() => read(withUsers("<v>lots</v>", "str"))).toThrow('location "Leeds", Concurrent');
  });

  test("lists the formulas in its input cells, its added sheets and its notes", () => {
    const { formulaCells } = read(withUsers("<f>3*2000</f><v>6000</v>")).workbook;
    expect(formulaCells).toEqual([expect.stringMatching(/^\w+![A-Z]\d+$/)]);

    const { workbook } = read(
      zipSync({
        ...rewrite((xml) => xml.replace("</sheets>", '<sheet name="Mine" r:id="x"/></sheets>')),
        "xl/worksheets/_rels/sheet1.xml.rels": strToU8(
          '<Relationships><Relationship Type="/comments" Target="../comments1.xml"/></Relationships>',
        ),
        "xl/comments1.xml": strToU8('<comments><comment ref="B4"/></comments>'),
      }),
    );
    expect(workbook).toMatchObject({ addedSheets: ["Mine"], commentedCells: ["Summary!B4"] });
  });
});
