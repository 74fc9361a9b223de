/** Every export follows from whose each field is. These tests cover a new field by themselves. */

import { exampleDesign } from "../../src/site/example-design";
import { handOver } from "../../src/site/hand-over";
import { INPUT_TABLES, TABLE_IDS } from "../../src/site/input-tables";
import { writeDefaultsFile, writeSiteFile } from "../../src/site/site-file";
import { SITE_INPUTS } from "../../src/site/site-inputs";
import { newCostLine } from "../../src/site/tables/costs";
import { newOwnedHosts } from "../../src/site/tables/owned-hosts";
import { newGroup } from "../../src/site/tables/groups";
import { newHostModel } from "../../src/site/tables/host-models";
import { customerCopy } from "../../sizing/customer-copy";
import { fillWorkbook } from "../../sizing/fill-workbook";
import { keepOption, openOption } from "../../sizing/options/design";
import { wordReport } from "../../sizing/report/word-report";
import { sizeSite } from "../../sizing/size-site";
import { textIn } from "../support/docx";
import { imported } from "../support/imported";
import { partsOf } from "../support/xlsx";

const columnsOf = (table) => {
  const { fields, namedColumns } = INPUT_TABLES[table];
  return Object.entries<any>({
    ...fields,
    ...(namedColumns && { [namedColumns.key]: namedColumns.field }),
  });
};
const INPUTS = Object.entries<any>(SITE_INPUTS);
const FIELDS = [...INPUTS, ...TABLE_IDS.flatMap(columnsOf)];

test("every input and column says whose it is", () => {
  const owners = ["firm", "customer", "private"];
  expect(FIELDS.filter(([, { owner }]) => !owners.includes(owner))).toEqual([]);
});

test("a customer's table has no column of the firm's", () => {
  const customers = TABLE_IDS.filter((table) => INPUT_TABLES[table].owner === "customer");
  expect(customers.flatMap(columnsOf).filter(([, { owner }]) => owner === "firm")).toEqual([]);
});

const MARKER = /secret|987654/i;

/** The hospital, with a marker in every private field, every import mark and every unused row. */
function planted() {
  let site = exampleDesign();
  site.hostModels.push(
    newHostModel({ name: "Secret spare", cores: 8, ramGb: 64, price: 987654 }),
    newHostModel({ name: "Secret host of no users", cores: 48, ramGb: 512, price: 987654 }),
  );
  site.groups.push(
    newGroup({ name: "Secret group", share: 0, hostModel: "Secret host of no users" }),
  );
  site.costs.push(
    newCostLine({ name: "Secret fee", per: "core", only: "Secret spare", price: 987654 }),
  );
  const location = site.locations[0].name;
  site.ownedHosts = [newOwnedHosts({ name: "Old", location, hostModel: "Standard", count: 2 })];
  site = imported(site, "ownedHosts", 0, { count: 3 }, "secret-estate.xlsx");
  site = imported(site, "groups", 0, { iopsPerUser: 12 }, "secret-disk.csv");
  site = imported(site, "locations", 2, { logonShare: 0.5 }, "secret-logons.csv");
  site.inputs.writeShare = 0.7;
  site.imports.writeShare = { file: "secret-disk.csv", value: 0.7 };
  site.imports.arrayIops = { file: "secret-overtyped.csv", value: 987654 };

  const plant = (holder, fields) => {
    for (const [key, { kind }] of fields.filter(([, { owner }]) => owner === "private")) {
      holder[key] = kind === "text" ? [holder[key], "secret"].filter(Boolean).join("; ") : 987654;
    }
  };
  plant(site.inputs, INPUTS);
  for (const table of TABLE_IDS) for (const row of site[table]) plant(row, columnsOf(table));
  return site;
}

test("every table has a row to plant a marker in", () => {
  expect(TABLE_IDS.filter((table) => planted()[table].length === 0)).toEqual([]);
});

const optionsOf = (site) => keepOption([], "Plan B", { template: "site-design", site });

describe("a customer's copy", () => {
  const markedParts = async (site, keptOptions, edition, template = "site-design") => {
    const { bytes } = await fillWorkbook(template as any, site, { edition, keptOptions });
    return Object.entries(partsOf(bytes)).flatMap(([name, xml]) => (MARKER.test(xml) ? name : []));
  };

  test.each([
    ["site-design", "portable"],
    ["site-design", "values"],
    ["hosts-and-storage", "portable"],
  ])("as %s, %s, has no marker in any part, stored options included", async (template, edition) => {
    const { site, keptOptions } = customerCopy(planted(), optionsOf(planted()), {
      withOptions: true,
    });
    expect(keptOptions).toHaveLength(1);
    expect(await markedParts(site, keptOptions, edition, template)).toEqual([]);
  });

  test("would show a marker that was left in", async () => {
    expect(await markedParts(planted(), [], "values", "outage-check")).not.toEqual([]);
  });

  test("names what it leaves out", () => {
    expect(customerCopy(planted(), optionsOf(planted()), {})).toMatchObject({
      keptOptions: [],
      leftOut: [
        "the Notes column",
        "the names of imported files",
        "the unused group Secret group",
        "the unused host model Secret spare",
        "the unused host model Secret host of no users",
        "the unused cost line Secret fee",
        "the kept options",
      ],
    });
    expect(handOver(exampleDesign())).toEqual({ site: exampleDesign(), leftOut: [] });
  });

  test("has the same figures, and still says which were imported", () => {
    const { site } = handOver(planted());
    expect(sizeSite("site-design", site).totals).toEqual(sizeSite("site-design", planted()).totals);
    expect(site.imports).toEqual({ writeShare: { file: "a file", value: 0.7 } });
    expect(site.locations[2].importedValues).toBe("logonShare=0.5 for 15 from a file");
  });

  test("keeps the notes when asked, in its options too, and nothing else", () => {
    const copy = customerCopy(planted(), optionsOf(planted()), {
      withNotes: true,
      withOptions: true,
    });
    for (const site of [copy.site, openOption(copy.keptOptions[0]).site]) {
      const text = writeSiteFile(site);
      expect(text).toContain('"notes": "secret"');
      expect(text.replaceAll('"notes": "secret"', "")).not.toMatch(MARKER);
    }
  });

  test("drops an option that cannot be read, since nothing can be taken out of it", () => {
    const options = [{ name: "Broken", siteFile: '{"notes": "secret' }];
    expect(customerCopy(exampleDesign(), options, { withOptions: true })).toMatchObject({
      keptOptions: [],
      leftOut: ['the option "Broken", which cannot be read'],
    });
  });
});

test("the Word report has no marker in any part, its properties and its options included", async () => {
  const template = "site-design";
  const option = planted();
  option.inputs.spareHosts = 2;
  option.hostModels.at(-1).price = 1987654;
  const { bytes } = await wordReport([
    { name: "Plan A", template, site: planted() },
    { name: "Plan B", template, site: option },
  ]);
  expect(textIn(bytes)).toMatch(/We recommend.*What differs.*Imported/s);
  expect(
    Object.values(partsOf(bytes))
      .join()
      .replace(/(?<=\d),/g, ""),
  ).not.toMatch(MARKER);
});

test("a firm's defaults hold only the firm's fields", () => {
  const site = planted();
  for (const [name, field] of INPUTS)
    site.inputs[name] =
      field.kind === "yesNo"
        ? !field.default
        : (field.choices?.find((choice) => choice !== field.default) ?? field.max ?? "x");
  const { formatVersion, inputs, ...tables } = JSON.parse(writeDefaultsFile(site));

  expect(Object.keys(inputs).filter((name) => SITE_INPUTS[name].owner !== "firm")).toEqual([]);
  expect(Object.keys(tables)).toEqual(expect.arrayContaining(["groups", "hostModels"]));
  for (const [table, rows] of Object.entries<any>(tables)) {
    const { owner, fields } = INPUT_TABLES[table];
    const owners = rows.flatMap(Object.keys).map((key) => fields[key].owner);
    expect(new Set([owner, ...owners])).toEqual(new Set(["firm"]));
  }
  // The firm's own rows are what the file is for.
  expect(JSON.stringify(tables)).not.toMatch(/secret(?! (spare|host|group|fee))/i);
});
